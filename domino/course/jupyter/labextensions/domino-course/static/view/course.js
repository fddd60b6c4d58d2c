// Decides which notebook is in the lesson view, and turns from one lesson to another.
import { _, button, tell } from "../notes.js";
import { pause, python, source, stopRun } from "../run.js";
import { listenForKeys } from "./keys.js";
import { Languages } from "./languages.js";
import { KERNEL_SIDE, LessonView } from "./lesson.js";
import { hasSteps, isCode } from "./steps.js";

const PATIENCE = 5000; // milliseconds for a busy kernel to let go of a lesson
const MOMENT = 300;

/** The notebook, the step and the language that the page's address names. */
function addressed() {
  const { pathname, searchParams } = new URL(window.location);
  const path = searchParams.get("path") ?? decodeURIComponent(pathname.split("/tree/")[1] ?? "");
  const { step, lang, notebook: asNotebook } = Object.fromEntries(searchParams);
  return { path, step, lang, asNotebook };
}

export class Course {
  #views = new WeakMap();
  #asked; // the notebook and step that are being opened
  #leftOver = []; // lessons that Jupyter opens because they were open last time
  view = null; // the one in sight
  isTurning = false;

  constructor(app, config) {
    const { dominoLessons: lessons = {}, dominoHome, dominoProjector, dominoEditions } = config;
    Object.assign(this, { app, lessons, dominoHome, isProjector: !!dominoProjector, isSite: !!dominoEditions });
    this.languages = new Languages(config, addressed());
    this.memory = this.languages.memory;
    const { path, step } = (this.#asked = { ...addressed(), path: this.languages.edition(addressed().path) });
    if (path !== addressed().path) this.#setAddress(path, step);
    if (step) this.memory.prefersNotebook = false; // a step's address means the view
    this.#cover(this.#isOwn(path) && !this.memory.prefersNotebook);
    // JupyterLite opens the address's lesson again, seconds later, over any that was turned to.
    const routed = new Promise((done) => app.commands.commandExecuted.connect((_all, { id }) => id === "router:tree" && done()));
    this.started = this.isSite && Promise.race([routed, app.restored.then(() => pause(6 * PATIENCE))]).then(() => pause(0));
    app.shell.currentChanged.connect(() => this.#look());
    app.restored.then(async () => {
      // The tabs of last time come first, and JupyterLite can lose the link's lesson among them.
      if (this.#isOwn(path) || (path && step)) await app.commands.execute("docmanager:open", { path }).catch(() => {});
      else if (!path.endsWith(".ipynb")) this.#asked = null;
      if (this.#isOwn(path) && !this.#panelOf(path)) this.#asked = null;
      for (const panel of this.#leftOver) panel.dispose();
      this.#leftOver = null;
      this.#look();
    });
    window.addEventListener("click", (event) => this.#followLink(event), { capture: true });
    window.addEventListener("popstate", () => this.view && this.turnTo(addressed()));
    window.addEventListener("focus", () => this.view?.lookAtStars());
    new BroadcastChannel("domino").onmessage = () => this.view?.lookAtStars();
    listenForKeys((by) => this.view && !this.isTurning && this.view.move(by), () => this.view);
  }

  #isOwn = (path) => Object.hasOwn(this.lessons, path);
  #panelOf = (path) => [...this.app.shell.widgets("main")].find((each) => each.context?.path === path);
  #isHome = (path) => this.languages.english(path) === this.dominoHome;
  viewOf = (panel) => this.#views.get(panel);

  get home() {
    return this.languages.edition(this.dominoHome);
  }

  /** The view shows one lesson, so last time's needs no kernel. */
  opened(panel) {
    const [{ path }, wanted] = [panel.context, this.#asked?.path];
    if (!this.#leftOver || this.memory.prefersNotebook || path === wanted) return;
    if (!this.#isOwn(path) || !this.#isOwn(wanted)) return;
    panel.sessionContext.kernelPreference = { shouldStart: false, canStart: false };
    this.#leftOver.push(panel);
  }

  /** Hides Jupyter behind the view, or while one is on its way. */
  #cover(isCovered) {
    document.body.classList.toggle("domino-viewing", isCovered && !!this.view);
    document.body.classList.toggle("domino-turning", isCovered && !this.view);
  }

  /** Puts the current notebook in the lesson view if it belongs there, and no other. */
  async #look() {
    const panel = this.app.shell.currentWidget;
    const asked = this.#asked;
    if (asked && panel?.context?.path !== asked.path) return;
    await panel?.context?.ready;
    if (panel !== this.app.shell.currentWidget || asked !== this.#asked) return;
    this.#asked = null;
    const isNotebook = !!panel?.content?.widgets && !!panel.sessionContext && !panel.isDisposed;
    const belongs = isNotebook && !this.memory.prefersNotebook && (this.isProjector || hasSteps(panel));
    if (!asked && this.view && this.view.panel === panel) return;
    if (this.view && !this.view.panel.isDisposed) this.view.close();
    this.view = null;
    this.#cover(belongs);
    if (!belongs) return;
    const { path } = panel.context;
    if (this.#isOwn(path)) this.languages.current = this.lessons[path].language;
    if (!this.#views.has(panel)) {
      this.#views.set(panel, new LessonView(this, panel, this.#isOwn(path) ? this.lessons[path] : undefined));
    }
    this.view = this.#views.get(panel);
    this.#cover(true);
    if (this.learner) this.view.bar.showLearner(this.learner);
    this.view.open(asked?.step ?? this.memory.stepIn(this.languages.english(path)));
    if (asked?.focus) this.view.bar.next.focus();
    if (asked?.asNotebook) this.openAsNotebook();
    else if (this.#isOwn(path)) this.languages.offer(panel, (code) => this.switchTo(code));
  }

  /** The same step in another language. */
  async switchTo(code) {
    const { panel, steps, at } = this.view ?? {};
    this.memory.language = code;
    if (!panel || code === this.languages.current) return;
    await this.turnTo({ path: this.languages.edition(panel.context.path, code), step: steps[at].id });
  }

  async openAsNotebook() {
    const { view } = this;
    const [cell] = view.steps[view.at]?.cells ?? [];
    if (this.languages.ofMenus !== this.languages.current && view.lesson) {
      await Promise.allSettled([view.save(), view.panel.carried]);
      this.#setAddress(view.panel.context.path, view.steps[view.at].id, "1");
      return window.location.reload(); // for Jupyter's menus
    }
    this.memory.prefersNotebook = true;
    this.view = null;
    view.close();
    view.runRest();
    this.#cover(false);
    this.#setAddress(view.panel.context.path);
    view.panel.content.node.focus({ preventScroll: true });
    requestAnimationFrame(() => cell?.node.scrollIntoView());
  }

  /** From a notebook that has no steps, to the map. */
  returnToView() {
    const panel = this.app.shell.currentWidget;
    this.memory.prefersNotebook = false;
    return this.isProjector || hasSteps(panel) ? this.#look() : this.goHome();
  }

  /** Jupyter writes the address too, as the current tab changes. */
  #setAddress(path, step, notebook) {
    const url = new URL(window.location);
    if (this.isSite) url.searchParams.set("path", path);
    else url.pathname = `${url.pathname.replace(/\/tree\/.*|\/$/, "")}/tree/${encodeURI(path)}`;
    for (const [name, value] of Object.entries({ step, notebook, lang: "" })) {
      url.searchParams[value ? "set" : "delete"](name, value || undefined);
    }
    url.hash = "";
    history.replaceState(history.state, "", url);
  }

  arrived(view, step) {
    const { path } = view.panel.context;
    if (!this.#isHome(path)) this.memory.keep(this.languages.english(path), step.id);
    const write = () => view === this.view && this.#setAddress(path, view.steps[view.at].id);
    write();
    this.app.restored.then(() => setTimeout(write, 100));
    this.#showWhereTheyWere();
  }

  /** For the map's "Carry on". */
  #showWhereTheyWere() {
    const { last } = this.memory;
    const { steps, title } = this.#isOwn(last) ? this.lessons[this.languages.edition(last)] : {};
    const words = steps?.[this.memory.stepIn(last)] ?? title;
    document.body.style.setProperty("--domino-carry-on", words ? JSON.stringify(words) : "");
  }

  greet(learner) {
    this.learner = learner;
    this.memory.learner = learner.name;
    this.view?.bar.showLearner(learner);
    this.#showWhereTheyWere();
  }

  /** The notebook that follows this one, and its title. */
  after({ lesson }) {
    const path = lesson?.next ?? this.home;
    return { path, title: this.lessons[path]?.title ?? "" };
  }

  goHome() {
    return this.turnTo({ path: this.home });
  }

  /** A finished lesson opens at its start next time, and so does the one that follows. */
  finish(view) {
    const [{ path }, next] = [view.panel.context, this.after(view).path];
    if (!this.#isHome(path)) this.memory.keep(this.languages.english(path), undefined);
    return this.turnTo({ path: next, step: "" });
  }

  /** Jupyter would open a text's link in a new tab, and a widget's in a new window. */
  #followLink(event) {
    const link = event.target.closest?.(this.view ? ".domino-lesson a[href]" : ".domino a[href]");
    const href = link?.getAttribute("href").replace(/\?[^#]*/, "");
    const isElsewhere = link?.host && link.host !== window.location.host;
    const [, file, step] = (!isElsewhere && href?.match(/([^/]+\.ipynb)(?:#(.*))?$/)) || [];
    const here = this.app.shell.currentWidget?.context?.path;
    if (!file || !here) return;
    event.preventDefault();
    event.stopPropagation();
    const { last } = this.memory;
    const isLast = link.hasAttribute("data-carry-on") && this.#isOwn(last);
    this.turnTo({ path: isLast ? this.languages.edition(last) : here.replace(/[^/]*$/, decodeURIComponent(file)), step });
  }

  async turnTo({ path, step }) {
    const { view, app } = this;
    if (this.isTurning) return;
    if (view?.panel.context.path === path) return view.open(step ?? "");
    this.isTurning = true;
    try {
      await this.started;
      if (view) {
        await app.serviceManager.contents.get(path, { content: false });
        await view.save();
      }
      this.#asked = { path, step, focus: true };
      if (view) await this.#handOver(view, path).catch(console.error);
      if (!(await app.commands.execute("docmanager:open", { path }))) throw new Error(path);
      await Promise.race([this.#look(), pause(PATIENCE)]);
    } catch {
      const { panel } = this.view ?? { panel: app.shell.currentWidget };
      const words = _("{file} could not be opened. If the course has been stopped, start it again.", { file: path });
      if (panel?.contentHeader) tell(panel, words, button(_("Close"), () => tell(panel, "")));
    } finally {
      delete history.pushState;
      this.isTurning = false;
      this.#asked = null;
      this.#look();
    }
  }

  /** Leaves one entry in the browser's history, and not Jupyter's own for a page with no tab. */
  #leave(panel, path) {
    if (addressed().path !== path) history.pushState(null, "", window.location);
    history.pushState = () => {};
    panel.dispose();
    this.#setAddress(path);
  }

  /**
   * Closes a lesson, and moves its kernel to the notebook at `path`: a new one takes seconds to
   * start, and memory to keep. A kernel that another window is using stays where it is.
   */
  async #handOver({ panel, hasRun, lesson }, path) {
    const { sessions, kernels } = this.app.serviceManager;
    stopRun(panel);
    await Promise.race([panel.sessionContext.ready, pause(PATIENCE)]);
    const { model } = panel.sessionContext.session ?? {};
    await Promise.all([sessions.refreshRunning(), kernels.refreshRunning()]).catch(() => {});
    const kernel = [...kernels.running()].find(({ id }) => id === model?.kernel?.id);
    const isOurs = kernel && !(!this.isSite && kernel.connections > 1);
    const hasItsOwn = [...sessions.running()].some((each) => each.path === path);
    // On the site, a busy kernel is ready sooner than a new one, unless a learner's code never ends.
    const willFinish = this.isSite && panel.content.widgets.filter(isCode).every((cell) => lesson?.code.includes(source(cell)));
    const enough = pause(willFinish ? MOMENT : PATIENCE).then(() => willFinish);
    const clear = `${KERNEL_SIDE}.clear(${lesson?.english === this.languages.english(path) ? "True" : ""})`;
    const isClear = !isOurs || !hasRun || (await Promise.race([python(panel, clear), enough]));
    await panel.carried;
    this.view = null;
    this.#cover(true);
    panel.context.model.dirty = false;
    this.#leave(panel, path);
    if (!isOurs) return;
    if (hasItsOwn || !isClear) return sessions.shutdown(model.id);
    const session = sessions.connectTo({ model, kernelConnectionOptions: { handleComms: false } });
    await session.setPath(path);
    await session.setName(path);
    session.dispose();
    await sessions.refreshRunning();
  }
}
