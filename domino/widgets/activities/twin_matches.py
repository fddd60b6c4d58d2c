"""The same shuffles played under two sets of rules, and the first place where the games part."""

from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from domino.engine import Hand, Match, Round, Rules, sheet_words, wording
from domino.text import _, listed, ngettext

MOST_ROUNDS = 30  # of one match, however far off its target is
ROUNDS_SEARCHED = 300


class Played(NamedTuple):
    """Every position of a round, and the score sheet before and after it."""

    line: list[Round]
    before: Match
    after: Match
    is_redealt: bool  # whether the first shuffle gave somebody too many doubles


class Parting(NamedTuple):
    """After so many `moves` of a round, what is true on each side."""

    round: int
    moves: int
    facts: tuple[str, str]


def played(rules: Rules, seed: int) -> Iterator[Played]:
    """The rounds of a match, played heaviest first, so that only the rules make games differ."""
    sheet = Match(rules)
    while not sheet.is_over and len(sheet.rounds) < MOST_ROUNDS:
        line = [sheet.deal(shuffle := seed + 1_000_000 * len(sheet.rounds))]
        first = Round.deal(rules.replace(redeal_at=None), shuffle) if rules.redeal_at else line[0]
        while not line[-1].is_over:
            heaviest = max(line[-1].legal_moves, key=lambda move: Hand(move.tiles).pips)
            line.append(line[-1].play(heaviest))
        before, sheet = sheet, sheet.add(line[-1])
        yield Played(line, before, sheet, first.hands != line[0].hands)


def told(game: Round) -> str:
    """The last move with its end, and its points."""
    if not game.history:
        return _("The tiles are dealt.")
    step, player = game.history[-1], game.names[game.history[-1].seat]
    words = [wording.step(step, game.rules, game.names)]
    if step.move.end and len(step.move.tiles) == 1:
        move = wording.move_name(step.move, game.rules)
        words = [_("{player} lays {move}.", player=player, move=move)]
    if step.points:
        words.append(_("{player} scores {points}.", player=player, points=step.points))
    return " ".join(words)


def first_parting(rules: tuple[Rules, Rules], seed: int) -> Parting | None:
    """Where two matches first differ."""
    return next(filter(None, _partings(rules, seed)), None)


def deal_that_parts(rules: tuple[Rules, Rules], after: int) -> int | None:
    """The next seed on which the games part, if a short search finds one."""
    rounds = ((seed, found) for seed in count(after + 1) for found in _partings(rules, seed))
    return next((seed for seed, found in islice(rounds, ROUNDS_SEARCHED) if found), None)


def _partings(rules: tuple[Rules, Rules], seed: int) -> Iterator[Parting | None]:
    """For each round, where its two plays first differ."""
    for one, other in zip(*(played(each, seed) for each in rules), strict=False):
        differences = (
            Parting(len(one.before.rounds), moves, pair)
            for moves, (mine, theirs) in enumerate(zip(one.line, other.line, strict=False))
            for pair in zip(_facts(mine, one), _facts(theirs, other), strict=True)
            if pair[0] != pair[1]
        )
        yield next(differences, None)


def _facts(game: Round, within: Played) -> Iterator[str]:
    """What is so in a position, in the order in which a difference is worth telling."""
    rules, result = game.rules, game.result
    if not game.history:
        yield ngettext(
            "{players} players take {size} each from {n} tile.",
            "{players} players take {size} each from {n} tiles.",
            len(rules.tiles),
            players=rules.players,
            size=rules.hand_size,
        )
        yield _("They play in pairs.") if rules.teams else _("Each plays alone.")
        again = _("A hand had too many doubles, so they dealt again.")
        yield again if within.is_redealt else _("They keep the first deal.")
        holds = zip(game.names, game.hands, strict=True)
        yield from (_("{player} holds {tiles}.", player=name, tiles=hand) for name, hand in holds)
        return
    yield told(game)
    yield _("Open ends: {ends}.", ends=listed(map(wording.end_name, game.ends)))
    yield _("The round is over.") if result else _("The round goes on.")
    if result:
        sides = wording.side_names(rules, game.names)
        if result.winner is None or (result.blocked and not rules.fish_matters):
            yield _("The round goes to nobody.")
        else:
            yield _("The round goes to {side}.", side=sides[result.winner])
        awards = [f"{sides[each.side]}: +{each.points}." for each in result.awards]
        yield " ".join(awards) or _("Nobody adds any points.")
        totals = wording.by_side(rules, game.names, within.after.totals)
        waiting = sheet_words.unwritten(within.after.sheet, game.names)
        yield " ".join([_("The totals are now: {totals}.", totals=totals), *waiting])
        yield _("The match is over.") if within.after.is_over else _("The match goes on.")
        yield sheet_words.standing(within.after.sheet, game.names) if within.after.is_over else ""
