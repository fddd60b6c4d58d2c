"""Take the README's screenshot, from the real table in a real JupyterLab."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.browser.lab import running_lab  # noqa: E402

TABLE = """
import random
import domino

game, rng = domino.Round.deal(domino.TELEPHONE, seed=365), random.Random(365)
for _ in range(17):
    game = game.play(domino.bots.random(game.view(game.turn), rng))
domino.Table(game, names=["Masha", "Pyotr"])
"""

if __name__ == "__main__":
    with running_lab() as lab:
        notebook = lab.open_cells(TABLE, size=(1280, 900), reduced_motion="reduce")
        notebook.screenshot(ROOT / "images/table.png", notebook.widget())
