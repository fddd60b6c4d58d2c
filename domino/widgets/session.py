"""A sitting at the table: the rounds of a match, every position in them, and the one in sight."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from domino.engine.match import Match
from domino.engine.round import Round, seeded

Lines = list[list[Round]]  # for each round, its positions in order
GAMES_KEPT = 30


class Session:
    """Positions to step through and branch from. It holds no rule and draws nothing."""

    def __init__(
        self, start: Match | Round, seed: int | None, names: Iterable[str] | None = None
    ) -> None:
        blank = Match(start.rules, names=start.names if names is None else names)
        self._chance = seeded(seed)
        self.left: list[Lines] = []  # the games that were left behind, the latest last
        self._show(_lines(start, blank.names) or [[blank.deal(seed)]])

    @property
    def line(self) -> list[Round]:
        """The positions of the round in sight."""
        return self.lines[self.number]

    @property
    def game(self) -> Round:
        """The position in sight."""
        return self.line[self.at]

    @property
    def is_live(self) -> bool:
        """Whether the position in sight is the latest."""
        return self.number == len(self.lines) - 1 and self.at == len(self.line) - 1

    def sheet(self, *, settled: bool = True) -> Match:
        """The rounds before this one, and this one too if it is over and `settled`."""
        sheet = _blank(self.game)
        for line in self.lines[: self.number]:
            sheet = sheet.add(line[-1])
        return sheet.add(self.game) if settled and self.game.is_over else sheet

    def go_to(self, at: int) -> None:
        """Look at the position after so many moves of this round."""
        self.at = max(0, min(at, len(self.line) - 1))

    def go_to_round(self, number: int) -> None:
        """Look at the last position of a round."""
        self.number = max(0, min(number, len(self.lines) - 1))
        self.at = len(self.line) - 1

    def branch(self) -> None:
        """Make the position in sight the latest, keeping the game that is left behind."""
        if not self.is_live:
            self._leave_for([*self.lines[: self.number], self.line[: self.at + 1]])

    def go_back(self, to: Lines | None = None) -> None:
        """Return to the game last left, or to another. The one in sight waits its turn too."""
        to = to or (self.left[-1] if self.left else self.lines)
        if to is not self.lines:
            self.left = [self.lines, *(lines for lines in self.left if lines is not to)]
            self._show(to)

    def open(self, start: Match | Round, playing: Round | None = None) -> None:
        """Go on with another game: a round, or a match and the round that is being played in it."""
        lines = _lines(start, start.names)
        if playing and isinstance(start, Match) and not start.is_over:
            lines += _lines(playing, playing.names) if playing.rules == start.rules else []
        self._leave_for(lines or [[_blank(start).deal(self.seed())]])

    def add(self, game: Round) -> None:
        """Go on to the position after a move."""
        self.branch()
        self.line.append(game)
        self.at += 1

    def amend(self, game: Round) -> None:
        """Replace the position in sight, after a claim or a call."""
        self.branch()
        self.line[self.at] = game

    def deal(self) -> None:
        """Begin the next round, or a new match when this one is over."""
        sheet = self.sheet()
        if sheet.is_over:
            self.restart()
        else:
            self.branch()
            self._show([*self.lines, [sheet.deal(self.seed())]])

    def restart(self) -> None:
        """Begin a new match. One that is given up half-way can be returned to."""
        self.go_to_round(len(self.lines))
        begin = self._show if self.sheet().is_over else self._leave_for
        begin([[_blank(self.game).deal(self.seed())]])

    def seed(self) -> int:
        """A fresh seed, which the session's own seed repeats."""
        return self._chance.getrandbits(64)

    def _leave_for(self, lines: Lines) -> None:
        self.left = [*self.left, self.lines][-GAMES_KEPT:]
        self._show(lines)

    def _show(self, lines: Lines) -> None:
        self.lines = lines
        self.number = len(lines) - 1
        self.at = len(lines[-1]) - 1


def _lines(start: Match | Round, names: tuple[str, ...]) -> Lines:
    """Every position, with these names and the match's target even where a round had its own."""
    rounds = start.rounds if isinstance(start, Match) else (start,)
    setups = (replace(game.setup, rules=start.rules, names=names) for game in rounds)
    return [replace(g, setup=s).positions() for g, s in zip(rounds, setups, strict=True)]


def _blank(like: Match | Round) -> Match:
    return Match(like.rules, names=like.names)
