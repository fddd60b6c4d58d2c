"""Rules as files hold them and people type them, and the version of a file that holds them."""

import re

from domino.engine import CLASSIC, PRESETS, Picture, Standing
from domino.engine.rules import CHOICES, FIELDS, Rules
from domino.errors import DominoError
from domino.storage.fields import Fields, field, only
from domino.text import quote

# The rules that version 1 holds, with the choices that it has. Every save writes all of these.
# Any later rule is written only when it is used, and only that makes a file version 2.
FIRST_RULES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("name", "players", "teams", "hand_size", "target", "highest"), ()),
    "opening": ("lowest-double", "highest-double", "any"),
    **dict.fromkeys(("winner_opens", "draw"), ()),
    "blocked_by": ("pips", "tiles"),
    "rounding": ("nearest", "up", "muggins"),
    **dict.fromkeys(("usual_hands", "two_sides", "house", "several_doubles"), ()),
    **dict.fromkeys(("fives", "claims"), ()),
    "settlement": ("none", "losers", "winner"),
    **dict.fromkeys(("lone_blank", "pictures"), ()),
}


def rules_table(rules: Rules) -> Fields:
    """The rules written out, so that the file does not depend on a preset."""
    table = {name: getattr(rules, name) for name in (*FIRST_RULES, *FIELDS)} | {
        "hand_size": rules.hand_size if rules.hand_size_given else None,
        "target": rules.target or "none",
        "next_opener": "rule" if rules.winner_opens else rules.next_opener,  # or it is said twice
        "pictures": [[picture.label, picture.art] for picture in rules.pictures],
    }
    unused = _later_defaults()
    return {name: value for name, value in table.items() if value != unused.get(name)}


def read_rules(table: Fields) -> Rules:
    """The rules that `rules_table` wrote."""
    is_whole = FIRST_RULES.keys() - table.keys() <= {"hand_size"}  # or else a preset fills it in
    preset = PRESETS.get(field(table, "name", str).strip().lower())
    field(table, "pictures", list, [])
    only(table, FIELDS)
    values = (_later_defaults() if is_whole else {}) | table
    return read_options(preset or CLASSIC, values | ({"name": preset.name} if preset else {}))


def read_options(rules: Rules, options: Fields) -> Rules:
    """Rules with the options that a file gives, where `none` stands for no number."""
    for name in ("target", "redeal_at"):
        if str(options.get(name, "")).strip().lower() == "none":
            options = options | {name: None}
    if isinstance(pairs := options.get("pictures"), list):
        if not all(isinstance(pair, list) and len(pair) == 2 for pair in pairs):
            raise DominoError('each of the pictures should be a pair, such as ["cat", "🐱"].')
        options = options | {"pictures": [Picture(*pair) for pair in pairs]}
    return rules.replace(**options)


def standing_table(before: Standing) -> Fields:
    """What a game brings forward from a sheet. Usually that is nothing, and version 1 holds it."""
    values = before._asdict().items()
    return {key: value for key, value in values if (value if key == "eggs" else any(value))}


def read_standing(table: Fields, rules: Rules) -> Standing:
    """The standing that `standing_table` wrote among other keys."""
    totals = field(table, "totals", list, [0] * rules.sides)
    given = Standing(totals, field(table, "remembered", list, []), field(table, "eggs", int, 0))
    return Standing.read(given, rules)


def typed_options(text: str) -> Fields:
    """Options from text such as `players=4 teams=true`."""
    pairs = re.findall(r"(\w+) ?= ?([\w-]+)", text.lower())
    if any(len(word) > 1000 for key, word in pairs):
        raise DominoError("An option in {text} is far too long.", text=quote(text))
    switches = {"true": True, "false": False}
    return {key: int(word) if word.isdecimal() else switches.get(word, word) for key, word in pairs}


def version_for(*tables: Fields) -> int:
    """The lowest version that holds these tables of rules, so that older releases open it."""
    used = ((FIRST_RULES.get(name), value) for table in tables for name, value in table.items())
    return 1 if all(first == () or value in (first or ()) for first, value in used) else 2


def newest_version() -> int:
    """The version that holds every rule and choice of this release."""
    choices = ({name: choice} for name in CHOICES for choice in CHOICES[name])
    return version_for(_later_defaults(), *choices)


def _later_defaults() -> Fields:
    return {name: getattr(CLASSIC, name) for name in FIELDS if name not in FIRST_RULES}
