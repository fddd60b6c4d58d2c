"""An explorer: guess, try it many times, see the exact chances, then change the question."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from domino.arguments import seeded, whole_number
from domino.chance.deals import set_name
from domino.chance.distribution import Distribution, Experiment, Trial, amount
from domino.chance.tallies import as_csv, read_tallies
from domino.drawing import STILL_NOTE, Still, render
from domino.engine import MOST_PIPS, full_set
from domino.errors import DominoError
from domino.text import N_, _, figure, percent
from domino.widgets.panel.panel import Panel

_BATCHES = (1, 10, 100, 10_000)
_REDEALT = 1000  # the most trials that a slider repeats, so that it keeps up with the hand
_PAGES = {
    "chart": N_("Chart"),
    "class": N_("Our class"),
    "figures": N_("Figures"),
    "working": N_("Working"),
}
_LAST = {  # by what a trial is: before there is one, and after
    "hand": (N_("Your last hand will show here."), N_("Last hand: {result}.")),
    "round": (N_("Your last round will show here."), N_("Last round: {result}.")),
    "turn": (N_("Your last turn will show here."), N_("Last turn: {result}.")),
}


class Explorer(Panel):
    """`.exact` is the distribution now asked about, and `.experiment` the results on show."""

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
        self._class: Experiment | None = None
        self._class_shown, self._misread = False, ""

    @property
    def experiment(self) -> Experiment:
        """The class's tallies if they are on show, or else what has been dealt here."""
        if self._class and self._class_shown:
            return self._class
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
        self._page = "chart" if self._page == "class" else self._page
        self.announce(self._latest_words())
        self.announce(_("{trials} so far.", trials=self._trials(self._tally.total())))

    def on_reveal(self, _value: str) -> None:
        """Show the exact chances to somebody who has guessed, or hide them again."""
        self._revealed = self._guess is not None and not self._revealed
        self._page = "chart" if self._page == "class" else self._page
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
        settings = self._settings | {moved: value == "true" if value.isalpha() else int(value)}
        if settings == self._settings:
            return
        for name, _label, least, most in self._sliders(settings):
            settings[name] = max(least, min(most, settings[name]))
        trials = min(self._tally.total(), _REDEALT) if self._revealed else 0
        self._ask(self._odds(**settings))
        self._settings = settings
        self._deal(trials)

    def on_compare(self, _value: str) -> None:
        """Read the class's tallies, and plot them: after a guess, against the exact chances."""
        try:
            self._class = read_tallies(self.fields.get("tallies", ""), self.exact)
        except DominoError as error:
            self._misread = str(error)
        else:
            self._misread, self._class_shown, self._revealed = "", True, self._has_guessed
            self._page = "chart"
        self.announce(self._misread or " ".join(self._class_words()))

    def on_source(self, source: str) -> None:
        """Plot the class's results, or the computer's."""
        self._class_shown = source == "class" and self._class is not None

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
        self._class_shown = False
        for _trial in range(trials):
            self._latest = self.exact.question.trial(self._rng)
            self._tally[self._latest.value] += 1

    def _plot(self) -> Still:
        return _comparison(self.experiment, exact_shown=self._revealed, guess=self._guess)

    def _trials(self, number: int) -> str:
        return amount(number, self.exact.question.unit)

    def render(self) -> str:
        run, (result, tiles) = self.experiment, self._latest or Trial(None)
        of_doubles = self.exact.question.noun == "double"
        return render(
            "widgets/explore/explorer.html",
            asks=self._asks,
            exact=self.exact,
            guess=self._guess,
            menu={"": _("choose…")} | {value: value for value in self.exact},
            batches={number: self._trials(number) for number in _BATCHES},
            revealed=self._revealed,
            has_guessed=self._has_guessed,
            pages=_PAGES,
            page=self._page,
            plot=self._plot().html() if self._page == "chart" else "",
            is_class=self._class_shown,
            has_both=self._class and self._tally,
            latest=self._latest,
            latest_words=self._latest_words(),
            marked=[tile for tile in tiles if tile == result or (of_doubles and tile.is_double)],
            sliders=self._sliders(self._settings),
            settings=self._settings,
            set_name=set_name,
            verdict=self._verdict(),
            misread=self._misread,
            class_words=self._class_words(),
            tallies=self.fields.get("tallies", ""),
            figures=[
                (value, figure(n), percent(run.share(value)), self._chance(value))
                for value, n in run.tally.items()
            ],
        )

    def _chance(self, value: Any) -> str:
        return percent(self.exact[value]) if self._revealed else "?"

    def _verdict(self) -> tuple[str, str]:
        guess, say, best = self._guess, self.exact.question.say, self.exact.likeliest
        if guess is None:
            again = _("This is a new question. To guess at it, press “Start again”.")
            return again if self._revealed else _("Make your guess first."), "info"
        gaps = {"guess": say(guess), "chance": self._chance(guess)}
        if not self._revealed:
            return _("Your guess is {guess}. Now try it out.", **gaps), "info"
        if guess in best:
            return _("Well guessed: nothing beats {guess}, at {chance}.", **gaps), "good"
        gaps |= {"best": say(best[0]), "most": self._chance(best[0])}
        return _(
            "You guessed {guess}, whose chance is {chance}. The best guess is {best}, at {most}.",
            **gaps,
        ), "info"

    def _latest_words(self) -> str:
        question, latest = self.exact.question, self._latest
        before, after = _LAST[question.unit]
        return _(after, result=question.say(latest.value)) if latest else _(before)

    def _class_words(self) -> list[str]:
        if not self._class:
            return []
        say, usual = self.exact.question.say, self._class.how_usual()
        found = (f"{say(value)} × {figure(n)}" for value, n in self._class.tally.items() if n)
        gaps = {"trials": self._trials(self._class.trials), "often": round(100 * usual)}
        lucky = N_(
            "With a fair shuffle, {trials} would stray this far from the exact chances "
            "about {often} times in 100, so luck explains your gaps."
        )
        strange = N_(
            "With a fair shuffle, {trials} would stray this far from the exact chances "
            "less than 5 times in 100. Check the shuffle, the sliders and the counts."
        )
        read = _("Read {trials}: {found}.", found=", ".join(found), **gaps)
        return [read, _(lucky if usual >= 0.05 else strange, **gaps)]

    def still(self) -> Still:
        """An empty chart, since even a few trials could spoil the guess."""
        empty = Experiment.of(self._first, Counter())
        return _comparison(empty, exact_shown=False, note=_(STILL_NOTE))

    def __repr__(self) -> str:
        return f"<Explorer: {self._asks}>"


def _comparison(experiment: Experiment, **options: Any) -> Still:
    """The plot. Matplotlib is slow to load, and a lesson with only puzzles does without it."""
    from domino.drawing.plots.odds import comparison

    return comparison(experiment, **options)
