"""A few words for each option and each of its values."""

from __future__ import annotations

from typing import Any

from domino.engine.presets import PRESETS
from domino.engine.rules import OPTIONS, Rules

LABELS = {
    "players": "Players",
    "teams": "Sides",
    "hand_size": "Tiles each",
    "target": "Target",
    "highest": "The set",
    "opening": "Who opens",
    "winner_opens": "Later rounds",
    "draw": "Nothing fits",
    "blocked_by": "A fish goes to",
    "rounding": "Rounding",
}

VALUES: dict[str, dict[Any, str]] = {
    "players": {n: f"{n} players" for n in (2, 3, 4)},
    "teams": {False: "each alone", True: "two pairs"},
    "hand_size": {None: "as usual"} | {n: f"{n} each" for n in range(1, 28)},
    "highest": {n: f"up to {n}-{n}" for n in range(2, 10)},
    "opening": {
        "lowest-double": "lowest double",
        "highest-double": "highest double",
        "any": "A, with any tile",
    },
    "winner_opens": {False: "open like the first", True: "the winner opens"},
    "draw": {True: "draw", False: "pass"},
    "blocked_by": {"pips": "fewest pips", "tiles": "fewest tiles"},
    "rounding": {"nearest": "nearest five", "up": "always up", "muggins": "up below ten"},
}


def options_of(rules: Rules) -> dict[str, Any]:
    """The value of each option. A hand that follows the number of players has the size None."""
    values = {name: getattr(rules, name) for name in OPTIONS}
    return values | ({} if rules.hand_size_given else {"hand_size": None})


def title(rules: Rules) -> str:
    """The game's name, and what was changed in it."""
    usual = options_of(PRESETS.get(rules.name.lower(), rules))
    changes = [
        _change(name, value) for name, value in options_of(rules).items() if value != usual[name]
    ]
    return " · ".join([rules.name, *changes])


def idle(option: str, rules: Rules) -> str:
    """Why an option changes nothing in these rules; no words if it does."""
    if option == "winner_opens" and rules.target is None:
        return "no effect: there is one round"
    if option == "rounding" and rules.settlement != "winner":
        return "no effect: nothing is rounded"
    if option == "draw" and rules.players * rules.hand_size == len(rules.tiles):
        return "no effect: every tile is dealt"
    return ""


def _change(option: str, value: object) -> str:
    if option == "target":
        return "one round" if value is None else f"to {value}"
    words = VALUES[option][value]
    return {
        "opening": f"opener: {words}",
        "draw": "with drawing" if value else "no drawing",
        "blocked_by": f"fish to {words}",
        "rounding": f"rounding: {words}",
    }.get(option, words)
