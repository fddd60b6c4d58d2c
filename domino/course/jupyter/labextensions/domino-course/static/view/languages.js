// Which edition of the course is read. The page speaks the language of the lesson in sight.
import { _, addBar, button } from "../notes.js";
import { Memory } from "./memory.js";

const page = window.dominoCourse;

export class Languages {
  #isToOffer;
  #used = new Set([page.language]);

  /** `path`, `step` and `lang` are what the page's address asks for. */
  constructor(config, { path, step, lang }) {
    const { dominoLanguages: all = {}, dominoLessons: lessons = {} } = config;
    Object.assign(this, { all, lessons, memory: new Memory(config.baseUrl) });
    const known = (code) => (Object.hasOwn(all, code) ? code : undefined);
    if (known(lang)) this.memory.language = lang;
    // An English file's name is also that of the lesson itself, unless the address has a step.
    const { language } = this.#lesson(path) ?? {};
    const named = known(lang) ?? (step || language !== "en" ? language : undefined);
    this.current = named ?? known(this.memory.language) ?? this.current;
    this.ofMenus = this.current;
    this.#isToOffer = !known(this.memory.language) && this.current === "en";
  }

  #lesson = (path) => (Object.hasOwn(this.lessons, path) ? this.lessons[path] : undefined);

  get current() {
    return page.language;
  }

  set current(code) {
    this.#used.add((page.language = code));
    document.body.style.setProperty("--domino-running", JSON.stringify(_("Running…")));
  }

  /** A translated lesson asks Python for its language. An English one must undo that, or `--lang`. */
  needsEnglish(path) {
    return this.#lesson(path)?.language === "en" && [...this.#used].some((code) => code !== "en");
  }

  /** The name under which a notebook is remembered, whatever its language. */
  english(path) {
    return this.#lesson(path)?.english ?? path;
  }

  /** A notebook of the course in a language. Any other has only the one edition. */
  edition(path, code = this.current) {
    const isIt = ([, { english, language }]) => english === this.english(path) && language === code;
    return Object.entries(this.lessons).find(isIt)?.[0] ?? path;
  }

  /** Jupyter's menus take their language as the page loads. One chosen in its settings is kept. */
  translateMenus({ prototype }) {
    const [{ fetch }, ours] = [prototype, this.all[this.ofMenus]?.jupyter];
    prototype.fetch = function (locale) {
      return fetch.call(this, ours && /^(default|en)$/.test(locale) ? ours : locale);
    };
  }

  /** Until a language has been chosen, offers the browser's, in its own words. */
  offer(panel, choose) {
    const code = page.languageToOffer();
    if (!this.#isToOffer || this.memory.language || !code || code === this.current) return;
    if (this.offered?.parent === panel.contentHeader) return;
    const answer = (chosen) => () => {
      this.offered.dispose();
      choose(chosen);
    };
    const yes = button(_("Read in English", {}, code), answer(code));
    const no = Object.assign(button(this.all[this.current].name, answer(this.current)), { lang: this.current });
    this.offered = addBar(panel, _("This course is in English too.", {}, code), yes, no);
    this.offered.node.lang = code;
  }
}
