"""The activities on events, and their quantities, in the made-up language."""

from fractions import Fraction

import pytest

from domino import activities, full_set
from tests.language.pseudo import english
from tests.language.test_activities import each, seen

WORDS = each("word", range(5))
ROUTES = each("route", range(4))


@pytest.mark.parametrize(
    ("name", "given", "actions"),
    [
        ("ChanceScale", {}, (WORDS + "next ") * 7),
        ("Event", {"kind": "a 6", "opposite": True}, "not tile:1-0 not ready:"),
        (
            "Event",
            {"tasks": ["a 0", Fraction(1, 28)]},
            "tile:6-6 show next tile:1-0 tile:2-0 show",
        ),
        ("LongRun", {"seed": 1}, "draw:1 again draw:10000"),
        ("TwoDraws", {"show": "growing tree"}, f"grow grow grow {ROUTES} back:1 picture:grid"),
        ("TwoDraws", {"tiles": full_set(), "show": "hands"}, f"fold:1 {ROUTES}"),
        (
            "TwoPlaces",
            {"tiles": "1-1 2-2", "places": {"A": 2, "B": 3}, "show": "growing tree"},
            f"grow grow grow {ROUTES}",
        ),
    ],
)
def test_an_activity(name, given, actions):
    assert english(seen(getattr(activities, name)(**given), actions)) == []
