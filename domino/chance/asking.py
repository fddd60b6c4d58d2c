"""Putting a learner's function to many hands. Each usual slip in one gets a sentence."""

from collections.abc import Callable, Generator, Iterator
from itertools import compress, islice
from typing import Any, TypeAlias

import numpy as np

from domino.chance.progress_bar import progress_bar
from domino.engine import Hand
from domino.errors import DominoError
from domino.text import N_, pgettext, quote

Test: TypeAlias = Callable[[Hand], object]
_BATCH = 2000


def name_of(function: object) -> str:
    """A function's name as words. A lambda has none."""
    name = getattr(function, "__name__", "<lambda>")
    words = "" if name == "<lambda>" else name.replace("_", " ").strip()
    of_the_lessons = {
        "tiles with a blank": pgettext("a function's name", "tiles with a blank"),
        "heaviest": pgettext("a function's name", "heaviest"),
        "lightest": pgettext("a function's name", "lightest"),
    }
    return of_the_lessons.get(words, words)


def count_passes(
    test: Test, hands: Iterator[Hand], total: int, given: Test | None = None
) -> tuple[int, int]:
    """How many hands pass, and how many were asked. An answer counts as it would in an `if`."""
    passes, asked, example = 0, 0, True
    for _hands, said in answers(test, hands, total, given):
        passes, asked, example = passes + sum(map(bool, said)), asked + len(said), said[0]
    if passes == asked:
        _need_yes_or_no(example)
    return passes, asked


def answers(
    ask: Callable[[Hand], Any], hands: Iterator[Hand], total: int, given: Test | None = None
) -> Generator[tuple[list[Hand], list[Any]]]:
    """A batch at a time: the hands that pass `given`, and what a function says of each."""
    asked = _Asked(ask)
    condition = None if given is None else _Asked(given, is_condition=True)
    with progress_bar(total, pgettext("a share of", "hands")) as bar:
        while batch := list(islice(hands, _BATCH)):
            if kept := list(compress(batch, condition.of(batch))) if condition else batch:
                yield kept, asked.of(kept)
            bar.update(len(batch))
    if condition:
        condition.need_an_answer()
        if asked.hands == total:
            _need_yes_or_no(condition.example)
    asked.need_an_answer()


class _Asked:
    """A learner's function, and what it has said so far."""

    def __init__(self, ask: Callable[[Hand], Any], *, is_condition: bool = False) -> None:
        self.ask, self.is_condition, self.hands, self.example = ask, is_condition, 0, None
        if not callable(ask):
            test = N_(
                "Give a function of a hand, such as `lambda hand: hand.pips > 50`, not {value}."
            )
            given = N_('given is a function, such as `lambda hand: "6-6" in hand`, not {value}.')
            raise DominoError(given if is_condition else test, value=quote(ask))

    def of(self, hands: list[Hand]) -> list[Any]:
        said, ask = [], self.ask
        try:
            for hand in hands:
                said.append(ask(hand))
        except Exception as error:
            test = N_("Your function failed on the hand {hand}. {why}")
            given = N_("Your condition failed on the hand {hand}. {why}")
            why = f"{type(error).__name__}: {error}"
            raise DominoError(given if self.is_condition else test, hand=hand, why=why) from error
        if isinstance(said[0], Iterator) or callable(said[0]):
            raise DominoError(
                "Your function returned a {kind}, not an answer. "
                "It may need any(…), all(…) or sum(…) round it, or () after a name.",
                kind=type(said[0]).__name__,
            )
        self.hands += len(hands)
        self.example = next((answer for answer in said if answer is not None), self.example)
        return said

    def need_an_answer(self) -> None:
        if self.hands and self.example is None:
            test = N_("Your function gave no answer for any hand. Does it need a `return`?")
            given = N_("Your condition gave no answer for any hand. Does it need a `return`?")
            raise DominoError(given if self.is_condition else test)


def _need_yes_or_no(example: object) -> None:
    """Every hand passed, which is a slip unless the answers were really True."""
    if not isinstance(example, bool | np.bool_):
        raise DominoError(
            "Your test gave answers such as {value}, not True or False, so every hand passed. "
            "Compare a number, as in hand.pips > 50, or put any(…) or all(…) round a list.",
            value=quote(example),
        )
