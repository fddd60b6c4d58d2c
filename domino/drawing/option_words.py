"""Each option of the rules in a few words: its label, its menu, and when it has no effect."""

from collections.abc import Iterable
from typing import Any

from domino.engine import MOST_IN_A_GAME, OPTIONS, Rules, Tile, game_name
from domino.text import N_, _, ngettext, pgettext

LABELS = {
    "players": N_("Players"),
    "teams": N_("Sides"),
    "hand_size": N_("Tiles each"),
    "target": N_("Target"),
    "highest": N_("The set"),
    "opening": N_("Who opens"),
    "next_opener": N_("Later rounds"),
    "redeal_at": N_("New deal"),
    "draw": N_("Nothing fits"),
    "blocked_by": N_("A fish goes to"),
    "settlement": N_("End of round"),
    "rounding": N_("Rounding"),
    "lone_blank": N_("Only 0-0 left"),
    "lone_six": N_("Only 6-6 left"),
    "open_at": N_("To open the sheet"),
    "remember": N_("A smaller loss"),
    "eggs": N_("A tied fish"),
}


def menu(option: str, chosen: Any = None) -> dict[Any, str]:
    """A few words for each usual value of an option, and the `chosen` one; none if it is typed."""

    def some(*usual: Any) -> Iterable[Any]:
        return dict.fromkeys(usual if chosen is None else (*usual, chosen))

    if option in ("lone_blank", "lone_six"):
        worths = some(0, 10, 25) if option == "lone_blank" else some(0, 50)
        return {n: _("counts {n}", n=n) if n else _("its pips") for n in worths}
    if option == "open_at":
        return {n: _("{n} to open", n=n) if n else _("any loss") for n in some(0, 13)}
    if option == "redeal_at":
        return {
            n: ngettext("at {n} double", "at {n} doubles", n) if n else _("never")
            for n in some(None, 4, 5, 6)
        }
    if option == "opening":
        usual = {
            "lowest-double": _("lowest double"),
            "highest-double": _("highest double"),
            "any": _("A, with any tile"),
        }
        return {way: usual.get(way) or _("{tile} first", tile=way) for way in some(*usual, "3-2")}
    menus: dict[str, dict[Any, str]] = {
        "players": {n: ngettext("{n} player", "{n} players", n) for n in (2, 3, 4)},
        "teams": {False: _("each alone"), True: _("two pairs")},
        "hand_size": {None: _("as usual"), **{n: _("{n} each", n=n) for n in range(1, 28)}},
        "highest": {n: _("up to {tile}", tile=Tile(n, n)) for n in range(2, MOST_IN_A_GAME + 1)},
        "next_opener": {
            "rule": _("open like the first"),
            "winner": _("the winner opens"),
            "last-tile": _("last to lay opens"),
            "rotate": _("next seat opens"),
        },
        "draw": {True: pgettext("move", "draw"), False: pgettext("move", "pass")},
        "blocked_by": {
            "pips": _("fewest pips"),
            "tiles": _("fewest tiles"),
            "lightest-hand": _("lightest hand"),
        },
        "settlement": {
            "none": _("no points"),
            "losers": _("losers add their own pips"),
            "winner": _("winner adds losers’ pips"),
            "winner-all": _("winner adds all pips"),
        },
        "rounding": {
            "nearest": _("nearest five"),
            "up": _("always up"),
            "muggins": _("up below ten"),
            "none": pgettext("rounding", "none"),
        },
        "remember": {True: _("is remembered"), False: _("is forgotten")},
        "eggs": {False: _("adds nothing"), True: _("makes eggs")},
    }
    return menus.get(option, {})


def options_of(rules: Rules) -> dict[str, Any]:
    """The value of each option. A hand that follows the number of players has the size None."""
    values = {name: getattr(rules, name) for name in OPTIONS}
    return values | ({} if rules.hand_size_given else {"hand_size": None})


def title(rules: Rules) -> str:
    """The game's name, and what was changed in it."""
    usual = options_of(rules.preset or rules)
    changed = [name for name, value in options_of(rules).items() if value != usual[name]]
    return " · ".join([game_name(rules), *(_as_set(option, rules) for option in changed)])


def summary(rules: Rules) -> str:
    """Who plays, with how many tiles, for how long."""
    hands = ngettext("{n} tile each", "{n} tiles each", rules.hand_size)
    players = _as_set("teams" if rules.teams else "players", rules)
    return " · ".join([players, hands, _as_set("target", rules)])


def _as_set(option: str, rules: Rules) -> str:
    """An option's value in words that need no label."""
    if option == "target":
        return _("to {target}", target=rules.target) if rules.target else _("one round")
    words = menu(option, value := getattr(rules, option))[value]
    return {
        "opening": _("opener: {who}", who=words),
        "draw": _("with drawing") if rules.draw else _("no drawing"),
        "blocked_by": _("fish to {who}", who=words),
        "rounding": _("rounding: {how}", how=words),
        "redeal_at": _("new deal: {when}", when=words),
        "settlement": words if value != "none" else _("no points for pips left"),
        "lone_blank": _("lone {tile}: {worth}", tile=Tile(0, 0), worth=words),
        "lone_six": _("lone {tile}: {worth}", tile=Tile(6, 6), worth=words),
        "open_at": words if value else _("every loss written"),
        "remember": _("small losses remembered") if value else _("small losses forgotten"),
        "eggs": _("with eggs") if value else _("no eggs"),
    }.get(option, words)


def idle(option: str, rules: Rules) -> str:
    """Why an option changes nothing in these rules; no words if it does."""
    if option in ("next_opener", "remember", "eggs") and rules.target is None:
        return _("no effect: there is one round")
    if option == "rounding" and not rules.winner_collects:
        return _("no effect: nothing is rounded")
    if option in ("lone_blank", "lone_six") and rules.settlement == "none":
        return _("no effect: nobody adds the pips that are left")
    if option == "lone_six" and rules.highest < 6:
        return _("no effect: this set has no 6-6")
    if option == "remember" and not rules.open_at:
        return _("no effect: every loss is written")
    if option == "redeal_at" and (rules.redeal_at or 0) > min(rules.hand_size, rules.highest + 1):
        return _("no effect: no hand can hold so many doubles")
    if option == "blocked_by" and not rules.fish_matters:
        return _("no effect: a fish adds nothing")
    if option == "blocked_by" and rules.blocked_by == "lightest-hand" and not rules.teams:
        return _("no effect: each side has one hand")
    if option == "draw" and all_dealt(rules):
        return _("no effect: every tile is dealt")
    return ""


def all_dealt(rules: Rules) -> bool:
    """Whether the deal leaves no tile over."""
    return rules.players * rules.hand_size == len(rules.tiles)
