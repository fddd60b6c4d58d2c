// Joins the extension's parts to Jupyter.
import { _, browserFault, tell } from "./notes.js";
import { HOST, python, runLesson } from "./run.js";
import { saveStillPictures } from "./stills.js";
import { Course } from "./view/course.js";

const IN_ENGLISH = '__import__("domino").set_language("en")';

/** `site` is that module, on the website. */
export function activate(app, config, site, TranslationManager) {
  const course = new Course(app, config);
  course.languages.translateMenus(TranslationManager);
  const run = (panel, options) => course.viewOf(panel)?.run(options) ?? runLesson(panel, options);
  Object.assign(HOST, site?.start(app, config, run));
  window.dominoCourse.runAgain = (node) => {
    const panel = [...app.shell.widgets("main")].find((each) => each.node.contains(node));
    run(panel?.sessionContext ? panel : app.shell.currentWidget, { afresh: true });
  };
  app.docRegistry.addWidgetExtension("Notebook", {
    createNew(panel) {
      tell(panel, browserFault(false));
      course.opened(panel);
      HOST.opened(panel);
      panel.prepare = () => course.languages.needsEnglish(panel.context.path) && python(panel, IN_ENGLISH);
    },
  });
  app.commands.addCommand("domino:run-lesson", {
    label: _("Run the lesson"),
    iconClass: "jp-Icon jp-Icon-16 jp-FastForwardIcon", // with an `icon`, the toolbar hides the label
    caption: _("Run every cell, to bring the pictures to life"),
    execute: () => run(app.shell.currentWidget),
  });
  app.commands.addCommand("domino:lesson-view", {
    label: _("Lesson view"),
    caption: _("Show the course one step at a time"),
    execute: () => course.returnToView(),
  });
  // On a small screen the list of files would leave no room for the table.
  app.restored.then(() => window.innerWidth < 900 && app.shell.collapseLeft());
  // In older lessons, a double click on "Show the answer" would turn the text into its source.
  const spare = (event) => event.target.closest?.("summary") && event.stopPropagation();
  window.addEventListener("dblclick", spare, { capture: true });
  saveStillPictures(app.serviceManager.contents);
}
