from fractions import Fraction

import pytest

from domino import NotationError
from domino.challenges.attempt import Attempt
from domino.challenges.language.numbers import gives, written
from tests.challenges.making import make

SHARE = 'ask = "chance that two tiles share a number" | answer = "7/18"'


@pytest.mark.parametrize(
    "typed",
    [
        *("7/18", "14/36", "0.389", "0,389", "38.9%", "38,9 %", ".389", "0.39", "39%", "0.388"),
        *(" 7 / 18 ", "7 in 18", "7 out of 18", "147/378", "≈0.3889", "７/１８", "7⁄18", "3.89e-1"),
    ],
)
def test_an_answer_is_taken_as_people_type_it(typed):
    assert Attempt(make(SHARE)).answer(typed).mark == "right"


@pytest.mark.parametrize("typed", ["7/17", "0.37", "0.390", "40%", "389", "-7/18", "0", "2/5"])
def test_a_different_number_is_wrong(typed):
    assert Attempt(make(SHARE)).answer(typed).mark == "wrong"


@pytest.mark.parametrize(
    ("typed", "advice"),
    [("0.4", "another digit"), ("38.9", "% sign"), ("lots", "7/18"), ("", "Type"), ("1/0", "0")],
)
def test_a_near_or_unreadable_answer_costs_nothing(typed, advice):
    attempt = Attempt(make(SHARE))
    feedback = attempt.answer(typed)
    assert (feedback.mark, attempt.wrong) == ("more", 0)
    assert advice in feedback.text


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *(
            (text, 1184040)
            for text in ("1,184,040", "1 184 040", "1.184.040", "1\u00a0184\u00a0040")
        ),
        ("65,746 hands", 65746),
        ("65.746", 65746),
        ("3,750", Fraction(15, 4)),
        ("3 3/4", Fraction(15, 4)),
        ("3¾", Fraction(15, 4)),
        ("15 points.", 15),
        ("1 in 345", Fraction(1, 345)),
        ("1/1,184,040", Fraction(1, 1184040)),
    ],
)
def test_grouped_and_mixed_numbers(typed, value):
    assert gives(typed, value)


def test_a_whole_answer_must_be_exact():
    assert gives("15.0", 15)
    assert not any(gives(typed, 15) for typed in ("15.2", "14.9", "1.5", "15%"))


@pytest.mark.parametrize("typed", ["9" * 5000, "1e999999", "1/2/3", "nan", "__import__('os')"])
def test_nonsense_gets_a_sentence(typed):
    with pytest.raises(NotationError, match="not a number"):
        gives(typed, 1)


def test_numbers_are_written_for_people():
    values = (1184040, Fraction(7, 18), Fraction(1, 4), 0.0015811)
    assert [*map(written, values)] == [
        "1,184,040",
        "7/18 (about 0.389)",
        "1/4 (0.25)",
        "about 0.00158",
    ]
