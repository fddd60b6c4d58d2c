"""Courtyard Kozel: thirteen to open, eggs, the redeal, and who opens next."""

import pytest

from domino import COURTYARD_KOZEL as COURTYARD
from domino import KOZEL, Match, Round, RulesError
from domino.engine import Sheet, Standing, sheet_words

PAIRS = COURTYARD.replace(players=4, teams=True)
HANDS = {2: "2-0", 3: "2-1", 4: "3-1", 5: "3-2", 6: "5-1", 12: "6-6", 13: "6-5 1-1"}


def loses(pips, rules=COURTYARD):
    """A goes out, and B is left with so many pips."""
    return Round.from_hands(rules, ["4-4", HANDS.get(pips, pips)], table="4-3").play("4-4")


def wins(rules=COURTYARD):
    """B goes out, and A is left with 1."""
    return Round.from_hands(rules, ["1-0", "4-4"], table="4-3", first=1).play("4-4")


def tied(rules=COURTYARD):
    """B makes a fish of 8 against 8."""
    return Round.from_hands(rules, ["5-3", "4-4 6-1"], table="6-0", first=1).play("6-1")


def sheets(*rounds):
    match, found = Match(rounds[0].rules), []
    for game in rounds:
        found.append(match := match.add(game))
    return found


@pytest.mark.parametrize(
    ("rounds", "totals", "remembered"),
    [
        ([loses(5), loses(6), loses(4)], [0, 0, 15], [5, 11, 0]),
        ([loses(12), wins(), loses(3)], [0, 0, 0], [12, 0, 3]),
        ([loses(13), loses(2)], [13, 15], [0, 0]),
        ([tied(), loses(2)], [0, 18], [0, 0]),
    ],
)
def test_the_worked_sheets(rounds, totals, remembered):
    assert [match.totals[1] for match in sheets(*rounds)] == totals
    assert [match.remembered[1] for match in sheets(*rounds)] == remembered


def test_eggs_add_up_and_leave_what_is_remembered():
    *_, waiting, paid = sheets(loses(5), tied(), tied(), loses(2))
    assert (waiting.totals, waiting.remembered, waiting.eggs) == ((0, 0), (0, 5), 32)
    assert (paid.totals, paid.remembered, paid.eggs) == ((0, 39), (0, 0), 0)
    assert "Remembered for B: 5. Eggs waiting: 32." in str(waiting)
    assert sheet_words.totals(paid).startswith(
        "The eggs go to B: 2 + 32 = 34. With what was remembered: 5 + 34 = 39. The 39 reaches"
    )


def test_eggs_go_to_whoever_loses_next_even_with_no_pips():
    assert sheets(tied(), wins())[-1].totals == (17, 0)
    rules = COURTYARD.replace(lone_blank=0)
    assert sheets(tied(rules), loses("0-0", rules))[-1].totals == (0, 16)


def test_eggs_too_few_to_open_are_remembered():
    fish = Round.from_hands(COURTYARD, ["2-0", "1-1"], table="6-5")
    assert sheets(fish, loses(3))[-1].remembered == (0, 7)


def test_the_hands_of_eggs_are_valued_as_usual():
    fish = Round.from_hands(PAIRS, ["0-0", "2-0", "3-1", "1-1"], table="6-5")
    assert (fish.result.winner, fish.result.eggs) == (None, 25 + 2 + 4 + 2)
    assert "25 + 2 + 4 + 2 = 33 wait" in str(fish.result)


def test_a_table_that_forgets_small_losses():
    rules = COURTYARD.replace(remember=False)
    found = sheets(*(loses(pips, rules) for pips in (12, 6, 13, 2)))
    assert [(each.totals[1], each.remembered[1]) for each in found] == [
        *((0, 0), (0, 0), (13, 0), (15, 0))
    ]
    assert "12 is under the 13 needed to open, so it is forgotten" in sheet_words.totals(found[0])


def test_without_eggs_a_tied_fish_is_no_win_and_wipes_nothing():
    rules = COURTYARD.replace(eggs=False)
    assert sheets(loses(5, rules), tied(rules), loses(2, rules))[-1].remembered == (0, 7)


def test_each_of_three_players_opens_their_own_column():
    sheet = Sheet.empty(KOZEL.replace(players=3, open_at=13)).after((0, 14, 9), 0)
    assert (sheet.totals, sheet.remembered) == ((0, 14, 0), (0, 0, 9))
    sheet = sheet.after((12, 1, 0), 2)
    assert (sheet.totals, sheet.remembered) == ((0, 15, 0), (12, 0, 0))


@pytest.mark.parametrize(
    ("options", "hand", "value"),
    [
        ({}, "0-0", 25),
        ({"lone_blank": 10}, "0-0", 10),
        ({}, "6-6", 12),
        ({"lone_six": 50}, "6-6", 50),
        ({"lone_six": 50}, "6-6 0-0", 12),
    ],
)
def test_a_lone_tile(options, hand, value):
    assert loses(hand, COURTYARD.replace(**options)).scores == (0, value)


def test_whoever_laid_the_last_tile_opens_with_any():
    assert Match(COURTYARD).deal(1).view(0).by_opening_rule
    lost_fish = Round.from_hands(COURTYARD, ["3-2", "5-5 6-1"], table="6-0", first=1).play("6-1")
    assert lost_fish.result.winner == 0
    for game, seat in ((loses(5), 0), (wins(), 1), (tied(), 1), (lost_fish, 1)):
        after = sheets(game)[0].deal(1)
        assert (after.turn, len(after.legal_moves)) == (seat, 7)


def test_drawing_the_boneyard_empty_does_not_make_the_fish():
    game = Round.from_hands(COURTYARD, ["3-2 6-1", "5-5"], "4-4", table="6-0").play("6-1")
    assert sheets(game.play("draw"))[0].deal(1).turn == 0


def test_five_doubles_mean_a_new_deal_and_other_deals_stand():
    def most_doubles(game):
        return max(sum(tile.is_double for tile in hand) for hand in game.hands)

    plain = [Round.deal(PAIRS.replace(redeal_at=None), seed) for seed in range(600)]
    assert any(most_doubles(game) >= 5 for game in plain)
    for seed, first in enumerate(plain):
        game = Round.deal(PAIRS, seed)
        assert most_doubles(game) < 5
        assert (game.hands == first.hands) == (most_doubles(first) < 5)


def test_the_next_round_knows_the_sheet():
    game = sheets(loses(13), wins(), tied())[-1].deal(1)
    assert game.view(0).before == Standing((0, 13), (1, 0), 16)


@pytest.mark.parametrize(
    ("rules", "totals", "words"),
    [
        (COURTYARD, (1, 2, 3), "2 sides, so give 2 numbers"),
        (COURTYARD, 58, "2 sides, so give 2 numbers"),
        (COURTYARD, "58", "2 sides, so give 2 numbers"),
        (COURTYARD, (-1, 0), "A total must be a whole number of 0 or more"),
        (COURTYARD, (101, 0), "over already"),
        (COURTYARD, Standing((0, 0), (13, 0)), "from 0 to 12"),
        (COURTYARD, Standing((20, 0), (5, 0)), "has written"),
        (KOZEL, Standing((0, 0), (), 16), "no eggs"),
        (KOZEL, Standing((0, 0), (5, 0)), "Nothing is remembered"),
        ("classic", (5, 0), "no points"),
        ("fives and threes", (61, 61), "over already"),
    ],
)
def test_totals_that_no_match_goes_on_from_are_refused(rules, totals, words):
    with pytest.raises(RulesError, match=words):
        Round.deal(rules, 1, totals=totals)
