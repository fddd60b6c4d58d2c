"""Hidden hands, held to brute force: every shuffle of a small set, replayed in the engine."""

import random
import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, permutations
from math import sqrt

import numpy as np
import pytest

from domino import BLOCK, CLASSIC, KOZEL, TELEPHONE, DominoError, Hand, Round, Tile, odds
from domino.chance.hidden.holders import (
    fitting_in_boneyard,
    holders,
    holds_any,
    sample_deals,
    sample_masks,
)

SMALL = CLASSIC.replace(highest=3, hand_size=3)
OPENINGS = ("lowest-double", "highest-double", "any")


def played(game, seed=0):
    rng = random.Random(seed)
    while not game.is_over:
        game = game.play(rng.choice(game.legal_moves))
    return game


def hands_of(tiles, sizes):
    """Every way to deal hands of these sizes, with the tiles that are left."""
    if not sizes:
        yield (), tiles
        return
    for hand in combinations(tiles, sizes[0]):
        for others, left in hands_of([t for t in tiles if t not in hand], sizes[1:]):
            yield (hand, *others), left


def brute_force(real, seat):
    """For each moment of a round, the rounds from all shuffles that look the same from `seat`."""
    setup, moments = real.setup, real.positions()
    known = {*setup.hands[seat], *(each.tile for each in setup.table.laid)}
    sizes = [len(hand) for at, hand in enumerate(setup.hands) if at != seat]
    arrange = permutations if real.rules.draw else combinations  # undrawn tiles have no order
    alike = [[] for _ in moments]
    for others, left in hands_of([t for t in real.rules.tiles if t not in known], sizes):
        hands = [*others[:seat], setup.hands[seat], *others[seat:]]
        dealt = Round.from_hands(real.rules, hands, table=setup.table, first=setup.first)
        for boneyard in arrange(left, len(setup.boneyard)):
            game = dealt
            if boneyard:
                game = Round.from_hands(
                    real.rules, hands, boneyard, table=setup.table, first=setup.first
                )
            for at, moment in enumerate(moments):
                if game.view(seat) != moment.view(seat):
                    break
                alike[at].append(game)
                if moment.is_over or not game.check(real.history[at].move).legal:
                    break
                game = game.play(real.history[at].move)
    return zip((moment.view(seat) for moment in moments), alike, strict=True)


def place(tile, game):
    seats = [seat for seat, hand in enumerate(game.hands) if tile in hand]
    return seats[0] if seats else "boneyard" if tile in game.boneyard else "out"


def shares(values):
    counts = Counter(values)
    return {value: Fraction(n, counts.total()) for value, n in counts.items()}


def assert_exact(real, seat):
    for view, games in brute_force(real, seat):
        found = {t: {at: p for at, p in row.items() if p} for t, row in holders(view).items()}
        assert found == {t: shares(place(t, game) for game in games) for t in view.unseen}
        ends = set(view.ends.values())
        assert fitting_in_boneyard(view) == shares(
            sum(bool(ends & set(tile)) for tile in game.boneyard) for game in games
        )
        other, tiles = (seat + 1) % view.rules.players, view.unseen[::3]
        holding = shares(any(tile in game.hands[other] for tile in tiles) for game in games)
        assert holds_any(view, other, tiles) == holding.get(True, 0)
        for asked in (other, seat):
            found = odds.holding(view, asked, tiles + view.hand[:1])
            wanted = {*tiles, *view.hand[:1]}
            assert found == shares(len(wanted & {*game.hands[asked]}) for game in games)


@pytest.mark.parametrize("opening", OPENINGS)
@pytest.mark.parametrize("draw", [True, False])
@pytest.mark.parametrize(("players", "hand_size"), [(2, 3), (3, 3), (4, 2)])
def test_holders_equals_brute_force(players, hand_size, draw, opening):
    rules = SMALL.replace(players=players, hand_size=hand_size, draw=draw, opening=opening)
    games = [played(Round.deal(rules, seed=seed), seed) for seed in range(20)]
    games.sort(key=lambda game: -sum(not step.move.placements for step in game.history))
    for seat, game in enumerate(games[: 1 if draw and players != 3 else 2]):
        assert_exact(game, seat)


@pytest.mark.parametrize("seed", range(12))
def test_positions_made_by_hand_equal_brute_force(seed):
    """Uneven hands, tiles out of play, a table laid beforehand, a chosen first player."""
    rng = random.Random(seed)
    rules = rng.choice([SMALL, SMALL.replace(players=3, hand_size=1)])
    tiles = rng.sample(rules.tiles, 10)
    table = [tiles.pop()] if seed % 2 else []
    hands = [[tiles.pop() for _ in range(size)] for size in (3, 2, 1)[: rules.players]]
    first = seed % 2 if seed % 3 else None
    game = Round.from_hands(rules, hands, tiles[: rng.randrange(3)], table=table, first=first)
    assert_exact(played(game, seed), 0)


def test_several_doubles_at_once_equal_brute_force():
    rules = TELEPHONE.replace(highest=3, hand_size=2)
    game = Round.from_hands(
        rules, ["3-2 3-0", "2-2 0-0 3-3"], "2-0 3-1", table="1-1, 2-1 left, 1-0 right", first=1
    )
    assert_exact(played(game.play("2-2 left + 0-0 right")), 0)


def drew_twice():
    """B draws on two turns, and in between lays a tile that may have been dealt or drawn."""
    rules = CLASSIC.replace(highest=4, hand_size=3)
    for seed in range(1000):
        game = played(Round.deal(rules, seed=seed), seed)
        kinds = "".join(step.move.kind[0] for step in game.history if step.seat == 1)
        if re.search("ddll+dd", kinds):
            return game
    raise AssertionError("no such round")


def test_long_rounds_equal_brute_force_that_chooses_each_tile_as_it_is_drawn():
    """The double-four set is too large to shuffle whole, but the undrawn order does not matter."""
    real = drew_twice()
    mine = real.setup.hands[0]
    games = [
        Round.from_hands(real.rules, [mine, hand], left)
        for (hand,), left in hands_of([t for t in real.rules.tiles if t not in mine], [3])
    ]
    for moment, step in zip(real.positions(), [*real.history, None], strict=True):
        view = moment.view(0)
        games = [game for game in games if game.view(0) == view]
        for tile, row in holders(view).items():
            assert row[1] == Fraction(sum(tile in game.hands[1] for game in games), len(games))
        games = [game for game in games if step and game.check(step.move).legal]
        if step and step.move.kind == "draw":
            games = [
                replace(game, boneyard=Hand([top, *game.boneyard.without(top)]))
                for game in games
                for top in game.boneyard
            ]
        games = [game.play(step.move) for game in games]


def test_a_tile_drawn_later_is_not_bound_by_earlier_evidence():
    game = Round.from_hands(CLASSIC, ["1-1 6-1 5-5", "6-5 3-2"], "4-4 2-1 6-6 0-0")
    game = game.play("1-1").play("draw")
    assert holders(game.view(0))["4-1"][1] == Fraction(1, 23)  # any of the 23 not dealt to A or B
    assert holders(game.play("draw").play("2-1").view(0))["4-1"][1] == 0


def test_the_sampler_matches_brute_force_deal_for_deal():
    rules = SMALL.replace(hand_size=3)
    games = [played(Round.deal(rules, seed=seed), seed) for seed in range(40)]
    real = max(games, key=lambda g: sum(s.move.kind == "draw" for s in g.history if s.seat))
    for view, alike in brute_force(real, 0):
        exact = shares((frozenset(game.hands[1]), game.boneyard[:1]) for game in alike)
        deals = sample_deals(view, 2000, seed=1)
        seen = Counter((frozenset(deal.hands[1]), deal.boneyard[:1]) for deal in deals)
        assert seen.keys() <= exact.keys()
        chi_squared = sum((seen[deal] - 2000 * p) ** 2 / (2000 * p) for deal, p in exact.items())
        assert chi_squared < len(exact) + 5 * sqrt(2 * len(exact))


@pytest.mark.parametrize(
    "game",
    [
        drew_twice(),
        played(Round.deal(KOZEL.replace(players=4, teams=True), seed=3)),
        played(Round.deal(BLOCK.replace(players=3), seed=5)),
        played(Round.deal(CLASSIC.replace(players=3, highest=9), seed=2)),
        played(Round.from_hands(CLASSIC, ["1-1 6-4 3-0", "3-2 5-5 2-0"], "6-6 4-2 4-1")),
    ],
    ids=["draws", "pairs", "block", "double-nine", "out-of-play"],
)
def test_sampled_masks_follow_the_exact_chances(game):
    rng, count = np.random.default_rng(1), 4000
    for moment in game.positions()[::3]:
        view = moment.view(0)
        hands, boneyard = sample_masks(view, count, rng)
        assert (np.bitwise_count(hands) == view.hand_sizes).all()
        assert (np.bitwise_count(boneyard) == view.boneyard_size).all()
        for tile, row in holders(view).items():
            bit = np.uint64(1 << view.rules.tiles.index(tile))
            assert sum(row.values()) == 1
            assert row[place(tile, moment)] > 0
            for at, p in row.items():
                if at != "out":
                    share = ((boneyard if at == "boneyard" else hands[:, at]) & bit > 0).mean()
                    assert abs(share - p) <= 5 * sqrt(p * (1 - p) / count) + (0 < p < 1) / count


def test_hidden_tiles_change_neither_chances_nor_samples():
    one = Round.from_hands(CLASSIC, ["1-1 6-4", "6-5 3-2"], "4-4 2-1 6-6")
    other = Round.from_hands(CLASSIC, ["1-1 6-4", "5-5 3-0"], "2-0 2-1 5-3")
    views = [game.play("1-1").play("draw").view(0) for game in (one, other)]
    assert views[0] == views[1]
    assert holders(views[0]) == holders(views[1])
    assert sample_deals(views[0], 5, seed=3) == sample_deals(views[1], 5, seed=3)
    assert sample_deals(views[0], 5, seed=3) != sample_deals(views[0], 5, seed=4)


def test_the_shape_of_the_answer():
    view = Round.deal(KOZEL.replace(players=4, teams=True), seed=1).view(2)
    found = holders(view)
    assert list(found) == list(view.unseen)
    assert all(list(row) == [0, 1, 3, "boneyard"] for row in found.values())
    assert found[str(view.unseen[0])] is found[view.unseen[0]]


def test_bad_questions_get_a_sentence():
    game = Round.from_hands(CLASSIC, ["1-1 6-4", "6-1 3-2"]).play("1-1")
    view = game.view(0)
    for ask, words in [
        (lambda: holders(game), "whole round shows every hand"),
        (lambda: holders(None), "game.view"),
        (lambda: holders(view)["6-4"], "in A's own hand"),
        (lambda: holders(view)[Tile(1, 1)], "on the table"),
        (lambda: holders(view)["9-9"], "no 9-9"),
        (lambda: sample_deals(view, 0), "number of deals"),
        (lambda: sample_deals(game), "game.view"),
        (lambda: holders(replace(view, hand=Hand("6-4"), hand_sizes=(1, 27))), "No shuffle"),
    ]:
        with pytest.raises(DominoError, match=words):
            ask()
