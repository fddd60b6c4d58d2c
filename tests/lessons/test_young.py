"""Lessons 15 and 1 are full of sums, so they never write a tile as 5-3, which reads as one."""

import random
import re
from html import unescape

import pytest

from domino import Challenges
from domino.challenges.reader import read_challenges
from tests.lessons.stepping import run, steps
from tests.widgets.challenge.solving import press, solve
from tests.widgets.playing import offered

NOTATION = re.compile(r".{0,30}\d ?[-–−] ?[\d?].{0,30}")
TOLD = re.compile(r'(?:aria-label|alt|title|data-aloud)="(.*?)"|>([^<]+)')


def told(html):
    """All that is seen, spoken, or read out by a screen reader."""
    return unescape(" ".join(map("".join, TOLD.findall(html))))


def heard(widget):
    return f"{told(widget.html)} {widget.announcement} "


@pytest.mark.parametrize("lesson", [15, 1])
def test_no_step_writes_a_tile_in_figures_whatever_is_pressed(lesson):
    chance, shown = random.Random(lesson), run(lesson, "recap")["shown"]
    for step, cells in steps(lesson).items():
        said = " ".join(cell.source for cell in cells if cell.cell_type == "markdown")
        if (lesson, step) == (1, "recap"):  # it tells grown-ups of the notation, far from any sum
            assert "5-3" in said and not re.search("[+=×]", said)
            continue
        if widget := shown.get(step):
            said += told(widget.still().html()) + heard(widget)
            for _ in range(25):
                widget.act(chance.choice(offered(widget)), answer="3", guess="100")
                said += heard(widget)
        assert NOTATION.findall(said) == [], step


@pytest.mark.parametrize("lesson", ["15", "1"])
def test_nor_does_any_hint_reason_or_solution(lesson):
    for challenge in read_challenges(lesson).challenges:
        widget = Challenges(lesson, challenge.id)
        said = heard(widget)
        wrong = [at for at, choice in enumerate(challenge.choices) if not choice.right]
        tries = [(f"choose:{at}", "") for at in wrong] + [("check", "")] * challenge.pick_all
        slips = [slip.value for slip in challenge.fact.slips] + [*dict(challenge.slips), 99]
        tries += [("answer", str(value)) for value in slips if challenge.kind == "number"]
        for action, typed in [*tries, *[("hint", "")] * len(challenge.hints), ("solution", "")]:
            press(widget, action, answer=typed)
            said += heard(widget)
        solve(widget)
        assert NOTATION.findall(said + heard(widget)) == [], challenge.id


def test_every_challenge_of_lesson_15_is_a_picture_to_press_and_can_be_heard():
    for challenge in read_challenges("15").challenges:
        widget = Challenges("15", challenge.id)
        assert "sum-picture" in widget.html and 'type="text"' not in widget.html
        how = " Press each one, and then the yellow button." * challenge.pick_all
        assert f'data-aloud="{challenge.task}{how}"' in widget.html
        reasons = " ".join(choice.why for choice in challenge.choices)
        for one, other, total in re.findall(r"(\d+) and (\d+) make (?:only )?(\d+)", reasons):
            assert int(one) + int(other) == int(total)


def test_the_tiles_on_the_mat_pair_off_into_tens():
    pips = sorted(sum(each.tile) for each in run(15, "mat")["shown"]["mat"].spread.tiles)
    assert {one + other for one, other in zip(pips, reversed(pips), strict=True)} == {10}
