// What only the website needs.
import { watchDownloads } from "./blocked.js";
import { carryFiles, exists, makeFolder, printed } from "./files.js";
import { _, addBar, button } from "./notes.js";
import { watchPackages } from "./packages.js";
import { cancelDropped } from "./run.js";

const OLD_COPIES = "old-copies";

/** Set the learner's copy aside and show the site's own. Returns the copy's path. */
async function takeNewest(contents, context) {
  const copy = (number) => `${OLD_COPIES}/${context.path.replace(".ipynb", `-${number}.ipynb`)}`;
  const address = `${contents.serverSettings.baseUrl}files/${context.path}`;
  const newest = await (await fetch(address, { cache: "reload" })).json();
  await makeFolder(contents, OLD_COPIES);
  let number = 1;
  while (await exists(contents, copy(number))) number += 1;
  const content = context.model.toJSON();
  await contents.save(copy(number), { type: "notebook", format: "json", content });
  context.model.fromJSON(newest);
  await context.save();
  return copy(number);
}

/** The browser's saved copy hides the site's lesson, so say when the site has a newer one. */
async function offerNewest(app, panel, editions, run) {
  const { context } = panel;
  await context.ready;
  const newest = editions[context.path];
  if (!newest || context.model.getMetadata("domino_edition") === newest) return;
  const take = button(_("Open it, and keep my copy"), async () => {
    take.disabled = true;
    const words = await takeNewest(app.serviceManager.contents, context).then(
      (copy) => _("This is the new lesson. Your stars are kept, and your old copy is {copy}.", { copy }),
      ({ message }) => _("The new lesson could not be opened ({message}). Your work is kept.", { message }),
    );
    take.parentNode.firstChild.textContent = words;
    take.remove();
    if (context.model.getMetadata("domino_edition") === newest) run(panel);
  });
  const close = button(_("Close"), () => bar.dispose());
  const bar = addBar(panel, _("There is a newer version of this lesson."), take, close);
}

/** JupyterLite takes the lesson out of the address as it starts, so a reload just then would lose it. */
function keepPathInAddress(app) {
  const { pushState } = History.prototype;
  let isStarting = true;
  app.restored.then(() => (isStarting = false));
  History.prototype.pushState = function (state, title, address) {
    const url = new URL(address ?? "", window.location);
    const [next, path] = [url.searchParams, new URLSearchParams(window.location.search).get("path")];
    if (path && !next.has("path") && (isStarting || next.has("step"))) next.set("path", path);
    pushState.call(this, state, title, url);
  };
}

/** `run` runs a notebook again. Returns the site's part of each run, as `HOST` in run.js has it. */
export function start(app, config, run) {
  keepPathInAddress(app);
  const mayStart = watchDownloads(config, run);
  const packages = watchPackages(run);
  return {
    ...packages,
    opened(panel) {
      packages.opened(panel);
      mayStart(panel);
      cancelDropped(panel.sessionContext);
      offerNewest(app, panel, config.dominoEditions, run);
      carryFiles(app, panel);
    },
    mayStart,
    // This kernel knows nothing of `user_expressions`.
    evaluate: async (panel, expression) => (await printed(panel, `print(repr(${expression}))`)) || undefined,
  };
}
