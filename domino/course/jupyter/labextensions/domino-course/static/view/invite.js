// A cell whose code the learner is invited to change, and run in place.
import { _, button, element } from "../notes.js";
import { source } from "../run.js";

/** Adds its buttons. `original` is the course's own code, if that is known. */
export function invite(cell, original, { run, stop }) {
  const { sharedModel } = cell.model;
  const putBack = button(_("Put back"), () => {
    sharedModel.setSource(original);
    row.firstChild.focus();
    run();
  });
  const row = element("div", "domino-invite");
  row.append(button(_("▶ Run"), run), button(_("■ Stop"), stop), putBack);
  const update = () => (putBack.hidden = original === undefined || source(cell) === original);
  cell.model.contentChanged.connect(update);
  update();

  // Jupyter's own shortcuts are off in the lesson view, and Tab must lead out of the editor.
  function onKey(event) {
    const key = event.key.toLowerCase();
    const isHeld = event.ctrlKey || event.metaKey;
    if (!cell.node.closest(".domino-lesson") || !event.target.closest(".cm-editor")) return;
    if (key === "tab") return event.stopPropagation();
    if (key === "enter" && (event.shiftKey || isHeld)) run();
    else if (isHeld && key === "z" && !event.shiftKey) cell.editor.undo();
    else if (isHeld && (key === "z" || key === "y")) cell.editor.redo();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
  cell.ready.then(() => {
    cell.node.querySelector(".jp-InputArea").append(row);
    cell.editor.setOption("tabFocusable", true);
    cell.node.querySelector(".cm-content")?.setAttribute("aria-label", _("Code that you can change"));
    cell.node.addEventListener("keydown", onKey, { capture: true });
  });
}

/** Leaves of a traceback only its last line, which says what is wrong. */
export function shortenErrors({ model: { outputs } }) {
  for (let at = 0; at < outputs.length; at++) {
    const output = outputs.get(at).toJSON();
    if (output.output_type !== "error") continue;
    const name = output.ename.replace(/^<class '(?:.*\.)?(\w+)'>$/, "$1"); // as the site's kernel gives it
    outputs.set(at, { ...output, traceback: [`${name}: ${output.evalue}`] });
  }
}
