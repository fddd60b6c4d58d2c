"""A run of rounds from one seed: on the fast path if it knows the game, or else in the engine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from random import Random
from typing import NamedTuple, cast

import numpy as np

from domino.engine import DRAW, ENDS, PASS, Move, Result, Round, Rules, Sheet, Standing, single
from domino.strategy.bots import SIMPLE, Bot
from domino.strategy.fast.batch import FAR, Batch
from domino.strategy.fast.masks import Array, deals, union
from domino.strategy.habits import HABITS
from domino.strategy.referee import play_out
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


@dataclass(eq=False)
class Run:
    """Some rounds. The deals depend on the seed alone, so other bots can be given the same ones."""

    lineup: Lineup
    seed: int
    first: Array  # by round, the seat that opens with any tile, or -1 to leave it to the rules
    before: Sequence[Standing] = ()  # by round, where a match's totals can change the play
    _moves: list[tuple[Move, ...]] = field(default_factory=list)  # of rounds played in the engine

    @staticmethod
    def following(lineup: Lineup, seed: int, sheets: Sequence[Sheet]) -> "Run":
        """The next round of each of some matches."""
        first = np.array([as_index(sheet.opener) for sheet in sheets], np.int8)
        if lineup.is_fast and not lineup.rules.exact:
            return Run(lineup, seed, first)
        known: dict[Standing, Standing] = {}  # a million matches share a few thousand standings
        standings = (sheet.standing for sheet in sheets)
        return Run(lineup, seed, first, [known.setdefault(each, each) for each in standings])

    def play(self, tick: Callable[[int], object]) -> Rows:
        """Play the rounds, and call `tick` with how many more are done."""
        if self.lineup.is_fast:
            rows = self._in_step(record=False)[0]
            tick(len(self.first))
            return rows
        each, players, names = [], self.lineup.players, self.lineup.names
        for number, deck in enumerate(self._decks().T):
            game = play_out(self._dealt(number, deck), players, names, Random(self.seed + number))
            self._moves.append(tuple(step.move for step in game.history))
            result = cast(Result, game.result)
            seat, laid = as_index(result.seat), len(game.layout.laid)
            carried = result.eggs, as_index(result.last)
            each.append((result.blocked, seat, game.setup.turn, laid, game.scores, *carried))
            tick(1)
        return Rows(*map(np.array, zip(*each, strict=True)))

    def round(self, number: int) -> Round:
        """One of the rounds, replayed move by move in the engine."""
        decks, record = _replayed(self)
        game = self._dealt(number, decks[:, number])
        if record is None:
            return reduce(Round.play, self._moves[number], game)
        marks = zip(record[:, number].tolist(), game.rules.tiles, strict=True)
        for mark, tile in sorted(marks):
            if mark:
                while game.legal_moves in ((DRAW,), (PASS,)):
                    game = game.play(game.legal_moves[0])
                game = game.play(single(tile, ENDS[mark % len(ENDS)] if game.history else None))
        while game.legal_moves == (DRAW,):
            game = game.play(DRAW)
        return game

    def _decks(self) -> Array:
        return deals(self.lineup.rules, len(self.first), np.random.default_rng([self.seed, 0]))

    def _dealt(self, number: int, deck: Array) -> Round:
        rules, first = self.lineup.rules, int(self.first[number])
        tiles, size = [rules.tiles[at] for at in deck.tolist()], rules.hand_size
        hands = [sorted(tiles[seat * size : (seat + 1) * size]) for seat in range(rules.players)]
        rest, totals = tiles[rules.players * size :], self.before[number] if self.before else None
        seat = None if first < 0 else first
        return Round.from_hands(rules, hands, rest, first=seat, totals=totals)

    def _in_step(self, *, record: bool) -> tuple[Rows, Array]:
        rules, rng = self.lineup.rules, np.random.default_rng([self.seed, 1])
        habits = [HABITS[bot.__name__] for bot in self.lineup.players]
        batch = Batch.dealt(rules, decks := self._decks())
        if self.before and rules.exact and rules.target:
            totals = np.array([each.totals or (0,) * rules.sides for each in self.before])
            batch.room[:] = np.minimum(min(rules.target, 2**62) - totals.T, FAR)
        if record:
            batch.record = np.zeros(decks.shape, np.uint8)
        in_play = union(batch.hands) | batch.boneyard
        opener = batch.open(self.first, habits, rng)
        batch.play(opener + 1, habits, rng)
        laid = np.bitwise_count(in_play ^ union(batch.hands) ^ batch.boneyard)
        blocked, _leaders, scores, seat, eggs, last = batch.ending()
        return Rows(blocked, seat, opener, laid, scores.T, eggs, last), batch.record


def as_index(who: int | None) -> int:
    """A seat or a side as an array holds it: nobody is -1."""
    return -1 if who is None else who


@lru_cache(maxsize=32)
def _replayed(run: Run) -> tuple[Array, Array | None]:
    """A run's decks and record. Playing it again when asked costs less than keeping them all."""
    return run._decks(), run._in_step(record=True)[1] if run.lineup.is_fast else None
