// Shows a widget's still picture until the widget is live, and a way on if it never is.
import { _, element, runAgainButton } from "./notes.js";

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const PATIENCE = 20000; // milliseconds

/** Jupyter's renderer writes its own words into `node` as it goes, wiping what was there. */
function standIn(node, picture, renderAgain) {
  const still = element("div", "domino-still");
  const note = element("div", "domino-note", _("Coming to life…"));
  still.innerHTML = picture; // only a trusted output reaches a widget's renderer
  still.prepend(note);
  const offer = (words) => note.replaceChildren(words, runAgainButton());
  const late = _("This has not come to life yet. Wait a little longer, or try again.");
  const alarm = setTimeout(offer, PATIENCE, late);
  let triesLeft = 1;

  function watch() {
    if (node.querySelector(".domino[data-revision]")) {
      clearTimeout(alarm);
      observer.disconnect();
      return still.remove();
    }
    const words = node.firstChild?.nodeType === Node.TEXT_NODE ? node.firstChild : null;
    const hasFailed = words?.data.startsWith("Error");
    words?.remove();
    // ipywidgets looks for a model every 0.1 s, and gives up after 2 s without a last look. On a
    // busy computer its last sleep is long, and the model comes during it.
    if (hasFailed && triesLeft-- > 0) renderAgain();
    else if (hasFailed || node.querySelector(".jupyter-widgets-error-widget")) {
      clearTimeout(alarm);
      offer(_("This could not come to life."));
    }
    if (still.parentNode !== node) node.append(still);
    observer.takeRecords();
    if (node.firstChild.nodeType === Node.TEXT_NODE) watch();
  }

  const observer = new MutationObserver(watch);
  observer.observe(node, { childList: true, subtree: true, attributeFilter: ["data-revision"] });
  watch();
}

/** Every front end makes its renderers through this class. */
export function showStills(RenderMimeRegistry) {
  const { createRenderer } = RenderMimeRegistry.prototype;
  RenderMimeRegistry.prototype.createRenderer = function (type) {
    const renderer = createRenderer.call(this, type);
    if (type !== WIDGET_VIEW) return renderer;
    const render = renderer.renderModel.bind(renderer);
    renderer.renderModel = (output) => {
      const rendered = render(output);
      const picture = String(output.data["text/html"]);
      // Other widgets have no picture. A renderer that waits for its model calls this again.
      if (picture.startsWith("<img alt=") && !renderer.hasStill) {
        renderer.hasStill = true;
        standIn(renderer.node, picture, () => render(output));
      }
      return rendered;
    };
    return renderer;
  };
}

/** Save each widget's still picture alone: a saved view shows an error once its kernel is gone. */
export function saveStillPictures(contents) {
  const save = contents.save.bind(contents);
  contents.save = (path, model) => {
    if (model?.type !== "notebook" || !model.content?.cells) return save(path, model);
    const content = structuredClone(model.content);
    delete content.metadata?.widgets;
    for (const output of content.cells.flatMap((cell) => cell.outputs ?? [])) {
      delete output.data?.[WIDGET_VIEW];
    }
    return save(path, { ...model, content });
  };
}
