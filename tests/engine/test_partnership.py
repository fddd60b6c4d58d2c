"""Latin partnership, and its Caribbean options."""

import random

import dominoes
import pytest

from domino import BLOCK, PARTNERSHIP, Match, Round, Tile
from domino.engine import single
from tests.games import play_out


def test_six_six_opens_and_then_the_opening_moves_one_seat_on():
    match = Match(PARTNERSHIP.replace(target=1000))
    for seed in range(6):
        match = match.add(play_out(match.deal(seed), seed)[-1])
    first, *later = match.rounds
    assert first.history[0].move.tile == Tile(6, 6)
    assert [game.setup.turn for game in later] == [(first.setup.turn + n) % 4 for n in range(1, 6)]
    assert all(len(game.positions()[0].legal_moves) == 7 for game in later)


@pytest.mark.parametrize(("settlement", "points"), [("winner", 11 + 2), ("winner-all", 11 + 5 + 2)])
def test_going_out_scores_the_pips_unrounded(settlement, points):
    rules = PARTNERSHIP.replace(settlement=settlement)
    game = Round.from_hands(rules, ["4-4", "6-5", "5-0", "1-1"], table="4-3").play("4-4")
    assert game.scores == (points, 0)


@pytest.mark.parametrize(
    ("options", "hands", "scores"),
    [
        ({}, ["1-0", "3-1", "4-4", "2-2"], (0, 9)),
        ({"settlement": "winner-all"}, ["1-0", "3-1", "4-4", "2-2"], (0, 17)),
        ({"blocked_by": "lightest-hand"}, ["1-0", "3-1", "4-4", "2-2"], (8, 0)),
        ({}, ["1-0", "3-1", "4-3", "2-2"], (0, 0)),
        ({"blocked_by": "lightest-hand"}, ["2-0", "1-1", "4-4", "2-2"], (0, 0)),
        ({"blocked_by": "lightest-hand"}, ["2-0", "3-1", "1-1", "2-2"], (8, 0)),
    ],
)
def test_a_fish(options, hands, scores):
    assert Round.from_hands(PARTNERSHIP.replace(**options), hands, table="6-5").scores == scores


def test_a_hundred_wins():
    game = Round.from_hands(PARTNERSHIP, ["4-4", "6-5", "5-0", "1-1"], table="4-3").play("4-4")
    assert not Match(PARTNERSHIP, totals=(86, 99)).add(game).is_over
    assert Match(PARTNERSHIP, totals=(87, 99)).add(game).winner == 0


def test_block_to_100():
    rules = BLOCK.replace(target=100, settlement="winner", rounding="none")
    assert Round.from_hands(rules, ["4-4", "6-5"], table="4-3").play("4-4").scores == (11, 0)


def test_winner_all_agrees_with_the_dominoes_package_on_1000_rounds(monkeypatch):
    rng, rules, endings = random.Random(1), PARTNERSHIP.replace(settlement="winner-all"), set()
    monkeypatch.setattr(random, "shuffle", rng.shuffle)  # which the package deals with
    for number in range(1000):
        theirs = dominoes.Game.new(starting_player=number % 4)
        hands = [[Tile(*each) for each in hand] for hand in theirs.hands]
        ours = Round.from_hands(rules, hands, first=number % 4)
        while theirs.result is None:
            while ours.turn != theirs.turn:
                ours = ours.play("pass")
            tile, on_the_left = rng.choice(theirs.valid_moves)
            number_there = len(theirs.board) and (
                theirs.board.left_end() if on_the_left else theirs.board.right_end()
            )
            end = next((end for end, shows in ours.ends.items() if shows == number_there), None)
            ours = ours.play(single(Tile(*tile), end))
            theirs.make_move(tile, on_the_left)
        assert ours.result.blocked != theirs.result.won
        assert ours.scores == (max(0, theirs.result.points), max(0, -theirs.result.points))
        endings.add((ours.result.blocked, ours.result.winner))
    assert len(endings) == 5  # each pair goes out, each wins a fish, and a fish is tied
