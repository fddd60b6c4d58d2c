// On the site, the learner's files are in the browser's storage.

const GAMES = ".domino-games";
const CARRIED = /^(domino-progress\.json$|my-rules-.*\.json$|saved-game-|\.domino-games\/)/; // as in carrying.py

export const exists = (contents, path) => contents.get(path, { content: false }).then(Boolean, () => false);

export async function makeFolder(contents, path) {
  if (await exists(contents, path)) return;
  const folder = await contents.newUntitled({ type: "directory" });
  await contents.rename(folder.path, path);
}

/** Runs a line of Python in no cell. Returns what it printed; or nothing, if it was cut off. */
export async function printed(panel, line) {
  const code = `try: ${line}\nexcept Exception: pass`; // an error would drop all that waits behind it
  const future = panel.sessionContext.session?.kernel?.requestExecute({ code, store_history: false });
  let text = "";
  if (future) future.onIOPub = ({ content }) => void (text += content.name === "stdout" ? content.text : "");
  return future?.done.then(() => text.trim(), () => undefined);
}

/**
 * Kernels share the browser's files through a service worker, which plain http does not allow.
 * There, carry stars, rules and games by hand: in when a lesson is turned to, out after each action.
 */
export function carryFiles(app, panel) {
  const { contents } = app.serviceManager;
  const session = panel.sessionContext;
  const carrying = '__import__("importlib").import_module("domino.course.site.carrying")';
  const list = (path) => contents.get(path, { content: true }).then((all) => all.content, () => []);
  let needed; // not known until a kernel has been asked
  let queue = Promise.resolve();
  const inTurn = (job) => () => (queue = queue.then(job).catch(console.error));
  const carryIn = inTurn(async () => {
    if (panel.isDisposed) return;
    needed ??= { True: false, False: true }[await printed(panel, 'print(__import__("os").path.isdir("/drive"))')];
    if (!needed) return;
    const files = [];
    for (const { path, last_modified: at } of [...(await list("")), ...(await list(GAMES))]) {
      if (!CARRIED.test(path)) continue;
      const { content } = await contents.get(path, { content: true, format: "text" });
      files.push([path, content, Date.parse(at) / 1000]);
    }
    await printed(panel, `${carrying}.take(${JSON.stringify(JSON.stringify(files))})`);
    new BroadcastChannel("domino").postMessage("look"); // the learner may have changed
  });
  const carryOut = inTurn(async () => {
    const changed = Object.entries(JSON.parse(await printed(panel, `print(${carrying}.give())`)));
    for (const [path, content] of changed.filter(([, text]) => text !== null)) {
      if (path.startsWith(GAMES)) await makeFolder(contents, GAMES);
      await contents.save(path, { type: "file", format: "text", content });
    }
    for (const [path] of changed.filter(([, text]) => text === null)) await contents.delete(path);
  });
  panel.carryIn = carryIn;
  session.connectionStatusChanged.connect((_, status) => status === "connected" && carryIn());
  const turnedTo = () => app.shell.currentWidget === panel && carryIn();
  app.shell.currentChanged.connect(turnedTo, panel);
  window.addEventListener("focus", turnedTo);
  panel.disposed.connect(() => window.removeEventListener("focus", turnedTo));
  session.iopubMessage.connect((_, { content, parent_header }) => {
    if (content.execution_state === "idle" && parent_header?.msg_type === "comm_msg" && needed) {
      panel.carried = carryOut(); // the view waits for this before it leaves a lesson
    }
  });
}
