// "Run the lesson". Jupyter's own button asks a question, then jumps to the lesson's end.
import { _, button, reloadButton, tell } from "./notes.js";

const runs = new WeakMap(); // a notebook's run, while it lasts
const cells = (panel, type) => panel.content.widgets.filter((cell) => cell.model.type === type);
const source = (cell) => cell.model.sharedModel.getSource();

/**
 * One cell at a time: the others keep their pictures meanwhile, the widgets above already answer,
 * and JupyterLite, which drops its whole queue in silence at an error, has nothing to drop.
 */
async function runCells(panel, isWanted) {
  const code = cells(panel, "code");
  const imports = code.findIndex((cell) => /^(import|from) domino\b/m.test(source(cell)));
  let hasFailed = false;
  for (const [at, cell] of code.entries()) {
    if (!isWanted()) return;
    if (cell.isDisposed) continue;
    // Running the cell again by hand cancels this request.
    const reply = await cell.constructor.execute(cell, panel.sessionContext).catch(() => null);
    const { status, ename } = reply?.content ?? {};
    if (/Interrupt/.test(ename)) return;
    if (status !== "error" || hasFailed || !isWanted()) continue;
    hasFailed = true;
    const show = button(_("Show me"), () => panel.content.scrollToCell(cell));
    const say = (words) => tell(panel, words, show, button(_("Close"), () => tell(panel, "")));
    if (at <= imports) return say(_("The lesson cannot run: a cell at its start has an error."));
    say(_("A cell has an error. The lesson goes on without it."));
  }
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

/** `mayStart` can refuse, with `false`. With `afresh`, Python is started anew, even in mid-run. */
export function runLesson(panel, mayStart, { afresh = false } = {}) {
  const earlier = runs.get(panel);
  if (earlier && !(afresh && earlier.hasBegun)) return earlier.done;
  const [session, run] = [panel.sessionContext, {}];
  const isWanted = () => runs.get(panel) === run && !panel.isDisposed;
  const endIfGone = (_session, status) => /restarting|dead|terminating/.test(status) && run.end();

  async function start() {
    if (!(await mayStart(panel))) return;
    tell(panel, "");
    await session.ready;
    // A kernel that is restarted while it starts may never answer.
    const isStarting = () => /unknown|starting/.test(session.session?.kernel?.status);
    const isSpent = session.session?.kernel?.status === "dead" || (afresh && !isStarting());
    if (session.hasNoKernel) await session.startKernel();
    else if (isSpent) await session.restartKernel();
    while (isStarting() && isWanted()) {
      session.session.kernel.requestKernelInfo().catch(() => {}); // its status changes only when asked
      await new Promise((wake) => setTimeout(wake, 1000));
    }
    await panel.carryIn?.(); // a table looks for its kept game only once
    if (!isWanted()) return;
    run.hasBegun = true;
    session.statusChanged.connect(endIfGone);
    await runCells(panel, isWanted);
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
