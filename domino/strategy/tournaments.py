"""Tournaments: every pair of bots plays the same deals twice, with seats swapped."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import combinations, permutations
from random import Random
from typing import Any

import numpy as np

from domino.arguments import clean_text, seeded
from domino.chance.estimates import Estimate, estimate, grouped_share
from domino.chance.progress_bar import progress_bar
from domino.engine import Match, Plottable, Round, Rules, as_rules, game_name
from domino.errors import DominoError
from domino.strategy.bots import Bot
from domino.strategy.playouts import lead
from domino.strategy.referee import as_bot, name_of
from domino.strategy.results import SimulatedRounds, row_number
from domino.strategy.runs import Lineup
from domino.strategy.simulator import how_many, play_rounds
from domino.text import N_, _, ngettext, quote

MOST_BOTS = 8
MOST_ROUNDS = 1_000_000

Entrants = Iterable[Bot | str] | Mapping[str, Bot | str]


@dataclass(frozen=True, repr=False)
class Duel:
    """How the bot called `name` did against its `rival`."""

    name: str
    rival: str
    wins: Estimate  # its share of the rounds that had a winner
    points: Estimate | None  # its lead in points a round, in a game with points
    _legs: tuple[SimulatedRounds, SimulatedRounds] = field(compare=False)

    @staticmethod
    def of(name: str, rival: str, first: SimulatedRounds, second: SimulatedRounds) -> Duel:
        """Sum up two legs. The bot has the even seats in the first and the odd in the second."""
        rules, wins, decided, points = first.rules, [], [], []
        for parity, leg in enumerate((first, second)):
            sides = list(range(parity, rules.sides, 2))
            points.append(ahead := lead(rules, leg.scores, sides))
            # Where only the count scores, going out wins nothing: the higher score does.
            wins.append(np.isin(leg.winner, sides) if rules.fish_matters else ahead > 0)
            decided.append(leg.winner >= 0 if rules.fish_matters else ahead != 0)
        # The two rounds of a deal share its luck, so errors are taken over deals.
        share = grouped_share(np.sum(wins, axis=0), np.sum(decided, axis=0))
        margin = estimate(np.mean(points, axis=0)) if rules.has_points else None
        return Duel(name, rival, share, margin, (first, second))

    @property
    def worth(self) -> Estimate:
        """The figure that counts in this game."""
        return self.points if self.points and self._legs[0].rules.scorer else self.wins

    def round(self, number: int) -> Round:
        """Rounds 0 and 1 are one deal, 2 and 3 the next. The bot is A in the even ones."""
        deal, leg = divmod(row_number(number, 2 * len(self._legs[0]), _("A round's number")), 2)
        return self._legs[leg].round(deal)

    def __repr__(self) -> str:
        wins = _("{name} against {rival}: {wins} of decided rounds", **vars(self))
        both = _(
            "{name} against {rival}: {wins} of decided rounds, "
            "and a lead of {points} points a round",
            **vars(self),
        )
        return both if self.points else wins


class Tournament(Plottable):
    """The duels of every pair of bots. `tournament[one, other]` takes bots or their names."""

    _drawn_by = "plots.simulations"

    def __init__(self, bots: dict[str, Bot], legs: dict[tuple[str, str], SimulatedRounds]) -> None:
        self._bots = bots
        self._duels = {(a, b): Duel.of(a, b, legs[a, b], legs[b, a]) for a, b in legs}
        leg = next(iter(legs.values()))
        self.rules, self.rounds = leg.rules, 2 * len(leg)

    @property
    def ranking(self) -> tuple[str, ...]:
        """The bots' names, best first: by points where the count scores, and elsewhere by wins."""
        duels = self._duels.values()
        totals = {name: sum(d.worth.value for d in duels if d.name == name) for name in self._bots}
        return tuple(sorted(totals, key=lambda name: -totals[name]))

    @property
    def duels(self) -> tuple[Duel, ...]:
        """Each pair once, told from the side of the bot that ranks higher."""
        return tuple(self._duels[pair] for pair in combinations(self.ranking, 2))

    def to_pandas(self) -> Any:
        """A DataFrame with a row a duel. `low` and `high` are the ends of each 95% interval."""
        import pandas as pd

        return pd.DataFrame(self)

    def __iter__(self) -> Iterator[dict[str, object]]:
        """The rows of that table."""
        for duel in self.duels:
            row: dict[str, object] = {"bot": duel.name, "rival": duel.rival}
            for name, it in (("wins", duel.wins), ("points", duel.points)):
                if it:
                    row |= {name: it.value, f"{name}_low": it.low, f"{name}_high": it.high}
            yield row | {"rounds": self.rounds}

    def __getitem__(self, pair: tuple[Bot | str, Bot | str]) -> Duel:
        for (name, rival), duel in self._duels.items():
            ways = [(a, b) for a in (name, self._bots[name]) for b in (rival, self._bots[rival])]
            if pair in ways:
                return duel
        said = N_("Name two bots that played, as in {pair}. The bots are {bots}.")
        raise DominoError(said, pair=list(self._bots)[:2], bots=", ".join(self._bots))

    def __repr__(self) -> str:
        rounds, game = ngettext("{n} round", "{n} rounds", self.rounds), game_name(self.rules)
        title = _("{game}, {rounds} a pair, with 95% intervals", game=game, rounds=rounds)
        return "\n  ".join([title, *map(repr, self.duels)])


def tournament(
    rules: Rules, bots: Entrants, rounds: int = 1000, seed: int | None = 1
) -> Tournament:
    """Play `rounds` rounds between each two `bots`, a list or a dict by name.

    One bot takes seats A and C and the other B and D; then they swap and play the same deal.
    """
    rules, entrants = as_rules(rules), _entrants(bots)
    deals, odd = divmod(how_many(rounds, _("The number of rounds"), 2, MOST_ROUNDS), 2)
    if odd:
        raise DominoError("Every deal is played twice, so make it {n} rounds.", n=2 * deals + 2)
    pairs = list(permutations(entrants, 2))
    shared, legs = seeded(seed).getrandbits(64), {}
    with progress_bar(deals * len(pairs), _("rounds")) as bar:
        for pair in pairs:
            names = (pair * 2)[: rules.players]
            lineup = Lineup(rules, tuple(entrants[name] for name in names), names)
            legs[pair] = play_rounds(lineup, Match(rules), deals, Random(shared), bar.update)
    return Tournament(entrants, legs)


def _entrants(bots: Entrants) -> dict[str, Bot]:
    if isinstance(bots, str) or callable(bots):
        bots = [bots]
    if not isinstance(bots, Iterable):
        raise DominoError(
            "Give a list of bots, such as [mine, bots.random], not {value}.", value=quote(bots)
        )
    if isinstance(bots, Mapping):
        named = [(clean_text(name, _("A bot's name")), as_bot(bot)) for name, bot in bots.items()]
    else:
        named = [(name_of(bot), bot) for bot in map(as_bot, bots)]
    if not 2 <= len(named) <= MOST_BOTS:
        raise DominoError(
            "A tournament is for 2 to {most} bots, not {n}.", most=MOST_BOTS, n=len(named)
        )
    entrants: dict[str, Bot] = {}
    for name, bot in named:
        choices = (name, *(f"{name} {copy}" for copy in range(2, MOST_BOTS + 1)))
        entrants[next(choice for choice in choices if choice not in entrants)] = bot
    return entrants
