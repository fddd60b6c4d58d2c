import random
from itertools import combinations, pairwise

import pytest

from domino import BLOCK, DominoError, Hand, Round, Tile, chains, full_set


def is_line(chain, tiles):
    joined = all(one[1] == other[0] for one, other in pairwise(chain))
    return joined and sorted(Hand(chain)) == sorted(Hand(tiles))


def every_line(tiles, laid=()):
    if not tiles:
        yield laid
    for tile in tiles:
        for pair in {tuple(tile), tile[::-1]}:
            if not laid or laid[-1][1] == pair[0]:
                yield from every_line(tiles - {tile}, (*laid, pair))


@pytest.mark.parametrize(
    ("tiles", "has_line", "has_ring", "reason"),
    [
        ("1-2 4-1 2-3", True, False, "A line, but no ring: 3 and 4"),
        ("1-1", True, True, "A ring"),
        ("1-2", True, False, "1 and 2"),
        ("1-2 2-3 3-1 4-5 5-6 6-4", False, False, "2 groups"),
        ("1-1 2-2", False, False, "2 groups"),
        ("0-1 0-2 0-3", False, False, "0, 1, 2 and 3 each show an odd"),
        ("2-3 3-1 1-1 2-2 3-3 2-1", True, True, "A ring"),
        ("1-2 1-2", True, True, "A ring"),
        ("", True, True, "no tiles"),
    ],
)
def test_the_cases_that_trip_people_up(tiles, has_line, has_ring, reason):
    rng = random.Random(1)
    for _ in range(20):
        given = rng.sample(Hand(tiles), len(Hand(tiles)))
        line, ring = chains.line(given), chains.ring(given)
        assert (line is not None, ring is not None) == (has_line, has_ring)
        assert all(is_line(chain, tiles) for chain in (line, ring) if chain is not None)
        assert not ring or ring[0][0] == ring[-1][1]
    assert reason in chains.why(tiles)


def test_small_sets_agree_with_brute_force():
    rng = random.Random(2)
    for _ in range(300):
        tiles = rng.sample(full_set(4), rng.randint(1, 9))
        lines = list(every_line(set(tiles)))
        closed = [line for line in lines if line[0][0] == line[-1][1]]
        assert chains.count_lines(tiles) == len(lines)
        assert chains.count_rings(tiles) * len(tiles) == len(closed)
        assert tuple(chains.line(tiles)) in lines if lines else chains.line(tiles) is None
        assert tuple(chains.ring(tiles)) in closed if closed else chains.ring(tiles) is None


def test_published_counts():
    assert [chains.count_lines(n) for n in (2, 4, 6)] == [12, 126_720, 7_959_229_931_520]
    assert chains.count_rings(6, doubles=False) == 129_976_320


def test_double_eight():
    circuits = 911_520_057_021_235_200  # of the complete graph on nine points
    assert chains.count_rings(8, doubles=False) == circuits
    assert chains.count_lines(8) == circuits * 4**9 * 45


@pytest.mark.parametrize("highest", [3, 5, 7, 9])
def test_odd_sets_have_no_line(highest):
    assert chains.count_lines(highest) == chains.count_rings(highest) == 0
    assert chains.line(full_set(highest)) is None


def test_the_ends_show_the_hidden_tile():
    for hidden in full_set():
        line = chains.line(full_set().without(hidden))
        assert is_line(line, full_set().without(hidden))
        assert Tile(line[0][0], line[-1][1]) == hidden or hidden.is_double


def test_the_shortest_fish_takes_ten_tiles():
    def fishes(size):
        """A fish needs every tile that shows an end's number. By symmetry they are 0 or 0 and 1."""
        for ends in ((0, 0), (0, 1)):
            needed = [tile for tile in full_set() if set(tile) & set(ends)]
            others = [tile for tile in full_set() if tile not in needed]
            for more in combinations(others, size - len(needed)) if size >= len(needed) else ():
                found = chains.graph([*needed, *more])
                if found.has_line and set(found.odd) <= set(ends):
                    yield found

    assert next(size for size in range(1, 29) if any(fishes(size))) == 10
    fish = "0-0, 0-1 right, 1-2 right, 2-0 right, 0-3 right, 3-4 right, 4-0 right, 0-5 right, "
    game = Round.from_hands(BLOCK, ["6-0 6-6", "1-1"], table=fish + "5-6 right").play("6-0 right")
    assert game.result.blocked
    assert not any(0 in tile for tile in game.view(0).unseen)


@pytest.mark.parametrize("given", [1, 13, 6.5, None, "1-2 2-1", "six"])
def test_what_cannot_be_counted(given):
    with pytest.raises(DominoError):
        chains.count_lines(given)
