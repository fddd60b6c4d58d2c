// Finds which of Python's files a school's filter or web server refuses. Pyodide would only hang,
// or log it and go on to an ImportError.
import { printed } from "./files.js";
import { _, browserFault, button, reloadButton, tell } from "./notes.js";

const KERNEL = "@jupyterlite/pyodide-kernel-extension";
const TYPES = { mjs: "text/javascript", wasm: "application/wasm" };
const PATIENCE = 60000; // milliseconds
const slow = (host) =>
  _("Python is still starting, which can take a few minutes on a slow computer or network. " +
    "If it never starts, tell your teacher: the school's filter may be holding back files from {host}.", { host });
const broken = () =>
  _("The games cannot start: some of Python's files did not arrive whole. Load the page again. " +
    "If it goes on, tell your teacher: the network may be dropping downloads, or the filter changing them.");

/** What is wrong with the file at `url`, or nothing. */
async function refusal(url, method) {
  const { host, pathname, origin } = url;
  const file = pathname.split("/").pop();
  const ending = file.split(".").pop();
  const reply = await fetch(url, { method }).catch(() => null);
  reply?.body?.cancel(); // the headers say enough
  const type = reply?.headers.get("Content-Type")?.split(";")[0] ?? "";
  const gaps = { host, file, ending, type: TYPES[ending] };
  if (reply?.status === 404) {
    return _("The games cannot start. {host} does not give out {file}. Show this to your teacher: " +
      "the web server must hold all the site's files, and be allowed to send .{ending} files.", gaps);
  }
  // A filter may answer with a page of its own.
  if (!reply?.ok || type === "text/html") {
    const blocked = _("The games cannot start. {file} from {host} is blocked, or the network is down. " +
      "Show this to your teacher: the school's filter must allow .{ending} files from {host}.", gaps);
    const orElse = _("Or build the site with --pyodide, so that it needs no other.");
    return origin === window.location.origin ? blocked : `${blocked} ${orElse}`;
  }
  if (ending in TYPES && type !== TYPES[ending] && !(ending === "mjs" && /(java|ecma)script/.test(type))) {
    return _("The games cannot start. {host} sends {file} as the wrong type, so the browser refuses it. " +
      "Show this to your teacher: the web server must send .{ending} files as {type}.", gaps);
  }
}

/** A HEAD costs nothing, but a filter may let it through, and a server may not know it. */
async function firstRefusal(urls, method) {
  const look = async (url) => (method === "GET" || (await refusal(url, method))) && refusal(url, "GET");
  return (await Promise.all(urls.map(look))).find(Boolean);
}

/** Goes through every file that a kernel starts with. */
async function findRefusal(config, method) {
  const { pyodideUrl, loadPyodideOptions } = config.litePluginSettings[`${KERNEL}:kernel`];
  const pyodide = new URL(pyodideUrl, window.location.href);
  const kernel = new URL(`${config.fullLabextensionsUrl}/${KERNEL}/static/`, window.location.href);
  const beside = (file) => new URL(file, pyodide);
  const lock = beside("pyodide-lock.json");
  const engine = [pyodideUrl.replace(/.*\/pyodide/, "pyodide.asm"), "pyodide.asm.wasm", "python_stdlib.zip"];
  const refused = await firstRefusal([pyodide, lock, ...engine.map(beside)], method);
  if (refused) return refused;
  const { packages } = await (await fetch(lock)).json();
  const names = new Set(loadPyodideOptions.packages);
  for (const name of names) {
    for (const other of packages[name]?.depends ?? []) names.add(other.toLowerCase().replaceAll("_", "-"));
  }
  // The site's own wheel takes the place of Pyodide's.
  for (const name of names) names.delete(name.match(/(\w+)-[^/]*\.whl$/)?.[1]);
  const wheel = (name) => (name in packages ? beside(packages[name].file_name) : new URL(name, kernel));
  return firstRefusal([...names].map(wheel), method);
}

/** "whole" or "broken", once the kernel is up; "unknown" if the notebook has none, or is closed. */
async function healthOf(panel) {
  await panel.sessionContext.ready;
  const answer = await printed(panel, '__import__("domino.widgets.panel.panel"); print("whole")');
  return answer === undefined ? "unknown" : answer || "broken";
}

/** Starts looking. Returns a function that waits until a notebook can run, or tells why it cannot. */
export function watchDownloads(config, run) {
  const look = (method) => findRefusal(config, method).catch(() => {});
  const { host } = new URL(config.litePluginSettings[`${KERNEL}:kernel`].pyodideUrl, window.location.href);
  const early = browserFault(true) || look("HEAD");
  // JupyterLite's only sign of a kernel that could not start is a rejection with a bare message.
  const hasCrashed = new Promise((resolve) => {
    window.addEventListener("unhandledrejection", ({ reason }) => {
      if (typeof reason === "string" && !reason.endsWith("was disposed")) resolve("broken");
    });
  });
  let isTrusted = false; // once a kernel has worked, or the learner insists
  let late;

  async function fault(panel) {
    if (await early) return early;
    const health = await Promise.race([hasCrashed, healthOf(panel)]);
    isTrusted ||= health === "whole";
    return health === "broken" ? (await (late ??= look("GET"))) || broken() : "";
  }

  return async (panel) => {
    if (isTrusted) return true;
    let isSlow = false;
    const alarm = setTimeout(() => {
      isSlow = true;
      tell(panel, slow(host), reloadButton(panel));
    }, PATIENCE);
    const words = await fault(panel);
    clearTimeout(alarm);
    const anyway = button(_("Try anyway"), () => {
      isTrusted = true;
      tell(panel, "");
      run(panel);
    });
    if (words || isSlow) tell(panel, words, reloadButton(panel), anyway);
    return !words;
  };
}
