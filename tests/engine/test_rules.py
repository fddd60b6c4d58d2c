import pytest

from domino import ALL_FIVES, BLOCK, CLASSIC, KOZEL, MUGGINS, TELEPHONE, Round, RulesError
from domino.engine.presets import PICTURES

PAIRS = {"players": 4, "teams": True}


@pytest.mark.parametrize(
    ("rules", "sizes"),
    [
        (CLASSIC, [7, 5, 5, 5]),
        (KOZEL, [7, 5, 5, 7]),
        (MUGGINS, [7, 5, 5, 5]),
        (ALL_FIVES, [7, 5, 5, 5]),
        (BLOCK, [7, 7, 7, 7]),
    ],
)
def test_hand_sizes_follow_the_table(rules, sizes):
    seatings = [{}, {"players": 3}, {"players": 4}, PAIRS]
    assert [len(Round.deal(rules.replace(**each), 1).hands[0]) for each in seatings] == sizes


def test_telephone_deals_seven_alone_and_in_pairs():
    assert TELEPHONE.hand_size == TELEPHONE.replace(**PAIRS).hand_size == 7


def test_a_given_hand_size_stays_until_it_is_taken_back():
    rules = KOZEL.replace(hand_size=7).replace(players=3)
    assert (rules.hand_size, rules.replace(hand_size=None).hand_size) == (7, 5)


def test_targets():
    assert [each.target for each in (CLASSIC, KOZEL, TELEPHONE, MUGGINS)] == [None, 101, 225, 200]


def test_partners_sit_opposite():
    rules = KOZEL.replace(**PAIRS)
    assert (rules.seats(0), rules.seats(1), rules.side(3)) == ((0, 2), (1, 3), 1)


def test_a_choice_is_taken_in_any_letter_case():
    assert CLASSIC.replace(opening="Highest double") == CLASSIC.replace(opening="highest-double")


@pytest.mark.parametrize(
    ("rules", "changes", "cause"),
    [
        (KOZEL, {"players": 3, "teams": True}, "need four players, not 3"),
        (CLASSIC, {"players": 5}, "from 2 to 4, not 5"),
        (CLASSIC, {"players": "2"}, "whole number"),
        (CLASSIC, {"hand_size": 15}, "need 30 tiles, and this set has only 28"),
        (CLASSIC, {"hand_size": 0}, "1 or more"),
        (CLASSIC, {"highest": 2}, "hand_size=3"),
        (CLASSIC, {"highest": 10}, "from 2 to 9"),
        (TELEPHONE, {"players": 3}, "two players or two pairs"),
        (TELEPHONE, {"players": 4}, "teams=True"),
        (KOZEL, {"target": 0}, "1 or more"),
        (CLASSIC, {"target": 50}, "no points"),
        (CLASSIC, {"palyers": 3}, "no option 'palyers'. Did you mean players"),
        (CLASSIC, {"rounding": "down"}, "nearest, up, muggins, not 'down'"),
        (CLASSIC, {"draw": "no"}, "True or False"),
        (KOZEL, {"fives": True}, "count against"),
        (PICTURES, {"blocked_by": "pips"}, "no pips"),
        (PICTURES, {"highest": 9}, "10 pictures"),
        (PICTURES, {"pictures": "planets"}, "no theme 'planets'"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_with_the_reason(rules, changes, cause):
    with pytest.raises(RulesError, match=cause):
        rules.replace(**changes)


def test_the_order_of_openers():
    lowest = " ".join(map(str, CLASSIC.openers))
    assert lowest.startswith("1-1 2-2 3-3 4-4 5-5 6-6 0-0 1-0 2-0 3-0 4-0 5-0 6-0 2-1 3-1 ")
    assert lowest.endswith(" 5-4 6-4 6-5")
    highest = " ".join(map(str, CLASSIC.replace(opening="highest-double").openers))
    assert highest.startswith("6-6 5-5 4-4 3-3 2-2 1-1 0-0 6-5 6-4 6-3 5-4 6-2 5-3 6-1 5-2 4-3 ")


@pytest.mark.parametrize("option", ["players", "hand_size", "target", "lone_blank"])
def test_a_number_too_long_to_write_out_gets_a_sentence(option):
    with pytest.raises(RulesError, match=f"{option} must be .* too long to show"):
        KOZEL.replace(**{option: 10**5000})
