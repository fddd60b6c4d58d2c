"""The menus that change a table's game, and how many play it."""

from domino.drawing.rule_words import menu, title
from domino.engine import Round, Rules, game_name, seat_names
from domino.errors import RulesError
from domino.storage import my_rules
from domino.text import _
from domino.widgets.table.aids.aid import Aid

_SEATINGS = {"2": (2, False), "3": (3, False), "4": (4, False), "pairs": (4, True)}


class GameMenus(Aid):
    """The game that is left can always be returned to, unless it was only chosen in passing."""

    name = "games"
    _passing: Round | None = None  # the last deal that these menus made

    @property
    def games(self) -> tuple[dict[str, str], str]:
        """The menu of games, and the one that is being played."""
        return game_menu(self.table.game.rules, my_rules.games())

    @property
    def seatings(self) -> tuple[dict[str, str], str]:
        """The ways in which this game can be seated, and the way that it is."""
        rules = self.table.game.rules
        ways = {id: way for id, way in _SEATINGS.items() if seated(rules, *way)}
        words = {
            id: menu("teams")[teams] if teams else menu("players")[players]
            for id, (players, teams) in ways.items()
        }
        return words, "pairs" if rules.teams else str(rules.players)

    def on_game(self, id: str) -> None:
        """Deal a match of a preset, or by kept rules."""
        if id:
            self._deal(chosen_game(id))

    def on_seating(self, id: str) -> None:
        """Deal this game for other players."""
        players, teams = _SEATINGS[id]
        self._deal(self.table.game.rules.replace(players=players, teams=teams))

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


def game_menu(rules: Rules, games: dict[str, Rules]) -> tuple[dict[str, str], str]:
    """These games' names, and the id of `rules`, however seated. Any other rules are added."""
    names = {id: game_name(each) for id, each in games.items()}
    for id, each in games.items():
        if each.name == rules.name and seated(each, rules.players, rules.teams) == rules:
            return names, id
    own = title(rules)
    return {"": _("{game} (as here)", game=own) if own in names.values() else own} | names, ""


def chosen_game(id: str) -> Rules:
    """The game with this id in a menu, which another window may have forgotten since."""
    if rules := my_rules.games().get(id):
        return rules
    raise RulesError("Those rules are no longer kept.")


def seated(rules: Rules, players: int, teams: bool) -> Rules | None:
    """These rules for other players, if they can play by them."""
    try:
        return rules.replace(players=players, teams=teams)
    except RulesError:
        return None
