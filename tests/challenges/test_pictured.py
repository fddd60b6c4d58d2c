"""Challenges for a child who cannot read: the keys `picture` and `young`, and number bonds."""

import re

import pytest

from domino import Challenges, DominoError
from domino.challenges.attempt import Attempt
from domino.challenges.proof import prove
from domino.challenges.reader import read_challenge, split
from tests.widgets.challenge.solving import press


def written(keys, right="", wrong=""):
    text = 'format = "domino-challenges"\nversion = 1\n[[challenge]]\nid = "a"\ntask = "?"\n'
    text += keys.replace(" | ", "\n") + f'\nkind = "{"choice" if right else "number"}"\n'
    if right:
        text += f'choices = [{{text="{right}", why="!", right=true}}, {{text="{wrong}", why="!"}}]'
    return read_challenge(split(text, "mine.toml")[1][0])


@pytest.mark.parametrize(
    ("picture", "right", "wrong"),
    [
        ("3-1 = ?", "4", "2"),
        ("6-6+5-3=?", "20", "12"),
        ("4-? = 7", "3", "7"),
        ("?-? = 7", "2-5", "4-4"),
        ("4-2 + ?-? = 10", "2-2", "6-4"),
        ("Most", "4-3", "6-0"),
        ("fewest", "6-0", "4-3"),
    ],
)
def test_a_picture_proves_its_choices(picture, right, wrong):
    prove(challenge := written(f'picture = "{picture}"', right, wrong))
    assert not challenge.is_stated
    with pytest.raises(DominoError, match="marked right, but the engine finds it wrong"):
        prove(written(f'picture = "{picture}"', wrong, right))


def test_a_picture_must_agree_with_what_is_asked():
    with pytest.raises(DominoError, match="Look at its picture"):
        prove(written('tiles = "3-2" | ask = "pips" | picture = "3-1 = ?"', "5", "2"))


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        *((text, "cannot be drawn") for text in ("", "cat.png", "3-1 = 4", "?-? = ?", "?-? = 21")),
        ("?-? = 7", "'3' does not fit the gap"),
        ("most", "'3' does not fit the gap"),
    ],
)
def test_a_picture_that_cannot_be_drawn_is_refused_with_its_line(picture, cause):
    with pytest.raises(DominoError, match=f"line 6.*({cause}|empty|missing|needs)"):
        written(f'picture = "{picture}"', "3", "4")


def test_number_bonds():
    prove(written('tiles = "4-2 1-0" | ask = "pips to make 10" | answer = 3'))
    prove(written('tiles = "3-2" | ask = "tiles to make 10" | answer = 2'))  # 5-0 and 4-1
    with pytest.raises(DominoError, match="more than 5 pips"):
        prove(written('tiles = "4-2" | ask = "pips to make 5" | answer = 0'))


@pytest.mark.parametrize(("young", "name"), [("true", "five-three"), ("false", "5-3")])
def test_only_a_young_learner_is_told_tiles_in_words(young, name):
    challenge = written(f'young = {young} | tiles = "5-3" | ask = "pips" | answer = 8')
    assert name in Attempt(challenge).answer("8").text


def test_the_last_choice_is_tried_in_the_picture_and_the_newest_words_are_read():
    widget = Challenges("15", "hiding-from-nine")

    def after(action):
        press(widget, action)
        return widget.html.count("counted-dot"), re.search('data-aloud="(.*?)"', widget.html)[1]

    assert after("choose:0") == (8, f"5 and 3 make only 8. {widget.challenge.task}")
    assert [after(f"choose:{at}")[0] for at in (3, 0)] == [11, 8]
    assert after("hint") == (8, widget.challenge.hints[0])
    assert after("solution") == (9, "The answer: 4. 5 and 4 make 9.")
    assert after("choose:1") == (9, "Right! 5 and 4 make 9.")
