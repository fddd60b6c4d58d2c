"""Build an event from the tiles of the set, and see its probability."""

from collections.abc import Iterable
from fractions import Fraction

from domino.challenges.language import joined
from domino.drawing import Still
from domino.engine import Tile, full_set
from domino.errors import DominoError
from domino.text import _, ngettext, quote
from domino.widgets.activities.activity import Activity, grid_spot, poster
from domino.widgets.activities.events import kinds

_READY = (kinds.DOUBLE, "a 6", "6 pips", "even pips", "more than 2 pips", "13 pips")


class Event(Activity):
    """The outcomes of one tile from 28. Pressing tiles, or a ready-made event, lights some.

    It begins with the event `kind` lit. Each of the `tasks` is an event to light by hand, or a
    probability to make in any way. `opposite` adds the button **Not**.
    """

    template, tiles, words = "events/event.html", full_set(), kinds.WORDS

    def __init__(
        self, kind: str = "", *, tasks: Iterable[str | Fraction] = (), opposite: bool = False
    ) -> None:
        is_list = isinstance(tasks, Iterable) and not isinstance(tasks, str)
        self.tasks = list(tasks) if is_list else [tasks]
        self._solutions = [*map(self._solution, self.tasks)]
        self._first = kind, self._of(kind)
        self.has_not = opposite
        self.ready = {each: kinds.name(each) for each in (() if self.tasks else _READY)}
        super().__init__()

    def _of(self, kind: str) -> frozenset[Tile]:
        return frozenset(kinds.outcomes(kind, self.tiles) if kind != "" else ())

    def _solution(self, task: object) -> frozenset[Tile]:
        if isinstance(task, str) and (found := self._of(task)):
            return found
        if isinstance(task, Fraction) and 0 < task <= 1 and task * len(self.tiles) % 1 == 0:
            return frozenset(self.tiles[: int(task * len(self.tiles))])
        raise DominoError(
            "A task is an event that can happen, or a Fraction of the 28 tiles, not {task}.",
            task=quote(task),
        )

    def on_again(self, _value: str) -> None:
        """Go back to the first event, or the first task."""
        self.at = 0
        if self.tasks:
            self._set_task()
        else:
            self._light(*self._first)

    def _light(self, kind: str, tiles: frozenset[Tile], *, is_not: bool = False) -> None:
        self.kind, self.lit, self.is_not = kind, tiles, is_not
        count = ngettext(
            "{n} of the 28 outcomes is in this event.",
            "{n} of the 28 outcomes are in this event.",
            len(tiles),
        )
        more = _("Press tiles to make an event of your own, or choose one below.")
        if self.has_not:
            more = _("Press Not to light all the others.")
        if is_not:
            sums = {"lit": len(tiles), "dark": len(self.tiles) - len(tiles)}
            more = _("Every tile is in one event or the other: {dark} + {lit} = 28.", **sums)
        self.say(joined(count, more))

    def on_ready(self, kind: str) -> None:
        """Light a ready-made event, or with no kind put every tile out."""
        self._light(kind, self._of(kind))

    def on_not(self, _value: str) -> None:
        """Swap the lit tiles for the dark ones."""
        self._light(self.kind, frozenset(self.tiles) - self.lit, is_not=not self.is_not)

    def on_tile(self, text: str) -> None:
        """Light a tile, or put it out."""
        self._light_by_hand(self.lit ^ {Tile(text)})

    def on_show(self, _value: str) -> None:
        """Do the task."""
        self._light_by_hand(self._solutions[self.at])

    def on_next(self, _value: str) -> None:
        """Go on to the next task."""
        if self.is_solved and self.at + 1 < len(self.tasks):
            self.at += 1
            self._set_task()

    def _set_task(self) -> None:
        self.kind, self.lit, self.is_not = "", frozenset(), False
        self.announce(self.task)
        self.say(_("Press a tile to light it. Press it again to put it out."))

    def _light_by_hand(self, tiles: frozenset[Tile]) -> None:
        if not self.tasks:
            return self._light("", tiles)
        task, wanted = self.tasks[self.at], self._solutions[self.at]
        self.lit = tiles
        self.kind = task if isinstance(task, str) and self.is_solved else ""
        if self.is_solved:
            words = _("Yes! The probability is {n} out of 28.", n=len(tiles))
            end = _("That was the last task.") if self.at + 1 == len(self.tasks) else ""
            return self.say(joined(words, end), "good")
        if self.strays:
            return self.say(_("A tile with ✕ is not in this event. Press it to put it out."), "bad")
        so_far = ngettext("{n} tile is lit.", "{n} tiles are lit.", len(tiles))
        more = _("That is too many.") if len(tiles) > len(wanted) else _("Keep going.")
        return self.say(joined(so_far, more))

    @property
    def task(self) -> str:
        """What the learner is asked to light."""
        if isinstance(task := self.tasks[self.at], str):
            return _("Light this event: {event}.", event=kinds.name(task))
        return _("Make any event with probability {chance}.", chance=task)

    @property
    def strays(self) -> frozenset[Tile]:
        """The lit tiles that are not in the event which was asked for."""
        is_named = self.tasks and isinstance(self.tasks[self.at], str)
        return self.lit - self._solutions[self.at] if is_named else frozenset()

    @property
    def is_solved(self) -> bool:
        """Whether the lit tiles do the task."""
        wanted, is_event = self._solutions[self.at], isinstance(self.tasks[self.at], str)
        return self.lit == wanted if is_event else len(self.lit) == len(wanted)

    @property
    def name(self) -> str:
        """What the lit event is called."""
        event = kinds.name(self.kind) if self.kind else _("your event")
        return kinds.opposite(event) if self.is_not else event

    @property
    def probability(self) -> Fraction:
        """Of the lit event."""
        return Fraction(len(self.lit), len(self.tiles))

    @property
    def word(self) -> int:
        """Its place among the scale's words."""
        return kinds.place(self.probability)

    def still(self) -> Still:
        """The set, with the first event lit."""
        kind, lit = self._first
        body = "".join(kinds.shown(t, grid_spot(t.low, t.high), t in lit) for t in self.tiles)
        title = _("Light the tiles of an event.")
        if kind:
            title = _("P({event}) = {n}/28", event=kinds.name(kind), n=len(lit))
        return poster(title, body, (602, 322), _("The 28 tiles make a triangle."))
