"""A hint: the legal moves in order of merit, from what one seat knows."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass

from domino.arguments import whole_number
from domino.chance.estimates import Estimate, estimate, share
from domino.chance.hidden.evidence import as_view
from domino.engine.display import Drawable
from domino.engine.moves import Move, MoveLike
from domino.engine.rules import Rules
from domino.engine.scoring import Count
from domino.engine.view import View
from domino.engine.wording import tile_name
from domino.errors import DominoError, IllegalMove
from domino.strategy.coach.endgame import solved
from domino.strategy.coach.reasons import layout_after, reasons
from domino.strategy.fast.masks import Array
from domino.strategy.fast.playouts import Outcomes, outcomes
from domino.text import listed

DEALS = 2000
HINTS = {
    "only": "There is only one move: {best}.",
    "alike": "Play {best}. The other end comes to the same.",
    "best": "The best move seems to be {best}.",
    "best/exact": "The best move is {best}.",
    "close": "Too close to call: {close}.",
    "points": "{points} points",
    "means/chance": "Each figure is the chance of winning the round",
    "means/points": "Each figure is the lead in points to expect when the round ends",
    "method": (
        "{means}, from {deals:,} deals that fit what you have seen, played out by a rule of thumb. "
        "A ± is the 95% margin of error."
    ),
    "method/exact": "{means} if both play their best. Nothing is hidden any more, so it is exact.",
}


@dataclass(frozen=True, repr=False)
class Option:
    """A move, and how it did when it was played out."""

    move: Move
    alike: tuple[Move, ...]  # other legal moves that come to the same thing
    chance: Estimate  # of winning the round
    points: Estimate | None  # the lead at the end of the round, in games where fives score
    behind: Estimate  # how far `worth` falls short of the best move's, on the same deals
    reasons: tuple[str, ...]

    @property
    def worth(self) -> Estimate:
        """The figure that ranks the moves."""
        return self.points or self.chance

    @property
    def is_close(self) -> bool:
        """Whether it is the best move, or within the error of it."""
        return self.behind.low <= 0

    @property
    def figure(self) -> str:
        """Its worth as it is shown: `54%`, or `+7.8 points`."""
        if self.points is None:
            return f"{self.chance.value:.0%}"
        return HINTS["points"].format(points=f"{self.points.value:+z.1f}".replace("-", "−"))

    @property
    def margin(self) -> str:
        """The error as it is shown, never rounded down to nothing."""
        if not self.chance.error:
            return "exactly"
        if self.points is None:
            return f"± {max(0.01, self.chance.error):.0%}"
        return f"± {max(0.1, self.points.error):.1f}"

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
        rules = self.view.rules
        key = "close" if self.too_close else "best" if self.deals else "best/exact"
        if len(self.options) == 1:
            key = "alike" if self.options[0].alike else "only"
        return HINTS[key].format(
            best=move_name(self.best, rules),
            close=listed(move_name(move, rules) for move in (self.best, *self.too_close)),
        )

    @property
    def means(self) -> str:
        """What the figures measure."""
        return HINTS["means/points" if self.options[0].points else "means/chance"]

    @property
    def method(self) -> str:
        """What the figures mean, and what they rest on."""
        method = HINTS["method" if self.deals else "method/exact"]
        return method.format(means=self.means, deals=self.deals)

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
    if as_view(view).is_over:
        raise DominoError("The round is over, so there is no move to choose. Try coach.review.")
    if view.seat != view.turn:
        raise DominoError(
            f"It is {view.names[view.turn]}'s turn, not {view.names[view.seat]}'s. "
            "Ask about game.view(game.turn)."
        )
    deals = whole_number(deals, "deals", 100, 100_000)
    tried = outcomes(view, seed=seed, deals=deals)
    exact = solved(view)
    judged = exact or tried
    merits = (judged.worth, tried.worth, tried.points, tried.wins)  # each settles a tie in the last
    groups = sorted(_alike(view, tried), key=lambda rows: [-x[rows[0]].mean() for x in merits])

    def mean(results: Array, *, is_share: bool = False) -> Estimate:
        value = float(results.mean())
        if exact:
            return Estimate(value, value, value, is_share)
        return share(value, deals) if is_share else estimate(results)

    options = (
        Option(
            judged.moves[row],
            tuple(judged.moves[other] for other in others),
            mean(judged.wins[row], is_share=True),
            mean(judged.points[row]) if judged.by_points else None,
            mean(judged.worth[groups[0][0]] - judged.worth[row]),
            reasons(view, judged.moves[row]),
        )
        for row, *others in groups
    )
    return Hint(view, tuple(options), 0 if exact else deals)


def move_name(move: Move, rules: Rules) -> str:
    """A move as a player calls it, by pictures if the tiles have them."""
    names = (f"{tile_name(tile, rules)} {end or ''}".strip() for tile, end in move.placements)
    return " + ".join(names) or move.kind


def _alike(view: View, tried: Outcomes) -> list[list[int]]:
    """The rows of the moves, in groups that lay the same tiles with the same effect."""
    groups: dict[Hashable, list[int]] = {}
    for row, move in enumerate(tried.moves):
        layout = layout_after(view, move)
        effect = (*sorted(layout.numbers), Count.of(layout, view.rules).points)
        key = (frozenset(move.tiles), effect, tried.worth[row].tobytes())
        groups.setdefault(key, []).append(row)
    return list(groups.values())
