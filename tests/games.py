"""Rules and random games for property tests. Everything here is seeded."""

import itertools
import random

from domino import Round, RulesError
from domino.engine.presets import PRESETS

SEATINGS = [{"players": 2}, {"players": 3}, {"players": 4}, {"players": 4, "teams": True}]
CHANGES = [
    {},
    {"hand_size": 3},
    {"target": 50},
    {"highest": 2, "hand_size": 1},
    {"highest": 4, "hand_size": 3},
    {"highest": 9},
    {"opening": "lowest-double"},
    {"opening": "highest-double"},
    {"opening": "any"},
    {"winner_opens": True},
    {"draw": False},
    {"draw": True},
    {"blocked_by": "tiles"},
    {"rounding": "nearest"},
    {"rounding": "up"},
    {"rounding": "muggins"},
    {"opening": "2-1"},
    {"next_opener": "last-tile"},
    {"next_opener": "rotate"},
    {"redeal_at": 3},
    {"blocked_by": "lightest-hand"},
    {"settlement": "winner-all", "rounding": "none"},
    {"settlement": "losers", "target": 40, "lone_blank": 10, "lone_six": 50},
    {"open_at": 20},
    {"open_at": 13, "remember": False},
    {"eggs": True},
]


def variations(preset):
    """A preset at every seating with each option changed, and with some changed together."""
    rng, found = random.Random(1), []
    seatings = [{"teams": False} | seating for seating in SEATINGS]
    mixes = [a | b | c for a, b, c in (rng.sample(CHANGES, 3) for _ in range(6))]
    for seating, change in itertools.product(seatings, CHANGES + mixes):
        try:
            found.append(preset.replace(**seating | change))
        except RulesError:
            continue
    return list(dict.fromkeys(found))


def play_out(game, seed):
    """Every position of a round played at random, with claims forgotten and called now and then."""
    rng, positions = random.Random(seed), [game]
    while not game.is_over:
        assert len(positions) < 500, "the round does not end"
        game = game.play(rng.choice(game.legal_moves), claim=rng.random() < 0.6)
        if game.unclaimed and rng.random() < 0.5:
            game = game.call_muggins((game.history[-1].seat + 1) % game.rules.players)
        positions.append(game)
    return positions


def random_round(rules, seed):
    """Every position of a shuffled round played at random."""
    return play_out(Round.deal(rules, seed=seed), seed)


GAMES = list(PRESETS.values())
