// Shows the HTML that Python writes and reports what was pressed. It knows no rule.
//
//   data-act="verb:value"   pressed with mouse, finger, Enter or Space
//   data-repeats            each press counts; elsewhere a double click is one press
//   data-change="verb"      a menu, tick box or slider that reports its value
//   data-field="name"       an input whose value goes along with every action
//   data-submit="verb"      what Enter does in that input
//   data-drag="value"       may be dragged: sends lift:value, then drop:value:target
//   data-drop="target"      may be dropped on
//   data-slide="name"       may be moved anywhere on its data-surface: see slides.js
//   aria-keyshortcuts="T"   a letter that presses this control, while the keyboard is in the panel
//   data-aloud="words"      a button that reads them out, and then each change in them
//   data-hush               a button that stops that
//   data-key="name"         stays the same element from one repaint to the next
//   data-focus              takes the keyboard when it appears, if the keyboard is in use
//   data-keeps-focus        the keyboard is not taken from the controls inside it
//   data-group              arrow keys move between the controls inside it
//   data-lights="name"      pointing at it lights up each data-lit-by="name"
//   data-upload="verb"      a file input; each file goes alone, without its content if it is
//                           over data-limit bytes
//   data-reveal             scrolls into sight when it appears
//   data-wakes="verb"       sent when the panel or its window comes back into sight, and at a nudge
//   data-narrow             sends narrow:true or narrow:false as the panel crosses a phone's width
//   data-zoom               an <svg> whose viewBox glides

const NARROW = 480;
const PATIENCE = 6000;
const PIECE = 4e6; // bytes of a file to a message: Jupyter drops one of over 10 MB in silence
const FOCUSABLE = "button, input, select, textarea, summary, a[href], [tabindex]";
let lastUsed = null; // of two views of one panel, only the one that asked gets a download

// The course's extension knows how to start a lesson again in its front end. It may be absent.
function asleepNote([beforeButton, withoutButton]) {
  const note = Object.assign(document.createElement("div"), { className: "beside asleep bar" });
  note.setAttribute("role", "status");
  const button = window.dominoCourse?.runAgainButton();
  note.append(...(button ? [beforeButton, button] : [withoutButton]));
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
  const asleep = asleepNote(model.get("asleep"));
  let [clock, alarm, byKeyboard] = [0, 0, true];
  let used = []; // the control that was last used, and all that is around it
  let trouble = null;
  let isAwaited = false; // whether somebody is waiting to see what their action did
  const voice = lendVoice(root);
  const holdSlides = listenToSlides(root, send);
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
      const whole = file.size <= Number(limit) ? await file.arrayBuffer() : null;
      for (let at = 0, more = true; more; at += PIECE) {
        more = at + PIECE < whole?.byteLength;
        const buffers = whole ? [whole.slice(at, at + PIECE)] : [];
        send(`${verb}:${file.name}`, input, { fields: { batch: String(batch) }, buffers, at, more });
      }
    }
  }

  function paint() {
    if (!model.get("revision")) return; // Python has drawn nothing yet
    const wanted = document.createElement("template");
    wanted.innerHTML = model.get("html");
    keepTilesWhole(wanted.content);
    keepTyping(content, wanted.content);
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
    holdSlides();
    voice.follow();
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
  listenToTyping(root, send);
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
    if (!isInSight) voice.hush();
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
    voice.close();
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
