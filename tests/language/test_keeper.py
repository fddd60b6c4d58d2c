"""The score keeper, pressed at random in the made-up language."""

import random
import re

import pytest

from domino import COURTYARD_KOZEL, FIVES_AND_THREES, PARTNERSHIP, ScoreKeeper, pictures
from tests.language.pseudo import english
from tests.widgets.playing import offered


@pytest.mark.parametrize(
    "rules",
    [
        COURTYARD_KOZEL.replace(players=4, teams=True, target=20),
        PARTNERSHIP.replace(target=20, lone_six=50),
        FIVES_AND_THREES.replace(target=7),
        pictures("fruit"),
    ],
    ids=lambda rules: rules.name,
)
def test_every_page(rules):
    keeper, rng = ScoreKeeper(rules), random.Random(1)
    shown, pages = {keeper.still().image}, set()
    for _ in range(250):
        acts = [act for act in offered(keeper) if act != "cancel"]
        for box in re.findall('data-cell="(.*?)"', keeper.html):
            acts.append(f"type:1:{box}:{rng.choice([0, 3, 12, 12, 999])}")
        verb = rng.choice(sorted({act.split(":")[0] for act in acts}))
        keeper.act(rng.choice([act for act in acts if act.split(":")[0] == verb]))
        shown |= {keeper.html, keeper.announcement}
        pages.add(re.search(r"keeper keeper-(\w+)", keeper.html)[1])
    assert pages == {"start", "sheet", "entry", "round"}
    assert english(" ".join(shown)) == []


def test_a_damaged_file():
    keeper = ScoreKeeper(COURTYARD_KOZEL)
    keeper.act("start")
    keeper.file.path.write_text("{", encoding="utf-8")
    again = ScoreKeeper(COURTYARD_KOZEL)
    assert again.trouble and english(again.html, keeper.file.path.name) == []
