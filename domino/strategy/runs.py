"""A run of rounds from one seed: on the fast path if it knows the game, or else in the engine."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from operator import add
from random import Random
from typing import NamedTuple, cast

import numpy as np

from domino.engine import DRAW, ENDS, PASS, Move, Result, Round, Rules, single
from domino.engine.view import points_in_play
from domino.strategy.bots import SIMPLE, Bot
from domino.strategy.fast.masks import Array, masks_for, union
from domino.strategy.habits import HABITS
from domino.strategy.referee import play_out
from domino.strategy.starts import NewDeals, Places, Resumed
from domino.support import supports

RUN = 16_384
"""The most rounds in a run: enough to spread the cost of a NumPy call, and still fit the cache."""


class Lineup(NamedTuple):
    """A game, and who plays it."""

    rules: Rules
    players: tuple[Bot, ...]
    names: tuple[str, ...]

    @property
    def is_fast(self) -> bool:
        """Whether the fast path knows every bot and every rule."""
        simple = all(any(bot is each for each in SIMPLE) for bot in self.players)
        return simple and supports("fast", self.rules)


class Rows(NamedTuple):
    """Results, with a row a round."""

    blocked: Array
    seat: Array  # who won for their side, or -1
    opener: Array
    laid: Array
    scores: Array
    eggs: Array
    last: Array  # who laid the last tile; it may be -1 unless a rule asks
    draws: Array
    passes: Array
    doubles: Array  # by seat, when the bots took over
    pips: Array  # likewise


@dataclass(eq=False)
class Run:
    """Some rounds. The deals depend on the seed alone, so other bots can be given the same ones."""

    lineup: Lineup
    seed: int
    start: NewDeals | Resumed
    _moves: list[tuple[Move, ...]] = field(default_factory=list)  # of rounds played in the engine

    def play(self, tick: Callable[[int], object]) -> Rows:
        """Play the rounds, and call `tick` with how many more are done."""
        places, masks = self._places(), masks_for(self.lineup.rules)
        dealt = np.bitwise_count(places.hands & masks.doubles).T, masks.pips_in(places.hands).T
        if self.lineup.is_fast:
            played = self._in_step(places, record=False)[0]
            tick(len(self.start))
        else:
            played = self._in_the_engine(places, tick)
        return Rows._make([*played, *dealt])

    def round(self, number: int) -> Round:
        """One of the rounds, replayed move by move in the engine."""
        places, record = _replayed(self)
        game = self.start.round(number, places)
        if record is None:
            return reduce(Round.play, self._moves[number], game)
        marks = zip(record[:, number].tolist(), game.rules.tiles, strict=True)
        for mark, tile in sorted(marks):
            if mark:
                while game.legal_moves in ((DRAW,), (PASS,)):
                    game = game.play(game.legal_moves[0])
                game = game.play(single(tile, ENDS[mark % len(ENDS)] if game.ends else None))
        while game.legal_moves == (DRAW,):
            game = game.play(DRAW)
        return game

    def _places(self) -> Places:
        return self.start.places(np.random.default_rng([self.seed, 0]))

    def _in_the_engine(self, places: Places, tick: Callable[[int], object]) -> list[Array]:
        each, players, names = [], self.lineup.players, self.lineup.names
        for number in range(len(self.start)):
            start = self.start.round(number, places)
            game = play_out(start, players, names, Random(self.seed + number))
            moves, result = tuple([step.move for step in game.history]), cast(Result, game.result)
            self._moves.append(moves[len(start.history) :])
            in_play = points_in_play(game.history, game.rules)  # `game.scores` is slower
            scores, opener = [*map(add, in_play, result.points)], game.history[0].seat
            ending = result.blocked, as_index(result.seat), opener, len(game.layout.laid), scores
            counts = len(game.setup.boneyard) - len(game.boneyard), moves.count(PASS)
            each.append((*ending, result.eggs, as_index(result.last), *counts))
            tick(1)
        return [*map(np.array, zip(*each, strict=True))]

    def _in_step(self, places: Places, *, record: bool) -> tuple[list[Array], Array]:
        habits = [HABITS[bot.__name__] for bot in self.lineup.players]
        batch, (down, drawn) = self.start.batch(places), self.start.so_far
        if record:
            batch.record = np.zeros((len(self.lineup.rules.tiles), len(self.start)), np.uint8)
        in_play, to_draw = union(batch.hands) | batch.boneyard, batch.boneyard.copy()
        opener = self.start.play(batch, habits, np.random.default_rng([self.seed, 1]))
        laid = down + np.bitwise_count(in_play ^ union(batch.hands) ^ batch.boneyard)
        draws = drawn + np.bitwise_count(to_draw ^ batch.boneyard)
        blocked, _leaders, scores, seat, eggs, last = batch.ending()
        found = blocked, seat, opener, laid, scores.T, eggs, last, draws, batch.passes
        return [*found], batch.record


def as_index(who: int | None) -> int:
    """A seat or a side as an array holds it: nobody is -1."""
    return -1 if who is None else who


@lru_cache(maxsize=32)
def _replayed(run: Run) -> tuple[Places, Array | None]:
    """A run's deals and record. Playing it again when asked costs less than keeping them all."""
    places = run._places()
    return places, run._in_step(places, record=True)[1] if run.lineup.is_fast else None
