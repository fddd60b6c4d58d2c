"""Worksheets at every level, and practice outside the games, leave no English unmarked."""

from itertools import islice

import pytest

import domino
from domino.challenges.attempt import solution
from domino.challenges.generators.practice import questions
from domino.course.sheets import kit
from tests.language.pseudo import english


@pytest.mark.parametrize("level", ["support", "stretch"])
def test_the_other_levels(level):
    order = kit.Order(["", ""], 1, "either", {}, None, [level], None, None)
    lessons = (item for item in kit.items(False) if item.group == "lessons")
    shown = {file.name: english(file.html, "p") for item in lessons for file in item.make(order)}
    assert {name: words for name, words in shown.items() if words} == {}


@pytest.mark.parametrize("topic", ["bonds", "probability"])
def test_practice(topic):
    assert english(domino.Practice(topic, seed=1).html) == []
    for each in islice(questions(topic, seed=1), 70):
        choices = [words for choice in each.choices for words in (choice.text, choice.why)]
        assert english(" ".join([each.task, *each.hints, *choices, solution(each).text])) == []
