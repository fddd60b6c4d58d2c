// What the browser remembers of the course: where each learner was, and which view and language were chosen.

const VERSION = 1;
const isRecord = (value) => value?.constructor === Object;

export class Memory {
  /** Courses at different addresses of one host are kept apart. */
  constructor(address) {
    this.key = `domino-view:${address}`;
    this.held = { version: VERSION, notebook: false, learner: "", places: [] };
  }

  /** As it stands, for another tab may have changed it. What cannot be read or stored is held here. */
  #read() {
    try {
      const stored = JSON.parse(localStorage.getItem(this.key));
      this.isNewer = stored?.version > VERSION;
      const isWhole = stored.version === VERSION && stored.places.every((each) => isRecord(each.steps));
      if (isWhole && !this.isFull) this.held = stored;
    } catch {}
    return this.held;
  }

  #change(change) {
    change(this.#read());
    try {
      if (!this.isNewer) localStorage.setItem(this.key, JSON.stringify(this.held));
    } catch {
      this.isFull = true;
    }
  }

  #own(all = this.#read()) {
    const own = all.places.find(({ name }) => name === all.learner);
    return own ?? all.places[all.places.push({ name: all.learner, last: "", steps: {} }) - 1];
  }

  get prefersNotebook() {
    return this.#read().notebook === true;
  }

  set prefersNotebook(notebook) {
    this.#change((all) => (all.notebook = notebook));
  }

  get language() {
    return this.#read().language;
  }

  set language(code) {
    this.#change((all) => (all.language = code));
  }

  /** The first name to be given takes over the places of the learner who had none. */
  set learner(name) {
    if (name === this.#read().learner) return;
    this.#change((all) => {
      if (!all.learner && !all.places.some((each) => each.name)) this.#own(all).name = name;
      all.learner = name;
    });
  }

  /** The file of the lesson that was last open. */
  get last() {
    return this.#own().last;
  }

  stepIn(file) {
    return this.#own().steps[file];
  }

  /** With no `step`, the lesson opens at its start. */
  keep(file, step) {
    this.#change((all) => {
      const own = this.#own(all);
      [own.last, own.steps[file]] = [file, step];
    });
  }
}
