"""Looks through every way that a position can go, so that any move that meets the goal is right."""

import math
import random
from functools import cached_property

from domino.challenges.language import Number, joined
from domino.challenges.language.goals import Goal, Outcome
from domino.challenges.scene import CALL, Scene
from domino.engine import Move, Round
from domino.errors import DominoError
from domino.strategy import bots
from domino.text import N_, _, figure

MOST_POSITIONS = 20_000
REPLIES = ("best", "heaviest", "doubles_first")


class Search:
    """A goal to reach in some turns. Opponents defend as well as can be, and a partner helps."""

    def __init__(self, scene: Scene, goal: Goal, turns: int, replies: str = "best") -> None:
        self.scene, self.goal, self.turns, self.replies = scene, goal, turns, replies
        self._worths: dict[object, Number] = {}

    @cached_property
    def target(self) -> Number:
        """The worth of the best play; minus infinity if the goal cannot be reached."""
        return self.worth(self.scene.game)

    @property
    def solvable(self) -> bool:
        """Whether the goal can be reached."""
        return self.target > -math.inf

    def on_track(self, game: Round) -> bool:
        """Whether the goal is still within reach."""
        return self.solvable and self.worth(game) >= self.target

    def outcome(self, game: Round) -> Outcome:
        """What the goal makes of a position in which play has stopped."""
        if self.goal.measure and self.goal.waits and not game.is_over:
            return Outcome(False, _("The round is not over in time."))
        return self.goal.outcome(self.scene.at(game), self.goal.sign * self.target)

    def turns_used(self, game: Round) -> int:
        """How many turns the learner has finished. A draw does not end a turn."""
        return sum(step.move.kind != "draw" for step in self.scene.at(game).my_steps)

    def stops(self, game: Round) -> bool:
        """Whether play stops here: the goal is met, or the round or the turns have run out."""
        if game == self.scene.round:
            return not self.choices(game)
        if game.is_over:
            return True
        scene, goal = self.scene.at(game), self.goal
        last = scene.steps[-1] if scene.steps else None
        ends_turn = last is not None and last.seat == scene.you and last.move.kind != "draw"
        if (ends_turn or goal.at_once) and not goal.measure and goal.met(scene):
            return True
        return self.turns_used(game) >= self.turns and (not goal.waits or game.turn == scene.you)

    def is_yours(self, game: Round) -> bool:
        """Whether the learner is to act."""
        return game.turn == self.scene.you or game == self.scene.round

    def choices(self, game: Round) -> tuple[Move, ...]:
        """What may happen next."""
        you, side = self.scene.you, game.rules.side
        if self.is_yours(game):
            can_call = game.unclaimed and side(game.history[-1].seat) != side(you)
            return (*([CALL] if can_call else []), *game.view(you).legal_moves)
        if self.replies == "best":
            return game.legal_moves
        return (getattr(bots, self.replies)(game.view(game.turn), random.Random(0)),)

    def after(self, game: Round, move: Move) -> Round:
        """The position after a move or the learner's call."""
        return game.call_muggins(self.scene.you) if move == CALL else game.play(move)

    def worth(self, game: Round) -> Number:
        """What a position comes to with the best play on both sides."""
        if game.history not in self._worths:
            if len(self._worths) > MOST_POSITIONS:
                fault = N_("there are more than {many} positions to look through.")
                advice = _("Use fewer turns or smaller hands.")
                raise DominoError(joined(_(fault, many=figure(MOST_POSITIONS)), advice))
            self._worths[game.history] = self._work_out(game)
        return self._worths[game.history]

    def best(self, game: Round) -> Move:
        """The best choice for whoever is to act; of equals, the one that ends play."""
        sign = 1 if self._helps(game) else -1

        def merit(move: Move) -> tuple[Number, bool]:
            after = self.after(game, move)
            return sign * self.worth(after), self.stops(after)

        return max(self.choices(game), key=merit)

    def line(self, game: Round) -> list[Round]:
        """The positions that follow with the best play, until it stops."""
        games = [game]
        while not self.stops(games[-1]):
            games.append(self.after(games[-1], self.best(games[-1])))
        return games[1:]

    def _helps(self, game: Round) -> bool:
        return self.is_yours(game) or game.rules.side(game.turn) == self.scene.side()

    def _work_out(self, game: Round) -> Number:
        goal, scene = self.goal, self.scene.at(game)
        if self.stops(game):
            unfinished = game == self.scene.round or (goal.waits and not game.is_over)
            reached = not unfinished and goal.met(scene)
            return goal.sign * goal.amount(scene) if reached else -math.inf
        helps, worths = self._helps(game), []
        for move in self.choices(game):
            worths.append(self.worth(self.after(game, move)))
            if worths[-1] == (-math.inf if not helps else math.inf if goal.measure else 0):
                break
        return max(worths) if helps else min(worths)
