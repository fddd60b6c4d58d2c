import random
from itertools import pairwise

import pytest

from domino import DominoError, Hand, Tile, chains, explore, full_set
from domino.drawing.chains import track


def lay(puzzle, *actions):
    for action in actions:
        puzzle.act(action if action[0].isalpha() else f"tile:{action}")
        assert puzzle.trouble == ""
    return puzzle.announcement


def test_a_ring_by_hand():
    puzzle = explore.puzzle(2)
    assert "2-2 has no 0 or 1" in lay(puzzle, "1-0", "2-2")
    assert "does not fit the left end" in lay(puzzle, "drop:1-1:left")
    assert "fits both ends" in lay(puzzle, "0-0", "1-1", "2-1", "2-0")
    assert "That is a ring" in lay(puzzle, "end:left", "2-2")
    assert puzzle.is_solved and puzzle.chain == [(2, 0), (0, 0), (0, 1), (1, 1), (1, 2), (2, 2)]
    lay(puzzle, "undo")
    assert len(puzzle.chain) == 5 and not puzzle.is_solved


def test_a_ring_that_closed_too_soon_can_be_opened():
    puzzle = explore.puzzle("0-1 1-2 2-0 1-1")
    assert "small ring" in lay(puzzle, "1-0", "2-1", "drop:2-0:right")
    assert "Go back 2 steps, or open the ring at another join." in lay(puzzle, "hint")
    assert "It can be done, though not as the tiles lie now" in lay(puzzle, "impossible")
    assert "That is a ring" in lay(puzzle, "reopen", "1-1")


def test_what_cannot_be_done_says_why():
    assert "Right. No line and no ring" in lay(explore.puzzle(3, "line"), "impossible")
    assert "It can be done" in lay(explore.puzzle(4), "impossible")
    puzzle = explore.puzzle("1-2 2-3")
    assert "a line but not a ring" in lay(puzzle, "2-1", "3-2")
    assert "It cannot be done. A line, but no ring" in lay(puzzle, "finish")
    assert "That is a line" in lay(puzzle, "goal:line", "2-1", "3-2")


def test_any_start_can_be_finished_if_the_tiles_allow():
    rng = random.Random(1)
    for _ in range(40):
        tiles, goal = rng.choices(full_set(3), k=rng.randint(1, 8)), rng.choice(["line", "ring"])
        puzzle = explore.puzzle(tiles, goal)
        lay(puzzle, *(f"drop:{rng.choice(tiles)}:right" for _ in range(5)), "finish")
        assert puzzle.is_solved == (getattr(chains, goal)(tiles) is not None)
        assert all(one[1] == other[0] for one, other in pairwise(puzzle.chain))
        assert not puzzle.is_solved or sorted(Hand(puzzle.chain)) == sorted(tiles)


def test_the_trick():
    trick = explore.hidden_tile(4, seed=1)
    assert 'data-act="turn"' not in trick.html
    lay(trick, "finish")
    ends = Tile(trick.chain[0][0], trick.chain[-1][1])
    assert set(full_set(4)) - set(Hand(trick.chain)) == {ends}
    assert f"It is {ends}." in lay(trick, "turn")
    lay(trick, "another")
    assert trick.chain == [] and trick.still() == explore.hidden_tile(4).still()


def test_a_mistyped_heap_leaves_the_table_as_it_was():
    puzzle = explore.puzzle(2)
    puzzle.act("tile:1-0")
    puzzle.act("own", tiles="1-2 <b>")
    assert "&lt;b&gt;" in puzzle.html and puzzle.chain == [(0, 1)]


@pytest.mark.parametrize("places", range(2, 57))
def test_the_track_closes_without_overlap(places):
    cells = [cell for spot in track(places) for cell in spot]
    assert len(set(cells)) == 2 * places
    assert all(abs(one - other) == 1 for one, other in pairwise([*cells, cells[0]]))


@pytest.mark.parametrize(
    "ask",
    [lambda: explore.puzzle(""), lambda: explore.puzzle(6, "star"), lambda: explore.hidden_tile(5)],
)
def test_what_is_no_puzzle(ask):
    with pytest.raises(DominoError):
        ask()
