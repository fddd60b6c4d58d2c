// The course's extension for JupyterLab, JupyterLite and Voila. It is plain modules, with no build.
(() => {
  const HERE = document.currentScript.src;
  let notes, stills, run, blocked, files, _; // the modules beside this file, and their translator
  const OLD_COPIES = "old-copies";
  const STYLE = `
    [data-jp-item-name="run-lesson"] jp-button { background: #1b6b47; margin-right: 8px; }
    [data-jp-item-name="run-lesson"] jp-button::part(control) { background: none; padding: 0 8px; }
    [data-jp-item-name="run-lesson"] jp-button span { color: #fff; font-weight: 600; }
    [data-jp-item-name="run-lesson"] .jp-Icon { margin-right: 4px; filter: brightness(0) invert(1); }
    .domino-running [data-jp-item-name="run-lesson"]::after {
      content: var(--domino-running); align-self: center; margin-right: 8px; color: var(--jp-ui-font-color0);
    }
    .jp-Notebook .jp-cell-toolbar { display: none; } /* its bin deletes a cell with one press */`;

  /** Jupyter opens a Markdown link to a lesson in a tab. Do the same for a widget's link. */
  function openLinkedLesson(app, event) {
    const href = event.target.closest?.(".domino a[href]")?.getAttribute("href");
    const file = href?.match(/[\w-]+\.ipynb$/)?.[0];
    const here = app.shell.currentWidget?.context?.path;
    if (!file || !here) return;
    event.preventDefault();
    event.stopPropagation();
    app.commands.execute("docmanager:open", { path: here.replace(/[^/]*$/, file) });
  }

  /** Save each widget's still picture alone: a saved view shows an error once its kernel is gone. */
  function saveStillPictures(contents) {
    const save = contents.save.bind(contents);
    contents.save = (path, model) => {
      if (model?.type !== "notebook" || !model.content?.cells) return save(path, model);
      const content = structuredClone(model.content);
      delete content.metadata?.widgets;
      for (const output of content.cells.flatMap((cell) => cell.outputs ?? [])) {
        delete output.data?.[stills.WIDGET_VIEW];
      }
      return save(path, { ...model, content });
    };
  }

  /** Set the learner's copy aside and show the site's own. Returns the copy's path. */
  async function takeNewest(contents, context) {
    const copy = (number) => `${OLD_COPIES}/${context.path.replace(".ipynb", `-${number}.ipynb`)}`;
    const address = `${contents.serverSettings.baseUrl}files/${context.path}`;
    const newest = await (await fetch(address, { cache: "reload" })).json();
    await files.makeFolder(contents, OLD_COPIES);
    let number = 1;
    while (await files.exists(contents, copy(number))) number += 1;
    const content = context.model.toJSON();
    await contents.save(copy(number), { type: "notebook", format: "json", content });
    context.model.fromJSON(newest);
    await context.save();
    return copy(number);
  }

  /** The browser's saved copy hides the site's lesson, so say when the site has a newer one. */
  async function offerNewest(app, panel, editions) {
    const { context } = panel;
    await context.ready;
    const newest = editions[context.path];
    if (!newest || context.model.getMetadata("domino_edition") === newest) return;
    const take = notes.button(_("Open it, and keep my copy"), async () => {
      take.disabled = true;
      take.parentNode.textContent = await takeNewest(app.serviceManager.contents, context).then(
        (copy) => _("This is the new lesson. Your stars are kept, and your old copy is {copy}.", { copy }),
        ({ message }) => _("The new lesson could not be opened ({message}). Your work is kept.", { message }),
      );
    });
    notes.addBar(panel, _("There is a newer version of this lesson."), take);
  }

  /** Voila runs a lesson as its page loads. */
  function activateVoila(app, fault) {
    const warn = (...parts) => {
      const note = notes.element("div", "domino-note domino-pinned");
      note.append(...parts);
      document.querySelector("#rendered_cells > div")?.prepend(note);
    };
    window.dominoCourse.runAgain = () => window.location.reload();
    if (fault) warn(fault);
    app.started.then(() => {
      if (app.widgetManager) return;
      warn(_("Python could not be reached, so the pictures are still."), notes.runAgainButton());
    });
  }

  function activate(app) {
    document.head.append(notes.element("style", "", STYLE + notes.STYLE + stills.STYLE));
    const config = JSON.parse(document.getElementById("jupyter-config-data").textContent);
    const fault = notes.browserFault(false);
    if (app.name === "Voila") return activateVoila(app, fault);
    const runLesson = (panel, options) => run.runLesson(panel, mayStart, options);
    const mayStart = config.dominoEditions ? blocked.watchDownloads(config, runLesson) : () => true;
    window.dominoCourse.runAgain = (node) => {
      const panel = [...app.shell.widgets("main")].find((each) => each.node.contains(node));
      runLesson(panel?.sessionContext ? panel : app.shell.currentWidget, { afresh: true });
    };
    app.docRegistry.addWidgetExtension("Notebook", {
      createNew(panel) {
        notes.tell(panel, fault);
        mayStart(panel);
        if (!config.dominoEditions) return;
        run.cancelDropped(panel.sessionContext);
        offerNewest(app, panel, config.dominoEditions);
        files.carryFiles(app, panel);
      },
    });
    document.body.style.setProperty("--domino-running", JSON.stringify(_("Running…")));
    // On a small screen the list of files would leave no room for the table.
    app.restored.then(() => window.innerWidth < 900 && app.shell.collapseLeft());
    app.commands.addCommand("domino:run-lesson", {
      label: _("Run the lesson"),
      iconClass: "jp-Icon jp-Icon-16 jp-FastForwardIcon", // with an `icon`, the toolbar hides the label
      caption: _("Run every cell, to bring the pictures to life"),
      execute: () => runLesson(app.shell.currentWidget),
    });
    window.addEventListener("click", (event) => openLinkedLesson(app, event), { capture: true });
    // A double click on "Show the answer" would turn the text into its source.
    const spare = (event) => event.target.closest?.("summary") && event.stopPropagation();
    window.addEventListener("dblclick", spare, { capture: true });
    saveStillPictures(app.serviceManager.contents);
    // JupyterLite can open the link's lesson first, then lose it in restoring last time's tabs.
    const path = new URLSearchParams(window.location.search).get("path");
    if (config.dominoEditions?.[path]) {
      app.restored.then(() => app.commands.execute("docmanager:open", { path }));
    }
  }

  let shared; // the front end's own packages

  async function load() {
    const names = ["notes", "stills", "run", "blocked", "files"];
    const modules = names.map((name) => import(new URL(`${name}.js`, HERE)));
    [notes, stills, run, blocked, files] = await Promise.all(modules);
    ({ _ } = notes);
    const [rendermime] = Object.values(shared["@jupyterlab/rendermime"]);
    stills.showStills((await rendermime.get())().RenderMimeRegistry);
    const plugin = { id: "domino-course:plugin", autoStart: true, activate };
    return () => ({ __esModule: true, default: plugin });
  }

  // What webpack's module federation would publish for an extension.
  (window._JUPYTERLAB ??= {})["domino-course"] = {
    init: (scope) => void (shared = scope),
    get: load,
  };
})();
