import pytest

from domino import ALL_FIVES, BLOCK, CLASSIC, KOZEL, MUGGINS, TELEPHONE, Round, RulesError
from domino.engine import as_rules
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
        (CLASSIC, {"highest": 13}, "from 2 to 9"),
        (CLASSIC, {"highest": 12}, "up to the double-nine. A set up to 12-12 is for odds"),
        (TELEPHONE, {"players": 3}, "two players or two pairs"),
        (TELEPHONE, {"players": 4}, "teams=True"),
        (KOZEL, {"target": 0}, "1 or more"),
        (CLASSIC, {"target": 50}, "no points"),
        (CLASSIC, {"palyers": 3}, "no option 'palyers'. Did you mean players"),
        (CLASSIC, {"rounding": "down"}, "nearest, up, muggins, none, not 'down'"),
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


@pytest.mark.parametrize(
    ("game", "options", "words"),
    [
        ("kozel", {"players": 3, "eggs": True}, "Eggs are for two players or two pairs"),
        ("courtyard kozel", {"players": 3}, "for two players or two pairs"),
        ("muggins", {"eggs": True}, "losers add their own pips"),
        ("telephone", {"open_at": 13}, "losers add their own pips"),
        ("partnership", {"redeal_at": 2}, "hardly any deal"),  # seven doubles in four hands
        ("kozel", {"redeal_at": 1}, "hardly any deal"),
        ("kozel", {"redeal_at": 0}, "redeal_at must be a whole number from 1"),
        ("kozel", {"open_at": -1}, "open_at must be a whole number from 0"),
        ("kozel", {"opening": "7-2"}, "7-2 cannot open"),
        ("kozel", {"opening": "3-"}, "or a tile such as 3-2"),
        ("kozel", {"next_opener": "loser"}, "rule, winner, last-tile, rotate"),
        ("kozel", {"next_opener": "rotate", "winner_opens": True}, "different openers"),
        ("fives and threes", {"settlement": "winner"}, "exact score"),
        ("fives and threes", {"claims": True}, "with no claim"),
        ("picture dominoes", {"blocked_by": "lightest-hand"}, "no pips"),
        ("block", {"target": 100}, "no points"),
    ],
)
def test_options_of_real_tables_that_cannot_be_played_are_refused(game, options, words):
    with pytest.raises(RulesError, match=words):
        as_rules(game).replace(**options)


def test_winner_opens_is_a_way_to_say_who_opens_next():
    said = KOZEL.replace(winner_opens=True)
    assert said == KOZEL.replace(next_opener="winner")
    assert (said.next_opener, said.replace(target=50).winner_opens) == ("winner", True)
    assert said.replace(winner_opens=False) == said.replace(next_opener="rule") == KOZEL
    rotating = said.replace(next_opener="rotate")
    assert not rotating.winner_opens
    assert rotating.replace(winner_opens=False) == rotating
    assert rotating.replace(winner_opens=True) == said


@pytest.mark.parametrize(
    ("hands", "seat", "words"),
    [
        (["1-1 6-4", "3-2 5-5"], 1, "3-2 opens: it is the tile that opens"),
        (["6-4 0-0", "5-5 2-2"], 1, "2-2 opens: nobody holds 3-2, and it is the lowest double"),
        (["6-4 2-0", "5-1 2-1"], 0, "2-0 opens: nobody holds 3-2, nobody holds a double"),
    ],
)
def test_a_named_tile_opens_if_it_is_held(hands, seat, words):
    game = Round.from_hands(TELEPHONE.replace(opening="2:3"), hands)
    assert (game.rules.opening, game.turn) == ("3-2", seat)
    assert str(game.check(*game.legal_moves)).startswith(words)
