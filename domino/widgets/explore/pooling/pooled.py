"""An explorer with a page on which a class pools its own results."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, ClassVar

from domino.chance.distribution import Distribution, Experiment
from domino.text import N_
from domino.widgets.explore.explorer import Explorer
from domino.widgets.explore.pooling.pool import Pool


class Pooled(Explorer):
    """Its chart and figures show either the class's results or the computer's."""

    pages: ClassVar = {"chart": N_("Chart"), "class": N_("Our class")} | Explorer.pages

    @cached_property
    def _pool(self) -> Pool:
        return Pool(self._odds, self._settings, lambda: self._revealed)

    def _ask(self, exact: Distribution) -> None:
        super()._ask(exact)
        self._class_shown = False

    @property
    def _is_class(self) -> bool:
        return (self._class_shown or self._page == "class") and self._pool.has_results

    def handler(self, verb: str) -> Callable[[str], None]:
        """The pool answers for its own actions. A paste after a guess shows the exact chances."""
        if verb in ("compare", "class.paste"):
            self._page, self._revealed = "class", self._has_guessed
        return self._pool.handler(self, verb) or super().handler(verb)

    def pause(self) -> float | None:
        return self._pool.pause()

    @property
    def experiment(self) -> Experiment:
        """The class's tallies if they are on show, or else what has been dealt here."""
        return self._pool.experiment if self._is_class else super().experiment

    def on_page(self, name: str) -> None:
        self._class_shown, self._page = self._is_class, name

    def on_reveal(self, _value: str) -> None:
        """An experiment with real tiles is as good as a guess."""
        if not self._is_class:
            return super().on_reveal(_value)
        self._revealed = not self._revealed
        self.announce(self._pool.verdict()[0])

    def on_back(self, _value: str) -> None:
        """Put the sliders where they were when the class's results were collected."""
        self._set(dict(self._pool.grid.settings))

    def on_source(self, source: str) -> None:
        """Plot the class's results, or the computer's."""
        self._class_shown = source == "class"

    def on_deal(self, text: str) -> None:
        super().on_deal(text)
        if self._page == "class" and (self._has_guessed or int(text) == 1):
            self._page = "chart"

    def _set(self, settings: dict[str, Any]) -> None:
        super()._set(settings)
        self._pool.asked = self._settings

    def _deal(self, trials: int) -> None:
        self._class_shown = False
        super()._deal(trials)

    def _plot(self) -> str:
        return self._pool.plot(self._guess) if self._is_class else super()._plot()

    def _of_the_class(self) -> dict[str, object]:
        is_class, pool = self._is_class, self._pool
        return {
            "is_class": is_class,
            "has_class": pool.has_results,
            "luck": is_class and pool.verdict()[0],
            "other": is_class and pool.grid.settings != self._settings and self.experiment.exact,
        }

    def render(self) -> str:
        if self._page == "class":
            return self._pool.render(self._guess, self._tabs())
        return super().render()
