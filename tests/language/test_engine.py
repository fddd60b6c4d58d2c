import pytest

import domino
from domino import KOZEL, MUGGINS, DominoError, Match, Round, Tile
from domino.drawing import option_words
from domino.engine import wording
from domino.engine.moves import ENDS
from domino.engine.rules import OPTIONS
from domino.storage.games import dumps, loads
from tests.games import GAMES, random_round, variations
from tests.language.pseudo import english


def said_in(game):
    rules, names = game.rules, game.names
    tried = [f"{tile} {end}" for tile in game.hands[game.turn][:2] for end in ("", *ENDS)]
    yield from (game.check(move) for move in [*tried, "draw", "pass", "1-1 + 2-2", "9-9"])
    yield from (game, game.view(0), game.count, game.result or "")
    yield from (wording.claim(points, game.count) for points in (0, 5))
    for move in game.legal_moves[:1]:
        yield from (wording.told(game.check(move)), wording.move_name(move, rules))
    for step in game.history[-1:]:
        yield from (wording.step(step, rules, names), wording.step_points(step, rules, names))


@pytest.mark.parametrize("preset", GAMES, ids=repr)
def test_a_game_is_told(preset):
    for seed, rules in enumerate(variations(preset)[::9]):
        positions = random_round(rules, seed)
        said = [each for game in positions[:2] + positions[-3:] for each in said_in(game)]
        said += [Match(rules), Match(rules).add(positions[-1])]
        assert english(" ".join(map(str, said)).replace("<", ""), "Round Match") == []


@pytest.mark.parametrize("preset", GAMES, ids=repr)
def test_rules_are_described(preset):
    games = variations(preset)[::3]
    said = [domino.rules_card(rules).html() for rules in games]
    said.append(domino.activities.Comparison(*games)._repr_html_())
    for option in OPTIONS:
        said += [*option_words.menu(option).values(), option_words.idle(option, preset)]
    assert english(" ".join(said)) == []


@pytest.mark.parametrize(
    ("mistake", "typed"),
    [
        (lambda: Tile(1, 13), ""),
        (lambda: Round.deal(KOZEL, 1).play("6-5 6"), ""),
        (lambda: Round.deal(KOZEL, 1).view(7), ""),
        (lambda: Round.from_hands(KOZEL, ["1-1", "1-1"]), ""),
        (lambda: KOZEL.replace(tarjet=5), "tarjet target"),
        (lambda: KOZEL.replace(hand_size=20), ""),
        (lambda: Match(KOZEL, names=["", "B"]), ""),
        (lambda: loads(dumps(Round.deal(MUGGINS, 1)).replace("moves = [", 'moves = ["9-9"')), ""),
        (lambda: domino.load("404"), ""),
    ],
)
def test_an_error_is_told(mistake, typed):
    with pytest.raises(DominoError) as raised:
        mistake()
    assert english(raised.value, typed) == []
