import pytest

from domino import Move, NotationError
from domino.engine.moves import parse_moves


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("5:6", "6-5"),
        ("[5|6]  LEFT", "6-5 left"),
        ("Draw", "draw"),
        (" PASS ", "pass"),
        ("5-5 Up+3-3 left", "3-3 left + 5-5 up"),
        ("3-3 5-5", "3-3 + 5-5"),
    ],
)
def test_a_move_is_read_as_people_type_it(typed, written):
    assert str(Move.parse(typed)) == written


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("6-5 sideways", "'sideways' is not an end"),
        ("left 6-5", "tile and then its end"),
        ("", "not a move"),
        ("jump", "'jump' is not a move"),
        ("3-3 left +", "must follow"),
        ("draw pass", "one at a time"),
        (7, "7 is not a move"),
    ],
)
def test_what_is_not_a_move_is_named(typed, cause):
    with pytest.raises(NotationError, match=cause):
        Move.parse(typed)


def test_a_list_of_moves():
    moves = parse_moves("6-6, 6-3 left; draw 3-3 left + 2-2 up\npass")
    assert list(map(str, moves)) == ["6-6", "6-3 left", "draw", "3-3 left + 2-2 up", "pass"]
