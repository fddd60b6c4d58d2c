// How the extension speaks: a note in the page, a bar over a lesson, or a line under it.
import "./browser.js";

const course = window.dominoCourse;
export const { _, browserFault } = course;

export const element = (tag, className, textContent = "") =>
  Object.assign(document.createElement(tag), { className, textContent });

export const button = (label, onclick) =>
  Object.assign(element("button", "domino-button", label), { type: "button", onclick });

// `runAgain` starts again the lesson that a button is in.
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
  bar.addClass("domino-told");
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

/** Say in a line what a lesson is waiting for. With no words, say nothing. */
export function status(panel, words) {
  let line = panel.node.querySelector(":scope > .domino-status");
  if (!line) {
    line = panel.node.appendChild(element("div", "domino-status"));
    line.setAttribute("role", "status");
  }
  line.textContent = words;
}
