// Cuts a notebook into steps, and lays one of them out. view.css has the rest.
import { _, element } from "../notes.js";
import { source } from "../run.js";

const KINDS = ["domino-shown", "domino-prose", "domino-stage"];
const LARGEST_ZOOM = 1.6; // of a picture, at 16 px type

export const isCode = (cell) => cell.model.type === "code";
export const hasTag = (cell, tag) => [cell.model.getMetadata("tags")].flat().includes(tag);
const heading = (cell) => !isCode(cell) && source(cell).match(/^#{1,2} +(.+)/m)?.[1].replace(/[*`$]/g, "");
const pageOf = (panel) => panel.content.node.querySelector(".jp-WindowedPanel-viewport");
const named = (cell) => cell.model.getMetadata("step");

export const hasSteps = (panel) => panel.content.widgets.some(named);

/** Each step's `id`, `title` and `cells`. A notebook that names no steps is cut at its headings. */
export function stepsOf(panel) {
  const [steps, begins] = [[], hasSteps(panel) ? named : heading];
  for (const cell of panel.content.widgets) {
    if (begins(cell) || !steps.length) {
      const isTaken = steps.some(({ id }) => id === named(cell)); // by a cell that was copied
      const id = String((!isTaken && named(cell)) || steps.length + 1);
      steps.push({ id, title: heading(cell) || "", cells: [] });
    }
    steps.at(-1).cells.push(cell);
  }
  return steps;
}

/** Shows the cells of one step, or with no `step` undoes that. */
export function layOut(panel, step) {
  const { widgets } = panel.content;
  const isSeen = (cell) => !isCode(cell) || cell.model.outputs.length || hasTag(cell, "invite");
  const isRunning = (cell) => cell.model.executionState === "running" && cell.hasClass("domino-stage");
  const shown = (step?.cells ?? []).filter((cell) => isRunning(cell) || isSeen(cell));
  const cells = shown.filter((cell) => !hasTag(cell, "notebook-only"));
  const [first] = cells;
  const stages = cells.filter(isCode);
  const prose = first && !isCode(first) && first;
  const shape = !prose || !stages.length ? "column" : hasTag(first, "wide") ? "wide" : "beside";
  panel.node.dataset.dominoShape = stages.length > 1 ? "column" : shape;
  for (const cell of widgets) {
    const is = [cells.includes(cell), cell === prose, stages.includes(cell)];
    KINDS.forEach((kind, at) => cell.toggleClass(kind, is[at]));
    if (!is[0] || is[2]) continue;
    cell.rendered = true;
    keepTilesWhole(cell.node);
  }
  const page = pageOf(panel);
  page.setAttribute("role", step ? "main" : "feed");
  page.setAttribute("aria-label", step ? step.title : _("Cells"));
  for (const { node } of cells) node.removeAttribute("aria-label"); // "Code Cell Content with Output"
  if (step) measureRoom(panel);
}

/** No line may end in the middle of "6-4". */
function keepTilesWhole(cell) {
  for (const parent of cell.querySelectorAll(".jp-MarkdownOutput :is(p, li, td, strong, em)")) {
    // Text with a $ may be a formula that is not yet typeset.
    for (const text of [...parent.childNodes].filter(({ data }) => /^[^$]*\d-\d[^$]*$/.test(data))) {
      const parts = text.data.split(/(\d+-\d+)/);
      text.replaceWith(...parts.map((part, at) => (at % 2 ? element("span", "domino-tile", part) : part)));
    }
  }
}

/** Tells widgets and pictures the height that is left for them. */
export function measureRoom(panel) {
  const page = pageOf(panel);
  const style = getComputedStyle(page);
  const [gap, top, bottom] = [style.rowGap, style.paddingTop, style.paddingBottom].map(parseFloat);
  let room = page.clientHeight - top - bottom;
  if (panel.node.dataset.dominoShape !== "column") {
    const inFlow = (node) => getComputedStyle(node).position !== "absolute";
    const cells = [...page.querySelectorAll(".domino-shown")].filter(inFlow);
    const outputs = [...page.querySelectorAll(".domino-stage .jp-OutputArea-output:not(:has(.jp-OutputArea-output))")];
    const height = (nodes) => nodes.reduce((sum, node) => sum + node.getBoundingClientRect().height, 0);
    room -= height(cells) - height(outputs) + gap * (cells.length - 1);
  }
  if (room > 0) page.style.setProperty("--domino-room", `${Math.max(160, Math.floor(room) - 1)}px`);
  // The keyboard must be able to reach whatever scrolls.
  for (const box of [page, ...page.querySelectorAll(".domino-prose, .domino-stage :is(.jp-RenderedText, .jp-RenderedHTML:has(.dataframe))")]) {
    box.tabIndex = box.scrollHeight > box.clientHeight + 1 ? 0 : -1;
  }
}

/** A picture may grow to fill its room, but only so far. */
export function limitZoom(image) {
  if (!image.naturalWidth) return;
  image.style.setProperty("--widest", (LARGEST_ZOOM * image.naturalWidth) / 16);
}
