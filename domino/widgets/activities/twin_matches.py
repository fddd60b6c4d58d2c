"""The same shuffles played under two sets of rules, and the first place where the games part."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from domino.engine import wording
from domino.engine.match import Match
from domino.engine.moves import Move
from domino.engine.round import Round
from domino.engine.rules import Rules
from domino.text import listed

MOST_ROUNDS = 30  # of one match, however far off its target is
ROUNDS_SEARCHED = 300


class Played(NamedTuple):
    """Every position of a round, and the score sheet before and after it."""

    line: list[Round]
    before: Match
    after: Match


class Parting(NamedTuple):
    """After so many `moves` of a round, what is true on each side."""

    round: int
    moves: int
    facts: tuple[str, str]


def heaviest_move(game: Round) -> Move:
    """Lay as many pips as you can. It uses no chance, so only the rules can make games differ."""
    return max(game.legal_moves, key=lambda move: sum(tile.pips for tile in move.tiles))


def played(rules: Rules, seed: int) -> Iterator[Played]:
    """The rounds of a match. A round's shuffle depends only on the seed and its number."""
    sheet = Match(rules)
    while not sheet.is_over and len(sheet.rounds) < MOST_ROUNDS:
        line = [sheet.deal(seed + 1_000_000 * len(sheet.rounds))]
        while not line[-1].is_over:
            line.append(line[-1].play(heaviest_move(line[-1])))
        before, sheet = sheet, sheet.add(line[-1])
        yield Played(line, before, sheet)


def told(game: Round) -> str:
    """The last move, and its points."""
    if not game.history:
        return "The tiles are dealt."
    step, rules = game.history[-1], game.rules
    words = wording.step(step, rules, game.names)
    if step.move.end and len(step.move.tiles) == 1:
        words = f"{words[:-1]} {step.move.end}."
    points = f"{game.names[step.seat]} scores {step.points}." if step.points else ""
    return f"{words} {points}".strip()


def parting(one: Played, other: Played) -> Parting | None:
    """Where two plays of one round first differ."""
    number = len(one.before.rounds)
    for moves, (mine, theirs) in enumerate(zip(one.line, other.line, strict=False)):
        for ours, yours in zip(_facts(mine, one), _facts(theirs, other), strict=True):
            if ours != yours:
                return Parting(number, moves, (ours, yours))
    return None


def first_parting(rules: tuple[Rules, Rules], seed: int) -> tuple[Parting | None, int]:
    """Where two matches first differ, and how many rounds it took to see."""
    rounds = 0
    for one, other in zip(*(played(each, seed) for each in rules), strict=False):
        rounds += 1
        if found := parting(one, other):
            return found, rounds
    return None, rounds


def deal_that_parts(rules: tuple[Rules, Rules], after: int) -> int | None:
    """The next seed on which the games part, if a short search finds one."""
    rounds = 0
    for seed in range(after + 1, after + 1 + ROUNDS_SEARCHED):
        found, more = first_parting(rules, seed)
        rounds += more
        if found or rounds >= ROUNDS_SEARCHED:
            return seed if found else None
    return None


def _facts(game: Round, within: Played) -> Iterator[str]:
    """What is so in a position, in the order in which a difference is worth telling."""
    rules, result = game.rules, game.result
    if not game.history:
        yield f"{rules.players} players take {rules.hand_size} each from {len(rules.tiles)} tiles."
        yield "They play in pairs." if rules.teams else "Each plays alone."
        return
    yield told(game)
    yield f"Open ends: {listed(game.ends)}."
    if not result:
        yield "The round goes on."
        return
    yield "The round is over."
    winner = result.winner
    side = "nobody" if winner is None else wording.side_name(winner, rules, game.names)
    yield f"The round goes to {side}."
    awards = (
        f"{wording.side_name(each.side, rules, game.names)}: +{each.points}."
        for each in result.awards
    )
    yield " ".join(awards) or "Nobody adds any points."
    yield "The match is over." if within.after.is_over else "The match goes on."
    yield wording.standing(within.after) if within.after.is_over else ""
