"""Many rounds or matches at once."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, overload

import numpy as np

from domino.arguments import seeded, whole_number
from domino.chance.progress_bar import progress_bar
from domino.engine import Match, Round, Rules, Sheet, Standing, View, as_rules
from domino.errors import DominoError
from domino.strategy import bots
from domino.strategy.bots import Bot
from domino.strategy.referee import as_bot, name_of
from domino.strategy.results import SimulatedMatches, SimulatedRounds
from domino.strategy.runs import RUN, Lineup, Run, as_index
from domino.strategy.starts import NewDeals, Resumed
from domino.text import N_, _, figure, quote

USUAL_ROUNDS = 100_000
MOST_ROUNDS = 10_000_000
MOST_MATCHES = 1_000_000
LONGEST_MATCH = 1000  # rounds
SEATS = (0, 1, 2, 3, None)  # by how an array holds each

Players = Iterable[Bot | str] | Bot | str | None
Position = Round | View | Match
Origin = Rules | Position
Tick = Callable[[int], object]


@overload
def simulate(
    rules: Origin, rounds: int = ..., players: Players = ..., seed: int | None = ...
) -> SimulatedRounds: ...
@overload
def simulate(
    rules: Origin, *, matches: int, players: Players = ..., seed: int | None = ...
) -> SimulatedMatches: ...
def simulate(
    rules: Origin,
    rounds: int = USUAL_ROUNDS,
    players: Players = None,
    seed: int | None = 1,
    *,
    matches: int | None = None,
) -> SimulatedRounds | SimulatedMatches:
    """Have bots play many rounds, or with `matches=` whole matches. `players` is a bot a seat.

    In place of rules, give a round, a seat's view or a match to play on from there.

    >>> from domino import KOZEL
    >>> simulate(KOZEL, rounds=1000).scores.shape
    (1000, 2)
    """
    start, rng = _unfinished(rules), seeded(seed)
    lineup = _lineup(start.rules, players)
    if matches is None:
        rounds = how_many(rounds, _("The number of rounds"), 1, MOST_ROUNDS)
        with progress_bar(rounds, _("rounds")) as bar:
            return play_rounds(lineup, start, rounds, rng, bar.update)
    if rounds is not USUAL_ROUNDS:
        raise DominoError("Give rounds or matches, not both: a match takes the rounds it needs.")
    matches = how_many(matches, _("The number of matches"), 1, MOST_MATCHES)
    with progress_bar(matches, _("matches")) as bar:
        return _play_matches(lineup, start, matches, rng, bar.update)


def how_many(number: Any, what: str, least: int, most: int) -> int:
    """A number of rounds or matches, once it is known to be possible. `1e6` is a whole number."""
    if isinstance(number, float) and number.is_integer():
        number = int(number)
    return whole_number(number, what, least, most)


def _unfinished(origin: Origin) -> Position:
    """Where play begins. Rules alone are a match with no round in it."""
    if getattr(origin, "__func__", None) is Round.view:
        raise DominoError("Say whose view it is, as in game.view(0).")
    if not isinstance(origin, Position):
        return Match(as_rules(origin))
    if origin.is_over and isinstance(origin, Match):
        raise DominoError("This match is over, so there is nothing left to play.")
    if origin.is_over:
        raise DominoError(
            "This round is over, so there is nothing left to play. "
            "Take an earlier moment of it, from game.positions()."
        )
    return origin


def play_rounds(
    lineup: Lineup, start: Position, rounds: int, rng: Random, tick: Tick
) -> SimulatedRounds:
    """Play rounds that have nothing to do with each other."""
    sizes = [min(RUN, rounds - done) for done in range(0, rounds, RUN)]
    runs = [Run(lineup, rng.getrandbits(64), _again(start, size)) for size in sizes]
    return SimulatedRounds(runs, [run.play(tick) for run in runs], start.names)


def _again(start: Position, times: int) -> NewDeals | Resumed:
    """The same position, or the next round of the same match, many times."""
    if not isinstance(start, Match):
        return Resumed(start, times)
    first, before = np.full(times, as_index(start.sheet.opener), np.int8), start.sheet.standing
    return NewDeals(start.rules, start.names, first, [before] * times if any(before) else ())


def _following(lineup: Lineup, names: tuple[str, ...], sheets: Sequence[Sheet]) -> NewDeals:
    """The next round of each of some matches."""
    first = np.array([as_index(sheet.opener) for sheet in sheets], np.int8)
    if lineup.is_fast and not lineup.rules.exact:
        return NewDeals(lineup.rules, names, first)
    known: dict[Standing, Standing] = {}  # a million matches share a few thousand standings
    standings = (sheet.standing for sheet in sheets)
    return NewDeals(lineup.rules, names, first, [known.setdefault(it, it) for it in standings])


def _play_matches(
    lineup: Lineup, start: Position, matches: int, rng: Random, tick: Tick
) -> SimulatedMatches:
    """Play the first round of many matches, then the second of those that go on, and so on."""
    rules, size = lineup.rules, RUN if lineup.is_fast else 1
    match = start if isinstance(start, Match) else _sheet_before(start)
    found = SimulatedMatches(match, matches)
    scored, played = np.zeros(rules.sides, np.int64), 0
    for done in range(0, matches, size):
        going = np.arange(min(size, matches - done), dtype=np.int32)
        sheets, rounds = [match.sheet] * len(going), _again(start, len(going))
        while len(going):
            if sheets[going[0]].played >= LONGEST_MATCH:
                said = N_("After {most} rounds, a match to {target} had still not ended.")
                raise _too_long(said, rules)
            _refuse_the_hopeless(rules, max(match.totals), int(scored.max()), played)
            run = Run(lineup, rng.getrandbits(64), rounds)
            found._add(run, done + going, rows := run.play(lambda done: None))
            scored, played = scored + rows.scores.sum(axis=0), played + len(going)
            columns = going, rows.seat, rows.eggs, rows.opener, rows.last, rows.scores
            for at, seat, eggs, opener, last, *scores in np.column_stack(columns).tolist():
                sheets[at] = sheets[at].after(scores, SEATS[seat], eggs, opener, SEATS[last])
            going = going[[not sheets[at].is_over for at in going.tolist()]]
            tick(len(rounds) - len(going))
            rounds = _following(lineup, match.names, [sheets[at] for at in going.tolist()])
        found._finish(done, sheets)
    return found


def _sheet_before(position: Round | View) -> Match:
    view = position.view(0) if isinstance(position, Round) else position
    return Match(view.rules, names=view.names, totals=view.before)


def _refuse_the_hopeless(rules: Rules, total: int, scored: int, played: int) -> None:
    """Stop as soon as the target is out of reach even at twice the best side's pace so far.

    The side is first given one round worth four whole sets, so that a slow start proves nothing.
    """
    gift = 4 * (rules.tiles.pips + rules.lone_blank + rules.lone_six + rules.out_bonus)
    if rules.target and (rules.target - total) * (played + 1) > LONGEST_MATCH * (gift + 2 * scored):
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
