"""Who plays whom in a class's tournament. Nobody meets twice, and nobody sits out twice."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from domino.engine import Rules, game_name
from domino.errors import DominoError
from domino.text import N_, _, listed

USUAL_MATCHES, MOST_MATCHES = 5, 9  # the chart has a column for each
ROUNDS = 3  # in a match


class Entrant(NamedTuple):
    """A pupil or a pair, with their number on the chart. With no class list they have no name."""

    number: int
    name: str


class Meeting(NamedTuple):
    """A match at one table."""

    match: int
    table: int
    sides: tuple[Entrant, Entrant]


class Fixtures(NamedTuple):
    """The entrants in the chart's order, and all their meetings."""

    rules: Rules
    entrants: list[Entrant]
    matches: int
    meetings: list[Meeting]

    @property
    def chart(self) -> dict[Entrant, list[tuple[int, Entrant] | None]]:
        """Each entrant's table and opponent in every match; None where they sit out."""
        rows: dict[Entrant, list[tuple[int, Entrant] | None]]
        rows = {entrant: [None] * self.matches for entrant in self.entrants}
        for match, table, (one, other) in self.meetings:
            rows[one][match - 1], rows[other][match - 1] = (table, other), (table, one)
        return rows

    @property
    def how_to_win(self) -> str:
        """What goes on a slip, and who has then won the match."""
        if not self.rules.has_points:
            return _("Tick who won each round. More ticks win.")
        if self.rules.defers_losses:
            return _("Write only the points that go on the sheet. The lower total wins.")
        low = N_("Write each round's points. The lower total wins.")
        high = N_("Write each round's points. The higher total wins.")
        return _(low if self.rules.has_penalties else high)


def draw(rules: Rules, names: Sequence[str], matches: int | None, seed: int) -> Fixtures:
    """The first matches of an all-play-all: one entrant stays put, and the rest go round."""
    rng = Random(f"{seed} tournament")
    entrants = [Entrant(*each) for each in enumerate(_sides(rules, names, rng), 1)]
    ring: list[Entrant | None] = [*rng.sample(entrants, len(entrants))]
    ring += [None] * (len(ring) % 2)
    most = min(MOST_MATCHES, len(ring) - 1)
    if matches is not None and not 1 <= matches <= most:
        fault = N_("--matches is from 1 to {most} for this class, not {given}.")
        raise DominoError(fault, most=most, given=matches)
    matches, meetings = matches or min(USUAL_MATCHES, most), []
    for match in range(1, matches + 1):
        facing = zip(ring[: len(ring) // 2], reversed(ring), strict=False)
        pairs = [(one, other) for one, other in facing if one and other]
        meetings += [Meeting(match, table, pair) for table, pair in enumerate(pairs, 1)]
        ring.insert(1, ring.pop())
    return Fixtures(rules, entrants, matches, meetings)


def _sides(rules: Rules, names: Sequence[str], rng: Random) -> Sequence[str]:
    """Pupils, or pairs drawn by lot. One who is left over joins a pair, and they take turns."""
    if rules.sides != 2:
        fault = N_("A tournament needs two sides at a table, and this {game} has {n}.")
        advice = _("For pairs, add {options}.", options="--rules players=4 teams=true")
        raise DominoError(f"{_(fault, game=game_name(rules), n=rules.sides)} {advice}")
    if len(names) < rules.players:
        fault = N_("A tournament of this game needs {least} pupils or more.")
        raise DominoError(fault, least=rules.players)
    if not rules.teams:
        return names
    lots, pairs = rng.sample(names, len(names)), len(names) // 2
    return [listed(filter(None, lots[at::pairs])) for at in range(pairs)]
