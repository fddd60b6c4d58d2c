"""The pub game: its points, going out, the exact 61, and pairs."""

import pytest

from domino import FIVES_AND_THREES as PUB
from domino import DominoError, Match, Round
from domino.engine import wording

PAIRS = PUB.replace(players=4, teams=True)
POINTS = {3: 1, 5: 1, 6: 2, 9: 3, 10: 2, 12: 4, 15: 8, 18: 6, 20: 4}


def test_what_every_count_scores():
    assert {
        n: PUB.scorer.points(n) for n in range(23) if n != 21 and PUB.scorer.points(n)
    } == POINTS


def test_squaremans_example():
    game = Round.from_hands(PUB, ["6-6 3-3 3-0 1-1", "6-3 6-0 4-3 2-2"])
    for move in ("6-6", "6-3 right", "3-3 right", "6-0 left", "3-0 left", "4-3 left"):
        game = game.play(move)
    assert [step.points for step in game.history] == [4, 8, 6, 2, 3, 2]
    assert str(game.positions()[2].count).endswith(
        "15, which is 5 × 3 and 3 × 5: 5 + 3 = 8 points."
    )


def test_the_hands_and_the_opening():
    tables = [PUB, PUB.replace(players=3), PUB.replace(players=4), PAIRS]
    assert [rules.hand_size for rules in tables] == [7, 5, 5, 5]
    game = Round.deal(PUB, 1)
    assert (game.turn, len(game.legal_moves), game.view(0).can_draw) == (0, 7, False)


def test_going_out_adds_one_and_a_fish_nothing():
    assert Round.from_hands(PUB, ["4-2", "6-6"], table="4-4").play("4-2").scores == (2 + 1, 0)
    assert Round.from_hands(PUB, ["4-3", "6-6"], table="4-4").play("4-3").scores == (1, 0)
    fish = Round.from_hands(PUB, ["4-3 1-1", "6-6"], table="4-4").play("4-3")
    assert (fish.result.blocked, fish.scores) == (True, (0, 0))
    assert str(fish.result) == "Fish! Nobody can lay a tile.\nNobody adds anything."


def test_on_58_a_four_leaves_58():
    game = Round.from_hands(PUB, ["6-6 1-0", "6-1 2-2"], totals=(58, 0))
    assert wording.gain(game.view(0).gain(game.check("6-6").move), PUB) == [
        "58 + 4 = 62 would pass 61, so the move scores nothing."
    ]
    after = game.play("6-6")
    assert (after.view(0).totals, after.is_over) == ((58, 0), False)


@pytest.mark.parametrize(("before", "after"), [(57, 60), (58, 61), (59, 59), (60, 60)])
def test_going_out_with_a_count_of_six(before, after):
    game = Round.from_hands(PUB, ["4-1", "6-6"], table="5-4", totals=(before, 0))
    match = Match.before(game).add(game.play("4-1"))
    assert (match.totals, match.winner) == ((after, 0), 0 if after == 61 else None)


def test_exactly_61_wins_at_once_counting_this_rounds_points():
    game = Round.from_hands(PUB, ["5-0 6-4 1-1", "6-0 2-2"], totals=(57, 60))
    game = game.play("5-0").play("6-0")
    assert not game.is_over
    game = game.play("6-4")  # 5 + 4 is three threes, after the one five
    assert (game.scores, game.result.winner, game.result.blocked) == ((4, 0), 0, False)
    assert not game.view(1).is_fish
    assert (game.legal_moves, Match.before(game).add(game).winner) == ((), 0)


def test_in_pairs_a_player_who_is_out_is_skipped_and_the_second_partner_gets_the_point():
    hands = ["4-1", "2-1 6-6 4-0", "6-2 3-0", "6-3 5-5 3-3"]
    game = Round.from_hands(PAIRS, hands, table="4-4").play("4-1 left")
    assert (game.is_over, game.history[-1].points) == (False, 3)
    for move in ("2-1", "6-2", "6-3", "4-0", "3-0 right"):
        game = game.play(move)
    assert [step.seat for step in game.history] == [0, 1, 2, 3, 1, 2]
    assert (game.history[-1].points, game.result.seat) == (2 + 1, 2)  # 3 + 3, and going out


def test_a_fish_with_one_partner_out_is_a_fish():
    game = Round.from_hands(PAIRS, ["4-3", "6-6", "5-5", "1-1"], table="4-4").play("4-3")
    assert (game.result.blocked, game.view(1).is_fish, game.scores) == (True, True, (0, 0))


def test_a_match_passes_its_totals_and_moves_the_opening_on():
    first = Round.from_hands(PUB, ["6-6", "1-1"]).play("6-6")
    second = Match(PUB).add(first).deal(1)
    assert (second.turn, second.view(0).totals) == (1, (5, 0))


def test_a_round_that_began_from_other_totals_is_refused():
    game = Round.from_hands(PUB, ["6-6", "1-1"], totals=(58, 0)).play("6-6")
    assert game != Round.from_hands(PUB, ["6-6", "1-1"], totals=(57, 0)).play("6-6")
    with pytest.raises(DominoError, match="began from the totals 58 and 0"):
        Match(PUB).add(game)
