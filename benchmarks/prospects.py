"""How well a match's rest is judged from its totals, and what playing for the match is worth."""

from dataclasses import replace
from random import Random

import numpy as np

from domino import COURTYARD_KOZEL, FIVES_AND_THREES, MUGGINS, PARTNERSHIP, Match, bots, simulate
from domino.chance.estimates import estimate
from domino.engine import Standing
from domino.strategy.prospects import chance
from domino.strategy.referee import play_out

GAMES = (COURTYARD_KOZEL, PARTNERSHIP, FIVES_AND_THREES, MUGGINS)


def error(rules, matches=1500):
    """The largest gap between the formula and how matches end, over tenths of its chances."""
    sim, said, won = simulate(rules, matches=matches, players=bots.doubles_first), [], []
    for row in range(matches):
        for sheet in sim.match(row).sheets[1:-1]:
            said.append(chance(sheet, 0))
            won.append(sim.winner[row] == 0)
    said, won = np.array(said), np.array(won)
    tenths = np.array_split(said.argsort(), 10)
    return max(abs(said[rows].mean() - won[rows].mean()) for rows in tenths)


def blind(view, rng):
    """The expert, who is not told the totals."""
    return bots.expert(replace(view, before=Standing()), rng)


def endgames(rules, totals, deals=150):
    """The expert's share of matches against its blind self. Each deal is played from both seats."""
    shares = []
    for seed in range(deals):
        wins = []
        for side in (0, 1):
            players = [bots.expert if seat % 2 == side else blind for seat in range(rules.players)]
            match, rng = Match(rules, totals=totals), Random(seed)
            while not match.is_over:
                game = match.deal(1000 * seed + len(match.rounds))
                match = match.add(play_out(game, players, game.names, rng))
            wins.append(match.winner == side)
        shares.append(np.mean(wins))
    return estimate(100 * np.array(shares))


if __name__ == "__main__":
    for rules in GAMES:
        print(f"{rules.name}: the formula is off by at most {error(rules):.1%}", flush=True)
    for rules, totals in ((FIVES_AND_THREES, (50, 50)), (COURTYARD_KOZEL, (88, 88))):
        print(f"{rules.name} from {totals}: {endgames(rules, totals)} per cent", flush=True)
