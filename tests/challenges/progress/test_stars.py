"""Whether a challenge was solved alone, through reloads, replays and merged files."""

import json
from itertools import permutations

import pytest

import domino
from domino.challenges.progress.file import progress
from domino.challenges.progress.stars import Learner, Register, Work, dumps, loads
from tests.challenges.making import SAMPLE
from tests.widgets.challenge.solving import solve

LOOK, WRONG = {"solutions": 1}, {"wrong": 1}


def record(id, *events):
    work = Work()
    for event in events:
        work.add(event if isinstance(event, dict) else {"stars": event}, practice=False)
    return Learner(id, "Ada", {"a/b": work})


def outcome(learner, *, is_old=False):
    """After saving and loading; an old file never says `how`."""
    file = json.loads(dumps(Register([learner])))
    if is_old:
        file["learners"][0]["challenges"]["a/b"].pop("how", None)
    return loads(json.dumps(file)).learners[0].challenges["a/b"].outcome


@pytest.mark.parametrize(
    ("doings", "expected"),
    [
        ("solve reload look solve", (3, "alone")),
        ("look reload solve", (1, "after-solution")),
        ("look solve reload solve", (3, "after-solution")),
        ("look", (0, "unsolved")),
    ],
)
def test_on_the_table(doings, expected):
    for doing in ["reload", *doings.split()]:
        if doing == "reload":
            widget = domino.Challenges(SAMPLE)
        widget.act("level:0")
        if doing == "look":
            widget.act("solution")
            widget.act("reset")
        elif doing == "solve":
            solve(widget)
    (work,) = progress().learner().challenges.values()
    assert (work.stars, work.outcome) == expected


@pytest.mark.parametrize(
    ("copies", "now", "old"),
    [
        ([[WRONG, WRONG, WRONG, 1]], "alone", "alone"),
        ([[LOOK, 1, 3]], "after-solution", "after-solution"),
        ([[3], [WRONG, 2]], "alone", "alone"),
        ([[LOOK, 1], [WRONG], [LOOK]], "after-solution", "after-solution"),
        ([[LOOK, 1, 3], []], "after-solution", "unclear"),
        ([[WRONG, 2], [LOOK]], "unclear", "unclear"),
        ([[WRONG, WRONG, WRONG, 1], [LOOK, 1], [LOOK, 1]], "unclear", "unclear"),
    ],
)
def test_records_merged_in_any_order_say_only_what_is_known(copies, now, old):
    for order in permutations(copies):
        first, *others = (record(str(id), *events) for id, events in enumerate(order))
        for other in others * 2:
            first.take_in(other)
        assert (outcome(first), outcome(first, is_old=True)) == (now, old)
