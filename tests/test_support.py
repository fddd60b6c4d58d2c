"""A rule that nobody has vouched for is never taken for an old one."""

from dataclasses import dataclass

import pytest

from domino import DominoError, Rules, support
from domino.engine.presets import PRESETS
from domino.engine.rules import CHOICES, FIELDS


@dataclass(frozen=True, kw_only=True, repr=False)
class LaterRules(Rules):
    """The rules of some later release."""

    threes: bool = False


def test_every_field_is_accounted_for():
    assert {name for name, _, _ in support.SUPPORTED} == set(FIELDS)


@pytest.mark.parametrize("part", support.ALL)
def test_the_released_games_are_supported(part):
    games = ["classic", "picture dominoes", "kozel", "telephone", "muggins", "block", "all fives"]
    assert all(support.supports(part, PRESETS[game]) for game in games)


@pytest.mark.parametrize("part", support.ALL)
def test_a_new_field_is_supported_only_at_its_default(part):
    assert support.supports(part, LaterRules())
    assert not support.supports(part, LaterRules(threes=True))


def test_a_new_choice_is_supported_only_by_the_parts_in_its_row(monkeypatch):
    monkeypatch.setitem(CHOICES, "rounding", (*CHOICES["rounding"], "down"))
    rules = Rules(rounding="down")
    assert not any(support.supports(part, rules) for part in support.ALL)
    row = ("rounding", ("down",), ("odds",))
    monkeypatch.setattr(support, "SUPPORTED", [*support.SUPPORTED, row])
    assert [part for part in support.ALL if support.supports(part, rules)] == ["odds"]
    support.require("odds", rules)
    with pytest.raises(DominoError, match="rounding='down'"):
        support.require("coach", rules)
