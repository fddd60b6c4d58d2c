// A grid of boxes that reports every key. panel.py joins this file to panel.js.
//
//   data-typed="verb"    the grid: sends verb:number:row:column:text at each change
//   data-heard="number"  on the grid: the last change that Python has seen
//   data-cell="0:1"      a box, by its row and column; column 0 has the names
//   data-pasted="verb"   a paste of several cells is sent whole, as verb:text

const LONGEST_PASTE = 200000; // Python refuses less than this; Jupyter would drop far more in silence
let lastTyped = 0;

// Python's answer is older than the keys that it has not seen, so it must not touch their boxes.
function keepTyping(content, wanted) {
  const heard = Number(wanted.querySelector("[data-typed]")?.dataset.heard);
  const boxes = new Map([...content.querySelectorAll("[data-cell]")].map((box) => [box.dataset.cell, box]));
  for (const next of wanted.querySelectorAll("[data-cell]")) {
    const box = boxes.get(next.dataset.cell);
    if (box?.typedAt > heard) next.defaultValue = box.defaultValue;
    else if (box && box.value !== next.defaultValue) box.value = next.defaultValue;
  }
}

// Where a key leads from a box, as a row and a column. Enter and Space go on as Tab does.
function boxAfter(box, key, width) {
  const [row, column] = box.dataset.cell.split(":").map(Number);
  const onward = column < width - 1 ? [row, column + 1] : [row + 1, 1];
  return {
    Enter: onward,
    " ": column && (box.value ? onward : [row, column]),
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: box.selectionStart === 0 && [row, column - 1],
    ArrowRight: box.selectionEnd === box.value.length && [row, column + 1],
  }[key];
}

function listenToTyping(root, send) {
  root.addEventListener("input", ({ target }) => {
    if (!target.dataset.cell) return;
    target.typedAt = lastTyped = Math.max(lastTyped + 1, Date.now());
    const verb = target.closest("[data-typed]").dataset.typed;
    send(`${verb}:${lastTyped}:${target.dataset.cell}:${target.value}`, target);
  });
  root.addEventListener("keydown", (event) => {
    const { target, key, shiftKey, ctrlKey, metaKey, altKey } = event;
    if (!target.dataset.cell || shiftKey || ctrlKey || metaKey || altKey) return;
    const place = boxAfter(target, key, target.closest("tr").querySelectorAll("input").length);
    if (!place) return;
    event.preventDefault();
    root.querySelector(`[data-cell="${place.join(":")}"]`)?.focus();
  });
  root.addEventListener("focusin", ({ target }) => target.dataset.cell && target.select());
  root.addEventListener("paste", (event) => {
    const { target } = event;
    const verb = target.closest("[data-pasted]")?.dataset.pasted;
    const text = event.clipboardData.getData("text/plain");
    const isName = target.dataset.cell?.endsWith(":0");
    const isTable = (isName ? /\S\s*[\t\n]\s*\S/ : /\S[\s,;]+\S/).test(text.slice(0, 2000));
    if (!verb || !isTable || (!target.dataset.cell && target.value)) return;
    event.preventDefault();
    event.stopPropagation();
    send(`${verb}:${text.slice(0, LONGEST_PASTE)}`, target);
  });
}
