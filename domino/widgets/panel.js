// Shows the HTML that Python writes and reports what was pressed. It knows no rule.
//
//   data-act="verb:value"   pressed with mouse, finger, Enter or Space
//   data-repeats            each press counts; elsewhere a double click is one press
//   data-change="verb"      a menu, tick box or slider that reports its value
//   data-field="name"       an input whose value goes along with every action
//   data-submit="verb"      what Enter does in that input
//   data-drag="value"       may be dragged: sends lift:value, then drop:value:target
//   data-drop="target"      may be dropped on
//   data-key="name"         stays the same element from one repaint to the next
//   data-focus              takes the keyboard when it appears, if the keyboard is in use
//   data-keeps-focus        the keyboard is not taken from the controls inside it
//   data-group              arrow keys move between the controls inside it
//   data-lights="name"      pointing at it lights up each data-lit-by="name"
//   data-upload="verb"      a file input; each file goes alone, without its content if it is
//                           over data-limit bytes (Jupyter drops a large message in silence)
//   data-reveal             scrolls into sight when it appears
//   data-wakes="verb"       sent when the panel or its window comes back into sight, and at a nudge
//   data-narrow             sends narrow:true or narrow:false as the panel crosses a phone's width
//   data-zoom               an <svg> whose viewBox glides

const DRAG_STARTS = 8; // pixels
const DROP_REACH = 70;
const NARROW = 480;
const SAME_SPOT = 30;
const DOUBLE_TAP = 400; // milliseconds
const PATIENCE = 6000;
const FOCUSABLE = "button, input, select, textarea, summary, a[href], [tabindex]";
let lastUsed = null; // of two views of one panel, only the one that asked gets a download
const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

const countsOnce = (control) => !control.hasAttribute("data-repeats");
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
    const atOnce = isMouse && !drag;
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
    if (act) {
      if (!event.repeat) send(act, target, { once: countsOnce(target) });
    } else if (step && group && !target.matches("input, select, textarea")) {
      const all = [...group.querySelectorAll("button, [data-act]")];
      all.at((all.indexOf(target) + step) % all.length)?.focus();
    } else return;
    event.preventDefault();
  });
}

// The course's extension knows how to start a lesson again in its front end. It may be absent.
function asleepNote() {
  const note = Object.assign(document.createElement("div"), { className: "beside asleep bar" });
  note.setAttribute("role", "status");
  note.append("Python has not answered yet. It may be busy, so give it a moment. If it has stopped: ");
  note.append(window.dominoCourse?.runAgainButton() ?? "restart it, and run the cells again.");
  return note;
}

// anywidget gives this script two seconds to load. Past that, its model drops every message from
// Python for good. If so, hand the messages to the class under it, and ask for what was dropped.
function initialize({ model }) {
  const real = model.set({}); // anywidget lends only a proxy, but Backbone's `set` returns `this`
  const nothing = { content: { data: {} } };
  real?._handle_comm_msg?.(nothing).catch(() => {
    const { _handle_comm_msg: handle } = Object.getPrototypeOf(Object.getPrototypeOf(real));
    real.comm?.on_msg(handle.bind(real));
    real.comm?.send({ method: "request_state" });
  });
}

function render({ model, el }) {
  const root = el.appendChild(document.createElement("div"));
  root.className = "domino";
  root.tabIndex = -1;
  root.dataset.lmSuppressShortcuts = "true";
  root.innerHTML = '<div class="content"></div><div class="spoken" role="status" aria-live="polite"></div>';
  const [content, spoken] = root.children;
  const asleep = asleepNote();
  let [clock, alarm, byKeyboard] = [0, 0, true];
  let used = []; // the control that was last used, and all that is around it
  let trouble = null;
  let isAwaited = false; // whether somebody is waiting to see what their action did
  let slid = null; // the latest place of a slider, held while Python draws the one before

  // `manner` is read by Panel._receive. Nobody waits for the answer to a quiet action.
  function send(act, control, { fields = {}, buffers = [], ...manner } = {}) {
    for (const each of content.querySelectorAll("[data-field]")) {
      fields[each.dataset.field] = each.value;
    }
    if (control) [lastUsed, used, isAwaited] = [root, around(control), true];
    if (!manner.quiet) alarm ||= setTimeout(() => show(asleep), PATIENCE);
    try {
      model.send({ act, fields, revision: model.get("revision"), ...manner }, undefined, buffers);
    } catch {
      if (!manner.quiet) show(asleep); // the kernel is gone
    }
  }

  // JupyterLite drops what waits behind a failing cell. A second tick for one revision does no harm.
  function tick() {
    send("tick");
    clock = setTimeout(tick, PATIENCE);
  }

  function show(message) {
    placeBeside(message, used, content);
    const box = root.getBoundingClientRect();
    const isInSight = box.bottom > 0 && box.top < window.innerHeight;
    if (isAwaited && isInSight) message.scrollIntoView({ block: "nearest" });
  }

  async function upload(input) {
    const [files, { upload: verb, limit }] = [[...input.files], input.dataset];
    input.value = "";
    for (const [batch, file] of files.entries()) {
      const buffers = file.size <= Number(limit) ? [await file.arrayBuffer()] : [];
      send(`${verb}:${file.name}`, input, { fields: { batch: String(batch) }, buffers });
    }
  }

  function paint() {
    if (!model.get("revision")) return; // Python has drawn nothing yet
    const wanted = document.createElement("template");
    wanted.innerHTML = model.get("html");
    keepTilesWhole(wanted.content);
    const focused = root.contains(document.activeElement) && document.activeElement;
    const before = [...content.querySelectorAll("[data-focus]")];
    const revealed = [...content.querySelectorAll("[data-reveal]")];
    const earlier = trouble?.textContent;
    [trouble, asleep].forEach((message) => message?.remove());
    // Python ends the panel with a comment, and after it the trouble, if there is any.
    const last = wanted.content.lastChild;
    trouble = last.previousSibling?.nodeType === Node.COMMENT_NODE ? last : null;
    trouble?.remove();
    morph(content, wanted.content);
    if (trouble) {
      trouble.classList.add("beside");
      isAwaited ||= trouble.textContent !== earlier && lastUsed === root;
      show(trouble);
    }
    for (const each of root.dataset.revision ? content.querySelectorAll("[data-reveal]") : []) {
      if (!revealed.includes(each)) each.scrollIntoView({ block: "nearest" });
    }
    if (focused && byKeyboard) {
      const offered = [...content.querySelectorAll("[data-focus]")];
      const kept = content.contains(focused) && focused.matches(FOCUSABLE) && focused;
      const steady = kept && kept.closest("[data-keeps-focus]") && kept;
      const fresh = offered.find((each) => !before.includes(each));
      const next = steady || fresh || kept || offered[0] || root;
      if (next !== document.activeElement) next.focus({ preventScroll: true });
    }
    if (model.get("announcement")) spoken.textContent = model.get("announcement");
    [clock, alarm].forEach(clearTimeout);
    [alarm, isAwaited] = [0, false];
    if (model.get("wake") >= 0) clock = setTimeout(tick, model.get("wake"));
    root.dataset.revision = model.get("revision");
    if (slid) send(...slid);
    slid = null;
  }

  function download({ download: name }, [data]) {
    if (!name || lastUsed !== root) return;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([data]));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  }

  listenToPointer(root, send);
  listenToKeys(root, send);
  root.addEventListener("keydown", () => (byKeyboard = true));
  root.addEventListener("pointerdown", () => (byKeyboard = false));
  root.addEventListener("change", ({ target }) => {
    const value = target.type === "checkbox" ? target.checked : target.value;
    if (target.dataset.upload) upload(target);
    else if (target.dataset.change && target.type !== "range") {
      send(`${target.dataset.change}:${value}`, target);
    }
  });
  root.addEventListener("input", ({ target }) => {
    if (!target.dataset.change || target.type !== "range") return;
    const act = `${target.dataset.change}:${target.value}`;
    if (alarm) slid = [act, target];
    else send(act, target);
  });
  const look = () => {
    const verb = content.querySelector("[data-wakes]")?.dataset.wakes;
    if (verb) send(verb, null, { quiet: true });
  };
  const others = new BroadcastChannel("domino");
  const nudge = (message) => message.nudge && others.postMessage("look");
  others.onmessage = look;
  window.addEventListener("focus", look);
  let wasAway = false;
  const sight = new IntersectionObserver((entries) => {
    const isInSight = entries.at(-1).isIntersecting;
    if (isInSight && wasAway) look();
    wasAway = !isInSight;
  });
  sight.observe(root);
  let wasNarrow = false;
  const width = new ResizeObserver(() => {
    const isNarrow = root.clientWidth < NARROW;
    if (!root.clientWidth || isNarrow === wasNarrow || !root.querySelector("[data-narrow]")) return;
    send(`narrow:${(wasNarrow = isNarrow)}`, null, { quiet: true });
  });
  width.observe(root);
  model.on("change:revision", paint);
  model.on("msg:custom", download);
  model.on("msg:custom", nudge);
  paint();
  return () => {
    [clock, alarm].forEach(clearTimeout);
    sight.disconnect();
    width.disconnect();
    model.off("change:revision", paint);
    model.off("msg:custom", download);
    model.off("msg:custom", nudge);
    others.close();
    window.removeEventListener("focus", look);
  };
}

export default { initialize, render };
