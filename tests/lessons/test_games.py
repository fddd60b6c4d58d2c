"""The lessons of the four games: their challenges, and the numbers that no cell computes."""

import math
from itertools import groupby, permutations

import pytest

from domino import CLASSIC, KOZEL, MUGGINS, TELEPHONE, Hand, Round, Tile, full_set
from domino.challenges.reader import read_challenges
from domino.engine.scoring import hand_value, rounded
from tests.lessons.reading import name, offered, prose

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


def assert_says(lesson, *phrases):
    assert [phrase for phrase in phrases if phrase not in prose(lesson)] == []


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
    words = prose(lesson, "At a Russian table")
    assert all(f"| {word} |" in words for word in ["костяшка", "дубль", "базар", "рыба", *own])


def test_the_numbers_in_classic():
    openers = [str(tile) for tile in CLASSIC.openers]
    after_blanks = openers[openers.index("6-0") + 1]
    ends = laid(CLASSIC, "1-1, 4-1 left, 6-1 right, 6-3 right").ends
    assert hand_size(CLASSIC, players=3) == hand_size(CLASSIC, players=4)
    assert sum(6 in tile for tile in full_set()) == 1 + 6
    assert_says(
        3,
        f"all {len(full_set())} tiles",
        f"Two players take {hand_size(CLASSIC)} tiles each",
        f"Three or four players take {hand_size(CLASSIC, players=3)} tiles each",
        f"the ends show {ends['left']} and {ends['right']}",
        "whoever holds {} lays it. If nobody does, ask for {}, then {},".format(*openers),
        f"and so on up to {openers[5]}. The blank double, {openers[6]}, comes last",
        f"a blank: {openers[7]}, {openers[8]} and so on up to {openers[12]}",
        f"{after_blanks} comes next after 6-0, and {openers[-1]} comes last",
        "the last tile with a 6 on it. The other six are on the table",
    )


def test_the_numbers_in_kozel():
    each = hand_size(KOZEL, **PAIRS)
    assert not Round.deal(KOZEL.replace(**PAIRS), seed=1).boneyard
    assert cost("0-0 2-1") == cost("2-1")
    assert_says(
        5,
        f"{hand_size(KOZEL)} tiles each for two players, and {hand_size(KOZEL, players=3)} each",
        f"{cost('1-0')} + {cost('6-5')} + {cost('2-1')} = {cost('1-0 6-5 2-1')}",
        f"Take the 6-6! It costs {cost('6-6')}",
        f"0-0 and nothing else costs {cost('0-0')}",
        f"Now a lone 0-0 is {cost('0-0')}",
        f"Whoever has {KOZEL.target} or more is the Goat",
        f"In pairs everybody takes {each} tiles",
        f"None: 4 × {each} = {len(full_set())}",
    )


def test_the_numbers_in_telephone():
    line, house = "1-0, 2-1 left, 4-0 right", "5-5, 5-2 left"
    way = TELEPHONE.rounding
    assert hand_size(TELEPHONE) == hand_size(TELEPHONE, **PAIRS)
    assert [rounded(20 + past, way) for past in (1, 2, 3, 4)] == [20, 20, 25, 25]
    assert count(TELEPHONE, "6-4") == count(TELEPHONE, "5-5")
    assert_says(
        6,
        f"everybody takes {hand_size(TELEPHONE)} tiles",
        f"4-3 makes the count 2 + 3 = {count(TELEPHONE, f'{line}, 4-3 right')}",
        f"5-4 makes it 2 + 5 = {count(TELEPHONE, f'{line}, 5-4 right')}",
        f"6-4 is {count(TELEPHONE, '6-4')}, and so is 5-5",
        f"The count is {count(TELEPHONE, house)}",
        f"Only {count(TELEPHONE, f'{house}, 5-3 right')}.",
        f"22 makes {rounded(22, way)}, and 23 makes {rounded(23, way)}",
        f'rounding="up", 22 makes {rounded(22, "up")}',
        f"{TELEPHONE.target} or more wins the match",
    )


def test_the_numbers_in_muggins():
    line, way = "1-1, 4-1 left, 2-1 right", MUGGINS.rounding
    at_an_end = {tile.pips if tile.is_double else half for tile in full_set() for half in tile}
    most = max(a + b for a, b in permutations(at_an_end, 2))
    assert count(MUGGINS, f"{line}, 4-4 left") == 2 * count(MUGGINS, f"{line}, 4-3 left")
    assert_says(
        7,
        f"{hand_size(MUGGINS)} tiles each for two players, and {hand_size(MUGGINS, players=3)} ",
        f"(5, 10, 15 or {math.floor(most / 5) * 5})",
        f"The ends make {count(MUGGINS, line)},",
        f"4 + 4 + 2 = {count(MUGGINS, f'{line}, 4-4 left')}. That is twice as good as 4-3",
        f"6-4 is {count(MUGGINS, '6-4')}, and 5-5 is {count(MUGGINS, '5-5')} too",
        f"{rounded(1 + 2, way)}, not {rounded(1, way) + rounded(2, way)}. Add the hands first",
        f"{MUGGINS.target} or more wins the match",
    )


def test_the_table_of_prizes_in_muggins():
    groups = groupby(range(28), key=lambda pips: rounded(pips, MUGGINS.rounding))
    spans = {prize: list(pips) for prize, pips in groups}
    heads = (f"{pips[0]} to {pips[-1]}" if pips[1:] else str(pips[0]) for pips in spans.values())
    assert_says(
        7, f"| Pips left | {' | '.join(heads)} |", f"| Prize | {' | '.join(map(str, spans))} |"
    )


def test_muggins_names_every_opening_that_scores():
    scoring = {tile for tile in full_set() if tile.pips in (5, 10)}
    named = offered(7)["scoring-openings"].after.partition("just five such tiles:")[2]
    assert {Tile.parse(word.strip(",.")) for word in named.split() if "-" in word} == scoring
