"""A game is a value of `Rules`. Nothing asks for a game's name to decide what to do."""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from functools import cache, cached_property
from typing import Any, cast

from domino.arguments import clean_text, true_or_false, whole_number
from domino.engine.pictures import Picture, theme
from domino.engine.scorers import SCORERS, Scorer
from domino.engine.tiles import MOST_PIPS, Hand, Tile, full_set
from domino.errors import RulesError
from domino.text import _, listed, ngettext, quote, translated

CHOICES = {
    "opening": ("lowest-double", "highest-double", "any"),
    "blocked_by": ("pips", "tiles"),
    "rounding": ("nearest", "up", "muggins"),
    "settlement": ("none", "losers", "winner"),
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
    winner_opens: bool = False
    draw: bool = True
    blocked_by: str = "pips"
    rounding: str = "nearest"

    # What makes one game differ from another.
    usual_hands: tuple[int, ...] = (7, 5, 5)  # for two players, for three or four, in pairs
    two_sides: bool = False  # only for two players or two pairs
    house: bool = False  # the first double grows four arms
    several_doubles: bool = False  # with the house down, doubles may be laid together
    fives: bool = False  # a count that is a multiple of five scores
    claims: bool = False  # points must be claimed
    settlement: str = "none"  # who adds the pips that are left: "losers" (as a penalty) or "winner"
    lone_blank: int = 0  # what a hand of only 0-0 is worth in the settlement
    pictures: tuple[Picture, ...] = ()  # one for each number, in place of pips

    hand_size_given: bool = field(default=False, init=False, compare=False)
    _preset = None  # see `preset`

    def __post_init__(self) -> None:
        self._read_values()
        self._refuse_the_unplayable()

    def replace(self, **changes: Any) -> Rules:
        """These rules with some options changed: `KOZEL.replace(players=4, teams=True)`."""
        values = {name: getattr(self, name) for name in FIELDS}
        if not self.hand_size_given:
            values["hand_size"] = None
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
        return _openers(self.opening, self.highest)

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
            value = getattr(self, name)
            store(name, str(value).strip().lower().replace("_", "-").replace(" ", "-"))
            if value is None or getattr(self, name) not in choices:
                raise RulesError(
                    "{name} must be one of {choices}, not {value}.",
                    name=name,
                    choices=", ".join(choices),
                    value=quote(value),
                )
        store("players", whole_number(self.players, "players", 2, 4))
        store("highest", whole_number(self.highest, "highest", 2, MOST_PIPS))
        store("lone_blank", whole_number(self.lone_blank, "lone_blank", 0, 1000))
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

    def _refuse_the_unplayable(self) -> None:
        if self.teams and self.players != 4:
            raise RulesError(
                "Two pairs need four players, not {players}.",
                players=self.players,
                in_code=_("Add {option}.", option="players=4"),
            )
        if self.two_sides and self.sides != 2:
            raise RulesError(
                "{game} is for two players or two pairs, not {players} players alone.",
                game=translated(self.name),
                players=self.players,
                in_code=_("Use players=2, or players=4 with teams=True."),
            )
        if (dealt := self.players * self.hand_size) > len(self.tiles):
            raise RulesError(
                "{players} hands of {size} need {dealt} tiles, and this set has only "
                "{tiles}. That is enough for {most} each.",
                players=self.players,
                size=quote(self.hand_size),
                dealt=quote(dealt),
                tiles=len(self.tiles),
                most=(most := len(self.tiles) // self.players),
                in_code=_("Use hand_size={most} or less.", most=most),
            )
        if self.target is not None and not self.has_points:
            raise RulesError(
                "{game} has no points, so nobody could reach a target of {target}.",
                game=translated(self.name),
                target=self.target,
            )
        if (chosen := [name for name in SCORERS if getattr(self, name)])[1:]:
            raise RulesError("The count scores in one way only, not {ways}.", ways=listed(chosen))
        if self.scorer and self.has_penalties:
            raise RulesError(
                "Points count against a player in {game}, so the count cannot score in it.",
                game=translated(self.name),
            )
        if self.several_doubles and not self.house:
            raise RulesError(
                "Several doubles can be laid at once only in a game with a house.",
                in_code=_("Add {option}.", option="house=True"),
            )
        if self.pictures and (self.has_points or self.blocked_by == "pips"):
            raise RulesError(
                "Pictures have no pips to count. Use them in Classic, with a fish going to the "
                "fewest tiles.",
                in_code=_("Add {option}.", option='blocked_by="tiles"'),
            )
        if self.pictures and len(self.pictures) != self.highest + 1:
            raise RulesError(
                ngettext(
                    "This set needs {n} picture, not {given}.",
                    "This set needs {n} pictures, not {given}.",
                    self.highest + 1,
                    given=len(self.pictures),
                )
            )


FIELDS = tuple(each.name for each in fields(Rules) if each.init)
OPTIONS = FIELDS[1 : FIELDS.index("usual_hands")]
SWITCHES = tuple(each.name for each in fields(Rules) if each.init and each.type == "bool")


def _read_pictures(given: Iterable[Picture] | str) -> tuple[Picture, ...]:
    if isinstance(given, str):
        return theme(given)
    if not isinstance(given, tuple | list) or not all(isinstance(p, Picture) for p in given):
        raise RulesError("pictures takes a theme's name. For your own, use domino.pictures([…]).")
    for at, picture in enumerate(given[: MOST_PIPS + 1]):  # more than that are refused anyway
        if any(picture.art == earlier.art for earlier in given[:at]):
            raise RulesError(
                "The picture {label} is there twice. All must differ.", label=quote(picture.label)
            )
    return tuple(given)


@cache
def _openers(opening: str, highest: int) -> tuple[Tile, ...]:
    doubles = [tile for tile in full_set(highest) if tile.is_double]
    others = [tile for tile in full_set(highest) if not tile.is_double]
    if opening == "lowest-double":
        return (*doubles[1:], doubles[0], *sorted(others, key=lambda tile: (tile.low, tile.high)))
    if opening == "highest-double":
        return (*doubles[::-1], *sorted(others, key=lambda tile: (-tile.pips, -tile.high)))
    return ()
