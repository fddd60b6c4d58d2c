"""The history of dominoes on a timeline that is drawn to scale."""

from __future__ import annotations

from html import escape

from domino.drawing import svg
from domino.drawing.picture import Still
from domino.widgets.activities.activity import poster
from domino.widgets.activities.history import EVENTS, EVIDENCE, SIGNS, Claim, Event
from domino.widgets.panel.controls import button, checkbox
from domino.widgets.panel.panel import Panel

_FIRST, _LAST = 880, 2030
_TICKS = range(1000, _LAST, 250)


class Timeline(Panel):
    """Press an event for its story, its standing and its source."""

    def __init__(self) -> None:
        super().__init__()
        self.open, self.only_evidence = EVENTS[0], False
        self.refresh()

    @property
    def events(self) -> list[Event]:
        """The events in sight."""
        return [each for each in EVENTS if each.claim.kind == EVIDENCE or not self.only_evidence]

    def on_event(self, text: str) -> None:
        """Open an event."""
        self.open = it = EVENTS[int(text)]
        self.announce(f"{it.when}. {it.story} Standing: {it.claim.standing}.")

    def on_step(self, text: str) -> None:
        """Open the next event, or the one before."""
        events = self.events
        self.on_event(
            str(EVENTS.index(events[(events.index(self.open) + int(text)) % len(events)]))
        )

    def on_only_evidence(self, value: str) -> None:
        """Leave out the legends and the guesses, or bring them back."""
        self.only_evidence = value == "true"
        if self.open not in self.events:
            self.open = self.events[0]

    def render(self) -> str:
        """A row for each event, and a card for the one that is open."""
        ticks = "".join(f'<i style="left: {_along(year):.1%}">{year}</i>' for year in _TICKS)
        axis = (
            f'<div class="event axis" aria-hidden="true"><span class="track">{ticks}</span></div>'
        )
        it = self.open
        card = (
            f'<div class="card stack story" data-key="story"><span class="soft">{it.when}</span>'
            f"<h3>{escape(it.title)}</h3><p>{escape(it.story)}</p>{standing(it.claim)}</div>"
        )
        # The card is there twice. The style sheet shows it at the side, or if narrow under its row.
        rows = "".join(self._row(each) + card * (each == it) for each in self.events)
        controls = (
            button("← Back", "step:-1")
            + button("Next →", "step:1", kind="primary")
            + checkbox("Only the evidence", "only-evidence", self.only_evidence)
        )
        return (
            f'<div class="activity timeline"><div class="felt" data-group>{axis}'
            f'{rows}</div><div class="stack aside">'
            f'<div class="bar">{controls}</div>{card}</div></div>'
        )

    def _row(self, event: Event) -> str:
        kind, mark, at = event.claim.kind, "", EVENTS.index(event)
        if event.years:
            start, stop = map(_along, event.years)
            mark = (
                f'<span class="mark" style="left: {start:.1%}; width: {stop - start:.1%}"></span>'
            )
        name = escape(f"{event.when}: {event.title} ({event.claim.standing})")
        return (
            f'<button type="button" class="event {kind}" data-key="{at}" data-act="event:{at}" '
            f'aria-label="{name}" aria-pressed="{str(event == self.open).lower()}">'
            f'<span class="what"><b>{SIGNS[kind]}</b> {escape(event.title)}</span>'
            f'<small>{event.when}</small><span class="track">{mark}</span></button>'
        )

    def still(self) -> Still:
        """The whole timeline."""
        body, height = "", 24 * len(EVENTS) + 22
        for year in _TICKS:
            x = 320 + 360 * _along(year)
            body += svg.text(str(year), x, 4, 12, extra='text-anchor="middle"')
            body += f'<path d="M{x:.0f} 16V{height}" stroke="#fff" stroke-opacity=".15"/>'
        for row, event in enumerate(EVENTS):
            y, kind = 30 + 24 * row, event.claim.kind
            body += svg.text(f"{SIGNS[kind]} {event.title}", 0, y, 14)
            body += svg.text(event.when, 310, y, 12, extra='text-anchor="end"')
            if event.years:
                start, stop = (320 + 360 * _along(year) for year in event.years)
                body += (
                    f'<rect x="{start - 6:.0f}" y="{y - 6}" width="{stop - start + 12:.0f}" '
                    f'height="12" rx="6" stroke="{svg.GOLD}" stroke-width="2" '
                    f'fill="{svg.GOLD if kind == EVIDENCE else "none"}"/>'
                )
        key = ", ".join(f"{sign} {kind}" for kind, sign in SIGNS.items())
        words = " ".join(f"{e.when}: {e.title} ({e.claim.standing})." for e in EVENTS)
        return poster(f"A thousand years: {key}.", body, (680, height), words)


def standing(claim: Claim) -> str:
    """How well a claim stands and who says it, as HTML."""
    return (
        f'<p><b class="stamp {claim.kind}">{SIGNS[claim.kind]} {claim.standing}</b></p>'
        f'<p class="soft">Source: {escape(claim.source)}</p>'
    )


def _along(year: int) -> float:
    """How far along the axis a year lies, from 0 to 1."""
    return (year - _FIRST) / (_LAST - _FIRST)
