// The page's side of packages.py, whose import hook fetches NumPy and the like when they are needed.
import { printed } from "./files.js";
import { _, button, reloadButton, status, tell } from "./notes.js";
import { pause } from "./run.js";

const NEWS = "domino-packages";
const FETCH_REST = 'print(__import__("importlib").import_module("domino.course.site.packages").fetch_rest())';
const PATIENCE = 60000; // milliseconds
const late = (gaps) =>
  _("{package} has not come yet, which is usual on a slow network. If it never comes, tell your teacher: " +
    "the school's filter may be holding back large files from {host}.", gaps);

/** Jupyter wipes a cell as it starts. Leave its pictures up until it has new ones. Gives its reply. */
async function keepPictures(cell) {
  const { outputs } = cell.model;
  const earlier = cell.outputArea.future;
  // A cell that has run is trusted, so take them as Jupyter has cleaned them, not from the file.
  const pictures = [...cell.outputArea.node.querySelectorAll(".jp-RenderedHTML")].map(({ innerHTML }) => ({
    output_type: "display_data",
    data: { "text/html": innerHTML },
    metadata: {},
  }));
  await pause(0); // by now it has started
  const future = cell.outputArea?.future;
  if (!future || future === earlier) return {};
  let kept;
  if (pictures.length && !outputs.length) {
    outputs.fromJSON(pictures);
    outputs.clear(true);
    kept = outputs.get(0);
  }
  const { content } = await future.done;
  if (/NotFetched/.test(content.ename)) outputs.fromJSON(pictures);
  else if (kept && outputs.get(0) === kept) outputs.clear();
  return content;
}

/** The parts of `HOST` in run.js that look after packages. `run` runs a notebook again. */
export function watchPackages(run) {
  const troubled = new WeakSet(); // the panels with a bar of ours
  let hasAll = false;

  function say(panel, words, ...buttons) {
    if (words || troubled.has(panel)) tell(panel, words, ...buttons);
    troubled[words ? "add" : "delete"](panel);
  }

  /** Once the step in sight is live, has the kernel fetch the rest. Says whether it is done. */
  async function fetchRest(panel) {
    if (!hasAll && !isComingToLife(panel)) hasAll = (await printed(panel, FETCH_REST)) === "True";
    return hasAll;
  }
  const isComingToLife = (panel) => panel.node.querySelector(".domino-shown .domino-still");

  return {
    opened(panel) {
      const session = panel.sessionContext;
      let alarm;
      function show(news) {
        clearTimeout(alarm);
        say(panel, "");
        status(panel, news.package ? _("Python is fetching {package}…", news) : "");
        if (news.package) alarm = setTimeout(() => say(panel, late(news), reloadButton(panel)), PATIENCE);
      }
      session.iopubMessage.connect((_session, { content }) => content.comm_id === NEWS && show(content.data));
      session.statusChanged.connect((_session, now) => {
        if (!/restarting|dead/.test(now)) return;
        hasAll = false;
        show({});
      });
    },

    /** A cell that waited for a download would freeze the step in sight, so none is run ahead yet. */
    async beforeCell(panel, cell, needed) {
      const isAhead = () => Promise.race([needed, true]); // what has already resolved comes first
      if ((await isAhead()) && !(await fetchRest(panel)) && (await isAhead())) return false;
      const again = button(_("Try again"), () => run(panel));
      keepPictures(cell).then(({ ename, evalue }) => /NotFetched/.test(ename) && say(panel, evalue, again), () => {});
      return true;
    },

    async caughtUp(panel) {
      if (hasAll) return;
      do await pause(250);
      while (!panel.isDisposed && isComingToLife(panel));
      fetchRest(panel);
    },
  };
}
