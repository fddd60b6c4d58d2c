"""The games that have names."""

from domino.engine.rules import Rules
from domino.errors import RulesError
from domino.text import N_, quote

CLASSIC = Rules(name=N_("Classic")).as_preset()
PICTURES = CLASSIC.replace(
    name=N_("Picture dominoes"), blocked_by="tiles", pictures="animals"
).as_preset()
BLOCK = CLASSIC.replace(name=N_("Block"), usual_hands=(7, 7, 7), draw=False).as_preset()
KOZEL = Rules(
    name=N_("Kozel"), target=101, usual_hands=(7, 5, 7), settlement="losers", lone_blank=25
).as_preset()
TELEPHONE = Rules(
    name=N_("Telephone"),
    target=225,
    usual_hands=(7, 7, 7),
    two_sides=True,
    house=True,
    several_doubles=True,
    fives=True,
    settlement="winner",
).as_preset()
MUGGINS = Rules(
    name=N_("Muggins"), target=200, rounding="muggins", fives=True, claims=True, settlement="winner"
).as_preset()
ALL_FIVES = MUGGINS.replace(
    name=N_("All Fives"), house=True, opening="any", claims=False, rounding="nearest"
).as_preset()
COURTYARD_KOZEL = KOZEL.replace(
    name=N_("Courtyard Kozel"),
    usual_hands=(7, 7, 7),
    two_sides=True,
    next_opener="last-tile",
    redeal_at=5,
    open_at=13,
    eggs=True,
).as_preset()
PARTNERSHIP = BLOCK.replace(
    name=N_("Partnership"),
    players=4,
    teams=True,
    two_sides=True,
    target=100,
    opening="highest-double",
    next_opener="rotate",
    settlement="winner",
    rounding="none",
).as_preset()
FIVES_AND_THREES = Rules(
    name=N_("Fives and Threes"),
    target=61,
    opening="any",
    next_opener="rotate",
    draw=False,
    fives_and_threes=True,
    out_bonus=1,
    both_out=True,
    exact=True,
).as_preset()

# By what people type, and files hold, to choose one.
PRESETS = {
    rules.name.lower(): rules
    for rules in (
        *(CLASSIC, PICTURES, KOZEL, TELEPHONE, MUGGINS, BLOCK, ALL_FIVES),
        *(COURTYARD_KOZEL, PARTNERSHIP, FIVES_AND_THREES),
    )
}


def as_rules(rules: object) -> Rules:
    """Rules as they are, or a preset by its name in any letter case."""
    if isinstance(rules, Rules):
        return rules
    if isinstance(rules, str):
        name = " ".join(rules.lower().replace("_", " ").replace("-", " ").split())
        if name in PRESETS:
            return PRESETS[name]
    if str(rules).lower().endswith(".toml"):
        raise RulesError(
            "{rules} is a file. Open a saved game with domino.load(…).", rules=quote(rules)
        )
    games = ", ".join(each.name for each in PRESETS.values())  # as they are typed
    raise RulesError(
        "{rules} is not a game. The games are {games}.", rules=quote(rules), games=games
    )
