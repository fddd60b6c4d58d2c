"""Many rounds or matches at once."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import Any, overload

import numpy as np

from domino.arguments import seeded, whole_number
from domino.chance.progress_bar import progress_bar
from domino.engine.presets import as_rules
from domino.engine.rules import Rules
from domino.errors import DominoError
from domino.strategy import bots
from domino.strategy.bots import Bot
from domino.strategy.fast.masks import Array
from domino.strategy.referee import as_bot, name_of
from domino.strategy.results import SimulatedMatches, SimulatedRounds
from domino.strategy.runs import RUN, Lineup, Run
from domino.text import quote

__all__ = ["simulate"]

USUAL_ROUNDS = 100_000
MOST_ROUNDS = 10_000_000
MOST_MATCHES = 1_000_000
LONGEST_MATCH = 1000  # rounds
_SHORTEN = "Choose a lower target, or rules in which more points are scored."

Players = Iterable[Bot | str] | Bot | str | None
Tick = Callable[[int], object]


@overload
def simulate(
    rules: Rules, rounds: int = ..., players: Players = ..., seed: int | None = ...
) -> SimulatedRounds: ...
@overload
def simulate(
    rules: Rules, *, matches: int, players: Players = ..., seed: int | None = ...
) -> SimulatedMatches: ...
def simulate(
    rules: Rules,
    rounds: int = USUAL_ROUNDS,
    players: Players = None,
    seed: int | None = 1,
    *,
    matches: int | None = None,
) -> SimulatedRounds | SimulatedMatches:
    """Have bots play many rounds, or with `matches=` whole matches. `players` is a bot a seat.

    >>> from domino import KOZEL
    >>> simulate(KOZEL, rounds=1000).scores.shape
    (1000, 2)
    """
    lineup, rng = _lineup(as_rules(rules), players), seeded(seed)
    if matches is None:
        rounds = how_many(rounds, "rounds", 1, MOST_ROUNDS)
        with progress_bar(rounds, "rounds") as bar:
            return play_rounds(lineup, rounds, rng, bar.update)
    if rounds is not USUAL_ROUNDS:
        raise DominoError("Give rounds or matches, not both: a match takes the rounds it needs.")
    matches = how_many(matches, "matches", 1, MOST_MATCHES)
    with progress_bar(matches, "matches") as bar:
        return _play_matches(lineup, matches, rng, bar.update)


def how_many(number: Any, what: str, least: int, most: int) -> int:
    """A number of rounds or matches, once it is known to be possible. `1e6` is a whole number."""
    if isinstance(number, float) and number.is_integer():
        number = int(number)
    return whole_number(number, f"The number of {what}", least, most)


def play_rounds(lineup: Lineup, rounds: int, rng: Random, tick: Tick) -> SimulatedRounds:
    """Play rounds that have nothing to do with each other."""
    sizes = [min(RUN, rounds - start) for start in range(0, rounds, RUN)]
    runs = [Run(lineup, rng.getrandbits(64), np.full(size, -1, np.int8)) for size in sizes]
    return SimulatedRounds(runs, [run.play(tick) for run in runs])


def _play_matches(lineup: Lineup, matches: int, rng: Random, tick: Tick) -> SimulatedMatches:
    """Play the first round of many matches, then the second of those that go on, and so on."""
    rules, size = lineup.rules, RUN if lineup.is_fast else 1
    totals = np.zeros((matches, rules.sides), np.int32)
    last_winner = np.full(matches, -1, np.int8)
    runs: list[tuple[Run, Array]] = []
    scored, played = np.zeros(rules.sides, np.int64), 0
    for start in range(0, matches, size):
        going = np.arange(start, min(start + size, matches), dtype=np.int32)
        for _ in range(LONGEST_MATCH):
            _refuse_the_hopeless(rules, int(scored.max()), played)
            first = last_winner[going] if rules.winner_opens else np.full(len(going), -1, np.int8)
            runs.append((run := Run(lineup, rng.getrandbits(64), first), going))
            rows = run.play(lambda _: None)
            last_winner[going] = rows.seat
            totals[going] += rows.scores
            scored, played = scored + rows.scores.sum(axis=0), played + len(going)
            second, top = np.sort(totals[going], axis=1)[:, -2:].T
            over = (rules.target is None) | (top >= (rules.target or 0)) & (top > second)
            tick(int(over.sum()))
            if not len(going := going[~over]):
                break
        else:
            raise DominoError(
                f"After {LONGEST_MATCH:,} rounds, a match to {rules.target} had still not ended. "
                f"{_SHORTEN}"
            )
    return SimulatedMatches(runs, totals, last_winner)


def _refuse_the_hopeless(rules: Rules, scored: int, played: int) -> None:
    """Stop as soon as the target is out of reach even at twice the best side's pace so far.

    The side is first given one round worth four whole sets, so that a slow start proves nothing.
    """
    gift = 4 * (rules.tiles.pips + rules.lone_blank)
    if rules.target and rules.target * (played + 1) > LONGEST_MATCH * (gift + 2 * scored):
        raise DominoError(
            f"A match to {quote(rules.target)} would take more than {LONGEST_MATCH:,} rounds, "
            f"which is the limit. {_SHORTEN}"
        )


def _lineup(rules: Rules, players: Players) -> Lineup:
    if players is None:
        players = bots.random
    if isinstance(players, int):
        raise DominoError(
            f"Here players is a list of bots. For a table of {players}, change the rules: "
            f"rules.replace(players={players})."
        )
    if isinstance(players, str) or callable(players):
        players = [players] * rules.players
    if not isinstance(players, Iterable) or isinstance(players, Mapping | set):
        raise DominoError(f"players is a list with a bot for each seat, not {quote(players)}.")
    seated = tuple(map(as_bot, players))
    if len(seated) != rules.players:
        pairs = " Partners sit opposite: [ours, theirs, ours, theirs]." if rules.teams else ""
        raise DominoError(
            f"These rules are for {rules.players} players, so they need {rules.players} bots, "
            f"one a seat, not {len(seated)}.{pairs}"
        )
    return Lineup(rules, seated, tuple(map(name_of, seated)))
