"""From the link to a live tile, against an empty notebook's time to an idle kernel."""

import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.browser.lab import KERNEL_READY, running_lab
from tests.browser.view import SCREENS

RUNS = 7
IS_LIVE = """document.querySelector('.domino-shown .domino[data-revision] [data-act^="tile:"]')"""


def seconds(lab, name, condition):
    """With an empty browser cache, and no kernel running."""
    page = lab.page(size=SCREENS["laptop"])
    started = time.perf_counter()
    page.goto(lab.address(name), wait_until="commit")
    page.wait_for_function(condition, polling=20)
    page.locator("#jupyterlab-splash").wait_for(state="detached")
    taken = time.perf_counter() - started
    lab.close_notebooks()
    return taken


def main():
    with running_lab() as lab:
        lab.write("empty", [])
        runs = [
            (seconds(lab, "empty", KERNEL_READY), seconds(lab, "00-start-here", IS_LIVE))
            for _ in range(RUNS + 1)
        ][1:]  # the first warms the disk's cache
    empty, lesson = map(statistics.median, zip(*runs, strict=True))
    ratios = sorted(tile / idle for idle, tile in runs)
    print(f"An empty notebook to an idle kernel: {empty:.2f} s.")
    print(f"Lesson 0 to a live tile: {lesson:.2f} s.")
    print(f"Ratio: {lesson / empty:.2f}; single pairs from {ratios[0]:.2f} to {ratios[-1]:.2f}.")


if __name__ == "__main__":
    main()
