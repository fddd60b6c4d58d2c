"""What is said about the history of dominoes, how well each claim stands, and who says it."""

import tomllib
from collections.abc import Sequence
from typing import NamedTuple

from domino.challenges.syllabus import SHIPPED
from domino.text import N_

SIGNS = {"evidence": "●", "uncertain": "◆", "legend": "○"}  # by kind
KINDS = {  # by standing
    N_("established"): "evidence",
    N_("well attested"): "evidence",
    N_("uncertain"): "uncertain",
    N_("a story"): "legend",
    N_("legend"): "legend",
}


class Claim(NamedTuple):
    """Something that people say, what is `known` about it, and `why` that gives its `standing`."""

    says: str
    standing: str
    known: str
    why: str
    source: str

    @property
    def kind(self) -> str:
        """Evidence, uncertain or legend."""
        return KINDS[self.standing]

    @property
    def sign(self) -> str:
        """What marks its kind without colour."""
        return SIGNS[self.kind]


class Milestone(NamedTuple):
    """A stop on the timeline. Its first and last `years` place its mark, if we have a date."""

    when: str
    title: str
    story: str
    claim: Claim
    years: Sequence[int] = ()


_FILE = tomllib.loads((SHIPPED / "history.toml").read_text(encoding="utf-8"))
CLAIMS = {id: Claim(**claim) for id, claim in _FILE["claim"].items()}
EVENTS = [Milestone(**event | {"claim": CLAIMS[event["claim"]]}) for event in _FILE["event"]]
