"""Quantities and goals, against the rules' own examples and published figures."""

import pytest

from domino import DominoError
from domino.challenges.attempt import Attempt
from domino.challenges.language.facts import holds
from tests.challenges.making import make

FISH = 'table = "6-6" | hands = ["6-1 5-5", "0-0 2-0 3-2"] | moves = "6-1 left"'
KOZEL = 'game = "Kozel" | table = "6-6" | hands = ["6-3", "1-0 6-5 2-1"] | moves = "6-3 left"'
DRAWN = 'table = "6-6" | hands = ["1-0", "6-2"] | boneyard = "2-0 6-1 3-0"'
# In the double-two set, B's pass on 0 leaves B both tiles that have none.
PASSED = (
    'game = "Block" | options = { highest = 2, hand_size = 2 } | first = "A" | '
    'hands = ["0-0 1-0", "2-2 2-1"] | boneyard = "rest" | moves = "0-0, pass"'
)


@pytest.mark.parametrize(
    ("position", "statements"),
    [
        (
            'game = "All Fives" | table = "5-5, 5-2 left, 5-3 right, 6-5 up"',
            "count is 11; points is 0; open ends is 4; up end is 6; house is 5-5",
        ),
        (
            'game = "Muggins" | table = "4-2" | hands = ["4-4 4-3 1-0", "6-5 2-2"]',
            "best score is 10; fitting tiles is 4-4 4-3; count after 4-3 left is 5; "
            "legal 4-4 left; legal 1-0 is no; verdict on draw is draw-while-tile-fits; "
            "legal moves is 2; action is lay; turn is A; pips of A is same as pips of A; "
            "pips of A is more than pips of B; scoring openings is 5-5 6-4 5-0 4-1 3-2",
        ),
        (
            'hands = ["0-0 6-6", "2-2 1-0"]',
            "opener is B; opening tile is 2-2; opener under opening=highest-double is A",
        ),
        (FISH, "fish; round over; winner is B; winner under blocked_by=tiles is A; pips of B is 7"),
        (
            f"{KOZEL} | sheet = [[0, 50], [20, 36]]",
            "settlement of B is 15; score of A is 0; total of B is 101; goat is B; match over; "
            "match winner is A; points to go of A is 81; goat under target=102 is nobody",
        ),
        (DRAWN, "action is draw; draws is 2; fish is no"),
        (
            "",
            "tiles is 0-0; tiles is 28; pips in set is 168; halves showing 3 is 8; mean pips is 6; "
            "28 choose 7 is 1,184,040; hands with 42 pips is 65,746; greatest pips is 69; "
            "smallest pips is 15; hands with 0 doubles is 116,280; likeliest doubles is 2; "
            "chance that no double is dealt is 1/345; chance that 1-1 opens is 50%; "
            "chance of a tile with a 6 or a 3 is 13/28; chance of holding 6-6 is 1/4; "
            "chance of 1 draw with 3 fitting of 14 is 3/14; most draws with 3 fitting of 14 is 12; "
            "chance of 2 draws with 1 fitting of 2 put back is 1/4; expected pips is 42; "
            "lines under highest=4 is 126,720; rings without doubles is 129,976,320; "
            "boneyard size under players=3 is 13; playable with players=3 teams=true is no; "
            "rule target under Telephone is 225; standard error of 0.5 in 100 is 0.05; "
            "rounds to divide error of 100 by 10 is 10,000; interval of 70 in 100 holds 50% is no",
        ),
        ('tiles = "set without 4-2"', "missing tile is 2-4; line ends is 4-2; chain is line"),
        ('tiles = "1-2 2-3 3-1 4-5 5-6 6-4"', "chain is neither; groups is 2; odd numbers is 0"),
        (PASSED, "chance that B holds 2-0 is 0; chance that B holds 2-2 is 2/3"),
    ],
)
def test_true_statements(position, statements):
    scene = make(f"{position} | answer = 0").scene
    assert [each for each in statements.split("; ") if not holds(each, scene)[0]] == []


@pytest.mark.parametrize(
    "statement", ["winner is A", "winner is nobody", "pips of B is at least 8", "fish is no"]
)
def test_false_statements(statement):
    assert not holds(statement, make(f"{FISH} | answer = 0").scene)[0]


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        ("cont", "nearest are: count"),
        ("count", "needs a position"),
        ("goat", "a sheet"),
        ("chance of 1 draw with 9 fitting of 3", "cannot fit"),
        ("__import__('os').getcwd()", "not a quantity"),
    ],
)
def test_a_question_that_cannot_be_answered_says_why(ask, cause):
    with pytest.raises(DominoError, match=cause):
        assert make(f'ask = "{ask}" | answer = 0').fact


HOUSE = 'game = "Telephone" | table = "4-4, 4-2 left" | hands = ["4-3 2-2 2-1", "3-0 6-6"]'
LINE = 'game = "Block" | table = "6-5" | hands = ["6-1 5-2 5-5", "6-6 2-0 4-4"]'


@pytest.mark.parametrize(
    ("position", "goal", "right"),
    [
        (HOUSE, "open the arms", {"4-3 right"}),
        (HOUSE, "score", {"4-3 right"}),
        (HOUSE, "count is 12", {"2-2 left"}),
        (HOUSE, "make B pass", {"2-2 left", "2-1 left"}),
        (LINE, "ends 5 1", {"6-1 left"}),
        (LINE, "lay a double", {"5-5 right"}),
        (LINE, "keep 5-5", {"6-1 left", "5-2 right"}),
        (LINE, "no end shows 5", {"5-2 right"}),
        (LINE, "block", {"6-1 left"}),
        (LINE, "help B", {"5-2 right", "5-5 right"}),
        (LINE, "least pips", {"5-5 right"}),
        (LINE.replace("5-2 5-5", "5-2").replace("5-2", "6-3"), "fish", {"6-1 left", "6-3 left"}),
    ],
)
def test_a_goal_accepts_just_the_moves_that_meet_it(position, goal, right):
    challenge = make(f'{position} | goal = "{goal}"', "move")
    moves = challenge.scene.game.legal_moves
    assert {str(move) for move in moves if Attempt(challenge).play(move).mark == "right"} == right
