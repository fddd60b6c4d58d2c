"""Sort claims about the past into evidence and legend."""

from __future__ import annotations

import textwrap
from html import escape

from domino.drawing import svg
from domino.drawing.picture import Still
from domino.widgets.activities.activity import CENTRED, Activity, poster
from domino.widgets.activities.history import CLAIMS, EVIDENCE, LEGEND, SIGNS, UNCERTAIN, Claim
from domino.widgets.activities.timeline import standing
from domino.widgets.panel.controls import button

_NEEDS = {
    EVIDENCE: "Evidence needs a record or an object that backs the claim up.",
    UNCERTAIN: "Uncertain is for rival explanations, when none has better support than the rest.",
    LEGEND: "A legend is a tale with nothing to back it up.",
}


class EvidenceOrLegend(Activity):
    """Read a claim and what is known about it, and choose its pile."""

    def __init__(self, *, seed: int | None = None) -> None:
        super().__init__(seed)
        self.on_again("")
        self.refresh()

    def on_again(self, _: str) -> None:
        """Shuffle the claims and begin again."""
        self.waiting = self.chance.sample(list(CLAIMS.values()), len(CLAIMS))
        self.sorted: list[Claim] = []
        self.missed: set[Claim] = set()
        self.say("Read the claim and the clue. Which pile does the card belong on?")

    def on_pile(self, kind: str) -> None:
        """Try the claim on a pile."""
        if not self.waiting:
            return
        claim = self.waiting[-1]
        if kind != claim.kind:
            self.missed.add(claim)
            self.say(f"{_NEEDS[kind]} Look at the clue again. {claim.why}", "bad")
            return
        self.sorted.append(self.waiting.pop())
        self.say(f"“{claim.says}” {kind.capitalize()}, yes. {claim.why}", "good")
        if self.waiting:
            self.announce(f"Next: {self.waiting[-1].says} {self.waiting[-1].known}")

    def render(self) -> str:
        """The card on offer, over the three piles."""
        if self.waiting:
            claim = self.waiting[-1]
            card = (
                f"<small>Claim {len(self.sorted) + 1} of {len(CLAIMS)}</small>"
                f"<h3>{escape(claim.says)}</h3><p><b>Clue:</b> {escape(claim.known)}</p>"
            )
        else:
            right = len(CLAIMS) - len(self.missed)
            card = f"<h3>★ All sorted!</h3><p>{right} of {len(CLAIMS)} at the first try.</p>"
        piles = "".join(
            f'<div class="stack">'
            f"{button(f'{sign} {kind.capitalize()}', f'pile:{kind}', enabled=bool(self.waiting))}"
            f"{''.join(f'<p>{escape(c.says)}</p>' for c in self.sorted if c.kind == kind)}</div>"
            for kind, sign in SIGNS.items()
        )
        felt = f'<div class="claim stack">{card}</div><div class="piles" data-group>{piles}</div>'
        is_told = self.sorted and self.remark[1] == "good"
        source = standing(self.sorted[-1]) if is_told else ""
        return self.page(felt, button("Start again", "again"), beside=source)

    def still(self) -> Still:
        """One card over the three piles."""
        claim = CLAIMS["polo"]
        body = f'<rect x="90" width="480" height="104" rx="10" fill="{svg.IVORY.body}"/>'
        body += svg.text(claim.says, 330, 28, 18, svg.IVORY.pips, CENTRED)
        for row, line in enumerate(textwrap.wrap(f"Clue: {claim.known}", 50)):
            body += svg.text(line, 330, 58 + 22 * row, 15, svg.IVORY.pips, 'text-anchor="middle"')
        for at, (kind, sign) in enumerate(SIGNS.items()):
            box = f'x="{at * 225}" y="122" width="210" height="44" rx="8"'
            body += f'<rect {box} fill="#144536" stroke="#fff6"/>'
            body += svg.text(f"{sign} {kind.capitalize()}", at * 225 + 105, 144, 16, extra=CENTRED)
        return poster("Evidence or legend?", body, (660, 170), f"{claim.says} {claim.known}")
