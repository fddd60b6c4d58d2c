"""Many rounds or matches at once."""

from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import Any, overload

import numpy as np

from domino.arguments import seeded, whole_number
from domino.chance.progress_bar import progress_bar
from domino.engine import Rules, Sheet, as_rules
from domino.errors import DominoError
from domino.strategy import bots
from domino.strategy.bots import Bot
from domino.strategy.fast.masks import Array
from domino.strategy.referee import as_bot, name_of
from domino.strategy.results import SimulatedMatches, SimulatedRounds
from domino.strategy.runs import RUN, Lineup, Run, as_index
from domino.text import N_, _, figure, quote

USUAL_ROUNDS = 100_000
MOST_ROUNDS = 10_000_000
MOST_MATCHES = 1_000_000
LONGEST_MATCH = 1000  # rounds
SEATS = (0, 1, 2, 3, None)  # by how an array holds each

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
        rounds = how_many(rounds, _("The number of rounds"), 1, MOST_ROUNDS)
        with progress_bar(rounds, _("rounds")) as bar:
            return play_rounds(lineup, rounds, rng, bar.update)
    if rounds is not USUAL_ROUNDS:
        raise DominoError("Give rounds or matches, not both: a match takes the rounds it needs.")
    matches = how_many(matches, _("The number of matches"), 1, MOST_MATCHES)
    with progress_bar(matches, _("matches")) as bar:
        return _play_matches(lineup, matches, rng, bar.update)


def how_many(number: Any, what: str, least: int, most: int) -> int:
    """A number of rounds or matches, once it is known to be possible. `1e6` is a whole number."""
    if isinstance(number, float) and number.is_integer():
        number = int(number)
    return whole_number(number, what, least, most)


def play_rounds(lineup: Lineup, rounds: int, rng: Random, tick: Tick) -> SimulatedRounds:
    """Play rounds that have nothing to do with each other."""
    sizes = [min(RUN, rounds - start) for start in range(0, rounds, RUN)]
    runs = [Run(lineup, rng.getrandbits(64), np.full(size, -1, np.int8)) for size in sizes]
    return SimulatedRounds(runs, [run.play(tick) for run in runs])


def _play_matches(lineup: Lineup, matches: int, rng: Random, tick: Tick) -> SimulatedMatches:
    """Play the first round of many matches, then the second of those that go on, and so on."""
    rules, size = lineup.rules, RUN if lineup.is_fast else 1
    runs: list[tuple[Run, Array]] = []
    scored, played, finished = np.zeros(rules.sides, np.int64), 0, []
    for start in range(0, matches, size):
        going = np.arange(min(size, matches - start), dtype=np.int32)
        sheets = [Sheet.empty(rules)] * len(going)
        while len(going):
            if sheets[going[0]].played == LONGEST_MATCH:
                said = N_("After {most} rounds, a match to {target} had still not ended.")
                raise _too_long(said, rules)
            _refuse_the_hopeless(rules, int(scored.max()), played)
            run = Run.following(lineup, rng.getrandbits(64), [sheets[at] for at in going.tolist()])
            runs.append((run, start + going))
            rows = run.play(lambda done: None)
            scored, played = scored + rows.scores.sum(axis=0), played + len(going)
            columns = going, rows.seat, rows.eggs, rows.opener, rows.last, rows.scores
            for at, seat, eggs, opener, last, *scores in np.column_stack(columns).tolist():
                sheets[at] = sheets[at].after(scores, SEATS[seat], eggs, opener, SEATS[last])
            going = going[[not sheets[at].is_over for at in going.tolist()]]
            tick(len(run.first) - len(going))
        ends = [(s.played, as_index(s.winner), as_index(s.goat), *s.totals) for s in sheets]
        finished.append(np.array(ends, np.int32))
    return SimulatedMatches(runs, np.concatenate(finished))


def _refuse_the_hopeless(rules: Rules, scored: int, played: int) -> None:
    """Stop as soon as the target is out of reach even at twice the best side's pace so far.

    The side is first given one round worth four whole sets, so that a slow start proves nothing.
    """
    gift = 4 * (rules.tiles.pips + rules.lone_blank + rules.lone_six + rules.out_bonus)
    if rules.target and rules.target * (played + 1) > LONGEST_MATCH * (gift + 2 * scored):
        said = N_("A match to {target} would take more than {most} rounds, which is the limit.")
        raise _too_long(said, rules)


def _too_long(sentence: str, rules: Rules) -> DominoError:
    advice = _("Choose a lower target, or rules in which more points are scored.")
    said = _(sentence, target=quote(rules.target), most=figure(LONGEST_MATCH))
    return DominoError(f"{said} {advice}")


def _lineup(rules: Rules, players: Players) -> Lineup:
    if isinstance(players, int):
        raise DominoError(
            "Here players is a list of bots. For a table of {n}, change the rules: "
            "rules.replace(players={n}).",
            n=players,
        )
    if players is None or isinstance(players, str) or callable(players):
        players = [bots.random if players is None else players] * rules.players
    if not isinstance(players, Iterable) or isinstance(players, Mapping | set):
        raise DominoError(
            "players is a list with a bot for each seat, not {value}.", value=quote(players)
        )
    seated = tuple(map(as_bot, players))
    if len(seated) != rules.players:
        said = _(
            "These rules are for {n} players, so they need {n} bots, one a seat, not {given}.",
            n=rules.players,
            given=len(seated),
        )
        pairs = _("Partners sit opposite: [ours, theirs, ours, theirs].")
        raise DominoError(f"{said} {pairs}" if rules.teams else said)
    return Lineup(rules, seated, tuple(map(name_of, seated)))
