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
    "redeal_at": [None, 3],
    "lone_blank": [0, 10],
    "lone_six": [50],
    "open_at": [0, 13],
    "remember": [False],
    "eggs": [True, False],
    "draw": [True, False],
    **CHOICES,
    "opening": [*CHOICES["opening"], "2-1"],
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
