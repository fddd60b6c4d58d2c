"""What a challenge is about: a round, or some loose tiles, or a score sheet, or just the rules."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from domino.engine import wording
from domino.engine.match import Match
from domino.engine.moves import Move, parse_moves
from domino.engine.players import seat_names
from domino.engine.round import Round
from domino.engine.rules import Rules
from domino.engine.sheet import Sheet
from domino.engine.tiles import Hand, Tile
from domino.engine.view import Step
from domino.errors import DominoError
from domino.text import either, listed, quote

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
    sheet: tuple[tuple[int, ...], ...] = ()  # earlier rounds' points, a row a round
    start: Round | None = None  # where the learner began, once they have moved

    @staticmethod
    def of(game: Round, you: int | None = None) -> Scene:
        """A round as the seat whose turn it is sees it."""
        return Scene(game.rules, game.names, game, game.turn if you is None else you)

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
    def steps(self) -> tuple[Step, ...]:
        """The moves made since the learner began."""
        return self.game.history[len((self.start or self.game).history) :]

    @property
    def my_steps(self) -> list[Step]:
        """Those of them that the learner made."""
        return [step for step in self.steps if step.seat == self.you]

    @property
    def match(self) -> Match:
        """The score sheet, with this round on it if it is over."""
        rows = [*self.sheet, *([self.round.scores] if self.round and self.round.is_over else [])]
        if not rows or self.rules.target is None:
            raise DominoError("this needs a game with a target, and a sheet or a finished round.")
        match = Match(self.rules, names=self.names)
        vars(match).update(sheet=Sheet(self.rules, tuple(map(sum, zip(*rows, strict=True)))))
        return match

    def at(self, game: Round) -> Scene:
        """The same scene later in the round."""
        return replace(self, round=game, start=self.start or self.round)

    def seat(self, text: object) -> int:
        """The seat that a letter, a name, `you`, `partner` or `next` stands for."""
        word = str(text).strip().lower()
        known = {letter: seat for seat, letter in enumerate("abcd"[: self.rules.players])}
        known |= {"you": self.you, "next": (self.you + 1) % self.rules.players}
        known |= {"partner": (self.you + 2) % 4} if self.rules.teams else {}
        known |= {name.lower(): seat for seat, name in enumerate(self.names)}
        if word not in known:
            raise DominoError(f"{quote(text)} is not a player. Write {either(self.names)}.")
        return known[word]

    def side_name(self, side: int) -> str:
        """`A`, or for a pair `A and C`."""
        return wording.side_name(side, self.rules, self.names)

    def named(self, tiles: Hand | tuple[Tile, ...]) -> str:
        """Tiles as a player calls them, pictures too."""
        return listed(wording.tile_name(tile, self.rules) for tile in tiles)

    def step_name(self, step: Step) -> str:
        """Who did what, and at which end."""
        if step.move.placements and step.numbers:
            return f"{self.names[step.seat]} lays {self.move_name(step.move)}."
        return wording.step(step, self.rules, self.names)

    def move_name(self, move: Move) -> str:
        """A move as a player calls it, pictures too."""
        laid = (f"{self.named((tile,))} {end or ''}".strip() for tile, end in move.placements)
        return listed(laid) or move.kind


def noted_moves(text: str) -> Iterator[tuple[Move, str]]:
    """Moves, each with its note, as in `1-1, 3-1 right (unclaimed)`."""
    parts = re.split(_NOTE, text, flags=re.IGNORECASE)
    for chunk, note in zip(parts[::2], [*parts[1::2], ""], strict=True):
        moves = parse_moves(chunk)
        if note and not moves:
            raise DominoError(f"({note}) must come after a move.")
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
            raise DominoError(f"move {number} ({move}) cannot be made. {error}") from error
    return game
