import random
from functools import partial

import numpy as np
import pytest

from domino import BLOCK, MUGGINS, TELEPHONE, Round, bots
from domino.chance.hidden.holders import sample_masks
from domino.strategy import playouts
from domino.strategy.fast.masks import masks_for
from domino.strategy.playouts import try_moves
from tests.strategy.variants import GAMES, SEATINGS, playable


@pytest.fixture(params=["fast path", "engine"])
def either_path(request, monkeypatch):
    monkeypatch.setattr(playouts, "supports", lambda *_: request.param == "fast path")


def tried_on_the_real_deal(game, times, seed=1):
    masks = masks_for(game.rules)
    hands = np.array([[masks.of(hand) for hand in game.hands]] * times, np.uint64)
    boneyard = np.full(times, masks.of(game.boneyard), np.uint64)
    return try_moves(game.view(game.turn), hands, boneyard, np.random.default_rng(seed))


def likes(game, move):
    """The playouts' rule of thumb, said again with the engine: score, then doubles, then pips."""
    if not move.tile:
        return ()
    count = game.play(move).count.total
    return (
        (game.rules.fives and count % 5 == 0)
        or (game.rules.exact and count % 3 * (count % 5) == 0),
        move.tile.is_double,
        move.tile.pips,
    )


def endings(game, seat):
    """Every (wins, points) that the rule of thumb can come to, whichever way its ties fall."""
    rules = game.rules
    if game.is_over:
        side, scores, leaders = rules.side(seat), game.scores, game.result.leaders
        lead = scores[side] - (sum(scores) - scores[side]) / (rules.sides - 1)
        sign = -1 if rules.settlement == "losers" else 1
        return {(round((side in leaders) / len(leaders), 6), round(sign * lead, 6))}
    moves = [move for move in game.legal_moves if len(move.tiles) < 2]
    best = max(map(partial(likes, game), moves))
    liked = [game.play(move) for move in moves if likes(game, move) == best]
    return set().union(*(endings(after, seat) for after in liked))


@pytest.mark.parametrize("preset", GAMES, ids=repr)
def test_playouts_from_any_position_end_as_the_engine_says(preset, either_path):
    rng = random.Random(1)
    # With at most one tile to draw its order is known, so the engine can follow every line.
    tables = [{"highest": 4, "hand_size": 7}, {"highest": 3, "hand_size": 3, "players": 3}]
    tables += [seating | {"hand_size": 3, "draw": False} for seating in SEATINGS]
    tables += [{"highest": 9, "hand_size": 6, "draw": False}]
    for seed, rules in enumerate(playable(preset, tables) * 2):
        game = Round.deal(
            rules, seed, totals=[55 + seed % 6] * rules.sides if rules.exact else None
        )
        while not game.is_over:
            view, tried = game.view(game.turn), tried_on_the_real_deal(game, 4, seed)
            for move, wins, points in zip(view.legal_moves, *tried[:2], strict=True):
                found = set(zip(wins.round(6), points.round(6), strict=True))
                assert found <= endings(game.play(move), view.seat), (rules, game, move)
            game = game.play(bots.random(view, rng))


def test_several_doubles_are_counted_once_and_can_go_out(either_path):
    game = Round.from_hands(TELEPHONE, ["2-2 3-3", "6-5 1-0"], table="5-5, 5-2 left, 5-3 right")
    tried = tried_on_the_real_deal(game, 50)
    row = [str(move) for move in game.legal_moves].index("2-2 left + 3-3 right")
    assert tried.wins[row].min() == 1
    assert tried.points[row].min() >= 10  # 2 + 2 + 3 + 3, and then what B holds


def test_the_boneyard_is_drawn_in_a_random_order(either_path):
    # If A draws the 6-1, B goes out on it. If the 6-0, B draws the 6-1 and A goes out.
    rules = BLOCK.replace(draw=True)
    game = Round.from_hands(rules, ["4-0", "1-1"], "6-0 6-1", table="6-5")
    assert tried_on_the_real_deal(game, 2000).wins.mean() == pytest.approx(0.5, abs=0.04)


def test_moves_that_come_to_the_same_thing_get_the_same_figures():
    game = Round.from_hands(MUGGINS, ["6-1 6-2 4-0", "5-3 2-1 3-3"], "4-4 5-5", table="6-6")
    rng = np.random.default_rng(1)
    tried = try_moves(game.view(0), *sample_masks(game.view(0), 100, rng), rng)
    assert [move.end for move in game.legal_moves] == ["left", "right"] * 2
    assert (tried.points[0] == tried.points[1]).all()
    assert (tried.points[0] != tried.points[2]).any()
