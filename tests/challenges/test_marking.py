"""Every shipped number is typed in many ways, which are made here with `decimal`."""

from decimal import ROUND_DOWN, ROUND_HALF_UP, Context
from fractions import Fraction
from itertools import islice

import pytest

from domino.challenges.attempt import Attempt
from domino.challenges.generators.practice import questions
from domino.challenges.reader import read_challenges
from domino.challenges.syllabus import LESSONS
from tests.challenges.making import make

SHIPPED = {
    each.id: each
    for file in LESSONS
    for each in read_challenges(file).challenges
    if each.kind == "number"
}
PRACTICE = list(islice(questions(["count", "hand", "rounding", "settlement"], seed=1), 12))


def stated(challenge):
    text = challenge.answer
    return Fraction(text.rstrip("%")) / (100 if "%" in text else 1)


def cut(value, digits, rounding):
    return f"{Context(digits, rounding).divide(value.numerator, value.denominator):f}"


def spellings(value, digits):
    """Ways to type a value: exactly, or rounded or cut short to so many digits."""
    if value.denominator == 1:
        n = int(value)
        units = ("points", "pts", "pips", "tiles", "dominoes", "tiles left", "rounds in all")
        return [f"{n}", f"{n:,}", f"{n}.0", f"= {n}", f"about {n}", *(f"{n} {u}" for u in units)]
    a, b = value.numerator, value.denominator
    found = [f"{a}/{b}", f"{3 * a} / {3 * b}", f"{a} in {b}", f"{a} tiles out of {b}"]
    for rounding in (ROUND_HALF_UP, ROUND_DOWN):
        plain, share, one_in = (cut(x, digits, rounding) for x in (value, 100 * value, 1 / value))
        found += [plain, plain.replace(".", ","), f"{plain}…"]
        if value < 1:
            found += [f"{share}%", f"±{share} %", f"roughly {share} per cent of the time"]
            found += [f"{share} in 100", f"1 in {one_in}", f"about 1 time in {one_in}"]
    return found


def marks(challenge, texts):
    return {text: Attempt(challenge).answer(text).mark for text in texts}


def other_than(mark, challenge, texts):
    return {text: got for text, got in marks(challenge, texts).items() if got != mark}


@pytest.mark.parametrize("challenge", [*SHIPPED.values(), *PRACTICE], ids=lambda each: each.id)
def test_no_spelling_of_the_answer_is_wrong_and_none_of_another_number_is_right(challenge):
    value = stated(challenge)
    assert not other_than("right", challenge, spellings(value, 3) + spellings(value, 5))
    assert "wrong" not in marks(challenge, spellings(value, 2)).values()
    if value.denominator == 1:
        others = [value + 1, value + 10, *([value - 1] if value else [])]
    else:
        others = [value * Fraction(3, 5), value * Fraction(13, 10)]
        if value < 1:
            bare = marks(challenge, [cut(100 * value, n, ROUND_HALF_UP) for n in (2, 3)])
            assert set(bare.values()) == {"right" if "%" in challenge.answer else "more"}
    for other in others:
        assert not other_than("wrong", challenge, spellings(other, 3) + spellings(other, 5))
        assert "right" not in marks(challenge, spellings(other, 2)).values()


@pytest.mark.parametrize("challenge", SHIPPED.values(), ids=SHIPPED)
def test_a_foreseen_mistake_stays_wrong_and_keeps_its_reason(challenge):
    for text, why in challenge.slips:
        value = Fraction(text)
        for typed in (text, f"{value.numerator} in {value.denominator}", f"{float(value):.4f}"):
            feedback = Attempt(challenge).answer(typed)
            assert (feedback.mark, feedback.text) == ("wrong", why), typed


@pytest.mark.parametrize(
    ("name", "texts"),
    [
        ("work-out-a-margin", ["4", "3.9", "±3.9%", "+/- 3.9", "0.039", "4 percentage points"]),
        ("a-longer-run", ["1", "1%", "±1", "0.01"]),
        ("fish-for-four", ["25", "26", "1 in 4", "25% of the rounds"]),
        ("no-six", ["1 in 10.2", "1 in 10", "1/10.18", "a 9.8% chance"]),
        ("at-least-one", ["9 in 10", "9/10", "0.9", "90%", "9 times out of 10"]),
        ("two-doubles", ["0.055", "5.5%", "0.056"]),
        ("miss-then-fit", ["about 30%", "~30%", "approx. 0.3"]),
        ("collect", ["15 points", "15 points!", "15pts"]),
    ],
)
def test_these_are_right(name, texts):
    assert not other_than("right", SHIPPED[name], texts)


@pytest.mark.parametrize(
    ("name", "typed", "asked"),
    [
        ("one-double", "25", "Do you mean 25%?"),
        ("one-double", "about 25", "Do you mean 25%?"),
        ("two-doubles", "6", "Do you mean 6%?"),
        ("one-double", "1:3", "odds, or a division?"),
        ("halve-the-margin", "4 times 500", "in figures"),
        ("two-doubles", "0.05", "another digit"),
        ("no-clues-yet", "about 30%", "another digit"),
        ("after-the-opening", "1 in 3", "another digit"),
        ("third-in-line", "0.12", "another digit"),  # 7/54 cut short, or the slip 1/8
    ],
)
def test_two_readings_get_a_question_that_costs_nothing(name, typed, asked):
    attempt = Attempt(SHIPPED[name])
    assert asked in attempt.answer(typed).text
    attempt.answer(SHIPPED[name].answer)
    assert attempt.stars == 3


@pytest.mark.parametrize(
    ("name", "typed", "told"),
    [
        ("after-the-opening", "7/20", "too low"),  # 35%, as 6/17 is, but a miscount
        ("at-least-one", "1", "too high"),
        ("two-doubles", "1 in 17", "Compare with all the ways"),
        ("work-out-a-margin", "2", "one standard error"),
        ("work-out-a-margin", "1", "1% is too low"),
        ("one-double", "7", "7 is too high, and 7% is too low"),
        ("one-double", "75", "75%? That is the chance that it does not happen"),
        ("collect", "15%", "too low"),
        ("collect", "about 14", "too low"),
    ],
)
def test_these_stay_wrong_with_a_reason_that_is_true_in_each_reading(name, typed, told):
    feedback = Attempt(SHIPPED[name]).answer(typed)
    assert feedback.mark == "wrong"
    assert told in feedback.text


def test_an_authors_slip_is_not_taken_for_the_answer_cut_short():
    challenge = make('answer = "7/18" | slips = { "0.38" = "Round it." }')
    assert Attempt(challenge).answer("0.38").text == "Round it."
