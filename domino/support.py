"""Which rules are known to the parts that reason about a game without playing it in the engine.

The fast path restates the rules for arrays, the hidden-hand odds read a history by them, and the
coach says what matters under them. Each would treat a new rule as an old one, so a value that
is not listed here is unsupported, unless it is the field's default.

>>> from domino import KOZEL
>>> supports("fast", KOZEL.replace(highest=9))
True
"""

from collections.abc import Container
from dataclasses import fields
from typing import Literal

from domino.engine import MOST_IN_A_GAME, Rules, full_set
from domino.errors import DominoError
from domino.text import N_, _, listed, quote

Part = Literal["fast", "coach", "odds"]
ALL: tuple[Part, ...] = ("fast", "coach", "odds")
ANY = None

# A field of `Rules`, some of its values, and the parts that know them. A field may have more
# than one row: a new choice that only some parts know gets its own.
SUPPORTED: list[tuple[str, Container[object] | None, tuple[Part, ...]]] = [
    ("name", ANY, ALL),
    ("players", (2, 3, 4), ALL),
    ("teams", ANY, ALL),
    ("hand_size", ANY, ALL),
    ("target", ANY, ALL),
    ("highest", range(2, 10), ALL),  # a set must fit in 64 bits
    ("opening", ("lowest-double", "highest-double", "any"), ALL),
    ("opening", {*map(str, full_set(MOST_IN_A_GAME))}, ALL),
    ("winner_opens", ANY, ALL),
    ("next_opener", ("rule", "winner", "last-tile", "rotate"), ALL),
    ("redeal_at", ANY, ALL),  # the odds leave it out, and say so
    ("draw", (True, False), ALL),
    ("blocked_by", ("pips", "tiles", "lightest-hand"), ALL),
    ("rounding", ("nearest", "up", "muggins", "none"), ALL),
    ("usual_hands", ANY, ALL),
    ("two_sides", ANY, ALL),
    ("house", (True, False), ALL),
    ("several_doubles", (True, False), ALL),
    ("fives", (True, False), ALL),
    ("fives_and_threes", (True, False), ALL),
    ("out_bonus", range(1001), ALL),
    ("both_out", (True, False), ALL),
    ("exact", (True, False), ALL),
    ("claims", (True, False), ALL),
    ("settlement", ("none", "losers", "winner", "winner-all"), ALL),
    ("lone_blank", range(1001), ALL),
    ("lone_six", range(1001), ALL),
    ("open_at", ANY, ALL),
    ("remember", (True, False), ALL),
    ("eggs", (True, False), ALL),
    ("pictures", ANY, ALL),
]

_REFUSALS = {  # the fast path refuses nothing: it leaves the game to the engine
    "coach": N_("The coach cannot judge a game with these rules."),
    "odds": N_("The odds of hidden hands cannot be worked out in a game with these rules."),
}


def supports(part: Part, rules: Rules) -> bool:
    """Whether a part knows all of these rules."""
    return not _unknown(part, rules)


def require(part: Literal["coach", "odds"], rules: Rules) -> None:
    """Refuse rules that a part does not know, and name them to a programmer."""
    if unknown := _unknown(part, rules):
        options = listed(f"{name}={quote(getattr(rules, name))}" for name in unknown)
        raise DominoError(
            _REFUSALS[part], in_code=_("It does not know {options}.", options=options)
        )


def left_out(rules: Rules) -> list[str]:
    """A sentence on what these rules tell of a deal, and the odds do not count; usually none."""
    if not rules.redeal_at:
        return []
    words = N_("The redeal is left out: deals with {n} doubles or more in a hand are counted too.")
    return [_(words, n=rules.redeal_at)]


def _unknown(part: Part, rules: Rules) -> list[str]:
    known = {
        name
        for name, values, parts in SUPPORTED
        if part in parts and (values is None or getattr(rules, name) in values)
    }
    return [
        field.name
        for field in fields(rules)
        if field.init and field.name not in known and getattr(rules, field.name) != field.default
    ]
