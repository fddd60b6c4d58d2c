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
BARE = """
from domino import Hand
from domino.drawing.html import CONTROLS
from domino.drawing.picture import picture
from domino.widgets.panel.panel import Panel

class Bare(Panel):
    def render(self): return CONTROLS.button(str(self.revision), "press")
    def still(self): return picture(Hand())
    def on_press(self, _): pass

bare = Bare()
bare.refresh()
bare
"""
# A button acts when it is pressed. A tile acts when it is let go, since a press may start a drag.
STOPWATCH = """root => {
    root.times = [];
    let clicked = 0, isTile = false;
    root.addEventListener("pointerdown", event => {
        [clicked, isTile] = [event.timeStamp, event.target.closest("[data-drag]")];
    }, true);
    root.addEventListener("pointerup", event => { if (isTile) clicked = event.timeStamp }, true);
    new MutationObserver(() => requestAnimationFrame(() => {
        const afterPaint = new MessageChannel();
        afterPaint.port1.onmessage = () => root.times.push(performance.now() - clicked);
        afterPaint.port2.postMessage(null);
    })).observe(root, {attributeFilter: ["data-revision"]});
}"""
NEXT = """
move = next(iter(table.game.legal_moves), None)
print("deal" if move is None else "lay" if table.picking.staged
      else f"end:{move.end}" if table.picking.tile else f"tile:{move.tile}" if move.tile
      else move.kind)
"""


def timed_clicks(notebook, widget, control, clicks):
    """Milliseconds for each click, made as a hand makes it: point, press, let go."""
    widget.evaluate(STOPWATCH)
    for _ in range(clicks):
        widget.locator(f'[data-act="{control()}"]').first.hover()
        notebook.page.wait_for_timeout(400)
        with notebook.changing(widget):
            for gesture in (notebook.page.mouse.down, notebook.page.mouse.up):
                gesture()
                notebook.page.wait_for_timeout(100)
    return widget.evaluate("root => root.times")


def main():
    with running_lab() as lab:
        notebook = lab.open_cells(BARE, TABLE)
        floor = timed_clicks(notebook, notebook.widget(0), lambda: "press", 20)
        times = timed_clicks(notebook, notebook.widget(1), lambda: notebook.evaluate(NEXT), 80)
    median, least = statistics.median(times), statistics.median(floor)
    print(f"{len(times)} clicks through rounds of Telephone, from the click to the painted frame")
    print(f"median {median:.0f} ms (the goal is under 50)")
    print(f"nine in ten under {statistics.quantiles(times, n=10)[-1]:.0f} ms")
    print(f"a widget of one button: median {least:.0f} ms; the table takes {median / least:.2f}×")


if __name__ == "__main__":
    main()
