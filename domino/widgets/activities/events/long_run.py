"""Draw one tile again and again, and watch the relative frequency settle."""

from fractions import Fraction
from itertools import accumulate
from random import Random

from domino.challenges.language import joined
from domino.drawing import Still, svg
from domino.engine import Tile, full_set
from domino.text import _, figure, ngettext, percent
from domino.widgets.activities.activity import Activity, poster
from domino.widgets.activities.events import kinds

MOST_DRAWS = 10_000
_SPANS = (10, 20, 50, 100, 200, 500, 1000, 2000, 5000, MOST_DRAWS)  # of the chart
_READY = (kinds.DOUBLE, "even pips", "more than 2 pips", "more than 9 pips")
_EARLIER, _POINTS = 4, 250  # the most runs that stay on the chart, and points in a line


class LongRun(Activity):
    """Each tile is put back. A line follows the share of the draws that were the event `kind`."""

    template, tiles = "events/long_run.html", full_set()

    def __init__(self, kind: str = kinds.DOUBLE, *, seed: int | None = None) -> None:
        self._choose(kind)
        self._first = self.event, self.good
        self.ready = {each: kinds.name(each) for each in (kind, *_READY)}
        super().__init__(seed=seed)

    def _choose(self, kind: str) -> None:
        self.good = set(kinds.outcomes(kind, self.tiles))
        self.kind, self.event = kind, kinds.name(kind)
        self.probability = Fraction(len(self.good), len(self.tiles))
        self.drawn: list[Tile] = []
        self.earlier: list[list[float]] = []

    def on_event(self, kind: str) -> None:
        """Clear the chart for another event."""
        self._choose(kind)
        self.on_again("")

    def on_again(self, _value: str) -> None:
        """Begin a new run. The last few stay on the chart."""
        if self.drawn:
            self.earlier = [*self.earlier, self.shares][-_EARLIER:]
        self.drawn, self.before = [], 0
        if self.earlier:
            self.say(_("The faint lines are your earlier runs. Will this one go the same way?"))
        else:
            self.say(_("Draw a tile. Each one is put back, and the set is shuffled again."))

    def on_draw(self, text: str) -> None:
        """Draw so many more tiles."""
        if not (more := min(int(text), MOST_DRAWS - len(self.drawn))):
            return
        self.before = len(self.drawn)
        self.drawn += self.chance.choices(self.tiles, k=more)
        words = ngettext(
            "It has happened in {hits} of {n} draw: {share}. The probability is {chance}.",
            "It has happened in {hits} of {n} draws: {share}. The probability is {chance}.",
            len(self.drawn),
            hits=figure(self.hits),
            share=percent(self.share),
            chance=percent(self.probability),
        )
        drawn = _("You drew {tile}.", tile=self.drawn[-1]) if more == 1 else ""
        self.say(joined(drawn, words, "" if self.can_draw else _("Now try a new run.")))

    @property
    def can_draw(self) -> bool:
        """Whether the chart has room for more."""
        return len(self.drawn) < MOST_DRAWS

    @property
    def hits(self) -> int:
        """How many of the draws were the event."""
        return sum(tile in self.good for tile in self.drawn)

    @property
    def share(self) -> Fraction:
        """The relative frequency."""
        return Fraction(self.hits, len(self.drawn) or 1)

    @property
    def shares(self) -> list[float]:
        """What it was after each draw."""
        return _shares([tile in self.good for tile in self.drawn])

    @staticmethod
    def span(draws: int) -> int:
        """How many draws the chart has room for, when it must show so many."""
        return next(span for span in _SPANS if span >= draws)

    @staticmethod
    def line(shares: list[float], span: int) -> str:
        """The points of a run, on a chart that is 100 wide and 100 high."""
        last = min(len(shares), span)
        draws = sorted({*range(1, last + 1, -(-span // _POINTS)), *range(1, min(last, 30)), last})
        return " ".join(f"{100 * n / span:g},{100 - 100 * shares[n - 1]:.1f}" for n in draws if n)

    def still(self) -> Still:
        """One run, always the same."""
        event, good = self._first
        run = _shares([tile in good for tile in Random(4).choices(self.tiles, k=200)])
        level = 100 - 100 * len(good) / len(self.tiles)
        pen = 'fill="none" stroke-width="2" vector-effect="non-scaling-stroke"'
        chart = f'<path d="M0 0V100H100" stroke="{svg.CHALK}" {pen}/>'
        chart += f'<path d="M0 {level:g}H100" stroke="{svg.CHALK}" stroke-dasharray="6" {pen}/>'
        chart += f'<polyline points="{self.line(run, 200)}" stroke="{svg.GOLD}" {pen}/>'
        title = _("The share of draws that gave {event}", event=event)
        words = _("It wobbles, and then settles near the probability.")
        return poster(title, f'<g transform="scale(5.6 2.2)">{chart}</g>', (560, 226), words)


def _shares(hits: list[bool]) -> list[float]:
    return [total / draws for draws, total in enumerate(accumulate(map(int, hits)), 1)]
