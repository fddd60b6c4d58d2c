"""What a challenge is about: a round, or some loose tiles, or a score sheet, or just the rules."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from operator import sub

from domino.engine import Gain, Hand, Result, Round, Rules, Sheet, Tile, fits, seat_names, wording
from domino.engine.moves import Move, parse_moves
from domino.engine.sheet import Standing
from domino.engine.view import Step, View
from domino.errors import DominoError
from domino.text import N_, _, either, listed, quote

CALL = Move("call")
"""Calling "Muggins!", as something that a learner may do in place of a move."""

_NOTE = r"\(\s*(unclaimed|muggins\s+by\s+[^()]+?)\s*\)"


@dataclass(frozen=True)
class Scene:
    """A position, and the seat from which the learner sees it."""

    rules: Rules
    names: tuple[str, ...]
    round: Round | None = None
    you: int = 0
    tiles: Hand = Hand()  # noqa: RUF009 (a hand is a tuple)
    sheet: tuple[tuple[int, ...], ...] = ()  # what earlier rounds wrote, a row a round
    remembered: tuple[int, ...] = ()  # what they left unwritten, by side
    eggs: int = 0
    start: Round | None = None  # where the learner began, once they have moved
    young: bool = False  # for a child who cannot read, and would take 5-3 for a subtraction

    @staticmethod
    def of(game: Round, you: int | None = None) -> Scene:
        """A round, with what it brings from the sheet, as the seat whose turn it is sees it."""
        totals, remembered, eggs = game.setup.before
        scene = Scene(game.rules, game.names, game, game.turn if you is None else you)
        return replace(scene, sheet=(totals,) if totals else (), remembered=remembered, eggs=eggs)

    @staticmethod
    def without_round(rules: Rules, tiles: Hand) -> Scene:
        """Some loose tiles."""
        return Scene(rules, seat_names(None, rules.players), tiles=tiles)

    @property
    def game(self) -> Round:
        """The round, for a question that needs one."""
        if self.round is None:
            raise DominoError("this needs a position. Give hands, a table or a seed.")
        return self.round

    @property
    def result(self) -> Result:
        """How the round ended, for a question that needs that."""
        if (result := self.game.result) is None:
            raise DominoError("the round is not over. Give the moves that end it.")
        return result

    @property
    def view(self) -> View:
        """The round as the learner sees it."""
        return self.game.view(self.you)

    @property
    def loose(self) -> Hand:
        """The loose tiles, or else the whole set."""
        return self.tiles or self.rules.tiles

    @property
    def steps(self) -> tuple[Step, ...]:
        """The moves made since the learner began."""
        return self.game.history[len((self.start or self.game).history) :]

    @property
    def my_steps(self) -> list[Step]:
        """Those of them that the learner made."""
        return [step for step in self.steps if step.seat == self.you]

    @property
    def before(self) -> Sheet:
        """The sheet as this round found it."""
        totals = tuple(map(sum, zip(*self.sheet, strict=True)))
        return Sheet.empty(self.rules, Standing(totals, self.remembered, self.eggs))

    @property
    def after(self) -> Sheet:
        """The sheet with this round on it once it is over, or at once in an exact game."""
        game, before = self.round, self.before
        if game and game.is_over:
            opened_by = None if game.setup.table.laid else game.setup.turn
            return before.settled(self.result, self.view.scores, opened_by)
        return before.after(game.scores, None) if game and self.rules.exact else before

    @property
    def rows(self) -> list[tuple[int, ...]]:
        """The sheet's rows, with this round's if it is on the sheet."""
        row = tuple(map(sub, self.after.totals, self.before.totals))
        return [*self.sheet, *([row] if self.after.played else [])]

    @property
    def standing(self) -> Sheet:
        """Where those rows leave the match."""
        if not self.rows or self.rules.target is None:
            raise DominoError("this needs a game with a target, and a sheet or a finished round.")
        return self.after

    @property
    def next_seat(self) -> int:
        """Who plays after the learner. While the round is on, a player who is out is skipped."""
        players, game = self.rules.players, self.round
        seats = [(self.you + n) % players for n in range(1, players + 1)]
        return next(seat for seat in seats if not game or game.is_over or game.hands[seat])

    def at(self, game: Round) -> Scene:
        """The same scene later in the round."""
        return replace(self, round=game, start=self.start or self.round)

    def seat(self, text: object) -> int:
        """The seat that a letter, a name, `you`, `partner` or `next` stands for."""
        word = str(text).strip().lower()
        known = {letter: seat for seat, letter in enumerate("abcd"[: self.rules.players])}
        known |= {"you": self.you, "next": self.next_seat}
        known |= {"partner": (self.you + 2) % 4} if self.rules.teams else {}
        known |= {name.lower(): seat for seat, name in enumerate(self.names)}
        if word not in known:
            fault = N_("{text} is not a player. Write {names}.")
            raise DominoError(fault, text=quote(text), names=either(self.names))
        return known[word]

    def hand(self, seat: int | None = None) -> Hand:
        """A seat's hand, by default the learner's."""
        return self.game.hands[self.you if seat is None else seat]

    def side(self, seat: int | None = None) -> int:
        """A seat's side, by default the learner's."""
        return self.rules.side(self.you if seat is None else seat)

    def fitting(self, tiles: Hand) -> Hand:
        """Those of the tiles that match an open end."""
        return Hand(tile for tile in tiles if fits(tile, self.game.layout.numbers))

    def side_name(self, side: int) -> str:
        """`A`, or for a pair `A and C`."""
        return wording.side_name(side, self.rules, self.names)

    def named(self, tiles: Iterable[Tile]) -> str:
        """Tiles as a player calls them, pictures too."""
        return self.spelt(listed(wording.tile_name(tile, self.rules) for tile in tiles))

    def spelt(self, text: str) -> str:
        """For a young learner, with each tile in words."""
        return wording.spelt(text) if self.young else text

    def step_name(self, step: Step) -> str:
        """Who did what, and at which end."""
        if step.move.placements and step.numbers:
            move = listed(wording.placed(step.move.placements, self.rules))
            return _("{player} lays {move}.", player=self.names[step.seat], move=move)
        return wording.step(step, self.rules, self.names)


def last_gain(game: Round) -> Gain:
    """What the move just made scores; for a table that nobody has moved on, what its count does."""
    last = game.history[-1] if game.history else None
    if last and last.move.placements and game.rules.adjusts_points:
        return game.positions()[-2].view(last.seat).gain(last.move)
    return Gain(game.count.points)


def noted_moves(text: str) -> Iterator[tuple[Move, str]]:
    """Moves, each with its note, as in `1-1, 3-1 right (unclaimed)`."""
    parts = re.split(_NOTE, text, flags=re.IGNORECASE)
    for chunk, note in zip(parts[::2], [*parts[1::2], ""], strict=True):
        moves = parse_moves(chunk)
        if note and not moves:
            raise DominoError("({note}) must come after a move.", note=note)
        for at, move in enumerate(moves, 1):
            yield move, note.lower() if at == len(moves) else ""


def play_noted(game: Round, move: Move, note: str) -> Round:
    """The round after a move that may be `unclaimed`, or taken with `muggins by B`."""
    game = game.play(move, claim=not note)
    if note.startswith("muggins"):
        return game.call_muggins(Scene.of(game).seat(note.split(maxsplit=2)[2]))
    return game


def play_moves(game: Round, text: str) -> Round:
    """The round after some moves."""
    for number, (move, note) in enumerate(noted_moves(text), 1):
        try:
            game = play_noted(game, move, note)
        except DominoError as error:
            fault = _("move {number} ({move}) cannot be made.", number=number, move=move)
            raise DominoError(f"{fault} {error}") from error
    return game
