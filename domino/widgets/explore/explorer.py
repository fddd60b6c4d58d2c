"""An explorer: guess, try it many times, see the exact chances, then change the question."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any, NamedTuple

from domino.arguments import seeded, whole_number
from domino.chance.distribution import Distribution, Experiment, Trial, counted
from domino.chance.tallies import as_csv, read_tallies
from domino.drawing import svg
from domino.drawing.picture import Still
from domino.drawing.scenes import STILL_NOTE
from domino.engine.tiles import Tile
from domino.errors import DominoError
from domino.text import percent
from domino.widgets.panel.controls import button, checkbox, notice, select
from domino.widgets.panel.panel import Panel

Settings = dict[str, Any]
BATCHES = (1, 10, 100, 10_000)
_REDEALT = 1000  # the most trials that a slider repeats, so that it keeps up with the hand
_GUESS_BUTTONS = 16  # with more results than this, the guess is a menu


class Slider(NamedTuple):
    """A setting. How high it goes may depend on the sliders before it."""

    name: str
    label: str
    least: int
    most: Callable[[Settings], int]
    say: Callable[[int], str] = str


@dataclass(frozen=True)
class Topic:
    """What one explorer is about."""

    name: str
    asks: str
    exact: Callable[..., Distribution]  # takes the settings
    sliders: Sequence[Slider]
    marks: Callable[[Trial, Tile], bool] = lambda trial, tile: False  # the tiles that count
    switch: tuple[str, str] | None = None  # a tick box's setting and label
    verb: str = "Deal"


class Explorer(Panel):
    """`.exact` is the distribution now asked about, and `.experiment` the results on show."""

    _guess: Any
    _latest: Trial | None
    _class: Experiment | None

    def __init__(self, topic: Topic, seed: int | None, **settings: Any) -> None:
        exact = topic.exact(**settings)
        for slider in topic.sliders:
            whole_number(settings[slider.name], slider.name, slider.least, slider.most(settings))
        super().__init__()
        self._topic, self._settings, self._rng = topic, settings, seeded(seed)
        self._first, self._revealed = exact, False
        self._ask(exact)
        self.refresh()

    @property
    def experiment(self) -> Experiment:
        """The class's tallies if they are on show, or else what has been dealt here."""
        if self._class and self._class_shown:
            return self._class
        return Experiment(self.exact, {value: self._tally[value] for value in self.exact})

    def on_guess(self, text: str) -> None:
        """Say which result will come up most."""
        self._guess = next((value for value in self.exact if str(value) == text), None)
        self.announce(self._verdict()[0])

    def on_deal(self, text: str) -> None:
        """Add some trials."""
        self._deal(int(text))
        unit = self.exact.question.unit
        self.announce(f"{self._latest_words()} {counted(self._tally.total(), unit)} so far.")

    def on_reveal(self, _: str) -> None:
        """Show or hide the exact chances."""
        self._revealed = not self._revealed
        self.announce(self._verdict()[0] or self._plot().description)

    def on_clear(self, _: str) -> None:
        """Forget the guess and the trials."""
        self._ask(self.exact)
        self._revealed = False

    def on_set(self, text: str) -> None:
        """Move a slider. Those after it are kept within reach, so no question is impossible."""
        name, _, value = text.partition(":")
        settings = self._settings | {name: value == "true" if value.isalpha() else int(value)}
        if settings == self._settings:
            return
        for slider in self._topic.sliders:
            most = slider.most(settings)
            settings[slider.name] = max(slider.least, min(most, settings[slider.name]))
        trials = min(self._tally.total(), _REDEALT)
        self._ask(self._topic.exact(**settings))
        self._settings, self._revealed = settings, self._revealed or not trials
        self._deal(trials)

    def on_compare(self, _: str) -> None:
        """Read the class's tallies, and plot them against the exact chances."""
        try:
            self._class = read_tallies(self.fields.get("tallies", ""), self.exact)
        except DominoError as error:
            self._misread = str(error)
        else:
            self._misread, self._class_shown, self._revealed = "", True, True
        self.announce(self._misread or " ".join(self._class_words()))

    def on_source(self, source: str) -> None:
        """Plot the class's results, or the computer's."""
        self._class_shown = source == "class"

    def on_export(self, style: str) -> None:
        """Download the results on show."""
        text = as_csv(self.experiment, semicolons=style == "semicolons")
        self.download(f"domino-{self._topic.name}.csv", text)

    def _ask(self, exact: Distribution) -> None:
        self.exact, self._tally = exact, Counter[Any]()
        self._guess = None
        self._latest = None
        self._class = None
        self._class_shown, self._misread = False, ""

    def _deal(self, trials: int) -> None:
        self._class_shown = False
        for _ in range(trials):
            self._latest = self.exact.question.trial(self._rng)
            self._tally[self._latest.value] += 1

    def _plot(self) -> Still:
        return _comparison(self.experiment, exact_shown=self._revealed, guess=self._guess)

    def render(self) -> str:
        unit, topic = self.exact.question.unit, self._topic
        deals = "".join(
            button(
                f"{n:,}",
                f"deal:{n}",
                kind="primary",
                name=f"{topic.verb} {counted(n, unit)}",
                once=False,
            )
            for n in BATCHES
        )
        reveal = button("Exact chances", "reveal", pressed=self._revealed)
        steps = {
            f"Guess. {topic.asks}": self._guessing(),
            f"{topic.verb} some {unit}s.": deals,
            "Compare with the answer.": reveal + button("Start again", "clear"),
        }
        listed = "".join(
            f'<li><p>{escape(words)}</p><div class="bar" data-group>{controls}</div></li>'
            for words, controls in steps.items()
        )
        return (
            f'<div class="explorer"><ol class="stack steps">{listed}</ol>'
            f'<div class="stack shown">{self._plot().html()}{self._sources()}</div>'
            f'<div class="stack latest">{self._last_trial()}</div>'
            f'<div class="bar card sliders" role="group" aria-label="Change the question">'
            f"{self._sliders()}</div></div>"
            f'<div data-key="verdict" class="stack">{notice(*self._verdict())}</div>'
            f'<div class="folds explorer-folds">{self._tallies()}{self._table()}</div>'
        )

    def _guessing(self) -> str:
        if len(self.exact) <= _GUESS_BUTTONS:
            return "".join(
                button(str(value), f"guess:{value}", pressed=value == self._guess)
                for value in self.exact
            )
        options = {"": "choose…"} | {str(value): str(value) for value in self.exact}
        return select("My guess", "guess", options, "" if self._guess is None else str(self._guess))

    def _verdict(self) -> tuple[str, str]:
        exact, guess = self.exact, self._guess
        if guess is None or not self._revealed:
            return "", "info"
        say, best = exact.question.say, exact.likeliest[0]
        if guess in exact.likeliest:
            return f"Well guessed: nothing beats {say(guess)}, at {percent(exact[guess])}.", "good"
        return (
            f"You guessed {say(guess)}, whose chance is {percent(exact[guess])}. "
            f"The best guess is {say(best)}, at {percent(exact[best])}."
        ), "info"

    def _sliders(self) -> str:
        html = ""
        for name, label, least, most, say in self._topic.sliders:
            value = self._settings[name]
            html += (
                f'<label class="slider" data-key="{name}"><span>{label}: <b>{say(value)}</b></span>'
                f'<input type="range" data-change="set:{name}" min="{least}" '
                f'max="{most(self._settings)}" value="{value}" aria-label="{label}" '
                f'aria-valuetext="{say(value)}"></label>'
            )
        if self._topic.switch:
            name, label = self._topic.switch
            html += checkbox(label, f"set:{name}", self._settings[name])
        return html

    def _latest_words(self) -> str:
        question = self.exact.question
        if not self._latest:
            return f"Your last {question.unit} will show here."
        return f"Last {question.unit}: {question.say(self._latest.value)}."

    def _last_trial(self) -> str:
        trial, tiles, label = self._latest, "", ""
        if trial and trial.tiles:
            label = str(trial.tiles)
            tiles = "".join(
                f'<span class="{"counts" * self._topic.marks(trial, tile)}">{svg.icon(tile)}</span>'
                for tile in trial.tiles
            )
        elif trial:  # draws: so many misses and then, unless the run was cut short, a fit
            ended = isinstance(trial.value, int)
            misses = (trial.value if ended else trial.value.least) - 1
            label = f"Misses: {misses}"
            tiles = '<span class="drawn">✕</span>' * misses
            tiles += '<span class="drawn counts">✓</span>' if ended else "…"
        row = f'<div class="dealt" role="img" aria-label="{label}">{tiles}</div>' if tiles else ""
        return f'<div class="felt"><p>{escape(self._latest_words())}</p>{row}</div>'

    def _sources(self) -> str:
        if not (self._class and self._tally):
            return ""
        ours = button("Our class", "source:class", pressed=self._class_shown)
        dealt = button("The computer", "source:computer", pressed=not self._class_shown)
        return f'<div class="bar" data-group>{ours}{dealt}</div>'

    def _class_words(self) -> list[str]:
        if not self._class:
            return []
        question, usual = self.exact.question, self._class.how_usual()
        size = counted(self._class.trials, question.unit)
        found = (f"{question.say(value)} × {n:,}" for value, n in self._class.tally.items() if n)
        if usual >= 0.05:
            verdict = f"about {round(100 * usual)} times in 100, so luck explains your gaps."
        else:
            verdict = "less than 5 times in 100. Check the shuffle, the sliders and the counts."
        return [
            f"Read {size}: {', '.join(found)}.",
            f"With a fair shuffle, {size} would stray this far from the exact chances {verdict}",
        ]

    def _tallies(self) -> str:
        subject = self.exact.question.subject
        example = "&#10;".join(
            [f"{subject}, Count", *(f"{v}, {n}" for v, n in zip(self.exact, (3, 9), strict=False))]
        )
        read, *more = self._class_words() or [""]
        said = notice(self._misread, "bad") or notice(read, extra=f"<p>{''.join(more)}</p>")
        return (
            '<details data-key="tallies"><summary>Our class’s results</summary><div class="stack">'
            '<label class="stack">Used real tiles? Put each result and how often it came up on a '
            "line, or list the results one by one. You can paste from a spreadsheet."
            f'<textarea data-field="tallies" rows="5" placeholder="{example}"></textarea></label>'
            f'<div class="bar">{button("Plot our results", "compare", kind="primary")}</div>'
            f"{said}</div></details>"
        )

    def _table(self) -> str:
        run, rows = self.experiment, ""
        for value, chance in self.exact.items():
            exact = percent(chance) if self._revealed else "?"
            rows += (
                f'<tr><th scope="row">{value}</th><td>{run.tally[value]:,}</td>'
                f"<td>{percent(run.share(value))}</td><td>{exact}</td></tr>"
            )
        headings = (self.exact.question.subject, "Count", "Share", "Exact chance")
        head = "".join(f'<th scope="col">{heading}</th>' for heading in headings)
        working = "<p>Press “Exact chances” first.</p>"
        if self._revealed:
            working = self.exact.working()._repr_html_()
        scrolls = 'class="stack scrolls" tabindex="0" role="group"'
        return (
            f'<details data-key="table"><summary>The figures</summary><div class="stack">'
            f'<div {scrolls} aria-label="The figures"><table><thead><tr>{head}</tr></thead>'
            f"<tbody>{rows}</tbody></table></div>"
            '<p class="bar">If your spreadsheet writes one half as 0,5: '
            f"{button('CSV with semicolons', 'export:semicolons')}</p></div></details>"
            f'<details data-key="working"><summary>The working</summary>'
            f'<div {scrolls} aria-label="The working">{working}</div></details>'
            f"{button('Download as CSV', 'export')}"
        )

    def still(self) -> Still:
        """A few trials, with the exact chances held back so as not to spoil the guess."""
        return _comparison(self._first.experiment(10), exact_shown=False, note=STILL_NOTE)

    def __repr__(self) -> str:
        return f"<Explorer: {self._topic.asks}>"


def _comparison(experiment: Experiment, **options: Any) -> Still:
    """The plot. Matplotlib is slow to load, and a lesson with only puzzles does without it."""
    from domino.drawing.plots.odds import comparison

    return comparison(experiment, **options)
