"""Every preset with every option, for the tests that hold the fast path to the engine."""

import random
from contextlib import suppress

from domino import RulesError
from domino.engine.presets import PRESETS
from domino.engine.rules import CHOICES, OPTIONS

SEATINGS = [{}, {"players": 3}, {"players": 4}, {"players": 4, "teams": True}]
VALUES = {
    "hand_size": [1, 2, 4, 7, 14],
    "target": [None, 30],
    "highest": [2, 3, 4, 5, 7, 8, 9],
    "winner_opens": [True],
    "draw": [True, False],
    **{name: CHOICES[name] for name in ("opening", "blocked_by", "rounding")},
}
assert {*VALUES, "players", "teams"} == set(OPTIONS), "A new option needs values here."


def playable(preset, changes):
    found = []
    for change in changes:
        with suppress(RulesError):
            found.append(preset.replace(**change))
    return list(dict.fromkeys(found))


def variants(preset):
    """A preset at each table, with each option changed alone, and with random mixtures."""
    rng = random.Random(preset.name)
    alone = [{name: value} for name, values in VALUES.items() for value in values]
    small = [{"highest": highest, "hand_size": highest} for highest in (2, 3)]
    mixed = [
        rng.choice(SEATINGS) | {name: rng.choice(VALUES[name]) for name in rng.sample([*VALUES], 5)}
        for _ in range(25)
    ]
    nines = [seating | {"highest": 9} for seating in SEATINGS]
    return playable(preset, SEATINGS + alone + small + nines + mixed)


GAMES = list(PRESETS.values())
