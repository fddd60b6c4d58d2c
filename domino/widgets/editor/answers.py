"""Answers about a possible position. Each is the engine's, whatever the face-down tiles are."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from math import comb
from typing import NamedTuple

from domino.engine import Hand, Left, Move, Result, Sheet, Step, Verdict, View, sheet_words, wording
from domino.errors import DominoError
from domino.support import require
from domino.text import N_, _, either, listed, ngettext
from domino.widgets.editor.position import Position

MOST_WAYS = comb(14, 7)  # to share out face-down tiles, that are gone through: a whole pair's


class Answer(NamedTuple):
    """What is said, a line at a time, and what that holds to be certain."""

    lines: Sequence[str]
    mood: str = "info"
    working: Sequence[str] = ()  # in smaller type
    verdict: Verdict | None = None  # on a move
    points: int | None = None  # that a legal move scores
    is_over: bool | None = None  # now, or after that move
    leaders: tuple[int, ...] | None = None  # the side that wins the round, or those that tie
    sheet: Sheet | None = None  # with the round written on it
    best: Move | None = None  # the coach's choice

    def then(self, *lines: str) -> "Answer":
        """With more to say."""
        return self._replace(lines=[*self.lines, *lines])


def about_the_count(it: Position) -> Answer:
    """The sum of the ends, which needs no hand."""
    answer = Answer([wording.count(it.view.count)])
    return answer if it.rules.scorer else answer.then(_("The count scores nothing in this game."))


def about_a_move(given: Position, move: Move) -> Answer:
    """Whether the player to move may make it, what it scores, and any end that it makes."""
    it = given.forced()
    if it.is_over:
        ending = about_the_end(given)
        lines = [_("The round is over, so no move can be made."), *ending.lines]
        verdict = replace(it.view, is_over=True).check(move)
        return ending._replace(lines=lines, mood="bad", verdict=verdict)
    if doubt := _who_opens(it):
        return Answer([doubt])
    if not (it.line or it.view.hand):
        return Answer(_tiles_needed(it, [it.mover]))
    verdict, is_known = it.view.check(move), it.mover not in it.hidden
    if it.to_draw is None and replace(it.view, boneyard_size=1).check(move).rule != verdict.rule:
        return Answer([_boneyard_needed(), *_tiles_needed(it, [] if is_known else [it.mover])])
    if not verdict.legal:  # advice would speak of the whole hand, and of the boneyard
        can_advise = (
            is_known and it.is_over is False and (it.to_draw is not None or verdict.fitting)
        )
        why = wording.verdict(verdict) if can_advise else wording.fault(verdict)
        return Answer([_("Not legal. {reason}", reason=why)], "bad", verdict=verdict)
    if not move.placements and not is_known and it.fitting(it.unseen):
        return Answer(_tiles_needed(it, [it.mover]))
    if it.is_over is None:
        return Answer(_stuck(it))
    answer = Answer([_("Legal. {reason}", reason=verdict)], "good", verdict=verdict, points=0)
    return _laying(it, verdict.move, answer) if move.placements else answer


def _laying(it: Position, move: Move, answer: Answer) -> Answer:
    rules, gain, after = it.rules, it.view.gain(move), it.played(move)
    answer = answer._replace(points=gain.points)
    if rules.scorer:
        points = wording.step_points(Step(it.mover, move, (), gain.points), rules, it.names)
        words = [wording.count(after.view.count), *wording.gain(gain, rules), points]
        answer = answer.then(" ".join(words).strip())
    if not after.is_over:
        return answer._replace(is_over=after.is_over)
    ending = _ending(after)
    lines = [*answer.lines, *ending.lines]
    return ending._replace(lines=lines, mood="good", verdict=answer.verdict, points=gain.points)


def about_the_end(given: Position) -> Answer:
    """Whether the round is over; and if so who wins, for how much, and what is written."""
    answer, it = _ending(given), given.forced()
    if not (answer.sheet and it.rules.scorer) or it.view.is_reached:
        return answer
    last = N_("That has no points in play but those under “Game”, even for the last move.")
    if it.rules.out_bonus and not it.is_fish:
        last = N_(
            "That has no points for the last move, or for going out, unless they are under “Game”. "
            "To work them out, give its tile back and ask about that move."
        )
    return answer.then(_(last))


def _ending(given: Position) -> Answer:
    it = given.forced()
    answer = Answer(_going_on(it), is_over=it.is_over)
    if it.is_over:
        answer = _with_the_missing(it, _settled(it))
    if it is given:
        return answer
    forced = _(
        "Only {tiles} can be face down, in {player}'s hand.",
        tiles=listed(_names(given.unseen, it)),
        player=it.names[given.hidden[0]],
    )
    return answer._replace(working=[forced, *answer.working])


def _with_the_missing(it: Position, answer: Answer) -> Answer:
    """Tiles may be left out on purpose, but one that was forgotten can make a false fish."""
    if not it.missing:
        return answer
    fitting, undealt = it.fitting(it.unseen), 0 if it.has_boneyard else it.undealt
    if it.is_fish and len(fitting) > undealt:
        warning = _(
            "Check the tiles: nobody was given {tiles}. At a real table a tile that fits is then "
            "still in play, and this is no fish.",
            tiles=either(_names(fitting, it)),
        )
        lines = [warning, _("If they are out of play:"), *answer.lines]
        return answer._replace(lines=lines, mood="info")
    note = ngettext(
        "{n} tile is nowhere, and is taken to be out of play.",
        "{n} tiles are nowhere, and are taken to be out of play.",
        it.missing,
    )
    return answer._replace(working=[*answer.working, note]) if answer.sheet else answer


def _going_on(it: Position) -> list[str]:
    """Why there is no fish, or why that cannot be told."""
    lines = [_("The round is not over.") if it.is_over is False else _("It may be a fish.")]
    able = [(name, it.fitting(hand.up)) for name, hand in zip(it.names, it.hands, strict=True)]
    if not it.line:
        return [*lines, _("The table is empty.")]
    if it.is_locked:
        lines.append(_("Nobody holds a tile that fits."))
    elif it.fitting(it.holders):
        said = (
            _("{player} could lay {tiles}.", player=name, tiles=either(_names(tiles, it)))
            for name, tiles in able
            if tiles
        )
        lines.append(" ".join(said))
    elif it.is_locked is False:
        lines.append(_("A tile that fits must be among those face down."))
    elif not it.to_draw:
        lines += _tiles_needed(it, it.hidden)
    if it.is_locked is not False and it.to_draw:
        lines.append(
            ngettext(
                "The boneyard still has {n} tile, and is drawn empty before there is a fish.",
                "The boneyard still has {n} tiles, and is drawn empty before there is a fish.",
                it.to_draw,
            )
        )
    elif it.is_locked is not False and it.to_draw is None:
        lines.append(_boneyard_needed())
    if any(not it.hands[seat].up for seat in it.uncounted):
        lines.append(_("For a player who is out, choose “none” under “Face down”."))
    return lines


def _settled(it: Position) -> Answer:
    """The end of a round, as far as it is the same however the face-down tiles lie."""
    rules = it.rules
    # A hand with tiles face down is only a number here, to learn whether its pips matter.
    left = tuple(Left(hand.least, 0) if hand.down != 0 else Left.of(hand.up) for hand in it.hands)
    result = Result(rules, it.names, left, None, it.view.is_reached)
    result = replace(result, last=_last(it, result))
    how, *working = wording.result(result)
    answer, is_compared = Answer([how], is_over=True), result.blocked and rules.fish_matters
    if is_compared and rules.blocked_by == "tiles" and it.uncounted:
        return answer.then(_numbers_needed(it))
    is_weighed = is_compared and rules.blocked_by != "tiles"
    added = {seat for award in result.awards for seat in award.seats}
    has_eggs = rules.eggs and result.winner is None
    seats = [seat for seat in it.hidden if is_weighed or has_eggs or seat in added]
    if seats and is_weighed:
        if not _agree(each.leaders for each in _ways(it, result, seats)):
            return answer.then(*_tiles_needed(it, seats))
        result = next(_ways(it, result, seats))
    if is_compared:
        answer = Answer([f"{how} {wording.fish(result)[-1]}"], is_over=True)
        working = [line for line in working if line != wording.fish(result)[-1]]
    leaders = result.leaders if is_compared or not result.blocked else None
    answer = answer._replace(mood="good", leaders=leaders, working=working)
    if seats:
        answer = answer._replace(working=[_("That is so however the face-down tiles lie.")])
        if not _agree((each.points, each.eggs) for each in _ways(it, result, seats)):
            needed = N_("For the points, the face-down tiles of {players} are needed.")
            needed = _(needed, players=listed(it.names[seat] for seat in seats))
            return answer.then(needed)._replace(working=[])
        result = next(_ways(it, result, seats))
    return _written(it, result, answer)


def _last(it: Position, result: Result) -> int | None:
    """Who ended the round: of the side that did, the last to have had a turn."""
    rules = it.rules
    seats = [((it.turn or 0) - back) % rules.players for back in range(1, rules.players + 1)]
    if result.reached:
        return next(seat for seat in seats if it.view.totals[rules.side(seat)] == rules.target)
    out = (seat for seat in seats if rules.side(seat) == result.winner and not it.sizes[seat])
    return None if result.blocked else next(out)


def _ways(it: Position, result: Result, seats: list[int]) -> Iterator[Result]:
    """The result for every way to fill these hands. There are none, if they are past counting."""
    ways, free = 1, len(it.unseen)
    for down in (it.hands[seat].least_down for seat in seats):
        ways, free = ways * comb(free, down), free - down

    def filled(left: tuple[Left, ...], seats: list[int], pool: Hand) -> Iterator[Result]:
        if not seats:
            yield replace(result, left=left)
            return
        seat, hand = seats[0], it.hands[seats[0]]
        for tiles in combinations(pool, hand.least_down):
            now = (*left[:seat], Left.of(Hand((*hand.up, *tiles))), *left[seat + 1 :])
            yield from filled(now, seats[1:], Hand(t for t in pool if t not in tiles))

    if ways <= MOST_WAYS and not {*seats} & {*it.uncounted}:
        yield from filled(result.left, seats, it.unseen)


def _agree(values: Iterator[Hashable]) -> bool:
    first = next(values, None)
    return first is not None and all(value == first for value in values)


def _written(it: Position, result: Result, answer: Answer) -> Answer:
    """With the points, and what goes on the sheet."""
    rules, before = it.rules, Sheet.empty(it.rules, it.standing)
    after = before.settled(result, it.in_play, None)
    working = [*answer.working, *sheet_words.written(before, after, it.names)]
    answer = answer._replace(sheet=after, working=working)
    if not rules.has_points:
        return answer
    makes = N_("Points for {side}: {points}.")
    makes = N_("Points against {side}: {points}.") if rules.has_penalties else makes
    lines = [
        _(makes, side=wording.side_name(award.side, rules, it.names), points=award.points)
        for award in result.awards
    ]
    totals = N_("With no earlier points, the totals are: {totals}.")
    if any(before.totals) or any(before.remembered) or before.eggs or any(it.in_play):
        totals = N_("The totals are now: {totals}.")
    lines.append(_(totals, totals=wording.by_side(rules, it.names, after.totals)))
    lines += sheet_words.unwritten(after, it.names)
    lines += [sheet_words.standing(after, it.names)] if after.is_over and rules.target else []
    return answer.then(" ".join(lines))


def for_the_coach(given: Position) -> View:
    """All that the player to move knows, and no more."""
    require("coach", given.rules)
    it = with_a_move(given)
    if it.is_over:
        raise DominoError("The round is over, so there is no move to choose.")
    return it.view


def about_the_coach(view: View) -> Answer:
    """The coach's two best moves, with their reasons. This takes a moment."""
    from domino.strategy.coach.hints import hint

    found = hint(view)
    if view.rules.pictures:
        words = _("Try {move}.", move=wording.move_name(found.best, view.rules))
        return Answer([words], "good", best=found.best)
    advice, *options = repr(found).splitlines()
    sees = _("The coach sees only {player}'s hand.", player=view.names[view.seat])
    if not options[1:]:
        return Answer([advice, *found.options[0].reasons[:1]], "good", best=found.best)
    return Answer([advice, *options[:2]], "good", [found.means, sees], best=found.best)


def counted(it: Position) -> Position:
    """The position, once every hand is known to have its number of tiles."""
    if it.uncounted:
        raise DominoError(_numbers_needed(it))
    return it


def with_a_move(given: Position) -> Position:
    """The position, once the choices of the player to move are known, or that there are none."""
    it = given.forced()
    if not it.is_over and it.mover in it.hidden:
        raise DominoError(_who_opens(it) or _tiles_needed(it, [it.mover])[0])
    if doubt := _who_opens(counted(it)) or (" ".join(_stuck(it)) if it.is_over is None else ""):
        raise DominoError(doubt)
    return it


def _who_opens(it: Position) -> str:
    """Why the opening rule cannot be followed; no words if it can."""
    if not (it.by_opening_rule and it.hidden and it.rules.openers[0] not in it.holders):
        return ""
    return _(
        "Who opens hangs on the face-down tiles of {players}. Give them, or say whose turn it is.",
        players=listed(it.names[seat] for seat in it.hidden),
    )


def _stuck(it: Position) -> list[str]:
    passes = _(
        "{player} must pass, unless nobody can lay a tile and it is a fish.",
        player=it.names[it.mover],
    )
    return [passes, *_tiles_needed(it, it.hidden)]


def _tiles_needed(it: Position, seats: list[int]) -> list[str]:
    players = listed(it.names[seat] for seat in seats)
    return [_("To tell, the face-down tiles of {players} are needed.", players=players)][
        : len(seats)
    ]


def _numbers_needed(it: Position) -> str:
    players = listed(it.names[seat] for seat in it.uncounted)
    return _("First say, under “Tiles”, how many lie face down for {players}.", players=players)


def _boneyard_needed() -> str:
    return _("To tell, say how many tiles the boneyard has.")


def _names(tiles: Hand, it: Position) -> list[str]:
    return [wording.tile_name(tile, it.rules) for tile in tiles]
