// One notebook in the lesson view: the step in sight, and the cells that are run for it.
import { _, button, runAgainButton, status, tell } from "../notes.js";
import { pause, python, runLesson, source, stopRun } from "../run.js";
import { Bar } from "./bar.js";
import { invite, shortenErrors } from "./invite.js";
import { hasTag, isCode, layOut, limitZoom, measureRoom, stepsOf } from "./steps.js";

export const KERNEL_SIDE = '__import__("importlib").import_module("domino.course.jupyter.kernel")';
const LOOK_AHEAD = 700; // milliseconds that a step has to itself, before the next one's cells are run

export class LessonView {
  #ran = new Set(); // the cells that this kernel has run for us
  #allowed = new Map(); // and those that it may, each with its code
  #invited = new WeakSet();
  #reach = 0; // the last step that is wanted
  #saved; // the cells' text, as the file has it
  #saving = Promise.resolve();

  /** `lesson` is what the course knows of this notebook, if it is one of its own. */
  constructor(course, panel, lesson) {
    Object.assign(this, { course, panel, lesson, at: 0, isOpen: false });
    const { content, context, sessionContext: session } = panel;
    this.bar = new Bar({
      map: () => course.goHome(),
      notebook: () => course.openAsNotebook(),
      back: () => this.move(-1),
      next: () => this.move(1),
      step: (at) => this.show(at),
      language: (code) => course.switchTo(code),
    }, lesson && course.languages);
    if (lesson) panel.node.lang = lesson.language;
    panel.node.prepend(this.bar.node);
    this.sizes = new ResizeObserver(() => this.isOpen && requestAnimationFrame(() => this.#measure()));
    panel.disposed.connect(() => this.sizes.disconnect());
    panel.node.addEventListener("load", ({ target }) => limitZoom(target), { capture: true });
    // These would show a text's source, and Jupyter's menu for cutting cells.
    const spare = (event) => this.isOpen && !event.target.closest(".cm-editor") && event.stopPropagation();
    panel.node.addEventListener("dblclick", spare, { capture: true });
    panel.node.addEventListener("contextmenu", (event) => this.isOpen && event.stopPropagation());
    content.model.cells.changed.connect(() => setTimeout(() => this.isOpen && this.open()));
    content.model.contentChanged.connect(() => this.isOpen && this.#layOutSoon());
    // Running is no change to keep: there is nothing to ask on leaving, and no quarrel between tabs.
    context.model.stateChanged.connect((model, { name, newValue }) => {
      if (name === "dirty" && newValue) queueMicrotask(() => this.isOpen && this.#isAsSaved && (model.dirty = false));
    });
    let beingSaved;
    context.saveState.connect((_context, state) => {
      if (state === "started") beingSaved = this.#text;
      if (state === "completed") this.#saved = beingSaved;
    });
    if (!context.model.dirty) this.#saved = this.#text;
    session.kernelChanged.connect(() => this.#ran.clear());
    session.statusChanged.connect((_session, now) => /restarting|dead/.test(now) && this.#ran.clear());
    session.iopubMessage.connect((_session, { content: { execution_state }, parent_header }) => {
      if (execution_state === "idle" && parent_header?.msg_type === "comm_msg") this.lookAtStars();
    });
  }

  get #text() {
    return JSON.stringify(this.panel.content.widgets.map(source));
  }

  get #isAsSaved() {
    return !this.panel.isDisposed && this.#saved === this.#text;
  }

  get #code() {
    return this.panel.content.widgets.filter((cell) => isCode(cell) && !hasTag(cell, "install-check"));
  }

  get hasRun() {
    return this.#ran.size > 0;
  }

  /** Shows the step with this id, or else the one that was in sight. */
  open(id = this.steps?.[this.at].id) {
    const { panel, lesson } = this;
    if (panel.isDisposed) return;
    const code = this.#code;
    const originals = lesson?.code.length === code.length ? lesson.code : [];
    [this.isOpen, this.steps] = [true, stepsOf(panel)];
    if (!this.steps.length) return this.course.openAsNotebook();
    if (code.every((cell, at) => source(cell) === originals[at])) this.#allow(code);
    this.bar.showSteps(lesson?.title ?? panel.title.label, this.steps);
    this.#dress();
    for (const [at, cell] of code.entries()) {
      if (!hasTag(cell, "invite") || this.#invited.has(cell)) continue;
      this.#invited.add(cell);
      invite(cell, originals[at], { run: () => this.#runAgain(cell), stop: () => this.#stop() });
    }
    this.show(Math.max(0, this.steps.findIndex((step) => step.id === id)));
  }

  /** Gives the notebook back as it was. */
  close() {
    this.isOpen = false;
    this.#dress();
    layOut(this.panel, null);
    status(this.panel, "");
    this.#waiting && tell(this.panel, (this.#waiting = ""));
  }

  #dress() {
    const { panel, isOpen } = this;
    panel.toggleClass("domino-lesson", isOpen);
    this.sizes.disconnect();
    for (const { node } of [panel, panel.content, ...panel.content.widgets]) {
      node.toggleAttribute("data-lm-suppress-shortcuts", isOpen);
    }
    if (isOpen) this.sizes.observe(panel.content.node);
    for (const { inputArea } of isOpen ? panel.content.widgets : []) inputArea && this.sizes.observe(inputArea.node);
    panel.node.querySelectorAll("img").forEach(limitZoom);
  }

  #measure() {
    if (this.isOpen && !this.panel.isDisposed) measureRoom(this.panel);
  }

  #layOutSoon() {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => {
      if (this.isOpen && !this.panel.isDisposed) layOut(this.panel, this.steps[this.at]);
    });
  }

  move(by) {
    if (this.steps[this.at + by]) this.show(this.at + by);
    else if (by > 0) this.course.finish(this);
    else this.course.goHome();
  }

  show(at) {
    const { panel, steps } = this;
    const hadFocus = panel.content.node.contains(document.activeElement);
    this.at = this.#reach = at;
    layOut(panel, steps[at]);
    for (const each of panel.content.node.querySelectorAll(".jp-WindowedPanel-viewport, .domino-prose")) {
      each.scrollTop = 0;
    }
    if (hadFocus) this.bar.next.focus();
    panel.node.dataset.dominoStep = steps[at].id;
    this.bar.showPlace(steps, at, this.course.after(this).title);
    this.course.arrived(this, steps[at]);
    this.#onShow();
    this.#catchUp();
  }

  /** At the learner's word, any code may run. It gives nothing if the view is closed. */
  run({ afresh = false } = {}) {
    if (!this.isOpen) return undefined;
    this.#allow(this.#code);
    this.#ran.clear();
    tell(this.panel, (this.#waiting = ""));
    return this.#catchUp(afresh);
  }

  /** Brings the rest to life too, for the whole notebook is about to be seen. */
  runRest() {
    this.#reach = Infinity;
    this.#onShow();
    if (this.hasRun) runLesson(this.panel, { plan: this.#plan });
  }

  #allow(cells) {
    for (const cell of cells) this.#allowed.set(cell, source(cell));
  }

  #due(last) {
    const code = this.#code;
    const wanted = this.steps.slice(0, last + 1).flatMap((step) => step.cells);
    return wanted.find((cell) => code.includes(cell) && !this.#ran.has(cell));
  }

  #mayRun = (cell) => this.#allowed.get(cell) === source(cell);
  #waiting = "";
  #onShow = () => {};
  #plan = {
    next: () => {
      const cell = this.#due(this.#reach);
      this.#report(true);
      return cell && this.#mayRun(cell) ? cell : undefined;
    },
    needed: (cell) =>
      new Promise((resolve) => {
        this.#onShow = () => (!this.isOpen || this.#due(this.at) === cell) && resolve();
        this.#onShow();
      }),
    ran: (cell, hasFailed) => {
      this.#ran.add(cell);
      if (hasFailed && this.isOpen) shortenErrors(cell);
      if (hasFailed && !hasTag(cell, "invite")) {
        const close = button(_("Close"), () => tell(this.panel, ""));
        tell(this.panel, _("A cell has an error. The lesson goes on without it."), runAgainButton(), close);
      }
      return true;
    },
  };

  /** Says whether the step in sight is live, and what it is waiting for. */
  #report(hasPython) {
    const due = this.#due(this.at);
    this.panel.node.toggleAttribute("data-domino-live", !due);
    const words = hasPython ? _("Working…") : _("Python is loading. You can read on meanwhile.");
    status(this.panel, this.isOpen && due && this.#mayRun(due) ? words : "");
  }

  async #catchUp(afresh = false) {
    const { panel, at } = this;
    const due = this.#due(at);
    this.#report(this.hasRun && !afresh);
    if (due && !this.#mayRun(due)) return this.#waitForRun();
    await runLesson(panel, { afresh, plan: this.#plan });
    if (panel.isDisposed) return;
    if (this.#due(this.at)) {
      status(panel, "");
      return this.#mayRun(this.#due(this.at)) || this.#waitForRun();
    }
    this.lookAtStars();
    await pause(LOOK_AHEAD);
    if (!this.isOpen || panel.isDisposed || this.at !== at || this.course.isTurning) return;
    this.#reach = at + 1;
    if (this.#due(this.#reach)) runLesson(panel, { plan: this.#plan });
  }

  #waitForRun() {
    if (!this.isOpen) return;
    this.#waiting = this.lesson
      ? _("This lesson's code has been changed, so it waits for you to run it.")
      : _("This notebook is not one of the course's own, so it waits for you to run it.");
    tell(this.panel, this.#waiting, button(_("▶▶ Run the lesson"), () => this.run()));
  }

  async #runAgain(cell) {
    if (this.#waiting || !this.hasRun) await this.run();
    else {
      this.#allow([cell]);
      this.#ran.delete(cell);
      await this.#catchUp();
    }
    this.save();
  }

  /** A browser's Python cannot be interrupted, so it is started anew. */
  async #stop() {
    stopRun(this.panel);
    this.#allowed.clear();
    status(this.panel, "");
    await this.panel.sessionContext.restartKernel().catch(() => {});
    this.#waitForRun();
  }

  /** One save at a time: Jupyter takes two at once for a clash with another window. */
  save() {
    const save = () => this.panel.isDisposed || this.#isAsSaved || this.panel.context.save();
    return (this.#saving = this.#saving.then(save, save));
  }

  lookAtStars() {
    clearTimeout(this.timer);
    this.timer = setTimeout(async () => {
      if (!this.isOpen || !this.hasRun || this.panel.isDisposed) return;
      const found = await python(this.panel, `${KERNEL_SIDE}.Badge()`);
      if (found) this.course.greet(JSON.parse(found));
    }, 300);
  }
}
