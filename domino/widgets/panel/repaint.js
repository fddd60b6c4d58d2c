// Brings the page into line with new HTML. panel.py joins this file to panel.js.

const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const keyOf = (node) => `${node.nodeName} ${node.getAttribute?.("data-key") ?? ""}`;

// Repainting changes only what differs, so that focus, typed text and a press all survive it.
function morph(parent, wanted) {
  const spare = new Map();
  for (let old = parent.firstChild; old; old = old.nextSibling) {
    const key = keyOf(old);
    spare.get(key)?.push(old) ?? spare.set(key, [old]);
  }
  const pairs = [];
  for (let node = wanted.firstChild; node; node = node.nextSibling) {
    pairs.push([node, spare.get(keyOf(node))?.shift()]);
  }
  for (const unused of spare.values()) unused.forEach((node) => node.remove());
  let next = parent.firstChild;
  for (const [node, old] of pairs) {
    // Text makes way for an element, which would lose the focus if it were moved.
    while (old && next !== old && next?.nodeType === Node.TEXT_NODE) next = next.nextSibling;
    if (old && old === next) next = next.nextSibling;
    else parent.insertBefore(old ?? node, next);
    if (old && !old.isEqualNode(node)) update(old, node);
  }
}

function update(old, node) {
  if (old.nodeType !== Node.ELEMENT_NODE) return void (old.nodeValue = node.nodeValue);
  const isControl = ["INPUT", "TEXTAREA", "SELECT"].includes(old.nodeName);
  const value = isControl && valueToShow(old, node);
  for (const name of old.getAttributeNames()) {
    const stays = node.hasAttribute(name) || (name === "open" && old.nodeName === "DETAILS");
    if (!stays) old.removeAttribute(name);
  }
  for (const name of node.getAttributeNames()) {
    const wanted = node.getAttribute(name);
    if (name === "viewBox" && old.hasAttribute("data-zoom")) glide(old, wanted);
    else if (old.getAttribute(name) !== wanted) old.setAttribute(name, wanted);
  }
  morph(old, node);
  if (old.nodeName === "INPUT") old.checked = node.checked;
  if (isControl && old.value !== value) old.value = value;
}

// What was typed stays unless Python changes it, and a slider in use is not pulled back.
function valueToShow(old, node) {
  if (old.type === "range") return old === document.activeElement ? old.value : node.value;
  const isSet = old.nodeName === "SELECT" || old.defaultValue !== node.defaultValue;
  return isSet ? node.value : old.value;
}

// A browser would break a line in the middle of 6-5.
function keepTilesWhole(fragment) {
  const prose = [...fragment.querySelectorAll("p, li, h3, p > b")];
  const texts = prose.flatMap((each) => [...each.childNodes]);
  for (const text of texts.filter((node) => node.nodeType === Node.TEXT_NODE)) {
    const whole = (textContent) =>
      Object.assign(document.createElement("span"), { className: "whole", textContent });
    const parts = text.nodeValue.split(/(\d-\d)/);
    if (parts.length > 1) text.replaceWith(...parts.map((part, at) => (at % 2 ? whole(part) : part)));
  }
}

function glide(svg, goal) {
  if (svg.goal === goal) return;
  svg.goal = goal;
  if (calm() || document.hidden) return svg.setAttribute("viewBox", goal);
  const [from, to] = [svg.getAttribute("viewBox"), goal].map((box) => box.split(" ").map(Number));
  const start = performance.now();
  setTimeout(function step() {
    if (svg.goal !== goal) return;
    const done = Math.min(1, (performance.now() - start) / 220);
    const eased = 1 - (1 - done) ** 2;
    svg.setAttribute("viewBox", from.map((value, at) => value + (to[at] - value) * eased).join(" "));
    if (done < 1) requestAnimationFrame(step);
  }, 30); // the move is painted first
}

// Puts a message under the row that holds a control. `path` is the control and all around it, as
// they were when it was used: a repaint may have taken the innermost away.
function placeBeside(message, path, content) {
  const isRow = (node) => {
    const parent = node.parentElement;
    if (!content.contains(parent) || parent.closest("svg, table, button, label, p")) return false;
    const { display, flexDirection } = getComputedStyle(parent);
    return display === "flex" ? flexDirection === "column" : /^(block|list-item)$/.test(display);
  };
  const row = path.find(isRow);
  if (row) row.after(message);
  else content.append(message);
}

const around = (node) => (node ? [node, ...around(node.parentElement)] : []);
