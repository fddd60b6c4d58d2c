"""How long a slider takes to redraw its plot, in Python and as seen in a real JupyterLab."""

import statistics
import sys
import time
from pathlib import Path

from domino import chains, explore

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.browser.lab import running_lab

GOAL = "(the goal is under 300 ms)"
SWEEPS = {
    "doubles": [f"hand_size:{size}" for size in range(1, 29, 2)],
    "pips": ["highest:12", *(f"hand_size:{size}" for size in range(1, 92, 6))],
    "numbers": [f"highest:{highest}" for highest in (*range(2, 13), *range(11, 2, -1))],
    "opener": ["highest:12", *(f"hand_size:{size}" for size in range(1, 46, 3))],
    "draws": ["put_back:true", *(f"boneyard:{size}" for size in range(3, 31, 2))],
}

# From moving the slider until the new plot has been decoded and a frame drawn.
MOVE = """async (root, value) => {
  const slider = root.querySelector('[data-change="set:hand_size"]');
  const repainted = new Promise((done) =>
    new MutationObserver(done).observe(root, { attributeFilter: ["data-revision"] }));
  const start = performance.now();
  slider.value = value;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  const late = new Promise((_, fail) => setTimeout(fail, 30000, "The plot did not follow."));
  await Promise.race([repainted, late]);
  await root.querySelector(".shown img").decode();
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""


def milliseconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def report(name, times):
    print(f"{name:20} median {statistics.median(times):4.0f} ms, worst {max(times):4.0f} ms")


if __name__ == "__main__":
    print(f"A slider's redraw, with 1,000 trials dealt afresh {GOAL}")
    for name, sweep in SWEEPS.items():
        explorer = getattr(explore, name)(seed=1)
        for action in (f"guess:{explorer.exact.likeliest[0]}", "deal:10000", "reveal"):
            explorer.act(action)
        report(f"{name}, in Python", [milliseconds(explorer.act, f"set:{s}") for s in sweep])
    with running_lab() as lab:
        nb = lab.open_cells("from domino import explore", "explore.pips(seed=1)")
        nb.widget(0).get_by_label("My guess").select_option("42")
        for action in ("deal:10000", "reveal"):
            nb.act(nb.widget(0), action)
        report("pips, in Chromium", [nb.widget(0).evaluate(MOVE, size) for size in range(8, 28)])
    for highest in (6, 8):
        print(f"count_lines({highest}) takes {milliseconds(chains.count_lines, highest):.0f} ms")
