"""The menus of games and of seatings, which the table, the score keeper and the editor share."""

from contextlib import suppress

from domino.drawing.option_words import menu, title
from domino.engine import Rules, game_name
from domino.errors import RulesError
from domino.storage import my_rules
from domino.text import _

SEATINGS = {
    "2": {"players": 2, "teams": False},
    "3": {"players": 3, "teams": False},
    "4": {"players": 4, "teams": False},
    "pairs": {"players": 4, "teams": True},
}


def game_menu(rules: Rules, games: dict[str, Rules] | None = None) -> tuple[dict[str, str], str]:
    """The games' names by id, and the id of `rules`, however seated. Any other rules are added."""
    games = games or my_rules.games()
    names = {id: game_name(each) for id, each in games.items()}
    for id in (id for id, each in games.items() if is_a_seating_of(each, rules)):
        return names, id
    own = title(rules)
    return {"": _("{game} (as here)", game=own) if own in names.values() else own} | names, ""


def chosen_game(id: str) -> Rules:
    """The game with this id in a menu, which another window may have forgotten since."""
    if rules := my_rules.games().get(id):
        return rules
    raise RulesError("Those rules are no longer kept.")


def seating_menu(rules: Rules) -> tuple[dict[str, str], str]:
    """The ways in which a game can be seated, by id, and the way that it is."""
    words = {
        id: menu("teams")[True] if each.teams else menu("players")[each.players]
        for id, each in seatings(rules).items()
    }
    return words, seating(rules)


def seating(rules: Rules) -> str:
    """The id of the way in which a game is seated."""
    return "pairs" if rules.teams else str(rules.players)


def seatings(rules: Rules) -> dict[str, Rules]:
    """A game at each seating that it allows."""
    found = {}
    for id, way in SEATINGS.items():
        with suppress(RulesError):
            found[id] = rules.replace(**way)
    return found


def is_a_seating_of(game: Rules, rules: Rules) -> bool:
    """Whether `rules` are this game, whoever sits at the table."""
    return game.name == rules.name and seatings(game).get(seating(rules)) == rules


def for_the_same_players(game: Rules, before: Rules) -> Rules:
    """A game seated as the one before, unless it has a seating of its own or refuses that one."""
    return seatings(game).get(seating(before), game) if game.players == 2 else game
