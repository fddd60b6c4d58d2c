"""A rule that the fast path does not know is played by the engine, and never as an old one."""

import random
from dataclasses import dataclass

import pytest

from domino import DominoError, Round, Rules, bots, coach, simulate, support, tournament
from domino.engine.scorers import FIVES, SCORERS


@dataclass(frozen=True, kw_only=True, repr=False)
class WithThrees(Rules):
    threes: bool = False  # a count that is a multiple of three scores a point for each three


@pytest.fixture
def rules(monkeypatch):
    scorer = FIVES._replace(points=lambda count: 0 if count % 3 else count // 3)
    monkeypatch.setitem(SCORERS, "threes", scorer)
    monkeypatch.setattr(Rules, "threes", False, raising=False)
    return WithThrees(threes=True, highest=4, hand_size=4, target=12)


@pytest.fixture
def vouch(monkeypatch):
    def add_row(*parts):
        monkeypatch.setattr(support, "SUPPORTED", [*support.SUPPORTED, ("threes", [True], parts)])
        if "fast" not in parts:
            monkeypatch.delattr("domino.strategy.fast.batch.Batch.at")

    return add_row


def threes_scored(game):
    points = [0, 0]
    for step, after in zip(game.history, game.positions()[1:], strict=True):
        if step.move.tiles and after.count.total % 3 == 0:
            points[step.seat] += after.count.total // 3
    return points


@pytest.mark.parametrize("parts", [(), ("fast",)])
def test_simulations_score_by_the_new_rule(rules, vouch, parts):
    vouch(*parts)
    sim, matches = simulate(rules, 30), simulate(rules, matches=3)
    assert sim.scores.any()
    assert sim.scores.tolist() == [threes_scored(sim.round(row)) for row in range(30)]
    rounds = [threes_scored(game) for game in matches.match(2).rounds]
    assert matches.totals[2].tolist() == [sum(side) for side in zip(*rounds, strict=True)]
    duel = tournament(rules, ["random", "heaviest"], 10)["random", "heaviest"]
    scores = [threes_scored(duel.round(n)) for n in range(10)]
    leads = [each[n % 2] - each[1 - n % 2] for n, each in enumerate(scores)]
    assert duel.worth.value == pytest.approx(sum(leads) / 10)


@pytest.mark.parametrize("parts", [("coach", "odds"), support.ALL])
def test_the_coach_and_the_expert_play_for_the_new_points(rules, vouch, parts):
    vouch(*parts)
    view = Round.from_hands(rules, ["4-4 1-0", "3-2 2-2"], table="4-1").view(0)
    hint = coach.hint(view, deals=200)
    assert hint.deals == (200 if "fast" in parts else 100)
    assert str(hint.best) == "4-4 left"  # 4 + 4 + 1 is three threes
    assert hint.options[0].reasons[0] == "It scores 3 at once."
    assert str(bots.expert(view, random.Random(1))) == "4-4 left"


def test_the_coach_refuses_a_rule_that_it_does_not_know(rules, vouch):
    vouch("fast", "odds")
    game = Round.from_hands(rules, ["4-4 1-0", "3-2 2-2"], table="4-1")
    for ask in (lambda: coach.hint(game.view(0)), lambda: coach.review(game.play("4-4"))):
        with pytest.raises(DominoError, match="threes=True"):
            ask()


def test_two_ways_of_scoring_the_count_are_refused(rules):
    with pytest.raises(DominoError, match="one way only, not fives and threes"):
        WithThrees(threes=True, fives=True)
