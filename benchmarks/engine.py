"""Random four-player Block rounds in the engine, as a ratio to the `dominoes` package."""

import random
import statistics
import time

import dominoes

from domino import BLOCK, Round, bots, simulate

RULES = BLOCK.replace(players=4, teams=True)


def ours(rounds):
    rng = random.Random(1)
    for seed in range(rounds):
        game = Round.deal(RULES, seed=seed)
        while not game.is_over:
            game = game.play(bots.random(game.view(game.turn), rng))
        assert game.result is not None


def own_bot(rounds):
    """A learner's bot, which the fast path does not know, with all that a simulation records."""
    simulate(RULES, rounds, lambda view, rng: rng.choice(view.legal_moves))


def theirs(rounds):
    """The yardstick for every benchmark of speed."""
    rng = random.Random(1)
    for _ in range(rounds):
        game = dominoes.Game.new()
        while game.result is None:
            game.make_move(*rng.choice(game.valid_moves))


def rate(play, rounds):
    """Rounds a second of processor time."""
    start = time.process_time()
    play(rounds)
    return rounds / (time.process_time() - start)


if __name__ == "__main__":
    for name, play in (("the engine", ours), ("a learner's bot", own_bot)):
        pairs = [(rate(play, 1000), rate(theirs, 2000)) for _ in range(9)]
        mine, yardstick = map(statistics.median, zip(*pairs, strict=True))
        ratio = statistics.median(one / other for one, other in pairs)
        print(f"{name:16}{mine:7,.0f} rounds a second, dominoes {yardstick:7,.0f}: {ratio:.2f}")
