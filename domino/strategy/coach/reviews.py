"""A review: each of a player's moves, judged on what they knew when they made it."""

from dataclasses import dataclass

from domino.arguments import whole_number
from domino.engine import Drawable, Match, Round, Step, move_name
from domino.errors import DominoError
from domino.strategy.coach.hints import DEALS, Hint, Option, hint
from domino.text import N_, _, ngettext, quote

# A difference smaller than this is not worth going back for, however sure we are of it.
NOTABLE_CHANCE, NOTABLE_POINTS = 0.04, 2


@dataclass(frozen=True, repr=False)
class Turn:
    """One of the player's moves. `position` is the round just before it, ready to be replayed."""

    number: int  # among this player's moves, from 1
    position: Round
    step: Step
    hint: Hint

    @property
    def played(self) -> Option:
        """The move that was made, as the coach saw it."""
        return self.hint.option(self.step.move)

    @property
    def rival(self) -> Option | None:
        """The best move if it was clearly better, or else the first that was clearly worse."""
        played, options = self.played, self.hint.options
        notable = NOTABLE_POINTS if played.is_in_points else NOTABLE_CHANCE
        if not played.is_close and played.behind.value >= notable:
            return options[0]
        if not played.is_close and played.behind.value >= notable / 2:
            return None  # not a slip, but nothing to praise either
        worse = (each for each in options if each.behind.low - played.behind.high >= notable)
        return next(worse, None)

    @property
    def is_slip(self) -> bool:
        """Whether another move was clearly better, or points went unclaimed."""
        return self.rival is self.hint.options[0] or not self.step.claimed

    @property
    def stake(self) -> float:
        """How much hung on the turn: in points where the count scores, and else as a chance."""
        gap = abs(self.rival.worth.value - self.played.worth.value) if self.rival else 0
        if self.played.points and not self.played.is_in_points:
            gap *= NOTABLE_POINTS / NOTABLE_CHANCE
        return gap + (0 if self.step.claimed else self.step.points)

    @property
    def comment(self) -> str:
        """The coach's judgement in a sentence or two."""
        options, rival, rules = self.hint.options, self.rival, self.position.rules
        gaps = {"move": move_name(self.step.move, rules), "figure": self.played.figure}
        if rival:
            gaps |= {"other": move_name(rival.move, rules), "its": rival.figure}
        said = []
        if not self.step.claimed:  # that is the news; only a slip as well is worth adding
            points = ngettext("{n} point", "{n} points", self.step.points)
            said = [_("You did not claim the {points} that {move} made.", points=points, **gaps)]
        if rival is options[0]:
            said += [_("You played {move} ({figure}), but {other} was better ({its}).", **gaps)]
        if said:
            return " ".join(said)
        if rival:
            return _("Well played: {move} ({figure}) was better than {other} ({its}).", **gaps)
        if len(options) == 1:
            return _("You had no choice: {move}.", **gaps)
        if self.played.is_close:
            return _("{move} was about as good as any other move.", **gaps)
        return _("{move} was a reasonable move, close to the best.", **gaps)

    def __repr__(self) -> str:
        return _("Move {number}. {comment}", number=self.number, comment=self.comment)


@dataclass(frozen=True, repr=False)
class Review(Drawable):
    """A seat's `turns` in a round, in order."""

    _drawn_by = "reviews"

    game: Round
    seat: int
    turns: tuple[Turn, ...]

    @property
    def mattered(self) -> tuple[Turn, ...]:
        """The turns on which the choice made a clear difference: slips first, the largest first."""
        turns = (turn for turn in self.turns if turn.stake)
        return tuple(sorted(turns, key=lambda turn: (not turn.is_slip, -turn.stake)))

    @property
    def summary(self) -> str:
        """The review in a sentence."""
        choices = sum(len(turn.hint.options) > 1 or turn.is_slip for turn in self.turns)
        slips = sum(turn.is_slip for turn in self.turns)
        if not choices:
            return _("You had no choice to make in this round.")
        had = ngettext("{n} choice", "{n} choices", choices)
        found = ngettext("{n} slip", "{n} slips", slips)
        if slips:
            return _("You had {choices}, and the coach finds {slips}.", choices=had, slips=found)
        return _("You had {choices}, and the coach finds no slip.", choices=had)

    @property
    def method(self) -> str:
        """What the figures in the comments mean."""
        then = _("It is as the coach would have put it then, seeing only what you saw.")
        means = [*dict.fromkeys(turn.hint.means for turn in self.turns)]
        if means[1:]:  # the totals decided some turns, and not others
            plain = next(turn for turn in self.turns if not turn.played.match)
            means = [plain.hint.means, _("One “for the match” is the chance in the whole match.")]
        return " ".join([*means, then])

    def replay(self, number: int) -> Round:
        """The round just before one of the seat's moves, which count from 1."""
        number = whole_number(number, _("The move's number"), 1, len(self.turns))
        return self.turns[number - 1].position

    def __repr__(self) -> str:
        return "\n".join([self.summary, *map(repr, self.mattered)])


def review(game: Round, seat: int = 0, *, seed: int | None = 0, deals: int = DEALS) -> Review:
    """Judge each move that a seat has made against the hint that it could have had then."""
    if isinstance(game, Match):
        raise DominoError("The coach reviews one round at a time, such as match.rounds[-1].")
    if not isinstance(game, Round):
        raise DominoError(
            "Give a round to review, such as table.game, not {value}.", value=quote(game)
        )
    seat = game.rules.seat(seat)
    turns: list[Turn] = []
    for position, step in zip(game.positions(), game.history, strict=False):
        if step.seat == seat:
            then = hint(position.view(seat), seed=seed, deals=deals)
            turns.append(Turn(len(turns) + 1, position, step, then))
    if not turns:
        said = N_("{player} has made no move, so there is nothing to review.")
        raise DominoError(said, player=game.names[seat])
    return Review(game, seat, tuple(turns))
