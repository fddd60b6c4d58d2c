"""A sitting at the table: the rounds of a match, every position in them, and the one in sight."""

from __future__ import annotations

from domino.engine.match import Match
from domino.engine.round import Round, seeded

Lines = list[list[Round]]  # for each round, its positions in order


class Session:
    """Positions to step through and branch from. It holds no rule and draws nothing."""

    def __init__(self, start: Match | Round, seed: int | None) -> None:
        self._chance = seeded(seed)
        self._blank = Match(start.rules, names=start.names)
        self.left: Lines | None = None  # the game that a branch left behind
        rounds = start.rounds if isinstance(start, Match) else (start,)
        self._show([game.positions() for game in rounds] or [[self._blank.deal(seed)]])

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
        sheet = self._blank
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
            self.left = self.left or self.lines
            self._show([*self.lines[: self.number], self.line[: self.at + 1]])

    def go_back(self) -> None:
        """Return to the game that a branch left behind."""
        if self.left:
            self._show(self.left)
            self.left = None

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
        self.left = None if self.sheet().is_over else self.lines
        self._show([[self._blank.deal(self.seed())]])

    def seed(self) -> int:
        """A fresh seed, which the session's own seed repeats."""
        return self._chance.getrandbits(64)

    def _show(self, lines: Lines) -> None:
        self.lines = lines
        self.number = len(lines) - 1
        self.at = len(lines[-1]) - 1
