"""Put events on the probability scale, from impossible to certain."""

from fractions import Fraction

from domino.challenges.language import joined
from domino.drawing import Still, svg
from domino.engine import Hand
from domino.text import N_, _, listed
from domino.widgets.activities.activity import CENTRED, Activity, grid_spot, poster
from domino.widgets.activities.events import kinds

_EVENTS = (
    kinds.DOUBLE,
    "13 pips",
    "a 6",
    "no 0",
    "more than 2 pips",
    "odd pips",
    "more than 6 pips",
)
_REASONS = (
    N_("It can never happen: impossible."),
    N_("That is fewer than half: unlikely."),
    N_("That is exactly half: an even chance."),
    N_("That is more than half, but not all: likely."),
    N_("It must happen: certain."),
)


class ChanceScale(Activity):
    """One of ten tiles will be drawn. The learner gives each of seven events its word."""

    template, words = "events/scale.html", kinds.WORDS
    tiles = Hand("6-4 2-1 5-5 6-0 4-3 6-6 5-2 6-1 3-1 6-2")

    def __init__(self) -> None:
        super().__init__()

    def on_again(self, _value: str) -> None:
        """Clear the scale."""
        self.placed = 0
        self._ask(0)

    def on_next(self, _value: str) -> None:
        """Go on to the next event."""
        if self.is_placed and not self.is_done:
            self._ask(self.placed)

    def _ask(self, at: int) -> None:
        self.at, self.lit = at, Hand()
        self.question = _("How likely are you to get {event}?", event=kinds.name(_EVENTS[at]))
        self.announce(self.question)
        self.say(_("Press the word for it, under the scale."))

    def on_word(self, place: str) -> None:
        """Answer. Right or wrong, the event's tiles light up."""
        if self.is_placed:
            return
        self.lit = kinds.outcomes(_EVENTS[self.at], self.tiles)
        right = kinds.place(Fraction(len(self.lit), len(self.tiles)))
        if int(place) != right:
            advice = _("Count the tiles that light up: none, under half, half, over half or all?")
            self.say(joined(_("Not quite."), advice), "bad")
            self.announce(_("Lit: {tiles}.", tiles=listed(self.lit) or _("none")))
            return
        self.placed += 1
        count = _("It happens with {n} of the 10 tiles.", n=len(self.lit))
        end = _("You have placed them all!") if self.is_done else ""
        self.say(joined(count, _(_REASONS[right]), end), "good")

    @property
    def is_placed(self) -> bool:
        """Whether the event in hand is on the scale."""
        return self.placed > self.at

    @property
    def is_done(self) -> bool:
        """Whether every event is."""
        return self.placed == len(_EVENTS)

    def flags(self) -> list[tuple[str, int, bool]]:
        """Each event on the scale, its tiles, and whether it stands over its neighbours."""
        counts = [len(kinds.outcomes(kind, self.tiles)) for kind in _EVENTS]
        return [
            (kinds.name(kind), count, sorted(counts).index(count) % 2 == 1)
            for kind, count in zip(_EVENTS[: self.placed], counts, strict=False)
        ]

    def still(self) -> Still:
        """The tiles over an empty scale."""
        spots = (grid_spot(at % 5 + 0.5, at // 5) for at in range(len(self.tiles)))
        body = "".join(map(svg.tile, self.tiles, spots))
        body += f'<path d="M50 130v20m0-10h412m-206-10v20m206-20v20" stroke="{svg.CHALK}"/>'
        size = min(15, 175 / max(svg.letters(_(word)) for word in self.words))
        for at, word in enumerate(self.words):
            body += svg.text(_(word), 50 + 103 * at, 168, size, extra=CENTRED)
        title = _("You take one tile. How likely is a double?")
        return poster(title, body, (512, 184), _("The tiles are {tiles}.", tiles=self.tiles))
