"""How long the exact chances of hidden tiles take: usually, and at worst."""

import random
import statistics
import time

import numpy as np

from domino import BLOCK, CLASSIC, KOZEL, TELEPHONE, Round
from domino.chance.hidden import holders as hidden

GAMES = [
    KOZEL.replace(players=4, teams=True),
    BLOCK.replace(players=3),
    TELEPHONE,
    *(CLASSIC.replace(players=players) for players in (2, 3, 4)),
    CLASSIC.replace(players=4, hand_size=2),
    *(CLASSIC.replace(players=players, highest=9) for players in (2, 4)),
]
ROUNDS, HARDEST = 15, 5
SEARCHED = 1000


def played(rules, seed):
    game, rng = Round.deal(rules, seed=seed), random.Random(seed)
    while not game.is_over:
        game = game.play(rng.choice(game.legal_moves))
    return game


def doubt(game):
    """What makes a round hard: many turns on which an opponent kept tiles that were drawn."""
    kinds = "".join(step.move.kind[0] for step in game.history if step.seat)
    return kinds.count("ddl"), kinds.count("d")


def milliseconds(ask, games):
    """The time for seat 0's view at every moment of these rounds, with nothing remembered."""
    times = []
    for game in games:
        for moment in game.positions():
            view = moment.view(0)
            hidden._remembered.cache_clear()
            start = time.process_time()
            ask(view)
            times.append(1000 * (time.process_time() - start))
    return times


def sample(view):
    return hidden.sample_masks(view, 500, np.random.default_rng(1))


if __name__ == "__main__":
    print(f"Milliseconds a view, in {ROUNDS} random rounds; the goal is usually under 200.")
    print(f"The worst includes the {HARDEST} rounds with the most drawing out of {SEARCHED:,}.")
    print(f"{'':48}{'holders':>8}{'99%':>6}{'worst':>7}{'500 deals':>11}")
    for rules in GAMES:
        games = [played(rules, seed) for seed in range(SEARCHED if rules.draw else ROUNDS)]
        usual = milliseconds(hidden.holders, games[:ROUNDS])
        hard = milliseconds(hidden.holders, sorted(games, key=doubt)[-HARDEST:])
        print(
            f"{rules!r:48}{statistics.median(usual):8.1f}{np.percentile(usual, 99):6.0f}"
            f"{max(usual + hard):7.0f}{statistics.median(milliseconds(sample, games[:5])):11.1f}"
        )
