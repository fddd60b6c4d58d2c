"""The menus that change a table's game, and how many play it."""

from domino.engine import Round, Rules, seat_names
from domino.widgets.game_menus import SEATINGS, chosen_game, game_menu, seating_menu
from domino.widgets.table.aids.aid import Aid


class GameMenus(Aid):
    """The game that is left can always be returned to, unless it was only chosen in passing."""

    name = "games"
    _passing: Round | None = None  # the last deal that these menus made

    @property
    def games(self) -> tuple[dict[str, str], str]:
        """The menu of games, and the one that is being played."""
        return game_menu(self.table.game.rules)

    @property
    def seatings(self) -> tuple[dict[str, str], str]:
        """The ways in which this game can be seated, and the way that it is."""
        return seating_menu(self.table.game.rules)

    def on_game(self, id: str) -> None:
        """Deal a match of a preset, or by kept rules."""
        if id:
            self._deal(chosen_game(id))

    def on_seating(self, id: str) -> None:
        """Deal this game for other players."""
        self._deal(self.table.game.rules.replace(**SEATINGS[id]))

    def _deal(self, rules: Rules) -> None:
        table, before = self.table, self.table.sitting
        if (rules, rules.name) == (table.game.rules, table.game.rules.name):
            return
        names, letters = table.game.names, seat_names(None, rules.players)
        table.begin(rules, table.fresh_seed(), [*names, *letters[len(names) :]][: rules.players])
        is_passing = self._passing and self._passing.setup is before.branch.latest.setup
        if not (before.branch.is_begun or is_passing):  # it may be a position that was set up
            table.sitting = before.leaving_for(table.sitting.branch)
        self._passing = table.game
