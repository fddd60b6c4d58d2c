"""A fact is a quantity that the code has worked out, with its working and the usual slips."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import partial
from importlib import import_module
from typing import TypeAlias

from domino.challenges.language import numbers
from domino.challenges.language.numbers import Number
from domino.challenges.language.phrases import RANGE, Phrasebook, Range, joined, plain
from domino.challenges.language.slips import Slip
from domino.challenges.scene import Scene, play_moves
from domino.engine import Round, as_rules
from domino.engine.tiles import TILE_PATTERN, Hand
from domino.errors import DominoError
from domino.storage.options import read_options, typed_options
from domino.text import N_, _, listed, quote

Value: TypeAlias = bool | Number | str | Hand | frozenset[int]
"""Yes or no, a number, a word, some tiles, or some seats."""

_NOBODY = {"nobody", "no one", "none", "neither", "tie", "a tie", "nothing"}


class Fact:
    """A value; its `working`; the `method`, which gives nothing away; and the usual `slips`."""

    def __init__(self, value: Value, working: str, method: str = "", *slips: Slip) -> None:
        self.value, self.working, self.method = value, working, method
        first: dict[Number, Slip] = {}  # of those that lead to the same value
        for slip in slips:
            first.setdefault(slip.value, slip)
        self.slips = tuple(slip for slip in first.values() if slip.value != self.number)

    @property
    def number(self) -> Number:
        """The value, for a question that needs a number."""
        if isinstance(self.value, Hand):
            return len(self.value)
        if isinstance(self.value, bool) or not isinstance(self.value, int | Fraction | float):
            raise DominoError("its answer is not a number. Ask it as a choice.")
        return self.value

    def agrees(self, stated: object, scene: Scene) -> bool:
        """Whether an answer, as an author writes it, is this value or one of its tiles."""
        text, value = plain(str(stated)), self.value
        is_range = re.fullmatch(RANGE, text)
        if isinstance(value, bool):
            return _yes(text) == value
        if isinstance(value, str):
            return text == value
        if isinstance(value, frozenset):
            seats = () if text in _NOBODY else re.split(r" and | ?[,&] ?", text)
            return set(map(scene.seat, seats)) <= value and bool(seats) == bool(value)
        if isinstance(value, Hand) and (re.fullmatch(TILE_PATTERN, text) or not is_range):
            tiles = set(Hand("" if text in _NOBODY else text.replace(" and ", " ")))
            return tiles <= set(value) if len(tiles) == 1 else tiles == set(value)
        if re.search("[a-z]", text) and is_range:
            return Range(text).holds(self.number)
        return numbers.gives(text, self.number)

    def said(self, scene: Scene) -> str:
        """The value in words."""
        value = self.value
        if isinstance(value, bool):
            return _("yes") if value else _("no")
        if isinstance(value, frozenset):
            return listed(scene.names[seat] for seat in sorted(value)) or _("nobody")
        if isinstance(value, Hand):
            return scene.named(value) or _("none")
        return value if isinstance(value, str) else numbers.written(value)


quantity: Phrasebook[Fact] = Phrasebook(N_("{phrase} is not a quantity that the engine knows."))
TOPICS = (
    "rounds",
    "matches",
    "tiles",
    "bonds",
    "events",
    "samples",
    "conditions",
    "chance",
    "chains",
)


def work_out(phrase: str, scene: Scene) -> Fact:
    """A quantity by name. It may end `after <moves>`, and then `under <game or option=value>`."""
    text, under, rules = plain(phrase).partition(" under ")
    if under:
        scene = _under(scene, rules)
    if later := re.fullmatch(r"(.+?) after ((?:draw|pass|\W?\d+\W\d).*)", text):
        text, scene = later[1], scene.at(play_moves(scene.game, later[2]))
    for topic in TOPICS:  # in turn, so that a lesson on the rules does not wait for NumPy
        import_module(f"domino.challenges.language.quantities.{topic}")
        if function := quantity.find(text, scene):
            return function(scene)
    raise quantity.unknown(text)


def holds(statement: str, scene: Scene) -> tuple[bool, Fact]:
    """Whether a statement is true: `count is 10`, `pips of A is more than pips of B`, `fish`."""
    phrase, joint, stated = plain(statement).rpartition(" is ")
    if not joint:
        fact = work_out(stated, scene)
        if not isinstance(fact.value, bool):
            raise DominoError('{text} needs a value, as in "count is 10".', text=quote(statement))
        return fact.value, fact
    fact = work_out(phrase, scene)
    other = re.fullmatch(r"(more than|less than|same as) ([a-z].*)", stated)
    if not other:
        return fact.agrees(stated, scene), fact
    second = work_out(other[2], scene)
    both = Fact(fact.value, joined(fact.working, second.working))
    if other[1] == "same as":
        return fact.value == second.value, both
    low, high = (second, fact) if other[1] == "more than" else (fact, second)
    return low.number < high.number, both


def _under(scene: Scene, text: str) -> Scene:
    """The same deal and moves under other rules."""
    if options := typed_options(text):
        rules = read_options(scene.rules, options)
    else:
        rules = as_rules(text).replace(players=scene.rules.players, teams=scene.rules.teams)
    remembered = scene.remembered if rules.remembers else ()
    scene = replace(scene, rules=rules, remembered=remembered, eggs=scene.eggs * rules.eggs)
    if scene.round is None:
        return scene
    setup, totals = scene.round.setup, scene.before.totals if rules.exact else None
    begin = partial(Round.from_hands, rules, setup.hands, setup.boneyard, table=setup.table)
    game = begin(first=setup.first, names=setup.names, totals=totals)
    for step in scene.round.history:
        game = game.play(step.move)
    return replace(scene, round=game)


def _yes(text: str) -> bool:
    word = re.split(r"\W", text)[0]
    if word not in ("yes", "true", "no", "false"):
        advice = N_('{text} should begin with yes or no, or have means = "yes".')
        raise DominoError(advice, text=quote(text))
    return word in ("yes", "true")
