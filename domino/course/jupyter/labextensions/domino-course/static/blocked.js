// Finds which of Python's files a school's filter or web server refuses. Pyodide would only hang,
// or log it and go on to an ImportError.
import { _, browserFault, button, reloadButton, tell } from "./notes.js";

const KERNEL = "@jupyterlite/pyodide-kernel-extension";
const TYPES = { mjs: "text/javascript", wasm: "application/wasm" };
const PATIENCE = 60000; // milliseconds
const slow = () =>
  _("Python is still starting, which can take a few minutes on a slow computer or network. " +
    "If it never starts, tell your teacher: the school's filter may be holding back its files.");

/** What is wrong with the file at `url`, or nothing. */
async function refusal(url, method = "GET") {
  const { host, pathname, origin } = url;
  const file = pathname.split("/").pop();
  const ending = file.split(".").pop();
  const reply = await fetch(url, { method }).catch(() => null);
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

/** Fetches the `small` files whole, as Pyodide will. Of the `large`, it first asks only for headers. */
async function firstRefusal(small, large) {
  const looks = [
    ...small.map((url) => refusal(url)),
    ...large.map(async (url) => (await refusal(url, "HEAD")) && refusal(url)),
  ];
  return (await Promise.all(looks)).find(Boolean);
}

async function findRefusal(config) {
  const { pyodideUrl, loadPyodideOptions } = config.litePluginSettings[`${KERNEL}:kernel`];
  const pyodide = new URL(pyodideUrl, window.location.href);
  const kernel = new URL(`${config.fullLabextensionsUrl}/${KERNEL}/static/`, window.location.href);
  const beside = (file) => new URL(file, pyodide);
  const lock = beside("pyodide-lock.json");
  const refused = await firstRefusal([pyodide, lock], ["pyodide.asm.wasm", "python_stdlib.zip"].map(beside));
  if (refused) return refused;
  const { packages } = await (await fetch(lock)).json();
  const wheel = (name) => (name in packages ? beside(packages[name].file_name) : new URL(name, kernel));
  const wheels = loadPyodideOptions.packages.map(wheel);
  return firstRefusal([wheel("micropip"), wheels.pop()], wheels); // the last is the course's own
}

/** Starts looking. Returns a function that waits until a notebook can run, or tells why it cannot. */
export function watchDownloads(config, run) {
  let found = browserFault(true) || findRefusal(config).catch(() => {});
  return async (panel) => {
    let isSlow = false;
    const alarm = setTimeout(() => {
      isSlow = true;
      tell(panel, slow(), reloadButton(panel));
    }, PATIENCE);
    const words = await found;
    if (!words) await panel.sessionContext.ready.then(() => panel.sessionContext.session?.kernel?.info);
    clearTimeout(alarm);
    const anyway = button(_("Try anyway"), () => {
      found = null;
      tell(panel, "");
      run(panel);
    });
    if (words || isSlow) tell(panel, words, reloadButton(panel), anyway);
    return !words;
  };
}
