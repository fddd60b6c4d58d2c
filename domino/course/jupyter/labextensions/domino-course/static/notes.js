// How the extension speaks: a note in the page, or a bar over a lesson.
import "./browser.js";

const course = window.dominoCourse;
export const { _, browserFault } = course;

export const STYLE = `
  .domino-note, .domino-bar {
    display: flex; flex-wrap: wrap; align-items: center; gap: 0.4em 0.8em; padding: 0.5em 0.8em;
    background: #ffd166; color: #16171b; font: 1rem/1.4 system-ui, sans-serif;
  }
  .domino-note { margin-bottom: 0.4em; border-radius: 10px; font-size: max(1rem, 0.9em); }
  .domino-pinned { position: sticky; top: 0; z-index: 9; }
  .domino-bar > span { flex: 1 1 24em; overflow-wrap: anywhere; }
  button.domino-button[type] {
    padding: 0.4em 0.8em; border: 0; border-radius: 8px; cursor: pointer;
    background: #1b6b47; color: #fff; font: inherit; font-weight: 600;
  }`;

export const element = (tag, className, textContent = "") =>
  Object.assign(document.createElement(tag), { className, textContent });

export const button = (label, onclick) =>
  Object.assign(element("button", "domino-button", label), { type: "button", onclick });

// Each front end sets `runAgain`, its way to start again the lesson that a button is in.
export const runAgainButton = () =>
  button(_("▶▶ Run the lesson again"), ({ target }) => course.runAgain(target));
course.runAgainButton = runAgainButton; // for panel.js

export const reloadButton = (panel) =>
  button(_("Load the page again"), async () => {
    // If the work cannot be saved, the browser asks before leaving.
    if (panel.context.model.dirty) await panel.context.save().catch(() => {});
    window.location.reload();
  });

/** Say something over a notebook. Returns the bar. */
export function addBar(panel, words, ...buttons) {
  let Widget = panel.constructor; // Lumino's class, at the root of every panel's
  while (Object.getPrototypeOf(Widget).prototype) Widget = Object.getPrototypeOf(Widget);
  const bar = new Widget();
  const inside = bar.node.appendChild(element("div", "domino-bar"));
  inside.setAttribute("role", "alert");
  inside.append(element("span", "", words), ...buttons);
  // Lumino gives a widget the height that it asks for, not that of its words.
  const size = new ResizeObserver(() => {
    bar.node.style.minHeight = `${inside.offsetHeight}px`;
    bar.parent?.fit();
  });
  size.observe(inside);
  bar.disposed.connect(() => size.disconnect());
  panel.contentHeader.addWidget(bar);
  return bar;
}

const told = new WeakMap();

/** The same, in place of what was told before. With no words, say nothing. */
export function tell(panel, words, ...buttons) {
  told.get(panel)?.dispose();
  if (words && !panel.isDisposed) told.set(panel, addBar(panel, words, ...buttons));
}
