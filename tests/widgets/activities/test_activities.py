"""The activities on the tiles and their history."""

import re
from xml.etree import ElementTree

import pytest

from domino import BLOCK, CLASSIC, DominoError, Tile, activities, full_set
from domino.widgets.activities.history import CLAIMS, EVENTS
from tests.widgets.playing import offered

PANELS = [
    name
    for name in dir(activities)
    if name[0].isupper() and name not in ("Comparison", "Guess", "HistoryPicture")
]


HALVES = ["blank", "one", "two", "three", "four", "five", "six"]


def in_words(tile):
    return "-".join(HALVES[half] for half in tile)


def pieces(panel):
    """The tiles on the felt, from what a screen reader calls them."""
    named = re.findall(r'role="img" aria-label="(\w+)-(\w+)"', panel.html)
    return [f"{HALVES.index(one)}-{HALVES.index(other)}" for one, other in named]


def make(name):
    needed = {"SideBySide": [CLASSIC, BLOCK], "TwoPlaces": ["1-1 2-2", {"A": 7, "the rest": 21}]}
    return getattr(activities, name)(*needed.get(name, []))


@pytest.mark.parametrize("name", PANELS)
def test_a_still_is_well_formed_and_never_varies(name):
    still = make(name).still()
    assert still == make(name).still()
    assert "A still picture" in ElementTree.fromstring(still.image)[0].text


@pytest.mark.parametrize("name", PANELS)
def test_nothing_on_offer_breaks_a_panel_even_when_pressed_twice(name):
    panel = make(name)
    for turn in range(40):
        acts = [
            act for act in offered(panel) if act not in ("type", "saving.save", "replay.search")
        ]
        act = acts[turn * 7 % len(acts)] if acts else "tick"
        for _ in range(2):
            panel.act(act)
            assert "Something went wrong" not in panel.trouble, act


@pytest.mark.parametrize(("highest", "tiles"), [(2, 6), (6, 28), (9, 55)])
def test_the_triangle_takes_a_tile_on_either_of_its_squares(highest, tiles):
    panel = activities.Triangle(highest, seed=1)
    for turn in range(tiles):
        halves = panel.pile[-1][:: 1 if turn % 2 else -1]
        panel.act("place:{}-{}".format(*halves))
    assert sorted(panel.placed) == sorted(full_set(highest))
    assert f"+ {highest + 1} = {tiles} tiles" in panel.html
    assert panel.html.count('class="piece filled') == tiles


def test_a_wrong_square_says_where_to_look():
    panel = activities.Triangle(seed=1)
    panel.pile.append((2, 5))
    panel.act("place:4-2")
    assert "That square is for four-two" in panel.html
    assert "find 5 down the side and 2 along the top" in panel.html
    assert panel.placed == []


@pytest.mark.parametrize("name", ["Triangle", "MissingTile"])
def test_a_set_that_does_not_exist_is_refused(name):
    with pytest.raises(DominoError, match="from 2 to 9, not 12"):
        getattr(activities, name)(12)


@pytest.mark.parametrize(
    ("halves", "tower", "reason"),
    [
        ((2, 5), 5, "5 is just one half"),
        ((2, 5), 8, "8 is too many. Start at 5 and count on 2 more"),
        ((2, 5), 6, "6 is too few"),
        ((6, 0), 5, "5 is too few. Count the pips one by one."),
        ((0, 4), 5, "A blank half has no pips"),
        ((2, 5), 7, "2 + 5 = 7"),
    ],
)
def test_each_tower_gets_its_own_reason(halves, tower, reason):
    panel = activities.PipSort(seed=1)
    panel.pile.append(halves)
    panel.act(f"place:{tower}")
    assert reason in panel.remark[0]
    assert len(panel.placed) == (tower == sum(halves))


def test_the_towers_make_a_hill():
    panel = activities.PipSort(seed=1)
    panel.act("help")
    panel.act("finish")
    heights = [tower.count("-") for tower in re.findall(r'"Tower \d+: (.*?)"', panel.html)]
    assert heights == [1, 1, 2, 2, 3, 3, 4, 3, 3, 2, 2, 1, 1]
    assert "The top is at 6 pips, with 4 tiles" in panel.html


def test_eight_halves_of_each_number_make_168():
    panel = activities.PipCount()
    for number in range(7):
        panel.act(f"number:{number}")
        assert panel.html.count('class="ring"') == 8
        assert "8 halves" in panel.html
    assert "168 pips in all" in panel.html


def test_the_missing_tile_stays_hidden_until_it_is_named():
    panel = activities.MissingTile(6, seed=3)
    shown = set(map(Tile.parse, pieces(panel)))
    (missing,) = set(full_set()) - shown
    panel.act("tidy")
    assert "a gap" in panel.html
    assert missing not in map(Tile.parse, pieces(panel))
    for half in min(shown):
        panel.act(f"half:{half}")
    assert f"{in_words(min(shown))} is still here" in panel.html
    for half in reversed(missing):
        panel.act(f"half:{half}")
    assert f"You found it! It was {in_words(missing)}" in panel.html


def test_two_dice_become_both_sets():
    panel = activities.TwoDice(seed=1)
    panel.act("roll:1")
    assert "a new tile" in panel.html
    assert "set:chinese" not in offered(panel)
    panel.act("roll")
    assert "all 21 throws" in panel.html
    panel.act("set:chinese")
    tiles = pieces(panel)
    twice = {tile for tile in tiles if tiles.count(tile) == 2}
    assert len(tiles) == 32
    assert f"has {len(twice)} of the throws twice" in panel.html
    assert " ".join(sorted(twice)) == "1-1 2-2 3-1 3-3 4-4 5-1 5-5 6-1 6-4 6-5 6-6"
    panel.act("set:european")
    assert pieces(panel) == list(map(str, full_set()))


def test_the_timeline_tells_every_claim_with_its_standing_and_source():
    panel, seen = activities.Timeline(), set()
    for _ in EVENTS:
        claim = EVENTS[panel.open].claim
        assert f" {claim.standing}</b>" in panel.html
        assert f"Source: {claim.source}" in panel.html
        seen.add(claim)
        panel.act("step:1")
    assert seen == set(CLAIMS.values())
    years = [event.years for event in EVENTS if event.years]
    assert years == sorted(years)


def test_only_the_evidence_closes_an_open_legend():
    panel = activities.Timeline()
    panel.act("event:4")
    assert "Nothing confirms it" in panel.html
    panel.act("only-evidence:true")
    assert not re.search("Marco Polo|emperor|India|legend|uncertain", panel.html)


def test_claims_are_sorted_into_evidence_and_legend():
    panel = activities.EvidenceOrLegend(seed=1)
    doubtful = {"Huizong": "legend", "India": "legend", "Polo": "legend", "habit": "uncertain"}
    for turn in range(10):
        claim = panel.waiting[-1]
        kind = next((kind for word, kind in doubtful.items() if word in claim.says), "evidence")
        if not turn:
            panel.act(f"pile:{'evidence' if kind == 'legend' else 'legend'}")
            assert panel.remark[1] == "bad"
            assert claim.why in panel.remark[0]
        panel.act(f"pile:{kind}")
    assert "9 of 10 at the first try" in panel.html


def test_a_wrong_tower_is_told_only_what_explains_it():
    panel = activities.PipSort(seed=1)
    for high, low in full_set():
        panel.pile.append((high, low))
        for tower in set(range(13)) - {high + low}:
            panel.act(f"place:{tower}")
            words = panel.remark[0]
            assert "blank" not in words or (low == 0 and (high == 0 or tower == high + 1)), words
            assert "one half" not in words or tower in (high, low), words
            assert ("too few" if tower > high + low else "too many") not in words
