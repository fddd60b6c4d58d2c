"""From a press on the table to the frame that shows it, in a real JupyterLab."""

import statistics
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.browser.lab import running_lab

TABLE = """
import domino
table = domino.Table(domino.TELEPHONE, opponents="people", open_hands=True, seed=1)
table
"""
STOPWATCH = """root => {
    window.times = [];
    let pressed = 0;
    for (const type of ["pointerdown", "pointerup"]) {
        root.addEventListener(type, event => {
            // A tile acts when it is let go, since a press may start a drag.
            if (type === "pointerdown" || window.isTile) pressed = event.timeStamp;
        }, true);
    }
    new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => {
        times.push(performance.now() - pressed);
    }))).observe(root, {attributeFilter: ["data-revision"]});
}"""
NEXT = """
move = next(iter(table.game.legal_moves), None)
print("deal" if move is None else "lay" if table.picking.staged
      else f"end:{move.end}" if table.picking.tile else f"tile:{move.tile}" if move.tile
      else move.kind)
"""


def main(clicks=80):
    with running_lab() as lab:
        notebook = lab.open_cells(TABLE)
        table = notebook.widget()
        table.evaluate(STOPWATCH)
        for _ in range(clicks):
            control = notebook.evaluate(NEXT)
            notebook.page.evaluate("is => { window.isTile = is }", control.startswith("tile"))
            notebook.page.wait_for_timeout(400)
            notebook.act(table, control)
            notebook.page.wait_for_timeout(100)
        times = notebook.page.evaluate("times")
    median = statistics.median(times)
    print(f"{len(times)} clicks through rounds of Telephone, from the click to the painted frame")
    print(f"median {median:.0f} ms, {median / 50:.2f} of the 50 ms allowed")
    print(f"nine in ten under {statistics.quantiles(times, n=10)[-1]:.0f} ms")


if __name__ == "__main__":
    main()
