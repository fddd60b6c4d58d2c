"""Goals: what a move must bring about. Each says whether it was met, and what happened."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from domino.challenges.language import slips as usual
from domino.challenges.language.facts import holds, work_out
from domino.challenges.language.numbers import Number
from domino.challenges.language.phrases import Phrasebook, Range, joined, plain
from domino.challenges.language.quantities.rounds import best_score, ends_said, fish, what_scores
from domino.challenges.scene import Scene, last_gain
from domino.engine import Hand, wording
from domino.engine.view import points_in_play
from domino.errors import DominoError
from domino.text import N_, _, ngettext


class Outcome(NamedTuple):
    """Whether a goal is `met`, what happened, and the slip that may lie behind a miss."""

    met: bool
    why: str = ""
    slip: str = ""


goal: Phrasebook[Outcome] = Phrasebook(N_("{phrase} is not a goal that the engine knows."))

_AT_ONCE = ("legal", "draw", "call muggins")  # met even by a draw or a call, in mid-turn
_AT_THE_END = (
    r"fish|make a fish|win.*|tie|avoid goat"
    r"|.*\b(?:settlement|winner|goat|total|written|remembered|eggs|next opener)\b.*"
)


def _scored(scene: Scene) -> int:
    """The points that the learner's side has made in play since they began."""
    games = (scene.game, scene.start or scene.game)
    now, then = (points_in_play(game.history, scene.rules)[scene.side()] for game in games)
    return now - then


def _gains(scene: Scene, *, counts: bool) -> Iterator[str]:
    """Why the learner's moves scored more or less than their `counts`, and if asked those too."""
    rules, begun = scene.rules, len((scene.start or scene.game).history)
    for game in scene.game.positions()[begun + 1 :] if rules.adjusts_points else ():
        seat, move, *_rest = game.history[-1]
        if seat == scene.you and move.placements:
            name = wording.move_name(move, rules)
            yield _("After {move}: {outcome}", move=name, outcome=game.count) if counts else ""
            yield from wording.gain(last_gain(game), rules)


def _laid(scene: Scene) -> Hand:
    return Hand(tile for step in scene.my_steps for tile in step.move.tiles)


def _still_held(scene: Scene, tiles: Hand) -> str:
    return _("You still hold {tiles}.", tiles=scene.named(tiles))


def _ending(scene: Scene) -> str:
    return str(scene.game.result or _("The round goes on, with no winner yet."))


def _met_or(met: bool, why_not: str) -> Outcome:
    return Outcome(met, "" if met else why_not)


@goal("legal", "Any legal move, a draw or a pass too.")
def legal(scene: Scene) -> Outcome:
    return Outcome(True)


@goal("lay[ a tile]", "Lay any tile, after drawing if need be.")
def lay(scene: Scene) -> Outcome:
    return _met_or(bool(_laid(scene)), _("You laid no tile."))


@goal("draw", "Draw a tile.", kind="draw")
@goal("pass", "Pass, after drawing if need be.", kind="pass")
def lay_nothing(scene: Scene, kind: str) -> Outcome:
    return Outcome(any(step.move.kind == kind for step in scene.my_steps))


@goal("lay {tiles}", "Lay these tiles, on any end.")
def lay_tiles(scene: Scene, tiles: Hand) -> Outcome:
    laid = _laid(scene)
    left = Hand(tile for tile in tiles if tile not in laid)
    why = _("You laid {tiles}.", tiles=scene.named(laid)) if laid else _("You laid no tile.")
    return _met_or(not left, joined(why, _still_held(scene, left)))


@goal("keep {tiles}", "Move without laying these tiles.")
def keep(scene: Scene, tiles: Hand) -> Outcome:
    gone = scene.named(tile for tile in tiles if tile in _laid(scene))
    return _met_or(not gone, _("That gives up {tiles}.", tiles=gone))


@goal("lay on {end}[ end]", "Lay a tile on that end.")
def lay_on(scene: Scene, end: str) -> Outcome:
    met = any(each.end == end for step in scene.my_steps for each in step.move.placements)
    return _met_or(met, _("That leaves the {end} end as it was.", end=wording.end_name(end)))


@goal("lay a double | lay {n} doubles", "Lay a double, or that many in one move.")
def lay_doubles(scene: Scene, number: int = 1) -> Outcome:
    most = max((sum(t.is_double for t in step.move.tiles) for step in scene.my_steps), default=0)
    why = ngettext("That is one double in one move.", "That is {n} doubles in one move.", most)
    return _met_or(most >= number, why if most else _("That is no double in one move."))


@goal(
    "score[ {range}] | claim[ {range}]",
    "Score in play; a plain number means at least that. To claim, the learner names the points.",
)
def score(scene: Scene, wanted: Range | None) -> Outcome:
    text = wanted.text if wanted else "1"
    met, why, slip = _scoring(scene, Range(f"at least {text}" if text.isdecimal() else text).holds)
    aim = _("The goal is {points} points.", points=Range(text.removeprefix("at least ")))
    if text in ("1", "at least 1"):
        aim = _("The goal is to score.")
    return Outcome(met, why if met else joined(why, aim), slip)


def _scoring(scene: Scene, enough: Callable[[Number], bool]) -> Outcome:
    points, count = _scored(scene), scene.game.count
    if not count.scorer:
        raise DominoError(what_scores(scene))
    moves = [step for step in scene.steps if step.move.kind != "draw"]
    is_one_move = len(moves) == 1 and bool(moves[0].move.placements)
    why = _("The count is {working}", working=count) if is_one_move else ""
    gain = last_gain(scene.game)
    why = joined(why, *_gains(scene, counts=not is_one_move))
    if not is_one_move or points != gain.points:
        over = _("The round ends there.") if scene.game.is_over and not enough(points) else ""
        terms = [step.points for step in scene.my_steps if step.points]
        in_all = wording.added(terms if sum(terms) == points else [points])
        why = joined(why, over, _("In all you score {sum}.", sum=in_all))
    if is_one_move and gain.is_too_much and not enough(points):
        return Outcome(False, why, N_("the target passed"))
    for slip in usual.in_counting(scene.game) if is_one_move and not enough(points) else ():
        made = gain._replace(counted=count.scorer.points(int(slip.value))).points
        if slip.id in usual.TEMPTING and (made or not slip.value) and enough(made):
            question = _("Did you make it {count}?", count=slip.value)
            return Outcome(False, joined(why, question, slip.why), slip.id)
    return Outcome(enough(points), why)


@goal("call muggins", "Take the points that an opponent left unclaimed.")
def call(scene: Scene) -> Outcome:
    start = scene.start or scene.game
    if not start.unclaimed:
        raise DominoError('nothing can be called. End the moves like "3-1 right (unclaimed)".')
    why = _("The count was {working}", working=start.count)
    if scene.game.history[len(start.history) - 1].caller is None:
        late = _("Nobody claimed them, and now it is too late to call.")
        return Outcome(False, joined(why, late), N_("a call missed"))
    return Outcome(True, why)


@goal("go out", "Lay your last tile.")
def go_out(scene: Scene) -> Outcome:
    hand = scene.hand()
    if not (hand or scene.game.is_over):
        return Outcome(True, _("You are out, and play goes on until your partner is out too."))
    return Outcome(not hand, _still_held(scene, hand) if hand else _ending(scene))


@goal("fish | make a fish", "End the round in a fish.")
def make_a_fish(scene: Scene) -> Outcome:
    fact = fish(scene)
    return Outcome(bool(fact.value), fact.working)


@goal("win[ round]", "Win the round for your side, by going out or in a fish.")
@goal("tie", "End the round in a fish that nobody wins.", tie=True)
def win(scene: Scene, tie: bool = False) -> Outcome:
    met = scene.game.is_over and scene.result.winner == (None if tie else scene.side())
    return Outcome(met, _ending(scene))


@goal("win match", "End the round so that your side wins the match on the sheet.")
def win_match(scene: Scene) -> Outcome:
    is_exact = scene.rules.exact
    if not (scene.game.is_over or is_exact):
        return Outcome(False, _ending(scene))
    met, fact = holds("match winner is you", scene)
    in_play = _scoring(scene, lambda points: True).why if _scored(scene) or is_exact else ""
    if not scene.game.is_over:
        return Outcome(False, joined(in_play, fact.working))
    return Outcome(met, joined(in_play, _ending(scene), fact.working))


@goal("avoid goat", "Be no Goat when the round has ended.")
def avoid_goat(scene: Scene) -> Outcome:
    if not scene.game.is_over:
        return Outcome(False, _ending(scene))
    goat, fact = holds("goat is you", scene)
    return Outcome(not goat, joined(_ending(scene), fact.working))


@goal("[leave ]ends {numbers}", "Leave the ends showing these numbers, in any order.")
@goal("[leave ]same ends", "Leave one number at every end.")
def ends(scene: Scene, numbers: list[int] | None = None) -> Outcome:
    shown = sorted(scene.game.layout.numbers)
    return Outcome(shown == sorted(numbers) if numbers else len(set(shown)) == 1, ends_said(scene))


@goal("an end shows {n}", "Leave that number at some end.", shown=True)
@goal("no end shows {n}", "Leave that number at no end.", shown=False)
def end_shows(scene: Scene, number: int, shown: bool) -> Outcome:
    return Outcome((number in scene.game.layout.numbers) == shown, ends_said(scene))


@goal("make house", "Lay the first double.")
def make_house(scene: Scene) -> Outcome:
    met = scene.game.layout.house is not None
    return Outcome(met, _("That is the house.") if met else _("The house must be a double."))


@goal("open arms", "Cover the house's second flank.")
def open_arms(scene: Scene) -> Outcome:
    if len(scene.game.ends) == 4:
        return Outcome(True, _("Both flanks of the house are covered, so up and down are open."))
    return Outcome(False, _("Up and down stay shut until both flanks of the house are covered."))


@goal(
    "block[ {seat}] | make {seat} pass | make {seat} draw",
    "Leave a player, by default the next, with no tile to lay.",
)
@goal("help {seat}", "Leave a player, such as partner or you, with a tile that fits.", block=False)
def leave(scene: Scene, seat: int | None, block: bool = True) -> Outcome:
    if scene.game.is_over and not scene.view.is_fish and scene.result.seat == scene.you:
        return Outcome(True, _ending(scene))
    seat = scene.seat("next") if seat is None else seat
    tiles = scene.named(scene.fitting(scene.hand(seat)))
    can = N_("{player} can lay {tiles}.") if tiles else N_("{player} has no tile that fits.")
    why = joined(ends_said(scene), _(can, player=scene.names[seat], tiles=tiles))
    return Outcome(bool(scene.hand(seat) and not tiles) == block, why)


@goal("safe", "Leave the next player no move that scores.")
def safe(scene: Scene) -> Outcome:
    fact = best_score(scene, scene.seat("next"))
    return Outcome(not fact.value, fact.working)


@dataclass(frozen=True)
class Goal:
    """Conditions that must all hold, and perhaps a quantity to make as large or small as can be."""

    phrases: tuple[str, ...]
    conditions: tuple[Callable[[Scene], Outcome], ...]
    measure: str  # a quantity, or nothing
    sign: int  # 1 for the most of it, -1 for the least
    waits: bool  # whether it is about how the round ends, so that the others' replies matter

    @staticmethod
    def read(phrases: Sequence[str], scene: Scene) -> Goal:
        """A goal from its phrases."""
        texts, conditions, measure, sign = tuple(map(plain, phrases)), [], "", 1
        for text in texts:
            if best := re.fullmatch(r"(most|least|fewest) (.+)", text):
                if measure:
                    raise DominoError("a goal can ask for the most or the least of one thing only.")
                measure, sign = best[2], 1 if best[1] == "most" else -1
            elif condition := goal.find(text, scene):
                conditions.append(condition)
            elif " is " in text:
                conditions.append(partial(_statement, text))
            else:
                raise goal.unknown(text)
        in_play = {"win match"} if scene.rules.exact else set()
        waits = any(re.fullmatch(_AT_THE_END, text) for text in {*texts} - in_play)
        return Goal(texts, tuple(conditions), measure, sign, waits)

    @property
    def at_once(self) -> bool:
        """Whether a draw or a call can meet it."""
        return all(text in _AT_ONCE for text in self.phrases)

    @property
    def claims(self) -> bool:
        """Whether the learner must name the points of their move."""
        return any(text.startswith("claim") for text in self.phrases)

    def met(self, scene: Scene) -> bool:
        """Whether every condition holds."""
        return all(condition(scene).met for condition in self.conditions)

    def amount(self, scene: Scene) -> Number:
        """How much there is of the quantity; 0 if there is none."""
        if not self.measure:
            return 0
        return _scored(scene) if self.measure == "points" else work_out(self.measure, scene).number

    def outcome(self, scene: Scene, best: Number) -> Outcome:
        """Whether the goal is met, given the `best` amount that could be had, and what happened."""
        parts = [condition(scene) for condition in self.conditions]
        if self.measure and all(part.met for part in parts):
            parts.append(self._measured(scene, best))
        missed = [part for part in parts if not part.met]
        whys = list(dict.fromkeys(part.why for part in missed or parts))
        why = joined(*(each for each in whys if sum(each in other for other in whys) == 1))
        return Outcome(not missed, why, next((part.slip for part in missed if part.slip), ""))

    def _measured(self, scene: Scene, best: Number) -> Outcome:
        if self.measure == "points":
            part = _scoring(scene, lambda points: self.sign * (points - best) >= 0)
        else:
            fact = work_out(self.measure, scene)
            part = Outcome(self.sign * (fact.number - best) >= 0, fact.working)
        verdict = _("Nothing does better.") if part.met else _("You can do better than that.")
        return part._replace(why=joined(part.why, verdict))


def _statement(text: str, scene: Scene) -> Outcome:
    if re.fullmatch(_AT_THE_END, text) and not scene.game.is_over:
        return Outcome(False, _ending(scene))
    met, fact = holds(text, scene)
    return Outcome(met, fact.working)
