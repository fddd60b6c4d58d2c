"""Simulations, tournaments and the coach, in the made-up language."""

import random

import pytest

from domino import (
    BLOCK,
    KOZEL,
    MUGGINS,
    TELEPHONE,
    DominoError,
    Match,
    Round,
    bots,
    coach,
    simulate,
    stats,
    tournament,
)
from domino.drawing.picture import picture
from tests.language.pseudo import english

BOTS = "random heaviest doubles_first"  # a function's name is not translated
COIN = [True, False] * 30
PAIRS = KOZEL.replace(players=4, teams=True)
START = Round.deal(KOZEL, 1, first=0)


def shown(thing):
    still = picture(thing)
    return " ".join([still.image, still.description, *still.caption, repr(thing)])


@pytest.mark.parametrize("rules", [PAIRS, BLOCK, MUGGINS, TELEPHONE], ids=lambda rules: rules.name)
def test_hints_and_reviews(rules):
    game, rng = (
        Round.deal(rules if rules.teams else rules.replace(highest=4, hand_size=5), 2),
        random.Random(1),
    )
    while not game.is_over:
        game = game.play(rng.choice(game.legal_moves), claim=False)
    for seat in (0, 1):
        review = coach.review(game, seat, deals=100)
        turns = [f"{turn} {shown(turn.hint)}" for turn in review.turns]
        assert english(" ".join([shown(review), review.method, *turns])) == []


def test_summaries():
    results = [
        simulate(rules, **how)
        for rules in (PAIRS, BLOCK)
        for how in ({"rounds": 500}, {"matches": 1})
    ]
    assert english(results, BOTS) == []


@pytest.mark.parametrize(
    "make",
    [
        lambda: stats.compare({1: COIN, 2: [True] * 50}),
        lambda: stats.compare({1: COIN, 2: COIN}),
        lambda: stats.histogram([0.5, 2]),
        lambda: stats.settling(COIN),
        lambda: stats.repeats(COIN + [True] * 20, size=20),
        lambda: tournament(BLOCK, BOTS.split(), 2),
        lambda: tournament(MUGGINS, ["random", "heaviest"], 9000),
    ],
)
def test_plots(make):
    assert english(shown(make()), BOTS) == []


@pytest.mark.parametrize(
    "ask",
    [
        lambda: bots.random(START.view(1), random.Random(1)),
        lambda: bots.random(START.view(0), 1),
        lambda: simulate(KOZEL, 0),
        lambda: simulate(KOZEL, 5, matches=5),
        lambda: simulate(KOZEL, 5).round(5),
        lambda: simulate(KOZEL, 5, 4),
        lambda: simulate(KOZEL, 5, [3, 3]),
        lambda: simulate(PAIRS, 5, ["random"]),
        lambda: simulate(KOZEL.replace(target=10**6), matches=1),
        lambda: tournament(KOZEL, {"1": "random", "2": lambda view, rng: 7}),
        lambda: tournament(KOZEL, ["random"]),
        lambda: tournament(KOZEL, BOTS.split(), 3),
        lambda: tournament(KOZEL, BOTS.split(), 2)[1, 2],
        lambda: stats.compare([]),
        lambda: stats.settling([1]),
        lambda: stats.repeats([1]),
        lambda: coach.hint(START.view(1)),
        lambda: coach.review(START),
        lambda: coach.review(Match(KOZEL)),
    ],
)
def test_errors(ask):
    with pytest.raises(DominoError) as caught:
        ask()
    assert english(caught.value, f"{BOTS} bots expert left right Block sim.blocked") == []
