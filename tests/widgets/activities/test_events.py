"""The activities on events, pressed as a learner would, and held to plain counting."""

import re
import subprocess
import sys
from fractions import Fraction
from itertools import combinations, permutations, product
from xml.etree import ElementTree

import pytest

from domino import DominoError, Hand, full_set
from domino.drawing import svg
from domino.widgets.activities import ChanceScale, Event, LongRun, TwoDraws, TwoPlaces
from tests.widgets.playing import do, offered, words

WANTED = {"both": {2}, "just one": {1}, "at least one": {1, 2}, "neither": {0}}


def lit(panel):
    """The tiles that are lit on the page."""
    return set(Hand(re.findall(r'chance-lit"[^>]*aria-label="(\d-\d)', panel.html)))


def shown(panel):
    """The fraction in gold, as it was counted."""
    found = re.search(r'<b><span class="chance-over"[^>]*aria-label="(\d+)/(\d+)"', panel.html)
    return int(found[1]), int(found[2])


def test_the_scale_takes_only_the_right_word_for_each_event():
    scale = ChanceScale()
    for count, right in [(2, 1), (0, 0), (5, 2), (9, 3), (10, 4), (4, 1), (7, 3)]:
        assert not lit(scale) and "next" not in offered(scale)
        for wrong in set(range(5)) - {right}:
            assert do(scale, f"word:{wrong}").remark[1] == "bad"
        assert do(scale, f"word:{right}").remark[1] == "good"
        assert len(lit(scale)) == count and f"--at: {count / 10}" in scale.html
        scale.act(f"word:{right}")  # a second press places nothing
        scale.act("next")
    assert offered(scale) == ["again"] and scale.html.count("--at") == 7
    assert "--at" not in do(scale, "again").html


def test_an_event_is_built_by_pressing_and_turned_into_its_opposite():
    event, sixes = Event("a 6", opposite=True), {tile for tile in full_set() if 6 in tile}
    assert (lit(event), shown(event)) == (sixes, (7, 28))
    assert (lit(do(event, "not")), shown(event)) == (set(full_set()) - sixes, (21, 28))
    assert "P(not a 6) = 1 − 7 28 = 21 28 = 3 4 = 75%" in words(event)
    do(event, "not", "tile:6-6", "tile:1-0", "tile:2-0")
    assert lit(event) == sixes ^ set(Hand("6-6 1-0 2-0"))
    assert "P(your event) = 8 28 = 2 7 ≈ 29%" in words(event)
    assert shown(do(event, "ready:")) == (0, 28)


@pytest.mark.parametrize(
    ("count", "word"),
    [(0, "Impossible"), (13, "Unlikely"), (14, "Even chance"), (27, "Likely"), (28, "Certain")],
)
def test_the_marker_has_its_word(count, word):
    event = do(Event(), *(f"tile:{tile}" for tile in full_set()[:count]))
    assert f'chance-here">{word}<' in event.html


def test_a_task_wants_its_very_tiles_and_a_probability_any_tiles():
    event = Event(tasks=["more than 10 pips", Fraction(1, 14)])
    assert "not in this event" in words(do(event, "tile:6-6", "tile:5-5"))
    assert re.findall(r'aria-label="(.*?) ✕"', event.html) == ["5-5"]
    assert "next" not in offered(event)
    assert not lit(do(event, "tile:5-5", "tile:6-5", "next"))
    assert do(event, "tile:3-1", "tile:4-2").remark[1] == "good"
    assert "too many" in words(do(event, "tile:4-4"))
    assert shown(do(event, "show")) == (2, 28) and "next" not in offered(event)


def test_the_long_run_counts_its_draws_and_settles():
    run, hits = LongRun(seed=1), 0
    for draws in range(1, 21):
        one, other = re.search(r"You drew (\d)-(\d)", words(do(run, "draw:1"))).groups()
        hits += one == other
        assert shown(run) == (hits, draws)
    assert f'100,{100 - 5 * hits:.1f}"' in run.html  # the line ends at that share
    do(run, *["draw:1000"] * 10)
    hits, draws = shown(run)
    assert draws == 10_000 and hits / draws == pytest.approx(1 / 4, abs=0.02)
    assert "draw:1" not in offered(run) and len(run.html) < 20_000


def test_earlier_runs_stay_until_the_event_changes():
    run = do(LongRun(seed=1), *["draw:10", "again", "again"] * 3)
    assert run.html.count("<polyline") == 3 + 1
    run.act("event:even pips")
    assert run.html.count("<polyline") == 1 and "probability 57.1%" in words(run)


@pytest.mark.parametrize("tiles", ["6-1 2-0", "5-2 6-1 3-3 6-4 4-0", full_set()], ids=len)
def test_the_grid_and_the_tree_agree_with_a_list_of_the_outcomes(tiles):
    panel, has_six = TwoDraws(tiles), [6 in tile for tile in Hand(tiles)]
    lists = [*permutations(has_six, 2)], [*product(has_six, repeat=2)]
    for (back, pairs), event in product(enumerate(lists), WANTED):
        counts = sum(sum(pair) in WANTED[event] for pair in pairs), len(pairs)
        assert shown(do(panel, f"back:{back}", f"ready:{event}", "picture:tree")) == counts
        assert shown(do(panel, "picture:grid")) == counts
        assert panel.html.count(f'fill="{svg.GOLD}"') == counts[0]
        assert panel.html.count(f'stroke="{svg.ALARM}"') == len(has_six) ** 2 - len(pairs)


@pytest.mark.parametrize("event", WANTED)
def test_a_folded_grid_counts_hands(event):
    panel = do(TwoDraws(full_set(3), "equal halves", event, show="hands"), "fold:1")
    hands = [sum(tile.is_double for tile in hand) for hand in combinations(full_set(3), 2)]
    assert shown(panel) == (sum(each in WANTED[event] for each in hands), len(hands))
    wanted = WANTED[event] ^ {1}  # a hand has no order, so its two blocks go together
    assert shown(do(panel, "route:2")) == (sum(each in wanted for each in hands), len(hands))


def test_a_tree_keeps_its_answer_until_it_has_grown():
    tree = TwoDraws(show="growing tree")
    for branches in (0, 2, 6):
        assert tree.html.count("chance-branch") == branches and "20" not in words(tree)
        do(tree, "grow")
    assert "2 5 × 1 4 = 2 20" in words(tree)
    assert shown(do(tree, "route:1", "route:2", "route:3")) == (20, 20)
    assert "chance-branch" not in do(tree, "grow").html


def test_two_tiles_cannot_land_in_one_place():
    panel = TwoPlaces("6-6 4-4", {"<b>Ann</b>": 3, "the rest": 4}, "only the first")
    assert shown(panel) == (sum(a < 3 <= b for a, b in permutations(range(7), 2)), 42)
    assert "6-6 in <b>Ann</b> and 4-4 in the rest" in words(panel) and "<b>Ann" not in panel.html
    ElementTree.fromstring(panel.still().image)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Event("a dubble"), "not a kind of tile"),
        (lambda: Event(6), "must be some text"),
        (lambda: Event(tasks=[Fraction(1, 3)]), "Fraction of the 28"),
        (lambda: Event(tasks=["13 pips"]), "can happen"),
        (lambda: LongRun(None), "must be some text"),
        (lambda: TwoDraws("6-1"), "from 2 to 28"),
        (lambda: TwoDraws("6-1 6-2"), "and some not"),
        (lambda: TwoDraws(event="all"), "should be 'both'"),
        (lambda: TwoDraws(show="hands", put_back=True), "no tile is put back"),
        (lambda: TwoPlaces("6-6 6-6", {"a": 1, "b": 1}), "two tiles and two places"),
        (lambda: TwoPlaces("6-6 5-5", {"a": 0, "b": 1}), "from 1 to 28"),
    ],
)
def test_what_cannot_be_shown_is_refused_with_its_cause(make, cause):
    with pytest.raises(DominoError, match=cause):
        make()


def test_lesson_16_loads_neither_numpy_nor_matplotlib():
    code = (
        "import sys; from tests.lessons.stepping import run;"
        "[each._repr_mimebundle_() for each in run(16, 'card')['shown'].values()];"
        "print(sorted({'numpy', 'matplotlib'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
