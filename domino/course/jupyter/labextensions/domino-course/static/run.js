// Runs a lesson's cells. Jupyter's own button asks a question, then jumps to the lesson's end.
import { _, button, reloadButton, tell } from "./notes.js";

/** What a front end does around a run. The website has its own; `false` refuses. */
export const HOST = {
  opened(_panel) {},
  mayStart: (_panel) => true,
  beforeCell: (_panel, _cell, _needed) => true, // `needed` resolves once the cell's step is in sight
  caughtUp(_panel) {},
  async evaluate(panel, expression) {
    const request = { code: "", silent: true, user_expressions: { value: expression } };
    const future = panel.sessionContext.session?.kernel?.requestExecute(request);
    const reply = await future?.done.catch(() => null);
    return reply?.content.user_expressions?.value?.data?.["text/plain"];
  },
};

const runs = new WeakMap(); // a notebook's run, while it lasts
const cells = (panel, type) => panel.content.widgets.filter((cell) => cell.model.type === type);
export const source = (cell) => cell.model.sharedModel.getSource();

/** The `repr` of an expression, worked out in no cell; or nothing, if that fails. */
export const python = (panel, expression) => HOST.evaluate(panel, expression);

/** A run's plan: the `next` cell to run, if there is one, and what to do when one `ran`. */
function everyCell(panel) {
  const code = cells(panel, "code");
  const imports = code.findIndex((cell) => /^(import|from) domino\b/m.test(source(cell)));
  let [at, hasFailed] = [-1, false];
  return {
    next: () => code[++at],
    ran(cell, error) {
      if (!error || hasFailed) return true;
      hasFailed = true;
      const show = button(_("Show me"), () => panel.content.scrollToCell(cell));
      const isFatal = at <= imports;
      const words = isFatal
        ? _("The lesson cannot run: a cell at its start has an error.")
        : _("A cell has an error. The lesson goes on without it.");
      tell(panel, words, show, button(_("Close"), () => tell(panel, "")));
      return !isFatal;
    },
  };
}

/**
 * One cell at a time: the others keep their pictures meanwhile, the widgets above already answer,
 * and JupyterLite, which drops its whole queue in silence at an error, has nothing to drop.
 */
async function runCells(panel, plan, isWanted) {
  for (let cell; isWanted() && (cell = plan.next()); ) {
    if (cell.isDisposed) continue;
    if ((await HOST.beforeCell(panel, cell, plan.needed?.(cell))) === false || !isWanted()) return;
    // Running the cell again by hand cancels this request.
    const reply = await cell.constructor.execute(cell, panel.sessionContext).catch(() => null);
    const { status, ename } = reply?.content ?? {};
    if (/Interrupt|NotFetched/.test(ename) || !isWanted() || !plan.ran(cell, status === "error")) return;
  }
  if (isWanted()) HOST.caughtUp(panel);
}

/** Cancel the requests that JupyterLite dropped behind a failing cell, so that nothing waits for them. */
export function cancelDropped(session) {
  async function afterError(kernel, { msg, direction }) {
    if (direction !== "recv" || msg.header.msg_type !== "execute_reply") return;
    if (msg.content.status !== "error") return;
    const waiting = [...kernel._futures].filter(([id]) => id !== msg.parent_header.msg_id);
    await kernel.requestKernelInfo().catch(() => {}); // whatever was not dropped is answered first
    for (const [, future] of waiting) future.dispose();
  }
  session.kernelChanged.connect((_session, { newValue }) => newValue?.anyMessage.connect(afterError));
}

export const stopRun = (panel) => runs.get(panel)?.end();

/** Runs every cell, or those of a `plan`. With `afresh`, Python is started anew, even in mid-run. */
export function runLesson(panel, { afresh = false, plan } = {}) {
  const earlier = runs.get(panel);
  if (earlier && !(afresh && earlier.hasBegun)) return earlier.done;
  const [session, run] = [panel.sessionContext, {}];
  const isWanted = () => runs.get(panel) === run && !panel.isDisposed;
  const endIfGone = (_session, status) => /restarting|dead|terminating/.test(status) && run.end();

  async function start() {
    if (!(await HOST.mayStart(panel))) return;
    if (!plan || afresh) tell(panel, "");
    await session.ready;
    if (!isWanted()) return; // a lesson that was left meanwhile must not get a Python of its own
    // A kernel that is restarted while it starts may never answer.
    const isStarting = () => /unknown|starting/.test(session.session?.kernel?.status);
    const isSpent = session.session?.kernel?.status === "dead" || (afresh && !isStarting());
    if (session.hasNoKernel) await session.startKernel();
    else if (isSpent) await session.restartKernel();
    if (session.hasNoKernel) throw new Error("no kernel");
    while (isStarting() && isWanted()) {
      // Its status changes only when it is asked something.
      const answered = session.session.kernel.requestKernelInfo().catch(() => {});
      await Promise.race([answered.then(() => pause(20)), pause(1000)]);
    }
    await panel.carryIn?.(); // a table looks for its kept game only once
    await panel.prepare?.();
    if (!isWanted()) return;
    run.hasBegun = true;
    session.statusChanged.connect(endIfGone);
    await runCells(panel, plan ?? everyCell(panel), isWanted);
  }

  earlier?.end();
  runs.set(panel, run);
  panel.addClass("domino-running");
  for (const text of cells(panel, "markdown")) text.rendered = true; // undoes a stray double click
  run.done = new Promise((resolve) => {
    run.end = () => {
      resolve();
      session.statusChanged.disconnect(endIfGone);
      if (runs.get(panel) !== run) return;
      runs.delete(panel);
      panel.removeClass("domino-running");
    };
  });
  const failed = () => isWanted() && tell(panel, _("Python could not be started."), reloadButton(panel));
  start().catch(failed).finally(run.end);
  return run.done;
}

export const pause = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
