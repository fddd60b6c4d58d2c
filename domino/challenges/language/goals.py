"""Goals: what a move must bring about. Each says whether it was met, and what happened."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from domino.challenges.language import slips as usual
from domino.challenges.language.facts import holds, work_out
from domino.challenges.language.numbers import Number
from domino.challenges.language.phrases import Phrasebook, Range, plain
from domino.challenges.language.quantities.rounds import best_score, ends_said, fish, fitting
from domino.challenges.scene import Scene
from domino.engine import wording
from domino.engine.tiles import Hand
from domino.engine.view import points_in_play
from domino.errors import DominoError
from domino.text import N_


class Outcome(NamedTuple):
    """Whether a goal is `met`, what happened, and the slip that may lie behind a miss."""

    met: bool
    why: str
    slip: str = ""


goal: Phrasebook[Outcome] = Phrasebook(N_("{phrase} is not a goal that the engine knows."))

_AT_ONCE = ("legal", "draw", "call muggins")  # met even by a draw or a call, in mid-turn
_AT_THE_END = r"fish|make a fish|win.*|tie|avoid goat|.*\b(?:settlement|winner|goat|total)\b.*"


def scored(scene: Scene) -> int:
    """The points that the learner's side has made in play since they began."""
    side, start = scene.rules.side(scene.you), scene.start or scene.game
    now, then = (points_in_play(game.history, scene.rules) for game in (scene.game, start))
    return now[side] - then[side]


def _laid(scene: Scene) -> Hand:
    return Hand(tile for step in scene.my_steps for tile in step.move.tiles)


def _you_laid(scene: Scene) -> str:
    return f"You laid {scene.named(_laid(scene)) or 'no tile'}."


@goal("legal", N_("Any legal move, a draw or a pass too."))
def legal(scene: Scene) -> Outcome:
    return Outcome(True, "")


@goal("lay[ a tile]", N_("Lay any tile, after drawing if need be."))
def lay(scene: Scene) -> Outcome:
    return Outcome(bool(_laid(scene)), "" if _laid(scene) else _you_laid(scene))


@goal("draw", N_("Draw a tile."))
def draw(scene: Scene) -> Outcome:
    return Outcome(any(step.move.kind == "draw" for step in scene.my_steps), "")


@goal("pass", N_("Pass, after drawing if need be."))
def passes(scene: Scene) -> Outcome:
    return Outcome(any(step.move.kind == "pass" for step in scene.my_steps), "")


@goal("lay {tiles}", N_("Lay these tiles, on any end."))
def lay_tiles(scene: Scene, tiles: Hand) -> Outcome:
    left = Hand(tile for tile in tiles if tile not in _laid(scene))
    why = f"{_you_laid(scene)} You still hold {scene.named(left)}."
    return Outcome(not left, why if left else "")


@goal("keep {tiles}", N_("Move without laying these tiles."))
def keep(scene: Scene, tiles: Hand) -> Outcome:
    gone = Hand(tile for tile in tiles if tile in _laid(scene))
    return Outcome(not gone, f"That gives up {scene.named(gone)}." if gone else "")


@goal("lay on {end}[ end]", N_("Lay a tile on that end."))
def lay_on(scene: Scene, end: str) -> Outcome:
    used = [each.end for step in scene.my_steps for each in step.move.placements]
    return Outcome(end in used, "" if end in used else f"That leaves the {end} end as it was.")


@goal("lay a double | lay {n} doubles", N_("Lay a double, or that many in one move."))
def lay_doubles(scene: Scene, number: int = 1) -> Outcome:
    most = max((sum(t.is_double for t in step.move.tiles) for step in scene.my_steps), default=0)
    what = {0: "no double", 1: "one double"}.get(most, f"{most} doubles")
    return Outcome(most >= number, "" if most >= number else f"That is {what} in one move.")


@goal(
    "score[ {range}] | claim[ {range}]",
    N_(
        "Score in play; a plain number means at least that. To claim, the learner names the points."
    ),
)
def score(scene: Scene, wanted: Range | None) -> Outcome:
    if wanted is None or wanted.text.isdecimal():
        wanted = Range(f"at least {wanted.text if wanted else 1}")
    outcome = _scoring(scene, wanted.holds)
    aim = (
        "to score" if wanted.text == "at least 1" else f"{wanted} points".removeprefix("at least ")
    )
    return outcome if outcome.met else outcome._replace(why=f"{outcome.why} The goal is {aim}.")


def _scoring(scene: Scene, enough: Callable[[Number], bool]) -> Outcome:
    points, count = scored(scene), scene.game.count
    if not scene.rules.fives:
        raise DominoError(f"{scene.rules.name} has no points in play.")
    moves = [step for step in scene.steps if step.move.kind != "draw"]
    is_one_move = len(moves) == 1 and bool(moves[0].move.placements)
    why = f"The count is {count}" if is_one_move else ""
    if not why or points != count.points:
        over = "The round ends there. " if scene.game.is_over and not enough(points) else ""
        terms = [step.points for step in scene.my_steps if step.points]
        in_all = wording.added(terms if sum(terms) == points else [points])
        why = f"{why} {over}In all you score {in_all}.".strip()
    if enough(points) or not is_one_move:
        return Outcome(enough(points), why)
    for slip in usual.in_counting(scene.game):
        if slip.name in usual.TEMPTING and slip.value % 5 == 0 and enough(slip.value):
            return Outcome(False, f"{why} Did you make it {slip.value}? {slip.why}", slip.name)
    return Outcome(False, why)


@goal("call muggins", N_("Take the points that an opponent left unclaimed."))
def call(scene: Scene) -> Outcome:
    start = scene.start or scene.game
    if not start.unclaimed:
        raise DominoError('nothing can be called. End the moves like "3-1 right (unclaimed)".')
    step = scene.game.history[len(start.history) - 1]
    if step.caller is None:
        why = f"The count was {start.count} Nobody claimed them, and now it is too late to call."
        return Outcome(False, why, "a call missed")
    return Outcome(True, f"The count was {start.count}")


@goal("go out", N_("Lay your last tile."))
def go_out(scene: Scene) -> Outcome:
    hand = scene.game.hands[scene.you]
    return Outcome(not hand, f"You still hold {scene.named(hand)}." if hand else _ending(scene))


@goal("fish | make a fish", N_("End the round in a fish."))
def make_a_fish(scene: Scene) -> Outcome:
    fact = fish(scene)
    return Outcome(bool(fact.value), fact.working)


def _ending(scene: Scene) -> str:
    return str(scene.game.result or "The round goes on, with no winner yet.")


@goal("win[ round]", N_("Win the round for your side, by going out or in a fish."))
def win(scene: Scene) -> Outcome:
    result = scene.game.result
    return Outcome(bool(result and result.winner == scene.rules.side(scene.you)), _ending(scene))


@goal("tie", N_("End the round in a fish that nobody wins."))
def tie(scene: Scene) -> Outcome:
    result = scene.game.result
    return Outcome(bool(result and result.winner is None), _ending(scene))


@goal("win match", N_("End the round so that your side wins the match on the sheet."))
def win_match(scene: Scene) -> Outcome:
    if not scene.game.is_over:
        return Outcome(False, _ending(scene))
    met, fact = holds("match winner is you", scene)
    in_play = _scoring(scene, lambda _: True).why if scored(scene) else ""
    return Outcome(met, f"{in_play} {_ending(scene)} {fact.working}".strip())


@goal("avoid goat", N_("Be no Goat when the round has ended."))
def avoid_goat(scene: Scene) -> Outcome:
    if not scene.game.is_over:
        return Outcome(False, _ending(scene))
    goat, fact = holds("goat is you", scene)
    return Outcome(not goat, f"{_ending(scene)} {fact.working}")


@goal("[leave ]ends {numbers}", N_("Leave the ends showing these numbers, in any order."))
def ends(scene: Scene, numbers: list[int]) -> Outcome:
    return Outcome(sorted(scene.game.layout.numbers) == sorted(numbers), ends_said(scene))


@goal("[leave ]same ends", N_("Leave one number at every end."))
def same_ends(scene: Scene) -> Outcome:
    return Outcome(len(set(scene.game.layout.numbers)) == 1, ends_said(scene))


@goal("an end shows {n}", N_("Leave that number at some end."))
def an_end(scene: Scene, number: int) -> Outcome:
    return Outcome(number in scene.game.layout.numbers, ends_said(scene))


@goal("no end shows {n}", N_("Leave that number at no end."))
def no_end(scene: Scene, number: int) -> Outcome:
    return Outcome(number not in scene.game.layout.numbers, ends_said(scene))


@goal("make house", N_("Lay the first double."))
def make_house(scene: Scene) -> Outcome:
    met = scene.game.layout.house is not None
    return Outcome(met, "That is the house." if met else "The house must be a double.")


@goal("open arms", N_("Cover the house's second side."))
def open_arms(scene: Scene) -> Outcome:
    if len(scene.game.ends) == 4:
        return Outcome(True, "Both sides of the house are covered, so up and down are open.")
    return Outcome(False, "Up and down stay shut until both sides of the house are covered.")


@goal(
    "block[ {seat}] | make {seat} pass | make {seat} draw",
    N_("Leave a player, by default the next, with no tile to lay."),
)
def block(scene: Scene, seat: int | None) -> Outcome:
    seat = scene.seat("next") if seat is None else seat
    tiles, name = fitting(scene.game, scene.game.hands[seat]), scene.names[seat]
    if not scene.game.hands[scene.you]:
        return Outcome(True, _ending(scene))
    can = f"{name} can lay {scene.named(tiles)}." if tiles else f"{name} has no tile that fits."
    return Outcome(not tiles and bool(scene.game.hands[seat]), f"{ends_said(scene)} {can}")


@goal("help {seat}", N_("Leave a player, such as partner or you, with a tile that fits."))
def help_(scene: Scene, seat: int) -> Outcome:
    blocked = block(scene, seat)
    return Outcome(not blocked.met or not scene.game.hands[scene.you], blocked.why)


@goal("safe", N_("Leave the next player no move that scores."))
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
                conditions.append(_statement(text))
            else:
                raise goal.unknown(text)
        return Goal(texts, tuple(conditions), measure, sign)

    @property
    def at_once(self) -> bool:
        """Whether a draw or a call can meet it."""
        return all(text in _AT_ONCE for text in self.phrases)

    @property
    def waits(self) -> bool:
        """Whether it is about how the round ends, so that the others' replies matter."""
        return any(re.fullmatch(_AT_THE_END, text) for text in self.phrases)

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
        return scored(scene) if self.measure == "points" else work_out(self.measure, scene).number

    def outcome(self, scene: Scene, best: Number) -> Outcome:
        """Whether the goal is met, given the `best` amount that could be had, and what happened."""
        parts = [condition(scene) for condition in self.conditions]
        if self.measure and all(part.met for part in parts):
            parts.append(self._measured(scene, best))
        missed = [part for part in parts if not part.met]
        whys = list(dict.fromkeys(part.why for part in missed or parts))
        why = " ".join(each for each in whys if sum(each in other for other in whys) == 1).strip()
        return Outcome(not missed, why, next((part.slip for part in missed if part.slip), ""))

    def _measured(self, scene: Scene, best: Number) -> Outcome:
        if self.measure == "points":
            part = _scoring(scene, lambda points: self.sign * (points - best) >= 0)
        else:
            fact = work_out(self.measure, scene)
            part = Outcome(self.sign * (fact.number - best) >= 0, fact.working)
        verdict = "Nothing does better." if part.met else "You can do better than that."
        return part._replace(why=f"{part.why} {verdict}")


def _statement(text: str) -> Callable[[Scene], Outcome]:
    def condition(scene: Scene) -> Outcome:
        if re.fullmatch(_AT_THE_END, text) and not scene.game.is_over:
            return Outcome(False, _ending(scene))
        met, fact = holds(text, scene)
        return Outcome(met, fact.working)

    return condition


def step_said(scene: Scene) -> str:
    """The last move, and who got its points."""
    step, rules = scene.game.history[-1], scene.rules
    return f"{scene.step_name(step)} {wording.step_points(step, rules, scene.names)}".strip()
