"""The history of dominoes on a timeline that is drawn to scale."""

from domino.drawing import Still, render, svg
from domino.text import _
from domino.widgets.activities.activity import poster
from domino.widgets.activities.history import EVENTS, Milestone
from domino.widgets.panel.panel import Panel

_FIRST, _LAST = 880, 2030
_TICKS = range(1000, _LAST, 250)
_NEAR = 5


class Timeline(Panel):
    """Press an event for its story, its standing and its source."""

    def __init__(self) -> None:
        super().__init__()
        self.open = 0  # events go by their numbers
        self.act("only-evidence:false")

    def on_event(self, number: str) -> None:
        self.open, event = int(number), EVENTS[int(number)]
        self.announce(_("{when}. {story}", when=_(event.when), story=_(event.story)))
        self.announce(_("Standing: {standing}.", standing=_(event.claim.standing)))

    def on_step(self, text: str) -> None:
        """Open the next event, or the one before."""
        numbers = list(self.events)
        self.on_event(str(numbers[(numbers.index(self.open) + int(text)) % len(numbers)]))

    def on_only_evidence(self, value: str) -> None:
        """Leave out the legends and the guesses, or bring them back."""
        self.only_evidence = only = value == "true"
        self.events = {n: e for n, e in enumerate(EVENTS) if e.claim.kind == "evidence" or not only}
        if self.open not in self.events:
            self.open = min(self.events)

    def render(self) -> str:
        """A row for each event, and a card for the open one. A phone has only the `near` rows."""
        numbers = list(self.events)
        first = max(0, min(numbers.index(self.open) - _NEAR // 2, len(numbers) - _NEAR))
        shown = {"ticks": _TICKS, "along": _along, "name": _name, "near": numbers[first:][:_NEAR]}
        return render("widgets/activities/timeline.html", it=self, **shown)

    def still(self) -> Still:
        body, height = "", 24 * len(EVENTS) + 22
        for year in _TICKS:
            x = 320 + 360 * _along(year)
            body += svg.text(str(year), x, 4, 12, extra='text-anchor="middle"')
            body += f'<path d="M{x:.0f} 16V{height}" stroke="#fff" stroke-opacity=".15"/>'
        for row, (when, title, _story, claim, years) in enumerate(EVENTS):
            y = 30 + 24 * row
            body += svg.text(" ".join([claim.sign, _(title)]), 0, y, 14)
            body += svg.text(_(when), 310, y, 12, extra='text-anchor="end"')
            if years:
                start, stop = (320 + 360 * _along(year) for year in years)
                body += (
                    f'<rect x="{start - 6:.0f}" y="{y - 6}" width="{stop - start + 12:.0f}" '
                    f'height="12" rx="6" stroke="{svg.GOLD}" stroke-width="2" '
                    f'fill="{svg.GOLD if claim.kind == "evidence" else "none"}"/>'
                )
        heading = _("A thousand years: ● evidence, ◆ uncertain, ○ legend.")
        return poster(heading, body, (680, height), " ".join(map(_name, EVENTS)))


def _name(event: Milestone) -> str:
    """An event for somebody who cannot see its sign."""
    when, title, standing = _(event.when), _(event.title), _(event.claim.standing)
    return _("{when}: {title} ({standing}).", when=when, title=title, standing=standing)


def _along(year: int) -> float:
    """How far along the axis a year lies, from 0 to 1."""
    return (year - _FIRST) / (_LAST - _FIRST)
