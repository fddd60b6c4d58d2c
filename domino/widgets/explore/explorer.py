"""An explorer: guess, try it many times, see the exact chances, then change the question."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, ClassVar

from domino.arguments import seeded, whole_number
from domino.chance.deals import set_name
from domino.chance.distribution import Distribution, Experiment, Trial, amount
from domino.drawing import STILL_NOTE, Still, render
from domino.drawing.picture import picture
from domino.engine import MOST_PIPS, Tile, full_set
from domino.text import N_, _, figure, percent
from domino.widgets.explore.export import as_csv
from domino.widgets.panel.panel import Panel

_BATCHES = (1, 10, 100, 10_000)
_REDEALT = 1000  # the most trials that a slider repeats, so that it keeps up with the hand
_LAST = {  # by what a trial is: before there is one, and after
    "hand": (N_("Your last hand will show here."), N_("Last hand: {result}.")),
    "round": (N_("Your last round will show here."), N_("Last round: {result}.")),
    "turn": (N_("Your last turn will show here."), N_("Last turn: {result}.")),
}


class Explorer(Panel):
    """`.exact` is the distribution now asked about, and `.experiment` the results on show."""

    pages: ClassVar = {"chart": N_("Chart"), "figures": N_("Figures"), "working": N_("Working")}

    def __init__(
        self, asks: str, odds: Callable[..., Distribution], seed: int | None, **settings: Any
    ) -> None:
        first = odds(**settings)
        self._most_in_boneyard = max(30, settings.get("boneyard", 0))
        for name, _label, least, most in self._sliders(settings):
            whole_number(settings[name], name, least, most)
        super().__init__()
        self._asks, self._odds, self._settings, self._rng = asks, odds, settings, seeded(seed)
        self._first, self._revealed, self._page = first, False, "chart"
        self._ask(first)
        self.refresh()

    def _ask(self, exact: Distribution) -> None:
        self.exact, self._tally = exact, Counter[Any]()
        self._guess: Any = None
        self._latest: Trial | None = None

    @property
    def experiment(self) -> Experiment:
        """What has been dealt here."""
        return Experiment.of(self.exact, self._tally)

    def on_guess(self, text: str) -> None:
        """Say which result will come up most. It is too late once the answer is on show."""
        if not self._revealed:
            self._guess = next((value for value in self.exact if str(value) == text), None)
        self.announce(self._verdict()[0])

    @property
    def _has_guessed(self) -> bool:
        return self._guess is not None or self._revealed

    def on_page(self, name: str) -> None:
        """Show the chart, or something else in its place."""
        self._page = name

    def on_deal(self, text: str) -> None:
        """Add some trials. Before a guess they come one at a time."""
        if int(text) > 1 and not self._has_guessed:
            return
        self._deal(int(text))
        self.announce(self._latest_words())
        self.announce(_("{trials} so far.", trials=self._trials(self._tally.total())))

    def on_reveal(self, _value: str) -> None:
        """Show the exact chances after a guess, or hide them."""
        self._revealed = self._guess is not None and not self._revealed
        self.announce(self._verdict()[0])

    def on_clear(self, _value: str) -> None:
        """Forget the guess and the trials."""
        self._ask(self.exact)
        self._revealed, self._page = False, "chart"

    def on_set(self, text: str) -> None:
        """Move a slider. Those after it are kept within reach, so no question is impossible.

        An answer that is on show follows the slider. Otherwise the new question wants a new guess.
        """
        moved, _colon, value = text.partition(":")
        self._set(self._settings | {moved: value == "true" if value.isalpha() else int(value)})

    def _set(self, settings: dict[str, Any]) -> None:
        if settings == self._settings:
            return
        for name, _label, least, most in self._sliders(settings):
            settings[name] = max(least, min(most, settings[name]))
        trials = min(self._tally.total(), _REDEALT) if self._revealed else 0
        self._ask(self._odds(**settings))
        self._settings = settings
        self._deal(trials)

    def on_export(self, style: str) -> None:
        """Download the results on show, once their exact chances are no secret."""
        if not self._revealed:
            return
        text = as_csv(self.experiment, semicolons=style == "semicolons")
        self.download(f"domino-{self._odds.__name__}.csv", text)

    def _sliders(self, settings: dict[str, Any]) -> Iterator[tuple[str, str, int, int]]:
        """Each one's setting, label, least and most. A most follows the settings before it."""
        if "boneyard" in settings:
            yield "boneyard", _("Tiles in the boneyard"), 1, self._most_in_boneyard
            yield "fitting", _("Tiles that fit"), 1, settings["boneyard"]
            return
        yield "highest", _("Set"), 2, MOST_PIPS
        if "players" in settings:
            yield "players", _("Players"), 2, 4
        most = len(full_set(settings["highest"])) // settings.get("players", 1)
        yield "hand_size", _("Tiles in a hand"), 1, most

    def _deal(self, trials: int) -> None:
        for _trial in range(trials):
            self._latest = self.exact.question.trial(self._rng)
            self._tally[self._latest.value] += 1

    def _plot(self) -> str:
        return picture(self.experiment, exact_shown=self._revealed, guess=self._guess).html()

    def _trials(self, number: int) -> str:
        return amount(number, self.exact.question.unit)

    def _tabs(self) -> str:
        return render("widgets/explore/tabs.html", pages=self.pages, page=self._page)

    def _of_the_class(self) -> dict[str, object]:
        """What the page says of a class's results."""
        return dict.fromkeys(["is_class", "has_class", "luck", "other"], False)

    def render(self) -> str:
        run, (result, tiles) = self.experiment, self._latest or Trial(None)
        of_doubles = self.exact.question.noun == "double"
        return render(
            "widgets/explore/explorer.html",
            asks=self._asks,
            exact=self.exact,
            guess=self._guess,
            has_buttons=_fits_on_buttons([*self.exact]),
            menu={"": _("choose…")} | {value: value for value in self.exact},
            batches={number: self._trials(number) for number in _BATCHES},
            revealed=self._revealed,
            has_guessed=self._has_guessed,
            pages=self.pages,
            page=self._page,
            plot=self._plot() if self._page == "chart" else "",
            tabs=self._tabs(),
            latest=self._latest,
            latest_words=self._latest_words(),
            marked=[tile for tile in tiles if tile == result or (of_doubles and tile.is_double)],
            sliders=self._sliders(self._settings),
            settings=self._settings,
            set_name=set_name,
            verdict=self._verdict(),
            **self._of_the_class(),
            figures=[
                (value, figure(n), percent(run.share(value)), self._chance(run.exact, value))
                for value, n in run.tally.items()
            ],
        )

    def _chance(self, exact: Distribution, value: Any) -> str:
        return percent(exact[value]) if self._revealed else "?"

    def _verdict(self) -> tuple[str, str]:
        guess, say, best = self._guess, self.exact.question.say, self.exact.likeliest
        if guess is None:
            again = _("The answer is on show. To make a guess, press “Start again”.")
            return again if self._revealed else _("Make your guess first."), "info"
        gaps = {"guess": say(guess), "chance": self._chance(self.exact, guess)}
        if not self._revealed:
            return _("Your guess is {guess}. Now try it out.", **gaps), "info"
        if guess in best:
            return _("Well guessed: nothing beats {guess}, at {chance}.", **gaps), "good"
        gaps |= {"best": say(best[0]), "most": self._chance(self.exact, best[0])}
        return _(
            "You guessed {guess}, whose chance is {chance}. The best guess is {best}, at {most}.",
            **gaps,
        ), "info"

    def _latest_words(self) -> str:
        question, latest = self.exact.question, self._latest
        before, after = _LAST[question.unit]
        return _(after, result=question.say(latest.value)) if latest else _(before)

    def still(self) -> Still:
        """An empty chart, since even a few trials could spoil the guess."""
        empty = Experiment.of(self._first, Counter())
        return picture(empty, exact_shown=False, note=_(STILL_NOTE))

    def __repr__(self) -> str:
        return f"<Explorer: {self._asks}>"


def _fits_on_buttons(results: list[Any]) -> bool:
    """Whether a guess is one press: among some whole numbers, or a few short words."""
    if type(results[0]) is int:
        return len(results) <= 16
    return not isinstance(results[0], Tile) and len(" ".join(map(str, results))) <= 24
