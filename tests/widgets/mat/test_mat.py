"""Loose tiles, moved through the controls on the page."""

import random
import re
from itertools import combinations

import pytest

from domino import DominoError, Mat, full_set
from tests.widgets.playing import do, offered


def labels(mat):
    """What a screen reader calls each tile on the mat."""
    return re.findall(r'data-act="choose:\d+"[^>]*aria-label="(.*?)"', mat.html)


def covered(mat):
    boxes = map(mat.spread.box, mat.spread.piles)
    return sum(one.overlap(other) for one, other in combinations(boxes, 2))


def test_buttons_act_on_the_chosen_tiles_or_else_on_all():
    mat = do(Mat("2-1 5-3 6-6"), "choose:1", "flip")
    assert labels(mat) == ["two-one", "A tile, face down", "six-six"]
    do(mat, "choose:0", "turn", "turn", "turn")  # a press after a button begins a new choice
    assert [each.turns for each in mat.spread.tiles] == [3, 0, 0]
    assert labels(do(mat, "choose:", "flip")) == ["two-one", "five-three", "six-six"]
    assert labels(do(mat, "flip")) == ["A tile, face down"] * 3


def test_a_group_moves_as_one_takes_in_what_is_dropped_on_it_and_parts():
    mat = do(Mat("2-1 5-3 6-6"), "choose:0", "choose:1", "group")
    mat.act("slide:0:20:70:5:2")  # on a lone tile, which is no group
    assert [(len(pile.tiles), pile.x, pile.y) for pile in mat.spread.piles][1:] == [(2, 20, 70)]
    mat.act("slide:2:25:75:6:0")
    assert [(len(pile.tiles), pile.x, pile.y) for pile in mat.spread.piles] == [(3, 20, 70)]
    assert 'data-surface="6"' in mat.html
    assert len(do(mat, "choose:", "ungroup").spread.piles) == 3
    assert covered(mat) == pytest.approx(0)


@pytest.mark.parametrize("narrow", ["true", "false"])
def test_tiles_that_turn_together_do_not_hide_each_other(narrow):
    mat = Mat()
    mat.act(f"narrow:{narrow}")
    for turns in (1, 2, 3, 0):
        assert [each.turns for each in do(mat, "turn").spread.tiles] == [turns] * 6
        assert covered(mat) == pytest.approx(0)


def test_a_shuffle_leaves_no_way_to_follow_a_tile():
    one, other = (do(Mat(seed=seed), "shuffle") for seed in (1, 2))
    assert one.html == other.html
    assert do(one, "tidy").html == do(other, "tidy").html
    assert labels(do(one, "flip")) != labels(do(other, "flip"))
    assert sorted(labels(one)) == sorted(labels(Mat()))


@pytest.mark.parametrize("narrow", ["true", "false"])
def test_tiles_come_from_the_box_to_free_places_and_the_whole_set_fits(narrow):
    mat = Mat("")
    mat.act(f"narrow:{narrow}")
    for tile in full_set()[:8]:
        do(mat, *["box:open"] * (not mat.is_box_open), f"take:{tile}")
        assert covered(mat) == pytest.approx(0)
    assert len(labels(do(mat, "take:0-0"))) == 7
    assert len(set(labels(do(mat, "take:")))) == 28
    assert covered(mat) == pytest.approx(0)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_pressed_no_tile_is_there_twice_and_undo_leads_back(seed):
    mat, chance = Mat(seed=seed), random.Random(seed)
    first = mat.spread
    for stamp in range(120):
        slide = f"slide:{chance.randrange(9)}:{chance.randint(-9, 120)}:50:{stamp}:{stamp % 9}"
        tools = [act for act in offered(mat) if not re.match(r"(choose|take):\d", act)]
        mat.act(chance.choice([slide, chance.choice(tools), *chance.sample(offered(mat), 2)]))
        tiles = mat.spread.tiles
        assert not mat.trouble
        assert len({each.tile for each in tiles}) == len({each.id for each in tiles}) == len(tiles)
        assert all(0 <= pile.x <= 100 and 0 <= pile.y <= 100 for pile in mat.spread.piles)
    while mat.earlier:
        mat.act("undo")
    assert mat.spread == first


@pytest.mark.parametrize(
    ("tiles", "cause"), [("7-1", "no 7-1"), ("2-1 1-2", "only one 2-1"), ("cat", "not a tile")]
)
def test_tiles_that_are_not_of_one_set_are_refused(tiles, cause):
    with pytest.raises(DominoError, match=cause):
        Mat(tiles)
