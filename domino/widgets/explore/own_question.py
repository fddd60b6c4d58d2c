"""An explorer for a learner's own function of a hand."""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from itertools import takewhile
from math import comb
from typing import Any

from domino.chance import counting
from domino.chance.asking import Test, name_of
from domino.chance.deals import Dealing
from domino.chance.distribution import Distribution
from domino.engine import Hand, full_set
from domino.errors import DominoError
from domino.text import _
from domino.widgets.explore.explorer import Explorer

_USUAL = comb(28, 7)  # hands, which take a second or two to go through


class OwnQuestion(Explorer):
    """Every hand is tried for each setting, so the sliders stop short of a long wait."""

    def __init__(
        self, measure: Callable[[Hand], Hashable], given: Test | None, seed: int | None, **at: int
    ) -> None:
        @lru_cache(maxsize=8)
        def question(hand_size: int, highest: int) -> Distribution:
            exact = counting.distribution(measure, hand_size, highest, given=given)
            if None in exact:
                raise DominoError(
                    "Your function gave no answer for some hands. "
                    "Does an `if` need an `else` with a `return`?"
                )
            return exact

        self._began = at
        self._most_hands = max(_USUAL, Dealing(at["hand_size"], at["highest"]).hands)
        named = _("Which result of “{name}” will come up most often?", name=name_of(measure))
        asks = named if name_of(measure) else _("Which result will come up most often?")
        super().__init__(asks, question, seed, **at)

    def _sliders(self, settings: dict[str, Any]) -> Iterator[tuple[str, str, int, int]]:
        *others, (name, label, least, most) = super()._sliders(settings)
        tiles = len(full_set(settings["highest"]))
        quick = takewhile(lambda size: comb(tiles, size) <= self._most_hands, range(most + 1))
        first = self._began["hand_size"] * (settings["highest"] == self._began["highest"])
        yield from [*others, (name, label, least, max(first, *quick))]
