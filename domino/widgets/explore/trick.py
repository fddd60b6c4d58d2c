"""The trick: one tile is hidden, and the ends of a line of all the others name it."""

from domino.arguments import seeded
from domino.chance.deals import a_set, set_name
from domino.chance.laying import Laying
from domino.drawing import Still
from domino.engine import Hand
from domino.errors import DominoError
from domino.text import _
from domino.widgets.explore.chain_puzzle import Puzzle
from domino.widgets.explore.track import set_out


class HiddenTile(Puzzle):
    """The hidden tile is never a double."""

    def __init__(self, highest: int, seed: int | None) -> None:
        self._set, self._rng = a_set(highest), seeded(seed)
        if highest % 2:
            raise DominoError(
                "The trick needs a set that makes a ring, and the {set} set does not. "
                "Try an even number, such as highest=6.",
                set=set_name(highest),
            )
        super().__init__(self._hide(), "line")

    def _hide(self) -> Hand:
        self._hidden = self._rng.choice([tile for tile in self._set if not tile.is_double])
        self._turned = False
        return Hand(self._rng.sample(self._set.without(self._hidden), len(self._set) - 1))

    def on_turn(self, _value: str) -> None:
        """Turn the hidden tile over."""
        self._turned, (high, low) = True, self._hidden
        words = _(
            "It is {high}-{low}. It would close the ring, so the line must end in {high} "
            "and {low}, however it is laid.",
            high=high,
            low=low,
        )
        self.say(words, "good")

    def on_another(self, _value: str) -> None:
        """Hide another tile."""
        self._begin(Laying(self._hide(), "line"))

    def _title(self, first: Laying) -> str:
        return _("One tile is hidden. Lay the other {rest} in a line", rest=len(first.rest))

    def _standing(self) -> tuple[str, str]:
        if not self.is_solved:
            return super()._standing()
        return _("Look at the two ends. Which tile is hidden? Say it, then turn it over."), "good"

    def _choices(self) -> dict[str, object]:
        return {"is_trick": True, "turned": self._turned and self._hidden}

    def still(self) -> Still:
        """The whole set, so that the picture is the same whichever tile is hidden."""
        return set_out(self._title(self._first), self._set)
