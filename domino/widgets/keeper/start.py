"""What is chosen before a match: the game, the seating and the names."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from domino.engine import Rules, seat_names
from domino.errors import DominoError, RulesError
from domino.storage import my_rules

SEATINGS = {"2": (2, False), "3": (3, False), "4": (4, False), "pairs": (4, True)}
_BOXES = ("name0", "name1", "name2", "name3")


class StartChoices:
    """The start page's choices. They begin as `rules` and `names`."""

    def __init__(self, rules: Rules, names: Sequence[str], given: Rules | None) -> None:
        self.games = my_rules.games()
        for key, each in (("*given", given), ("*last", rules)):
            if each and not self._key(each):
                self.games = {key: each} | self.games
        self.game, self.rules = self._key(rules), rules
        own = [name * (name != letter) for name, letter in zip(names, "ABCD", strict=False)]
        self.boxes = dict(zip(_BOXES, [*own, "", ""], strict=False))  # as the page first has them

    @property
    def seatings(self) -> dict[str, Rules]:
        """The game at each seating that it allows."""
        return _seatings(self.games[self.game])

    def choose(self, game: str) -> None:
        """Choose a game. The players stay, unless it has a seating of its own or refuses theirs."""
        self.game, rules = game, self.games[game]
        seated = (each for each in self.seatings.values() if _seats(each) == _seats(self.rules))
        self.rules = next(seated, rules) if rules.players == 2 else rules

    def renew(self) -> None:
        """Take in the rules that have been kept since."""
        chosen = self.games[self.game]
        self.games |= my_rules.games()
        if self.games[self.game] != chosen:
            self.choose(self.game)

    def names(self, fields: Mapping[str, str]) -> tuple[str, ...]:
        """The names in the page's boxes, with a letter for each that is empty."""
        typed = (fields.get(box, first).strip() for box, first in self.boxes.items())
        letters = seat_names(None, self.rules.players)
        given = [name or letter for name, letter in zip(typed, letters, strict=False)]
        names = seat_names(given, self.rules.players)
        for name in (name for name in names if names.count(name) > 1):
            raise DominoError("Two players are called {name}. Add an initial.", name=name)
        return names

    def _key(self, rules: Rules) -> str:
        named = ((key, each) for key, each in self.games.items() if each.name == rules.name)
        return next((key for key, each in named if rules in _seatings(each).values()), "")


def _seats(rules: Rules) -> tuple[int, bool]:
    return rules.players, rules.teams


def _seatings(rules: Rules) -> dict[str, Rules]:
    found = {}
    for key, (players, teams) in SEATINGS.items():
        with suppress(RulesError):
            found[key] = rules.replace(players=players, teams=teams)
    return found
