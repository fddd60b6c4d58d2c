"""Sort claims about the past into evidence and legend."""

import textwrap

from domino.drawing import Still, svg
from domino.text import N_, _
from domino.widgets.activities.activity import CENTRED, Activity, poster
from domino.widgets.activities.history import CLAIMS, SIGNS, Claim

_PILES = {"evidence": N_("Evidence"), "uncertain": N_("Uncertain"), "legend": N_("Legend")}
_NEEDS = {
    "evidence": N_("Evidence needs a record or an object that backs the claim up."),
    "uncertain": N_(
        "Uncertain is for rival explanations, when none has better support than the rest."
    ),
    "legend": N_("A legend is a tale with nothing to back it up."),
}


class EvidenceOrLegend(Activity):
    """Read a claim and what is known about it, and choose its pile."""

    template, total = "claims.html", len(CLAIMS)

    def on_again(self, _value: str) -> None:
        """Shuffle the claims and begin again."""
        self.waiting = self.chance.sample(list(CLAIMS.values()), len(CLAIMS))
        self.sorted: list[Claim] = []
        self.missed: set[Claim] = set()
        self.say(_("Read the claim and the clue. Which pile does the card belong on?"))

    def on_pile(self, kind: str) -> None:
        """Try the claim on a pile."""
        if not self.waiting:
            return
        claim = self.waiting[-1]
        if kind != claim.kind:
            self.missed.add(claim)
            self.say(" ".join([_(_NEEDS[kind]), _("Look at the clue again."), _(claim.why)]), "bad")
            return
        self.sorted.append(self.waiting.pop())
        words = N_("“{claim}” {pile}, yes. {why}")
        self.say(_(words, claim=_(claim.says), pile=_(_PILES[kind]), why=_(claim.why)), "good")
        for claim in self.waiting[-1:]:
            self.announce(_("Next: {claim} {clue}", claim=_(claim.says), clue=_(claim.known)))

    @property
    def piles(self) -> dict[str, str]:
        """The label of each kind's pile."""
        return {kind: " ".join([sign, _(_PILES[kind])]) for kind, sign in SIGNS.items()}

    def still(self) -> Still:
        """One card over the three piles."""
        says, clue = _(CLAIMS["polo"].says), _(CLAIMS["polo"].known)
        body = f'<rect x="90" width="480" height="104" rx="10" fill="{svg.IVORY.body}"/>'
        body += svg.text(says, 330, 28, 18, svg.IVORY.pips, CENTRED)
        for row, line in enumerate(textwrap.wrap(_("Clue: {clue}", clue=clue), 50)):
            body += svg.text(line, 330, 58 + 22 * row, 15, svg.IVORY.pips, 'text-anchor="middle"')
        for at, label in enumerate(self.piles.values()):
            box = f'x="{at * 225}" y="122" width="210" height="44" rx="8"'
            body += f'<rect {box} fill="#144536" stroke="#fff6"/>'
            body += svg.text(label, at * 225 + 105, 144, 16, extra=CENTRED)
        return poster(_("Evidence or legend?"), body, (660, 170), f"{says} {clue}")
