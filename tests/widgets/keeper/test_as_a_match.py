"""Matches that the engine played, entered as a family would enter them, give the same sheet."""

import pytest

import domino
from domino import COURTYARD_KOZEL, FIVES_AND_THREES, KOZEL, MUGGINS, PARTNERSHIP, Match
from domino.engine import PRESETS
from tests.games import play_out
from tests.widgets.keeper.scoring import NAMES, enter_round, keeper_for
from tests.widgets.playing import words

PAIRS = {"players": 4, "teams": True}
SMALL = {"highest": 4, "hand_size": 3, "draw": False}  # for many fish, ties and lone tiles
HOUSE_RULES = [
    COURTYARD_KOZEL.replace(**PAIRS, lone_six=50),
    COURTYARD_KOZEL.replace(highest=3, hand_size=3, draw=False, target=40),
    COURTYARD_KOZEL.replace(**PAIRS, **SMALL, remember=False, lone_blank=10, target=50),
    KOZEL.replace(players=3, blocked_by="tiles", next_opener="winner", **SMALL, target=40),
    KOZEL.replace(**PAIRS, **SMALL, blocked_by="tiles", next_opener="winner", target=40),
    KOZEL.replace(**PAIRS, **SMALL, both_out=True, target=30),
    KOZEL.replace(players=4, highest=9),
    PARTNERSHIP.replace(settlement="winner-all", blocked_by="lightest-hand"),
    PARTNERSHIP.replace(**SMALL, settlement="winner-all", next_opener="winner", rounding="up"),
    MUGGINS.replace(players=3, target=60),
    MUGGINS.replace(target=None),
    FIVES_AND_THREES.replace(**PAIRS),
    FIVES_AND_THREES.replace(hand_size=2, target=11),
    FIVES_AND_THREES.replace(**PAIRS, hand_size=1, target=7, next_opener="last-tile"),
    domino.pictures("fruit").replace(players=3, draw=False),
]


def check(rules, way, seed):
    keeper, match = keeper_for(rules), Match(rules, names=NAMES[: rules.players])
    while not match.is_over:
        seed += 1
        game = play_out(match.deal(seed), seed)[-1]
        match = match.add(game)
        sheet = enter_round(keeper, game, way).sheet
        assert (sheet.standing, sheet.is_over) == (match.sheet.standing, match.is_over), seed
        if not match.is_over and match.sheet.opener is not None:
            assert f"{NAMES[match.sheet.opener]} opens, with any tile." in words(keeper)
    assert (sheet.winner, sheet.goat) == (match.winner, match.goat)
    assert keeper.totals == match.totals or not rules.has_points
    assert keeper_for(rules).pad == keeper.pad  # as it is read from its file


@pytest.mark.parametrize("way", ["tiles", "pips"])
@pytest.mark.parametrize("rules", [*PRESETS.values(), *HOUSE_RULES], ids=repr)
def test_a_match_by_its_hands(rules, way):
    check(rules, way, seed=100 * len(way))


@pytest.mark.parametrize("rules", [PARTNERSHIP, *(r for r in HOUSE_RULES if r.teams)], ids=repr)
def test_a_match_by_its_pairs(rules):
    check(rules, "together", seed=0)
