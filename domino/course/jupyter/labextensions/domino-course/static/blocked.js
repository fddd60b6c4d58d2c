// Finds which of Python's files a school's filter or web server refuses. Pyodide would only hang,
// or log it and go on to an ImportError.
import { button, reloadButton, tell } from "./notes.js";

const KERNEL = "@jupyterlite/pyodide-kernel-extension";
const TYPES = { mjs: "text/javascript", wasm: "application/wasm" };
const PATIENCE = 60000; // milliseconds
const SLOW =
  "Python is still starting, which can take a few minutes on a slow computer or network. " +
  "If it never starts, tell your teacher: the school's filter may be holding back its files.";

const cannotStart = (cause, cure) => `The games cannot start. ${cause} Show this to your teacher: ${cure}`;

/** What is wrong with the file at `url`, or nothing. */
async function refusal(url, method = "GET") {
  const { host, pathname, origin } = url;
  const file = pathname.split("/").pop();
  const ending = file.split(".").pop();
  const reply = await fetch(url, { method }).catch(() => null);
  const type = reply?.headers.get("Content-Type")?.split(";")[0] ?? "";
  if (reply?.status === 404) {
    return cannotStart(
      `${host} does not give out ${file}.`,
      `the web server must hold all the site's files, and be allowed to send .${ending} files.`,
    );
  }
  // A filter may answer with a page of its own.
  if (!reply?.ok || type === "text/html") {
    const orElse = origin === window.location.origin ? "" : " Or build the site with --pyodide, so that it needs no other.";
    return cannotStart(
      `${file} from ${host} is blocked, or the network is down.`,
      `the school's filter must allow .${ending} files from ${host}.${orElse}`,
    );
  }
  if (ending in TYPES && type !== TYPES[ending] && !(ending === "mjs" && /(java|ecma)script/.test(type))) {
    return cannotStart(
      `${host} sends ${file} as the wrong type, so the browser refuses it.`,
      `the web server must send .${ending} files as ${TYPES[ending]}.`,
    );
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
  let found = window.dominoBrowserFault(true) || findRefusal(config).catch(() => {});
  return async (panel) => {
    let isSlow = false;
    const alarm = setTimeout(() => {
      isSlow = true;
      tell(panel, SLOW, reloadButton(panel));
    }, PATIENCE);
    const words = await found;
    if (!words) await panel.sessionContext.ready.then(() => panel.sessionContext.session?.kernel?.info);
    clearTimeout(alarm);
    const anyway = button("Try anyway", () => {
      found = null;
      tell(panel, "");
      run(panel);
    });
    if (words || isSlow) tell(panel, words, reloadButton(panel), anyway);
    return !words;
  };
}
