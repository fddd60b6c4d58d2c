// Turns the pointer and the keys into actions. panel.py joins this file to panel.js.

const DRAG_STARTS = 8; // pixels
const DROP_REACH = 70;
const SAME_SPOT = 30;
const DOUBLE_TAP = 400; // milliseconds

const countsOnce = (control) => !control.hasAttribute("data-repeats");

function nearestDrop(root, { clientX: x, clientY: y }) {
  let [best, least] = [null, DROP_REACH];
  for (const target of root.querySelectorAll("[data-drop]")) {
    const box = target.getBoundingClientRect();
    const away = Math.hypot(
      Math.max(box.left - x, 0, x - box.right),
      Math.max(box.top - y, 0, y - box.bottom),
    );
    // A target with no name is the area around the others, and any of them wins over it.
    const distance = target.dataset.drop ? away : away ? Infinity : DROP_REACH - 1;
    if (distance < least) [best, least] = [target, distance];
  }
  return best;
}

function listenToPointer(root, send) {
  let press = null;
  let lastAct = null;
  let lastTap = null;
  let pressedAt = -Infinity;
  const release = () => {
    press?.ghost?.remove();
    press = null;
    pressedAt = performance.now();
  };
  // The rest of a double click must not hit whatever its first half brought under the pointer.
  const fire = () => {
    const { act, target, again, once } = press;
    if (again && (once || act !== lastAct)) return;
    send((lastAct = act), target, { once, again });
  };
  root.addEventListener("pointerdown", (event) => {
    const target = event.target.closest("[data-act]");
    if (!target || event.button) return;
    release();
    const { act, drag } = target.dataset;
    const isMouse = event.pointerType === "mouse";
    // A finger may be starting to scroll, and a tile may be starting a drag.
    const atOnce = isMouse && !drag && !target.closest("[data-slide]");
    const [x, y] = [event.clientX, event.clientY];
    const isSoon = !isMouse && lastTap && event.timeStamp - lastTap.at < DOUBLE_TAP;
    const again = Boolean(isSoon) && Math.hypot(x - lastTap.x, y - lastTap.y) < SAME_SPOT;
    press = { act, drag, target, isMouse, atOnce, again, once: countsOnce(target), x, y };
    if (!atOnce) root.setPointerCapture(event.pointerId);
  });
  // This follows pointerdown at once, and only it knows how a mouse's clicks were counted.
  root.addEventListener("mousedown", (event) => {
    if (!press?.isMouse) return;
    press.again = event.detail > 1;
    if (!press.atOnce) return;
    fire();
    release();
  });
  root.addEventListener("pointermove", (event) => {
    if (root.classList.contains("sliding")) release();
    if (!press?.drag) return;
    if (!press.ghost) {
      if (Math.hypot(event.clientX - press.x, event.clientY - press.y) < DRAG_STARTS) return;
      press.ghost = root.appendChild(document.createElement("div"));
      press.ghost.className = "dragged";
      press.ghost.append(press.target.querySelector("svg").cloneNode(true));
      send(`lift:${press.drag}`, press.target);
    }
    const box = root.getBoundingClientRect();
    const zoom = box.width / root.offsetWidth;
    press.ghost.style.left = `${(event.clientX - box.left) / zoom}px`;
    press.ghost.style.top = `${(event.clientY - box.top) / zoom}px`;
  });
  root.addEventListener("pointerup", (event) => {
    if (press) {
      const target = press.ghost && nearestDrop(root, event);
      const slipped = Math.hypot(event.clientX - press.x, event.clientY - press.y) < 25;
      if (!press.ghost || slipped) fire();
      else if (target) send(`drop:${press.drag}:${target.dataset.drop}`, target);
      lastTap = { at: event.timeStamp, x: event.clientX, y: event.clientY };
    }
    release();
  });
  root.addEventListener("pointercancel", release);
  root.addEventListener("click", (event) => {
    // A double click would open a fold and shut it, or tick a box and clear it.
    if (event.detail > 1 && event.target.closest("summary, label")) event.preventDefault();
    // A screen reader clicks with no press before it.
    const target = event.target.closest("[data-act]");
    if (!target || event.detail || performance.now() - pressedAt < 300) return;
    send(target.dataset.act, target, { once: countsOnce(target) });
  });
  for (const type of ["pointerover", "focusin"]) {
    root.addEventListener(type, (event) => {
      const name = event.target.closest("[data-lights]")?.dataset.lights;
      for (const each of root.querySelectorAll("[data-lit-by]")) {
        each.classList.toggle("lit", each.dataset.litBy === name);
      }
    });
  }
}

function listenToKeys(root, send) {
  root.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    event.stopPropagation(); // or JupyterLab takes the key as a shortcut
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
    const group = target.closest("[data-group]");
    const act = { Enter: target.dataset.submit ?? target.dataset.act, " ": target.dataset.act }[key];
    // In another alphabet, a key stands for the Latin letter that shares it.
    const letter = /^[a-z]$/i.test(key) ? key : /^\p{L}$/u.test(key) && event.code.match(/^Key(.)$/)?.[1];
    const isShortcut = letter && !target.matches("input, select, textarea");
    const keyed = isShortcut && root.querySelector(`[data-act][aria-keyshortcuts="${letter}" i]`);
    if (act || keyed) {
      const control = keyed || target;
      if (!event.repeat) send(act ?? control.dataset.act, control, { once: countsOnce(control) });
    } else if (step && group && !target.matches("input, select, textarea")) {
      const all = [...group.querySelectorAll("button, [data-act]")];
      all.at((all.indexOf(target) + step) % all.length)?.focus();
    } else return;
    event.preventDefault();
  });
}
