// The course's extension for JupyterLab and JupyterLite. It is plain modules, with no build.
(() => {
  const beside = ((here) => (file) => new URL(file, here))(document.currentScript.src);
  const config = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  const modules = Promise.all([
    import(beside("plugin.js")),
    import(beside("stills.js")),
    config.dominoEditions && import(beside("site.js")),
    ...["notebook.css", "view/view.css"].map(addStyles),
  ]);
  let shared; // the front end's own packages

  function addStyles(file) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: beside(file) });
    return new Promise((done) => (document.head.appendChild(link).onload = link.onerror = done));
  }

  async function load() {
    const [plugin, stills, site] = await modules;
    const borrow = async (name) => (await Object.values(shared[`@jupyterlab/${name}`])[0].get())();
    stills.showStills((await borrow("rendermime")).RenderMimeRegistry);
    const { TranslationManager } = await borrow("translation");
    const activate = (app) => plugin.activate(app, config, site, TranslationManager);
    return () => ({ __esModule: true, default: { id: "domino-course:plugin", autoStart: true, activate } });
  }

  // What webpack's module federation would publish for an extension.
  (window._JUPYTERLAB ??= {})["domino-course"] = {
    init: (scope) => void (shared = scope),
    get: load,
  };
})();
