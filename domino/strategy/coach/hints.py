"""A hint: the legal moves in order of merit, from what one seat knows."""

from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np

from domino.arguments import seeded, whole_number
from domino.chance.estimates import Estimate, estimate, share
from domino.chance.hidden.evidence import as_view
from domino.chance.hidden.holders import sample_masks
from domino.engine import Drawable, Move, MoveLike, View, move_name
from domino.errors import DominoError, IllegalMove
from domino.strategy.coach.endgame import solved, solved_for_the_match
from domino.strategy.coach.reasons import reasons
from domino.strategy.fast.masks import Array
from domino.strategy.playouts import Outcomes, affordable, try_moves
from domino.support import left_out, require
from domino.text import N_, _, figure, listed, percent

DEALS = 2000


@dataclass(frozen=True, repr=False)
class Option:
    """A move, and how it did when it was played out."""

    move: Move
    alike: tuple[Move, ...]  # other legal moves that come to the same thing
    chance: Estimate  # of winning the round
    points: Estimate | None  # the lead at the end of the round, where the count scores
    behind: Estimate  # how far `worth` falls short of the best move's, on the same deals
    reasons: tuple[str, ...]
    match: Estimate | None = None  # the chance in the match, where the totals decide

    @property
    def worth(self) -> Estimate:
        """The figure that ranks the moves."""
        return self.match or self.points or self.chance

    @property
    def is_in_points(self) -> bool:
        """Whether that figure is a lead in points, and not a chance."""
        return self.worth is self.points

    @property
    def is_close(self) -> bool:
        """Whether it is the best move, or within the error of it."""
        return self.behind.low <= 0

    @property
    def figure(self) -> str:
        """Its worth as it is shown: `54%`, `+7.8 points`, or `54% for the match`."""
        if self.match:
            return _("{chance} for the match", chance=percent(self.match.value, 0, plain=True))
        if self.points is None:
            return percent(self.chance.value, 0, plain=True)
        sign = "−" if round(self.points.value, 1) < 0 else "+"
        return _("{lead} points", lead=sign + figure(abs(self.points.value), 1))

    @property
    def margin(self) -> str:
        """The error as it is shown, never rounded down to nothing."""
        if not (self.match or self.chance).error:
            is_estimated = self.match and 0 < self.match.value < 1  # the later rounds are
            return _("roughly") if is_estimated else _("exactly")
        if self.is_in_points:
            return f"± {figure(max(0.1, self.worth.error), 1)}"
        return f"± {percent(max(0.01, self.worth.error), 0)}"

    def __repr__(self) -> str:
        return f"<Option: {self.move}, {self.figure} {self.margin}>"


@dataclass(frozen=True, repr=False)
class Hint(Drawable):
    """The `options` of a seat, the best first."""

    _drawn_by = "hints"

    view: View
    options: tuple[Option, ...]
    deals: int  # how many were played out; 0 if nothing was hidden, and best play was worked out

    @property
    def best(self) -> Move:
        """The move that did best."""
        return self.options[0].move

    @property
    def too_close(self) -> tuple[Move, ...]:
        """The other moves that cannot be told from the best one."""
        return tuple(option.move for option in self.options[1:] if option.is_close)

    @property
    def advice(self) -> str:
        """The hint in a sentence."""
        best, *close = (move_name(move, self.view.rules) for move in (self.best, *self.too_close))
        if close:
            return _("Too close to call: {moves}.", moves=listed([best, *close]))
        if len(self.options) > 1 and self.deals:
            return _("The best move seems to be {move}.", move=best)
        if len(self.options) > 1:
            return _("The best move is {move}.", move=best)
        if self.options[0].alike:
            return _("Play {move}. The other end comes to the same.", move=best)
        return _("There is only one move: {move}.", move=best)

    @property
    def means(self) -> str:
        """What the figures measure."""
        if self.options[0].match:
            aim = _("This round may end the match, so each figure is the chance of winning that.")
            if self.view.rules.has_penalties:
                aim = _("This round may make a Goat, so each figure is the chance of escaping.")
            return " ".join([aim, _("Any later rounds are judged roughly, from the totals.")])
        if self.options[0].points:
            return _("Each figure is the lead in points to expect when the round ends.")
        return _("Each figure is the chance of winning the round.")

    @property
    def method(self) -> str:
        """What the figures mean, and what they rest on."""
        exact = _("It is exact if both play their best, since nothing is hidden any more.")
        if self.options[0].match:
            exact = _("This round is worked out for best play, since nothing is hidden any more.")
        sampled = _(
            "It comes from {deals} deals that fit what you have seen, played out by a rule of "
            "thumb. A ± is the 95% margin of error.",
            deals=figure(self.deals),
        )
        if not self.deals:
            return f"{self.means} {exact}"
        return " ".join([self.means, sampled, *left_out(self.view.rules)])

    def option(self, move: MoveLike) -> Option:
        """How a legal move did."""
        if not (verdict := self.view.check(move)).legal:
            raise IllegalMove(verdict)
        return next(each for each in self.options if verdict.move in (each.move, *each.alike))

    def __repr__(self) -> str:
        lines = (
            f"{rank}. {move_name(each.move, self.view.rules)}: {each.figure} {each.margin}. "
            + " ".join(each.reasons)
            for rank, each in enumerate(self.options, 1)
        )
        return "\n".join([self.advice, *lines])


def hint(view: View, *, seed: int | None = 0, deals: int = DEALS) -> Hint:
    """Rank a seat's legal moves by playing each out on the same deals, which fit the view."""
    rules, moves, names = as_view(view).rules, view.legal_moves, view.names
    require("coach", rules)
    if view.is_over:
        raise DominoError("The round is over, so there is no move to choose. Try coach.review.")
    if view.seat != view.turn:
        said = N_("It is {player}'s turn, not {asker}'s. Ask about game.view(game.turn).")
        raise DominoError(said, player=names[view.turn], asker=names[view.seat])
    deals = affordable(whole_number(deals, "deals", 100, 100_000), rules)
    rng = np.random.default_rng(seeded(seed).getrandbits(64))
    tried = try_moves(view, *sample_masks(view, deals, rng), rng)
    if tried.match is None:
        exact = solved(view)
    else:
        best = solved_for_the_match(view)
        exact = None if best is None else tried._replace(match=best)
    wins, points, match = exact or tried
    worth, sampled = (_measure(each, view) for each in (exact or tried, tried))
    merits = (worth, sampled, tried.points, tried.wins)  # each settles a tie in the last
    groups = sorted(_alike(view, sampled), key=lambda rows: [-x[rows[0]].mean() for x in merits])

    def mean(results: Array, *, is_share: bool = False) -> Estimate:
        value = float(results.mean())
        if len(results) == 1:  # worked out, not played out
            return Estimate(value, value, value, is_share)
        return share(value, deals) if is_share else estimate(results)

    def in_the_match(row: int, results: Array) -> Estimate:
        return mean(results[:1] if view.gain(moves[row]).wins else results, is_share=True)

    options = (
        Option(
            moves[row],
            tuple(moves[other] for other in others),
            mean(wins[row], is_share=True),
            mean(points[row]) if rules.scorer else None,
            mean(worth[groups[0][0]] - worth[row]),
            reasons(view, moves[row]),
            None if match is None else in_the_match(row, match[row]),
        )
        for row, *others in groups
    )
    return Hint(view, tuple(options), 0 if exact else deals)


def _measure(outcomes: Outcomes, view: View) -> Array:
    """The results that rank the moves."""
    if outcomes.match is not None:
        return outcomes.match
    return outcomes.points if view.rules.scorer else outcomes.wins


def _alike(view: View, worth: Array) -> list[list[int]]:
    """The rows of the moves, in groups that lay the same tiles with the same effect."""
    groups: dict[Hashable, list[int]] = {}
    for row, move in enumerate(view.legal_moves):
        layout = view.layout.after(move.placements, view.rules)
        effect = (*sorted(layout.numbers), view.gain(move, layout))
        key = (frozenset(move.tiles), effect, worth[row].tobytes())
        groups.setdefault(key, []).append(row)
    return list(groups.values())
