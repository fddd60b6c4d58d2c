// On the site, the learner's files are in the browser's storage.

const GAMES = ".domino-games";
const CARRIED = /^(domino-progress\.json$|saved-game-|\.domino-games\/)/; // as in carrying.py

export const exists = (contents, path) => contents.get(path, { content: false }).then(Boolean, () => false);

export async function makeFolder(contents, path) {
  if (await exists(contents, path)) return;
  const folder = await contents.newUntitled({ type: "directory" });
  await contents.rename(folder.path, path);
}

/** Run `code` in no cell. Returns what it printed. */
export async function python(session, code) {
  const future = session.session?.kernel?.requestExecute({ code, store_history: false });
  let printed = "";
  if (future) future.onIOPub = (message) => void (printed += message.content.text ?? "");
  await future?.done;
  return printed.trim();
}

/**
 * Kernels share the browser's files through a service worker, which plain http does not allow.
 * There, carry stars and games by hand: in when a lesson is turned to, out after each action.
 */
export function carryFiles(app, panel) {
  const { contents } = app.serviceManager;
  const session = panel.sessionContext;
  const carrying = '__import__("importlib").import_module("domino.course.site.carrying")';
  const list = (path) => contents.get(path, { content: true }).then((all) => all.content, () => []);
  let needed; // not known until a kernel has been asked
  const inTurn = (job) => () => (panel.carried = Promise.resolve(panel.carried).then(job).catch(console.error));
  const carryIn = inTurn(async () => {
    needed ??= { True: false, False: true }[await python(session, 'print(__import__("os").path.isdir("/drive"))')];
    if (!needed) return;
    const files = [];
    for (const { path, last_modified: at } of [...(await list("")), ...(await list(GAMES))]) {
      if (!CARRIED.test(path)) continue;
      const { content } = await contents.get(path, { content: true, format: "text" });
      files.push([path, content, Date.parse(at) / 1000]);
    }
    await python(session, `${carrying}.take(${JSON.stringify(JSON.stringify(files))})`);
    new BroadcastChannel("domino").postMessage("look"); // the learner may have changed
  });
  const carryOut = inTurn(async () => {
    const changed = needed ? Object.entries(JSON.parse(await python(session, `print(${carrying}.give())`))) : [];
    for (const [path, content] of changed.filter(([, text]) => text !== null)) {
      if (path.startsWith(GAMES)) await makeFolder(contents, GAMES);
      await contents.save(path, { type: "file", format: "text", content });
    }
    for (const [path] of changed.filter(([, text]) => text === null)) await contents.delete(path);
  });
  panel.carryIn = carryIn;
  session.connectionStatusChanged.connect((_, status) => status === "connected" && carryIn());
  app.shell.currentChanged.connect((_, { newValue }) => newValue === panel && carryIn());
  window.addEventListener("focus", () => app.shell.currentWidget === panel && carryIn());
  session.iopubMessage.connect((_, { content, parent_header }) => {
    if (content.execution_state === "idle" && parent_header?.msg_type === "comm_msg") carryOut();
  });
}
