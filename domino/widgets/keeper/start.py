"""What is chosen before a match: the game, the seating and the names."""

from collections.abc import Mapping, Sequence

from domino.engine import Rules, seat_names
from domino.errors import DominoError
from domino.storage import my_rules
from domino.widgets.game_menus import for_the_same_players, is_a_seating_of, seatings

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
        return seatings(self.games[self.game])

    def choose(self, game: str) -> None:
        """Choose a game."""
        self.game, self.rules = game, for_the_same_players(self.games[game], self.rules)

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
        return next((key for key, each in self.games.items() if is_a_seating_of(each, rules)), "")
