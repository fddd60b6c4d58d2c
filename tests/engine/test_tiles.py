import copy
import pickle
import unicodedata

import pytest

from domino import Hand, NotationError, Tile, full_set


@pytest.mark.parametrize(
    "text",
    ["6-5", "5:6", "6|5", "[6|5]", "6–5", "6—5", "6/5", " 6 - 5 ", "(5-6)", "🁠", "🂌", (5, 6)],
)
def test_a_tile_is_read_as_people_type_it(text):
    assert Tile.parse(text) == Tile(6, 5)


def test_every_domino_character_is_the_tile_that_unicode_names():
    for code in [*range(0x1F031, 0x1F062), *range(0x1F063, 0x1F094)]:
        *_, one, other = unicodedata.name(chr(code)).split("-")
        assert Tile.parse(chr(code)) == Tile(int(one), int(other))


def test_a_tile_equals_its_flip_and_survives_copying():
    tile = Tile(5, 6)
    assert (str(tile), tile.pips, tile.is_double, tile.other(6)) == ("6-5", 11, False, 5)
    assert {tile, Tile(6, 5), copy.deepcopy(tile), pickle.loads(pickle.dumps(tile))} == {tile}


@pytest.mark.parametrize(
    ("text", "cause"),
    [("13-3", "no tile 13-3"), ("65", "'65' is not a tile"), ("6-", "not a tile"), (None, "None")],
)
def test_what_is_not_a_tile_is_named(text, cause):
    with pytest.raises(NotationError, match=cause):
        Tile.parse(text)


@pytest.mark.parametrize("halves", [(-1, 2), (1.5, 2), ("6", "5")])
def test_halves_are_whole_numbers_in_range(halves):
    with pytest.raises(NotationError):
        Tile(*halves)


@pytest.mark.parametrize(
    "text", ["6-5 1-0", "6-5,0-1", "5:6; 1:0", "[6|5][1|0]", "[6|5], [0|1]", "🁠🀸", ["6-5", (0, 1)]]
)
def test_a_hand_is_read_with_any_separator(text):
    assert Hand(text) == (Tile(6, 5), Tile(1, 0))


def test_a_hand_is_asked_for_a_tile_or_a_half_as_people_would():
    hand = Hand("6-5 1-0")
    assert all(each in hand for each in ("5:6", (5, 6), Tile("6-5"), 0, 5))
    assert not any(each in hand for each in ("6-6", (4, 6), 3, None))
    assert hand.without("5-6") == Hand("1-0")


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: Hand("6-5").without("4-4"), "4-4 is not among"),
        (lambda: Tile(6, 5).other(3), "6-5 has no 3"),
        (lambda: Tile(6), "two whole numbers"),
        (lambda: full_set(-1), "0 to 12, not -1"),
    ],
)
def test_an_impossible_question_about_tiles_is_refused(ask, cause):
    with pytest.raises(NotationError, match=cause):
        ask()


def test_a_hand_names_its_unreadable_part():
    with pytest.raises(NotationError, match="'six' is not a tile"):
        Hand("6-5 six")


@pytest.mark.parametrize(("highest", "tiles", "pips"), [(2, 6, 12), (6, 28, 168), (9, 55, 495)])
def test_the_sets(highest, tiles, pips):
    assert (len(set(full_set(highest))), full_set(highest).pips) == (tiles, pips)
