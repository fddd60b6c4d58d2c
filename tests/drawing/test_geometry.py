import itertools
import random

import pytest

from domino import ALL_FIVES, CLASSIC, TELEPHONE, full_set
from domino.drawing.board import Board
from domino.drawing.geometry import bounds
from domino.engine.layout import Layout
from tests.games import random_round


def gap(one, other):
    """How far apart two halves are: 0 if they touch, and less if they overlap."""
    return max(abs(one.real - other.real), abs(one.imag - other.imag)) - 1


def touch(one, other):
    """Whether two halves share some of an edge, not just a corner."""
    return gap(one, other) == 0 and min(abs((one - other).real), abs((one - other).imag)) < 1


def assert_well_laid(layout, rules):
    board = Board(layout, rules)
    spots = [*board.spots, *board.slots.values()]
    for one, other in itertools.combinations(spots, 2):
        assert all(gap(a, b) >= 0 for a in one for b in other), "tiles overlap"
    for laid, spot in zip(layout.laid, board.spots, strict=True):
        assert abs(spot.outer - spot.inner) == 1
        if laid.on is None:
            continue
        under, below = layout.laid[laid.on], board.spots[laid.on]
        mine = zip((laid.inner, laid.outer), spot, strict=True)
        theirs = list(zip((under.inner, under.outer), below, strict=True))
        meeting = [(a, b) for a, p in mine for b, q in theirs if touch(p, q)]
        assert meeting, "a tile does not touch the one that it matched"
        assert all(a == b for a, b in meeting), "different numbers touch"
        if laid.tile.is_double:
            along, across = below.outer - below.inner, spot.outer - spot.inner
            assert (along * across.conjugate()).real == 0, "a double is not crosswise"
    for (at, one), (later, other) in itertools.combinations(enumerate(board.spots), 2):
        if layout.laid[later].on != at:
            assert not any(touch(a, b) for a in one for b in other), "strangers touch"


@pytest.mark.parametrize(
    "rules",
    [
        CLASSIC,
        TELEPHONE,
        ALL_FIVES,
        *(r.replace(highest=9, hand_size=25) for r in (CLASSIC, ALL_FIVES)),
    ],
    ids=repr,
)
def test_tiles_lie_well_and_never_move(rules):
    for seed in range(60 if rules.highest == 6 else 15):
        positions = random_round(rules, seed)
        assert_well_laid(positions[-1].layout, rules)
        final = Board(positions[-1].layout, rules).spots
        for game in positions:
            assert Board(game.layout, rules).spots == final[: len(game.layout.laid)]


@pytest.mark.parametrize(
    "rules", [CLASSIC.replace(highest=9), ALL_FIVES.replace(highest=9)], ids=repr
)
def test_lopsided_tables_and_late_houses_lie_well(rules):
    for seed in range(120):
        rng, tiles, layout = random.Random(seed), list(full_set(9)), Layout()
        weights = {end: rng.random() ** 4 for end in ("left", "right", "up", "down", None)}
        wait, liking = rng.randrange(12), rng.choice([1, 100])
        while moves := [
            (tile, end)
            for tile in tiles
            for end, number in layout.ends.items() or [(None, tile.high)]
            if number in tile and not (tile.is_double and len(layout.laid) < wait)
        ]:
            odds = [weights[end] * (liking if tile.is_double else 1) for tile, end in moves]
            [(tile, end)] = rng.choices(moves, odds)
            tiles.remove(tile)
            layout = layout.lay(tile, end, branches=rules.house)
        assert_well_laid(layout, rules.replace(highest=rng.choice([6, 9])))


@pytest.mark.parametrize("room", [(470, 270), (350, 175)])
def test_an_ends_label_is_in_sight_large_and_hardly_covers_a_tile(room):
    for seed in range(20):
        for game in random_round(TELEPHONE, seed)[1::3]:
            board = Board(game.layout, game.rules, room)
            box = board.box()
            half = min(room[0] / box.width, room[1] / box.height)
            for label in board.labels.values():
                assert label.overlap(box) == pytest.approx(label.width * label.height)
                assert min(label.width, label.height) * half >= 24
                assert all(label.overlap(bounds([spot])) <= 1 for spot in board.spots)


def test_a_long_line_turns_corners():
    for seed in range(20):
        game = random_round(CLASSIC.replace(hand_size=14), seed)[-1]
        assert Board(game.layout, game.rules).box(labels=False).width < 28
