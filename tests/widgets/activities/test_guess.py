"""A guess is taken, and only then answered."""

import subprocess
import sys
from fractions import Fraction

import pytest

from domino import KOZEL, DominoError, Hand, Match, Round, Tile
from domino.widgets.activities import Guess
from tests.widgets.playing import do, offered, words


def typing(answer, typed):
    panel = Guess("How many?", answer)
    panel.act("guess", guess=typed)
    return panel


def test_nothing_of_the_answer_is_in_the_page_or_the_still_before_a_guess():
    def told(answer, **more):
        panel = Guess("Which?", answer, because=f"It is {answer}.", after=Tile(answer, 0), **more)
        return panel.html, panel.announcement, panel.still(), repr(panel)

    assert told(3) == told(4)
    assert told(3, choices=[3, 4], before=Tile(1, 1)) == told(
        4, choices=["3", "4"], before=Tile(1, 1)
    )


def test_a_choice_is_answered_once_and_the_next_pupil_starts_afresh():
    panel = Guess("Which?", "6-3", choices=["6-3", "<b>No</b>"], because="It has a 3.")
    fresh = panel.html
    assert "tile-icon" in fresh
    assert "<b>No" not in fresh
    do(panel, "choose:1").act("choose:0")
    assert "You guessed <b>No</b>. The answer is 6-3. It has a 3." in panel.remark[0]
    assert offered(panel) == ["again"]
    assert do(panel, "again").html == fresh
    assert "Spot on!" in words(do(panel, "choose:0"))


@pytest.mark.parametrize(
    ("answer", "typed", "said"),
    [
        (28, "28 tiles", "Spot on! You guessed 28 tiles. The answer is 28."),
        (28, "30", "Close! You guessed 30. The answer is 28."),
        (28, "49", "Thanks for guessing! You guessed 49. The answer is 28."),
        (25, "25%", "Spot on! You guessed 25%. The answer is 25."),
        (0, "0", "Spot on! You guessed 0. The answer is 0."),
        (1184040, "1,184,040", "Spot on! You guessed 1,184,040. The answer is 1,184,040."),
        (Fraction(7, 18), "39", "Spot on! You guessed 39%. The answer is 38.9%."),
        (Fraction(7, 18), "2/5", "Close! You guessed 2/5. The answer is 7/18 (about 0.389)."),
        (3.75, "3,75", "Spot on! You guessed 3,75. The answer is 3.75."),
        ("about 25%", "1 in 4", "Spot on! You guessed 1 in 4. The answer is about 25%."),
    ],
)
def test_a_typed_guess(answer, typed, said):
    assert typing(answer, typed).announcement.strip() == said


@pytest.mark.parametrize("typed", ["", "lots", "1/0", "9" * 99])
def test_bad_typing_gets_a_sentence_and_no_answer(typed):
    page = words(typing(28, typed))
    assert "Type your guess in figures" in page
    assert "28" not in page


def test_a_view_keeps_the_other_hands_face_down():
    def page(other):
        game = Round.from_hands(KOZEL, ["6-1 2-2", other], table="1-1")
        return Guess("?", 1, before=game.view(0)).html

    assert page("5-4 3-0") == page("6-6 4-1")


def test_a_score_sheet_is_set_in_type():
    game = Round.from_hands(KOZEL, ["1-1", "6-5"]).play("1-1")
    assert "Total 0 11" in words(Guess("?", 1, before=Match(KOZEL).add(game)))


def test_a_picture_is_made_once_and_only_when_it_is_needed():
    made = []
    panel = Guess("?", 1, before=Tile(6, 6), after=lambda: made.append(1) or Hand("2-1"))
    assert panel.still()
    assert not made
    for _ in range(2):
        assert "6-6" in panel.html
        panel.act("guess", guess="1")
        assert "2-1" in panel.html
        assert "6-6" not in panel.html
        do(panel, "again")
    assert made == [1]


@pytest.mark.parametrize(
    ("answer", "more"),
    [
        ("c", {"choices": ["a", "b"]}),
        ("a", {"choices": "a b"}),
        ("many", {}),
        (float("nan"), {}),
        (True, {}),
        (1, {"after": "6-3"}),
    ],
)
def test_what_cannot_be_asked_is_refused(answer, more):
    with pytest.raises(DominoError):
        Guess("?", answer, **more)


def test_a_guess_loads_no_large_library():
    code = """
import sys, domino
panel = domino.activities.Guess("?", 1, before=domino.Round.deal(domino.BLOCK, seed=1))
panel.still(), panel.act("guess", guess="2")
assert panel.guessed and not {"numpy", "matplotlib", "PIL", "networkx"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], check=True)
