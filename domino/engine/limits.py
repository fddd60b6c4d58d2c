"""Rules that cannot be played, each refused with its reason."""

from __future__ import annotations

from math import comb
from typing import TYPE_CHECKING

from domino.engine.scorers import SCORERS
from domino.errors import RulesError
from domino.text import _, listed, ngettext, quote, translated

if TYPE_CHECKING:
    from domino.engine.rules import Rules

MOST_SHUFFLES = 100  # that a deal may need, on average


def refuse_the_unplayable(rules: Rules) -> None:
    """Raise the first reason why these options do not go together."""
    for check in (_seats, _deal, _points, _penalties, _finish, _tiles):
        check(rules)


def _seats(rules: Rules) -> None:
    if rules.teams and rules.players != 4:
        raise RulesError(
            "Two pairs need four players, not {players}.",
            players=rules.players,
            in_code=_("Add {option}.", option="players=4"),
        )
    if rules.two_sides and rules.sides != 2:
        raise RulesError(
            "{game} is for two players or two pairs, not {players} players alone.",
            game=translated(rules.name),
            players=rules.players,
            in_code=_("Use players=2, or players=4 with teams=True."),
        )
    if (dealt := rules.players * rules.hand_size) > len(rules.tiles):
        raise RulesError(
            "{players} hands of {size} need {dealt} tiles, and this set has only "
            "{tiles}. That is enough for {most} each.",
            players=rules.players,
            size=quote(rules.hand_size),
            dealt=quote(dealt),
            tiles=len(rules.tiles),
            most=(most := len(rules.tiles) // rules.players),
            in_code=_("Use hand_size={most} or less.", most=most),
        )


def _deal(rules: Rules) -> None:
    if (tile := rules.opening_tile) and tile not in rules.tiles:
        raise RulesError(
            "{tile} cannot open: this set goes only up to {last}.", tile=tile, last=rules.tiles[-1]
        )
    if rules.redeal_at and MOST_SHUFFLES * _kept(rules, rules.redeal_at) < 1:
        raise RulesError(
            ngettext(
                "With a new deal at {n} double in a hand, hardly any deal would be kept.",
                "With a new deal at {n} doubles in a hand, hardly any deal would be kept.",
                rules.redeal_at,
            )
        )


def _kept(rules: Rules, too_many: int) -> float:
    """The chance that no hand is dealt too many doubles."""
    doubles, size = rules.highest + 1, rules.hand_size
    spare = len(rules.tiles) - rules.players * size
    ways = [comb(spare, n) for n in range(doubles + 1)]  # to find places for n doubles
    for _hand in range(rules.players):
        ways = [
            sum(comb(size, held) * ways[n - held] for held in range(min(n + 1, too_many)))
            for n in range(doubles + 1)
        ]
    return ways[doubles] / comb(len(rules.tiles), doubles)


def _points(rules: Rules) -> None:
    if rules.target is not None and not rules.has_points:
        cure = _("Add {option}.", option='settlement="winner", rounding="none"')
        raise RulesError(
            "{game} has no points, so nobody could reach a target of {target}.",
            game=translated(rules.name),
            target=rules.target,
            in_code="" if rules.pictures else cure,
        )
    if (chosen := [name for name in SCORERS if getattr(rules, name)])[1:]:
        raise RulesError("The count scores in one way only, not {ways}.", ways=listed(chosen))
    if rules.scorer and rules.has_penalties:
        raise RulesError(
            "Points count against a player in {game}, so the count cannot score in it.",
            game=translated(rules.name),
        )


def _penalties(rules: Rules) -> None:
    if rules.eggs and rules.sides != 2:
        raise RulesError(
            "Eggs are for two players or two pairs, not {players} players alone.",
            players=rules.players,
            in_code=_("Use players=2, or players=4 with teams=True."),
        )
    cure = _("Add {option}.", option='settlement="losers"')
    if rules.eggs and not rules.has_penalties:
        raise RulesError(
            "Eggs are added to a loss, so they need a game in which losers add their own pips.",
            in_code=cure,
        )
    if rules.open_at and not rules.has_penalties:
        raise RulesError(
            "{least} to open holds back a loss, so it needs a game in which losers add their "
            "own pips.",
            least=rules.open_at,
            in_code=cure,
        )


def _finish(rules: Rules) -> None:
    if rules.adjusts_points and (rules.claims or not rules.scorer):
        raise RulesError(
            "An exact finish, or a point for going out, needs a game in which the count scores "
            "with no claim."
        )
    if rules.exact and rules.settlement != "none":
        raise RulesError(
            "{game} ends on an exact score made in play, so nobody can add the pips that are left.",
            game=translated(rules.name),
        )


def _tiles(rules: Rules) -> None:
    if rules.several_doubles and not rules.house:
        raise RulesError(
            "Several doubles can be laid at once only in a game with a house.",
            in_code=_("Add {option}.", option="house=True"),
        )
    if rules.pictures and (rules.has_points or rules.blocked_by != "tiles"):
        raise RulesError(
            "Pictures have no pips to count. Use them in Classic, with a fish going to the "
            "fewest tiles.",
            in_code=_("Add {option}.", option='blocked_by="tiles"'),
        )
    if rules.pictures and len(rules.pictures) != rules.highest + 1:
        raise RulesError(
            ngettext(
                "This set needs {n} picture, not {given}.",
                "This set needs {n} pictures, not {given}.",
                rules.highest + 1,
                given=len(rules.pictures),
            )
        )
