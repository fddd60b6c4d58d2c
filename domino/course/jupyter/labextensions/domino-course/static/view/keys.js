// Back and Next from the keyboard. A presenter's clicker sends the page keys, or the arrows.

const PAGES = { PageUp: -1, PageDown: 1 };
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };
const NEEDS_ARROWS = "input:not([type=checkbox]), textarea, select, [role=slider], .cm-editor";

/** `move` is called with -1 or 1, while `isOn`. */
export function listenForKeys(move, isOn) {
  let byKeyboard = false; // then the arrows in a widget move among its tiles
  window.addEventListener("pointerdown", () => (byKeyboard = false), { capture: true });

  function onKey(event) {
    const { key, target } = event;
    byKeyboard ||= ["Tab", "Enter", " "].includes(key);
    if (!isOn() || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (target.closest?.("dialog, .jp-Dialog")) return;
    const areTaken = target.closest?.(NEEDS_ARROWS) || (byKeyboard && target.closest?.(".domino"));
    const by = PAGES[key] ?? (areTaken ? 0 : ARROWS[key]);
    if (!by) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) move(by);
  }
  window.addEventListener("keydown", onKey, { capture: true });
}
