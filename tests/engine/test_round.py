import dataclasses
import random

import dominoes
import pytest

from domino import (
    BLOCK,
    CLASSIC,
    MUGGINS,
    TELEPHONE,
    DominoError,
    IllegalMove,
    Round,
    RulesError,
    Tile,
)


@pytest.mark.parametrize(
    ("opening", "hands", "turn", "moves"),
    [
        ("lowest-double", ["6-6 0-0", "2-2 3-3"], 1, ["2-2"]),
        ("lowest-double", ["1-0", "0-0"], 1, ["0-0"]),
        ("lowest-double", ["2-1", "6-0"], 1, ["6-0"]),
        ("lowest-double", ["6-1 3-2", "4-2"], 0, ["6-1"]),
        ("highest-double", ["6-5 1-1", "2-2"], 1, ["2-2"]),
        ("highest-double", ["6-5", "0-0"], 1, ["0-0"]),
        ("highest-double", ["5-4", "6-3"], 1, ["6-3"]),
        ("any", ["5-4 2-0", "1-1"], 0, ["5-4", "2-0"]),
    ],
)
def test_who_opens_and_with_what(opening, hands, turn, moves):
    game = Round.from_hands(CLASSIC.replace(opening=opening), hands)
    assert (game.turn, list(map(str, game.legal_moves))) == (turn, moves)


def test_a_player_draws_from_the_front_until_a_tile_fits_and_must_lay_it():
    game = Round.from_hands(CLASSIC, ["1-1 6-6", "5-5"], "4-4 4-1 3-1").play("1-1")
    game = game.play("draw").play("draw")
    assert (game.turn, str(game.hands[1]), str(game.boneyard)) == (1, "5-5 4-4 4-1", "3-1")
    assert list(map(str, game.legal_moves)) == ["4-1 left", "4-1 right"]


def test_the_boneyard_is_drawn_empty_before_a_fish_which_needs_no_pass():
    game = Round.from_hands(CLASSIC, ["1-1 6-6", "5-5"], "4-4 3-3").play("1-1").play("draw")
    assert game.result is None
    game = game.play("draw")
    assert (game.result.blocked, game.result.winner, game.legal_moves) == (True, 0, ())


def test_playing_leaves_the_old_round_as_it_was():
    game = Round.deal(MUGGINS, seed=7)
    game.play(game.legal_moves[0])
    assert game == Round.deal(MUGGINS, seed=7) != Round.deal(MUGGINS, seed=8)
    assert hash(game) == hash(Round.deal(MUGGINS, seed=7))
    with pytest.raises(dataclasses.FrozenInstanceError):
        game.turn = 1


def test_a_move_is_found_by_its_text_and_an_end_is_never_taken_for_a_claim():
    game = Round.from_hands(MUGGINS, ["3-1", "6-0"], table="6-1")
    assert ("1:3 Right" in game.legal_moves, "3-1 left" in game.legal_moves) == (True, False)
    with pytest.raises(DominoError, match="An end goes with its tile"):
        game.play("3-1", "right")


def test_dealing_leaves_global_randomness_alone():
    before = random.getstate()
    Round.deal(CLASSIC)
    assert random.getstate() == before


def forgotten(rules=MUGGINS, hands=("1-1 6-4", "3-1 5-5"), boneyard="6-6 4-2"):
    return Round.from_hands(rules, hands, boneyard).play("1-1").play("3-1 right", claim=False)


def test_unclaimed_points_go_to_the_caller_or_are_lost():
    game = forgotten()
    assert (game.scores, game.call_muggins(0).scores) == ((0, 0), (5, 0))
    assert game.play("draw").scores == (0, 0)


def test_the_call_is_open_after_the_last_move():
    game = forgotten(hands=["1-1 6-4", "3-1"])
    assert (game.scores, game.call_muggins(0).scores) == ((0, 10), (5, 10))


def test_telephone_needs_no_claim():
    assert forgotten(TELEPHONE).scores == (0, 5)


@pytest.mark.parametrize(
    ("game", "seat", "rule"),
    [
        (forgotten(), 1, "own-points"),
        (
            forgotten(MUGGINS.replace(players=4, teams=True), ["1-1 6-4", "3-1 5-5", "2-0", "3-0"]),
            3,
            "own-points",
        ),
        (forgotten().call_muggins(0), 0, "nothing-to-call"),
        (forgotten().play("draw"), 0, "nothing-to-call"),
        (Round.deal(MUGGINS, 1), 0, "nothing-to-call"),
        (forgotten(TELEPHONE), 0, "no-calls"),
    ],
)
def test_a_call_that_takes_nothing_is_refused(game, seat, rule):
    with pytest.raises(IllegalMove) as raised:
        game.call_muggins(seat)
    assert raised.value.verdict.rule == rule
    assert str(raised.value).endswith(".")


def test_a_view_is_the_same_whatever_is_hidden():
    def view(hidden, boneyard):
        game = Round.from_hands(CLASSIC, ["1-1 6-4", hidden], boneyard)
        return game.play("1-1").play("draw").view(0)

    one, other = view("5-5 3-2", "4-4 6-6"), view("2-0 6-6", "4-3 5-1")
    assert one == other
    assert (one.hand_sizes, one.boneyard_size, len(one.unseen)) == ((1, 3), 1, 26)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"hands": ["6-5", "5-6"]}, "6-5 is dealt twice"),
        ({"boneyard": "1-1"}, "1-1 is dealt twice"),
        ({"table": "2-2"}, "2-2 is dealt twice"),
        ({"hands": ["7-1", "2-2"]}, "no 7-1 in this set"),
        ({"hands": ["1-1"]}, "need 2 hands, not 1"),
        ({"hands": "1-1 2-2"}, "list of hands"),
        ({"hands": ["1-1", ""]}, "B has no tiles"),
        ({"table": "6-5, 4-4 left"}, "4-4 has no 6"),
        ({"table": "6-5, draw"}, "only tiles"),
        ({"first": 2}, "from 0 to 1, not 2"),
        ({"names": ["Ada"]}, "need 2 names"),
        ({"names": ["Ada", "\0"]}, "cannot be shown"),
        ({"rules": "chess"}, "not a game"),
    ],
)
def test_a_deal_that_cannot_be_played_is_refused_with_the_reason(arguments, cause):
    with pytest.raises(RulesError, match=cause):
        Round.from_hands(**{"rules": CLASSIC, "hands": ["1-1", "2-2"]} | arguments)


@pytest.mark.parametrize("seat", [-1, 2, "A", None])
def test_only_a_seat_at_the_table_has_a_view(seat):
    with pytest.raises(DominoError, match="A seat must be"):
        Round.deal(CLASSIC, 1).view(seat)


def test_move_for_move_with_the_dominoes_package():
    rules, rng = BLOCK.replace(players=4, teams=True, opening="any"), random.Random(1)
    blocked = 0
    for seed in range(1000):
        ours, theirs = Round.deal(rules, seed), dominoes.Game.new()
        theirs.hands = [dominoes.Hand(dominoes.Domino(*t) for t in hand) for hand in ours.hands]
        theirs.valid_moves = tuple((tile, True) for tile in theirs.hands[0])
        while theirs.result is None:
            while str(ours.legal_moves[0]) == "pass":  # the package passes by itself
                ours = ours.play("pass")
            assert ours.turn == theirs.turn
            offered = {}
            for tile, left in theirs.valid_moves:
                end = ("left" if left else "right") if ours.ends else None
                offered[Tile(tile.first, tile.second), end] = tile, left
            # The package offers one end only when both show the same number.
            alike = len(set(ours.ends.values())) == 1
            mine = {move.placements[0]: move for move in ours.legal_moves}
            assert {each for each in mine if not (alike and each.end == "right")} == set(offered)
            choice = rng.choice(list(offered))
            ours = ours.play(mine[choice])
            theirs.make_move(*offered[choice])
            assert ours.ends == {"left": theirs.board.left_end(), "right": theirs.board.right_end()}
        points = theirs.result.points
        assert ours.result.blocked == (not theirs.result.won)
        assert sum(hand.pips for hand in ours.hands) == abs(points) or ours.result.winner is None
        assert ours.result.winner == (0 if points > 0 else 1 if points else None)
        assert len(ours.history) == len(theirs.moves)
        blocked += ours.result.blocked
    assert 0 < blocked < 1000
