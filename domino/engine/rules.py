"""A game is a value of `Rules`. Nothing asks for a game's name to decide what to do."""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from functools import cache, cached_property
from typing import Any, cast

from domino.arguments import clean_text, true_or_false, whole_number
from domino.engine.limits import refuse_the_unplayable
from domino.engine.pictures import Picture, theme
from domino.engine.scorers import SCORERS, Scorer
from domino.engine.tiles import MOST_IN_A_GAME, MOST_PIPS, Hand, Tile, full_set
from domino.errors import NotationError, RulesError
from domino.text import _, quote

CHOICES = {
    "opening": ("lowest-double", "highest-double", "any"),  # or a tile, such as "3-2"
    "next_opener": ("rule", "winner", "last-tile", "rotate"),
    "blocked_by": ("pips", "tiles", "lightest-hand"),
    "rounding": ("nearest", "up", "muggins", "none"),
    "settlement": ("none", "losers", "winner", "winner-all"),
}


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules:
    """How a game is played. Start from a preset and `replace` what you want to change."""

    name: str = field(default="Classic", compare=False)

    # The options that a learner changes.
    players: int = 2
    teams: bool = False
    hand_size: int = cast(int, None)  # when not given, it follows `usual_hands`
    target: int | None = None  # with none, a match is one round
    highest: int = 6
    opening: str = "lowest-double"
    next_opener: str = "rule"  # who opens the later rounds
    redeal_at: int | None = None  # a hand with this many doubles means a new deal
    draw: bool = True
    blocked_by: str = "pips"
    settlement: str = "none"  # who adds the pips that are left; the "losers" do so as a penalty
    rounding: str = "nearest"
    lone_blank: int = 0  # what a hand of only 0-0 is worth in the settlement
    lone_six: int = 0  # and one of only 6-6; 0 means its pips
    open_at: int = 0  # the least that a side may write first
    remember: bool = True  # whether losses under that add up
    eggs: bool = False  # whether the hands of a tied fish wait for the next loser

    # What makes one game differ from another.
    usual_hands: tuple[int, ...] = (7, 5, 5)  # for two players, for three or four, in pairs
    two_sides: bool = False  # only for two players or two pairs
    house: bool = False  # the first double grows four arms
    several_doubles: bool = False  # with the house down, doubles may be laid together
    fives: bool = False  # a count that is a multiple of five scores
    fives_and_threes: bool = False  # a count scores a point for each three, and for each five
    claims: bool = False  # points must be claimed
    out_bonus: int = 0  # what going out adds to its move
    both_out: bool = False  # a pair goes out only when both partners have
    exact: bool = False  # the target wins at once, and a move that would pass it scores nothing
    pictures: tuple[Picture, ...] = ()  # one for each number, in place of pips

    winner_opens: bool = False  # another way to say `next_opener="winner"`
    hand_size_given: bool = field(default=False, init=False, compare=False)
    _preset = None  # see `preset`

    def __post_init__(self) -> None:
        self._read_values()
        refuse_the_unplayable(self)

    def replace(self, **changes: Any) -> Rules:
        """These rules with some options changed: `KOZEL.replace(players=4, teams=True)`."""
        values = {name: getattr(self, name) for name in FIELDS}
        if not self.hand_size_given:
            values["hand_size"] = None
        values["winner_opens"] = False  # `next_opener` says it
        if "winner_opens" in changes and (self.winner_opens or changes["winner_opens"]):
            values["next_opener"] = "rule"
        for name in changes.keys() - values.keys():
            close = difflib.get_close_matches(name.lower(), FIELDS, n=1)
            advice = _("Try {options}.", options=", ".join(OPTIONS))
            if close:
                advice = _("Did you mean {option}?", option=close[0])
            raise RulesError("There is no option {name}. {advice}", name=quote(name), advice=advice)
        changed = Rules(**values | changes)
        if changed.name == self.name:
            vars(changed)["_preset"] = self._preset
        return changed

    def as_preset(self) -> Rules:
        """These rules as a game of their own, from which house rules are told apart."""
        preset = self.replace()
        vars(preset)["_preset"] = preset
        return preset

    @property
    def preset(self) -> Rules | None:
        """The preset that these rules were made from, unless they were given a new name."""
        return self._preset or (Rules().as_preset() if self.name == Rules.name else None)

    @property
    def changes(self) -> dict[str, Any]:
        """The fields that differ from the preset's, or with no preset from the defaults."""
        usual = self.preset or Rules()
        return {
            name: getattr(self, name)
            for name in FIELDS[1:]
            if getattr(self, name) != getattr(usual, name)
            and (name != "hand_size" or self.hand_size_given)
            and name != ("next_opener" if self.winner_opens else "winner_opens")
        }

    @cached_property
    def scorer(self) -> Scorer | None:
        """What scores the count after each move, if anything does."""
        return next((scorer for name, scorer in SCORERS.items() if getattr(self, name)), None)

    @property
    def sides(self) -> int:
        """How many sides there are: a side is one player, or a pair."""
        return 2 if self.teams else self.players

    @property
    def has_points(self) -> bool:
        """Whether anybody ever scores."""
        return bool(self.scorer) or self.settlement != "none"

    @property
    def has_penalties(self) -> bool:
        """Whether points count against a player."""
        return self.settlement == "losers"

    @property
    def winner_collects(self) -> bool:
        """Whether the round's winner scores pips that are left."""
        return self.settlement in ("winner", "winner-all")

    @property
    def fish_matters(self) -> bool:
        """Whether anything hangs on who wins a fish. It does not if only the count scores."""
        return not self.scorer or self.settlement != "none" or self.winner_opens

    @property
    def adjusts_points(self) -> bool:
        """Whether a move may score more or less than its count."""
        return self.exact or self.out_bonus > 0

    @property
    def defers_losses(self) -> bool:
        """Whether the sheet may take more or less than a round's own loss."""
        return self.open_at > 0 or self.eggs

    @property
    def remembers(self) -> bool:
        """Whether a loss that is too small to write is ever carried on."""
        return self.open_at > 0 and self.remember

    def side(self, seat: int) -> int:
        """The side that a seat plays for."""
        return seat % self.sides

    def seats(self, side: int) -> tuple[int, ...]:
        """The seats of a side. Partners sit opposite."""
        return tuple(range(side, self.players, self.sides))

    def seat(self, seat: int) -> int:
        """A seat's number, once it is known to be at this table."""
        return whole_number(seat, _("A seat"), 0, self.players - 1)

    @property
    def tiles(self) -> Hand:
        """The whole set."""
        return full_set(self.highest)

    @property
    def openers(self) -> tuple[Tile, ...]:
        """Every tile in the order of its right to open; none if any tile may open."""
        return opening_order(self.opening, self.highest)

    @property
    def opening_tile(self) -> Tile | None:
        """The tile that `opening` names, if it names one."""
        return None if self.opening in CHOICES["opening"] else self.openers[0]

    def __repr__(self) -> str:
        changes = self.changes
        if "pictures" in changes:
            changes["pictures"] = " ".join(each.label for each in self.pictures)
        written = (f"{name}={value!r}" for name, value in changes.items())
        return f"<Rules: {', '.join([self.name, *written])}>"

    def _read_values(self) -> None:
        """Check each value on its own, and store it in its usual spelling."""

        def store(name: str, value: object) -> None:
            object.__setattr__(self, name, value)

        store("name", clean_text(self.name, _("A game's name")))
        for name in SWITCHES:
            true_or_false(getattr(self, name), name)
        for name, choices in CHOICES.items():
            store(name, _read_choice(name, getattr(self, name), choices))
        if self.winner_opens and self.next_opener not in ("rule", "winner"):
            raise RulesError(
                "winner_opens=True and next_opener={value} name different openers. Give one.",
                value=quote(self.next_opener),
            )
        store("next_opener", "winner" if self.winner_opens else self.next_opener)
        store("winner_opens", self.next_opener == "winner")
        store("players", whole_number(self.players, "players", 2, 4))
        if hasattr(self.highest, "__index__") and MOST_IN_A_GAME < self.highest <= MOST_PIPS:
            raise RulesError(
                "Games are played with sets up to the double-nine. A set up to {tile} is for "
                "odds and chains.",
                tile=Tile(self.highest, self.highest),
            )
        store("highest", whole_number(self.highest, "highest", 2, MOST_IN_A_GAME))
        for name in ("lone_blank", "lone_six", "open_at", "out_bonus"):
            store(name, whole_number(getattr(self, name), name, 0, 1000))
        if self.redeal_at is not None:
            store("redeal_at", whole_number(self.redeal_at, "redeal_at", 1, MOST_IN_A_GAME + 1))
        if self.target is not None:
            store("target", whole_number(self.target, _("The target"), 1))
        if not isinstance(self.usual_hands, tuple | list) or len(self.usual_hands) != 3:
            raise RulesError("usual_hands must be three sizes: for two, for more, and in pairs.")
        store("usual_hands", tuple(whole_number(n, "usual_hands", 1) for n in self.usual_hands))
        store("hand_size_given", self.hand_size is not None)
        if self.hand_size_given:
            store("hand_size", whole_number(self.hand_size, "hand_size", 1))
        else:
            store("hand_size", self.usual_hands[2 if self.teams else self.players > 2])
        store("pictures", _read_pictures(self.pictures))


FIELDS = tuple(each.name for each in fields(Rules) if each.init)
OPTIONS = FIELDS[1 : FIELDS.index("usual_hands")]
SWITCHES = tuple(each.name for each in fields(Rules) if each.init and each.type == "bool")


def _read_choice(name: str, value: object, choices: tuple[str, ...]) -> str:
    word = str(value).strip().lower().replace("_", "-").replace(" ", "-")
    if value is not None and word in choices:
        return word
    gaps = {"name": name, "choices": ", ".join(choices), "value": quote(value)}
    if name != "opening":
        raise RulesError("{name} must be one of {choices}, not {value}.", **gaps)
    try:
        return str(Tile.parse(cast(str, value)))
    except NotationError:
        said = _("{name} must be one of {choices}, or a tile such as 3-2, not {value}.", **gaps)
        raise RulesError(said) from None


def _read_pictures(given: Iterable[Picture] | str) -> tuple[Picture, ...]:
    if isinstance(given, str):
        return theme(given)
    if not isinstance(given, tuple | list) or not all(isinstance(p, Picture) for p in given):
        raise RulesError("pictures takes a theme's name. For your own, use domino.pictures([…]).")
    for at, picture in enumerate(given[: MOST_IN_A_GAME + 1]):  # more are refused anyway
        if any(picture.art == earlier.art for earlier in given[:at]):
            raise RulesError(
                "The picture {label} is there twice. All must differ.", label=quote(picture.label)
            )
    return tuple(given)


@cache
def opening_order(opening: str, highest: int) -> tuple[Tile, ...]:
    """A set's tiles in the order of their right to open."""
    doubles = [tile for tile in full_set(highest) if tile.is_double]
    others = [tile for tile in full_set(highest) if not tile.is_double]
    if opening == "lowest-double":
        return (*doubles[1:], doubles[0], *sorted(others, key=lambda tile: (tile.low, tile.high)))
    if opening == "highest-double":
        return (*doubles[::-1], *sorted(others, key=lambda tile: (-tile.pips, -tile.high)))
    if opening == "any":
        return ()
    named = Tile(opening)
    return (named, *(tile for tile in opening_order("lowest-double", highest) if tile != named))
