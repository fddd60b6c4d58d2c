"""The lessons of the four games: their challenges, and the numbers that no cell computes."""

from itertools import groupby, permutations

import pytest

from domino import CLASSIC, KOZEL, MUGGINS, TELEPHONE, Hand, Round, Tile, full_set
from domino.challenges.reader import read_challenges
from domino.engine.scoring import hand_value, rounded
from tests.lessons.reading import assert_states, name, offered, prose

GAMES = (3, 5, 6, 7)
PAIRS = {"players": 4, "teams": True}


def laid(rules, table):
    """A round with these tiles on the table."""
    return Round.from_hands(rules, ["0-0", "6-0"], table=table)


def count(rules, table):
    return laid(rules, table).count.total


def hand_size(rules, **options):
    return rules.replace(**options).hand_size


def cost(tiles):
    return hand_value(Hand(tiles), KOZEL)


@pytest.mark.parametrize("lesson", GAMES)
def test_a_game_closes_with_fourteen_challenges_or_more_of_all_five_kinds(lesson):
    closing = [each for each in offered(lesson).values() if not each.try_it]
    assert len(closing) >= 14
    assert {each.kind for each in closing} == {"move", "plan", "number", "choice", "spot"}
    assert closing[-1].kind == "plan"


@pytest.mark.parametrize("lesson", GAMES)
def test_every_challenge_is_shown_has_hints_and_is_the_engines_to_judge(lesson):
    book = read_challenges(name(lesson)).challenges
    assert list(offered(lesson)) == [each.id for each in book]
    assert [each.id for each in book if each.is_stated or not each.hints] == []


@pytest.mark.parametrize("lesson", GAMES)
def test_a_game_gives_the_russian_words(lesson):
    own = {5: ["козёл"], 6: ["дом"]}.get(lesson, [])
    words = prose(lesson)
    assert all(f"| {word} |" in words for word in ["костяшка", "дубль", "базар", "рыба", *own])


def test_the_numbers_in_classic():
    openers = [str(tile) for tile in CLASSIC.openers]
    after_blanks = openers[openers.index("6-0") + 1]
    ends = laid(CLASSIC, "1-1, 4-1 left, 6-1 right, 6-3 right").ends
    assert hand_size(CLASSIC, players=3) == hand_size(CLASSIC, players=4)
    assert sum(6 in tile for tile in full_set()) == 1 + 6
    sizes = hand_size(CLASSIC), hand_size(CLASSIC, players=3)
    assert_states(3, "7-tiles-for-two-else-5", len(full_set()), *sizes)
    assert_states(3, "worked-ends", ends["left"], ends["right"])
    assert_states(3, "the-lowest-double-opens", *openers[:3], *openers[5:7])
    assert_states(3, "with-no-double-a-blank-opens", *openers[7:9], openers[12], 1, 2)
    assert_states(3, "where-tables-differ", after_blanks, "6-0", openers[-1])
    assert_states(3, "worked-fish", 6)


def test_the_numbers_in_kozel():
    each = hand_size(KOZEL, **PAIRS)
    assert not Round.deal(KOZEL.replace(**PAIRS), seed=1).boneyard
    assert cost("0-0 2-1") == cost("2-1")
    assert_states(5, "losers-add-their-own-pips", hand_size(KOZEL), hand_size(KOZEL, players=3))
    assert_states(5, "worked-hand", *map(cost, ["1-0", "6-5", "2-1", "1-0 6-5 2-1"]))
    assert_states(5, "worked-heavy-tile", "6-6", cost("6-6"))
    assert_states(5, "a-lone-0-0-is-25", "0-0", cost("0-0"), "0-0")
    assert_states(5, "0-0-is-0-in-a-fish", "0-0", 0)
    assert_states(5, "0-0-is-0-in-a-fish", "0-0", cost("0-0"))
    assert_states(5, "101-is-the-goat", KOZEL.target, KOZEL.target)
    assert_states(5, "7-tiles-in-pairs", each, 4, each, len(full_set()))


def test_the_numbers_in_telephone():
    line, house = "1-0, 2-1 left, 4-0 right", "5-5, 5-2 left"
    way = TELEPHONE.rounding
    assert hand_size(TELEPHONE) == hand_size(TELEPHONE, **PAIRS)
    assert [rounded(20 + past, way) for past in (1, 2, 3, 4)] == [20, 20, 25, 25]
    assert count(TELEPHONE, "6-4") == count(TELEPHONE, "5-5")
    assert_states(6, "two-players-or-two-pairs-7-tiles", hand_size(TELEPHONE))
    assert_states(6, "worked-count", "4-3", 2, 3, count(TELEPHONE, f"{line}, 4-3 right"))
    assert_states(6, "worked-count", "5-4", 2, 5, count(TELEPHONE, f"{line}, 5-4 right"))
    assert_states(6, "a-lone-tile-counts-all-its-pips", "6-4", count(TELEPHONE, "6-4"), "5-5")
    covered = count(TELEPHONE, f"{house}, 5-3 right")
    assert_states(6, "worked-house", count(TELEPHONE, house), "5-3", covered)
    assert_states(6, "the-winner-collects-rounded", 22, rounded(22, way), 23, rounded(23, way))
    assert_states(6, "where-tables-differ", 22, rounded(22, "up"))
    assert_states(6, "225-wins", *[TELEPHONE.target] * 3)


def test_the_numbers_in_muggins():
    line, way = "1-1, 4-1 left, 2-1 right", MUGGINS.rounding
    at_an_end = {tile.pips if tile.is_double else half for tile in full_set() for half in tile}
    most = max(a + b for a, b in permutations(at_an_end, 2))
    assert count(MUGGINS, f"{line}, 4-4 left") == 2 * count(MUGGINS, f"{line}, 4-3 left")
    sizes = hand_size(MUGGINS), hand_size(MUGGINS, players=3)
    assert_states(7, "20-is-the-most-in-muggins", *sizes, *range(5, most + 1, 5))
    assert_states(7, "worked-ends", count(MUGGINS, line))
    assert_states(7, "worked-double", 4, 4, 2, count(MUGGINS, f"{line}, 4-4 left"), "4-3")
    openings = "6-4", count(MUGGINS, "6-4"), "5-5", count(MUGGINS, "5-5")
    assert_states(7, "the-opening-tile-scores", *openings)
    apart = rounded(1, way) + rounded(2, way)
    assert_states(7, "the-winner-collects-from-all", 1, 2, rounded(1 + 2, way), apart)
    assert_states(7, "200-wins", *[MUGGINS.target] * 3)


def test_the_table_of_prizes_in_muggins():
    groups = groupby(range(28), key=lambda pips: rounded(pips, MUGGINS.rounding))
    spans = {prize: list(pips) for prize, pips in groups}
    heads = [end for pips in spans.values() for end in sorted({pips[0], pips[-1]})]
    assert_states(7, "below-ten-up", *heads, *spans)


def test_muggins_names_every_opening_that_scores():
    scoring = {tile for tile in full_set() if tile.pips in (5, 10)}
    named = offered(7)["scoring-openings"].after.rpartition(":")[2]
    assert {Tile.parse(word.strip(",.")) for word in named.split() if "-" in word} == scoring
