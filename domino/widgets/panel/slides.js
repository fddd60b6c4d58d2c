// Moves things about a surface at once, and tells Python after. panel.py joins this file to panel.js.
//
// A data-slide="name" is placed by its --x and --y, in per cent of the data-surface that holds it.
// Let go, it sends slide:name:x:y:stamp:other, where `other` names what it was dropped on. It stays
// where it was put, through any repaint, until the data-surface gives that stamp or a later one.

const KEY_STEP = 24; // pixels, or a sixth of that with Shift
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function listenToSlides(root, send) {
  const held = new Map(); // by name: the places that Python has yet to draw
  const grips = new Map(); // by pointer, since two children may share a whiteboard
  const named = (name) => root.querySelector(`[data-slide="${CSS.escape(name)}"]`);
  const surface = () => root.querySelector("[data-surface]");
  let [stamp, byKeys] = [0, null];

  function centreOf(thing) {
    const { x, y, width, height } = thing.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }

  function show() {
    for (const [name, { x, y, sent }] of held) {
      const style = named(name)?.style;
      if (!style || sent <= Number(surface().dataset.surface)) held.delete(name);
      else Object.entries({ "--x": x, "--y": y, "z-index": 99 }).forEach((it) => style.setProperty(...it));
    }
  }

  function put(name, x, y) {
    const box = surface().getBoundingClientRect();
    const share = (part, whole) => (100 * Math.max(0, Math.min(1, part / whole))).toFixed(2);
    held.set(name, { x: share(x - box.x, box.width), y: share(y - box.y, box.height), sent: Infinity });
    show();
  }

  function letGo(name, other = "") {
    const place = held.get(name);
    if (!place) return;
    place.sent = stamp = Math.max(Date.now(), stamp + 1, Number(surface().dataset.surface) + 1);
    send(`slide:${name}:${place.x}:${place.y}:${stamp}:${other}`, surface());
  }

  root.addEventListener("pointerdown", ({ target, button, pointerId, clientX, clientY }) => {
    const thing = target.closest("[data-slide]");
    if (!thing || button) return;
    grips.set(pointerId, { name: thing.dataset.slide, from: [clientX, clientY], centre: centreOf(thing) });
    root.setPointerCapture(pointerId);
  });
  root.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    const grip = grips.get(pointerId);
    if (!grip) return;
    const [across, down] = [clientX - grip.from[0], clientY - grip.from[1]];
    grip.hasMoved ||= Math.hypot(across, down) >= DRAG_STARTS;
    if (!grip.hasMoved) return;
    root.classList.add("sliding");
    put(grip.name, grip.centre[0] + across, grip.centre[1] + down);
  });
  for (const type of ["pointerup", "pointercancel"]) {
    root.addEventListener(type, ({ pointerId, clientX, clientY }) => {
      const grip = grips.get(pointerId);
      grips.delete(pointerId);
      if (!grips.size) root.classList.remove("sliding");
      if (!grip?.hasMoved) return;
      const under = document.elementsFromPoint(clientX, clientY).map((each) => each.dataset?.slide);
      letGo(grip.name, under.find((name) => name && name !== grip.name));
    });
  }
  root.addEventListener("keydown", (event) => {
    const [thing, way] = [event.target.closest("[data-slide]"), ARROWS[event.key]];
    if (!thing || !way || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const [[x, y], step] = [centreOf(thing), event.shiftKey ? KEY_STEP / 6 : KEY_STEP];
    put((byKeys = thing.dataset.slide), x + way[0] * step, y + way[1] * step);
  });
  for (const type of ["keyup", "focusout"]) {
    root.addEventListener(type, () => {
      letGo(byKeys);
      byKeys = null;
    });
  }
  return show;
}
