"""A class's grid by itself, for a worksheet's experiment that has no explorer."""

from collections.abc import Callable
from typing import Any

from domino.chance.columns import sheet_columns
from domino.chance.distribution import Distribution, Experiment
from domino.drawing import PAD, STILL_NOTE, Still, framed, svg
from domino.text import _, listed
from domino.widgets.explore.pooling.pool import Pool
from domino.widgets.panel.panel import Panel


class OurClass(Panel):
    """`.experiment` has the whole class's results."""

    def __init__(self, odds: Callable[..., Distribution], **settings: Any) -> None:
        self._first = odds(**settings)
        super().__init__()
        self._revealed = False
        self._pool = Pool(odds, settings, lambda: self._revealed)
        self.refresh()

    @property
    def experiment(self) -> Experiment:
        """The results that are in the grid."""
        return self._pool.experiment

    def handler(self, verb: str) -> Callable[[str], None]:
        """The pool answers for its own actions."""
        return self._pool.handler(self, verb) or super().handler(verb)

    def on_reveal(self, _value: str) -> None:
        """Show the chances, or hide them again."""
        self._revealed = not self._revealed
        self.announce(self._pool.verdict()[0])

    def pause(self) -> float | None:
        return self._pool.pause()

    def render(self) -> str:
        return self._pool.render()

    def still(self) -> Still:
        """An empty grid."""
        question, headings = self._first.question, sheet_columns(self._first).headings
        names = [question.subject, *(_("Pair {n}", n=n) for n in (1, 2, 3)), _("Whole class")]
        body, width = svg.text(question.title, PAD, 30, 17, extra=svg.BOLD), 460 / len(headings)
        for at, name in enumerate(names):
            body += svg.text(name, PAD, 70 + 32 * at, 15)
            for column, heading in enumerate(headings):
                body += svg.text("…" if at else heading, 170 + width * column, 70 + 32 * at, 15)
        gaps = {"title": question.title, "columns": listed(headings)}
        words = _("{title}. A grid with a row for each pair, and the columns {columns}.", **gaps)
        return framed(body, 225, words, _(STILL_NOTE))

    def __repr__(self) -> str:
        return f"<OurClass: {self._first.question.title}>"
