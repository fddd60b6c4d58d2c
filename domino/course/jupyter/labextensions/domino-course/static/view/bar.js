// The slim bar over a lesson.
import { _, element } from "../notes.js";

const ICONS = {
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  notebook: "M8 7l-5 5 5 5M16 7l5 5-5 5M14 4l-4 16",
  language: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
};

const icon = (kind) => `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[kind]}"/></svg><span></span>`;

function control(kind, label, onclick) {
  const button = Object.assign(element("button", `domino-${kind}`), { type: "button", onclick });
  button.innerHTML = icon(kind);
  return relabel(button, label);
}

function relabel(button, label) {
  button.title = button.lastChild.textContent = label;
  button.setAttribute("aria-label", label);
  return button;
}

/** A globe, under an unseen menu that has each language in its own words. */
function languageMenu({ all, current }, choose) {
  const menu = element("select", "");
  menu.append(...Object.entries(all).map(([lang, { name }]) => Object.assign(new Option(name, lang), { lang })));
  menu.setAttribute("aria-label", (menu.title = _("Language")));
  menu.value = current;
  menu.onchange = () => choose(menu.value).finally(() => (menu.value = current));
  const box = Object.assign(element("span", "domino-language"), { innerHTML: icon("language") });
  box.lastChild.textContent = all[current].name;
  box.lastChild.setAttribute("aria-hidden", "true");
  box.append(menu);
  return box;
}

export class Bar {
  /**
   * `on` has what to do for `map`, `notebook`, `back`, `next`, and the choice of a `step` or a
   * `language`. A notebook that has no other editions is given no `languages`.
   */
  constructor(on, languages) {
    this.title = element("span", "domino-title");
    this.menu = element("select", "domino-steps");
    this.menu.setAttribute("aria-label", _("Step"));
    this.menu.onchange = () => on.step(this.menu.selectedIndex);
    this.name = element("span", "domino-name");
    this.stars = element("span", "domino-stars");
    this.stars.setAttribute("role", "img");
    this.stars.hidden = true;
    this.next = control("next", _("Next"), on.next);
    this.spoken = element("span", "domino-spoken");
    this.spoken.setAttribute("role", "status");
    this.node = element("nav", "domino-top");
    this.node.setAttribute("aria-label", _("Lesson"));
    this.node.append(
      control("map", _("Map"), on.map), this.title, this.menu, element("span", "domino-gap"),
      this.name, this.stars, languages ? languageMenu(languages, on.language) : "",
      control("notebook", _("Open as a notebook"), on.notebook),
      control("back", _("Back"), on.back), this.next, this.spoken,
    );
  }

  showSteps(title, steps) {
    this.title.textContent = title;
    const label = (step, at) =>
      _("{n}/{all} · {title}", { n: at + 1, all: steps.length, title: step.title.replace(/^\d+\. /, "") });
    this.menu.replaceChildren(...steps.map((step, at) => new Option(label(step, at))));
  }

  /** `onward` names where Next leads from the last step. */
  showPlace(steps, at, onward) {
    this.menu.selectedIndex = at;
    this.node.style.setProperty("--done", (at + 1) / steps.length);
    this.spoken.textContent = _("Step {n} of {all}: {title}", { n: at + 1, all: steps.length, title: steps[at].title });
    relabel(this.next, at + 1 < steps.length ? _("Next") : _("Next: {title}", { title: onward }));
  }

  showLearner({ name, stars, inWords }) {
    this.name.textContent = name;
    this.stars.textContent = `★ ${stars}`;
    this.stars.setAttribute("aria-label", inWords);
    this.stars.hidden = false;
  }
}
