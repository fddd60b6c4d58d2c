import random

import numpy as np
import pytest

from domino import BLOCK, KOZEL, MUGGINS, TELEPHONE, Hand, Round, bots, coach, tournament
from domino.strategy.expert import plausibility
from domino.strategy.fast.masks import masks_for
from domino.strategy.referee import play_out
from tests.strategy.variants import GAMES, playable


def choice(game, seed=1):
    return str(bots.expert(game.view(game.turn), random.Random(seed)))


def test_it_goes_out_with_several_doubles():
    game = Round.from_hands(TELEPHONE, ["2-2 3-3", "6-5 1-0"], table="5-5, 5-2 left, 5-3 right")
    assert choice(game) == "2-2 left + 3-3 right"


def test_it_takes_twenty_points():
    table = "6-6, 6-4 right"
    game = Round.from_hands(MUGGINS, ["4-4 6-5 4-1 2-0", "5-3 2-1 3-3 1-0"], "5-5", table=table)
    assert choice(game) == "4-4 right"


def test_it_shuts_out_a_player_who_passed():
    game = Round.from_hands(BLOCK, ["4-1 6-4 6-5", "3-2"], table="4-0, 1-0 right", first=1)
    assert choice(game.play("pass")).startswith("4-1")


@pytest.mark.parametrize("preset", GAMES, ids=repr)
def test_it_plays_every_game_legally(preset):
    tables = [{"highest": 9, "hand_size": 4, "draw": False}, {"players": 4, "teams": True}]
    for rules in playable(preset, [*tables, {"highest": 2, "hand_size": 2, "opening": "any"}]):
        players = [bots.expert, *[bots.random] * 3]
        assert play_out(Round.deal(rules, 1), players, "ABCD", random.Random(1)).is_over


@pytest.mark.parametrize("preset", GAMES, ids=repr)
def test_it_never_peeks(preset):
    rules = preset.replace(opening="any", players=2, teams=False)
    mine, moves = "6-6 6-1 6-2 3-1 3-0 4-3 5-0", ["6-6", "6-3 left"]
    hidden = [("6-3 5-5 5-4 4-4 2-2", "1-1 1-0 0-0"), ("6-3 2-0 1-1 1-0 3-3", "5-5 6-5 6-4")]
    views = []
    for theirs, boneyard in hidden:
        game = Round.from_hands(rules, [mine, theirs], boneyard)
        views.append(game.play(moves[0]).play(moves[1]).view(0))
    assert views[0] == views[1]
    one, other = (coach.hint(view, seed=3, deals=200) for view in views)
    assert one.options == other.options
    assert len({bots.expert(view, random.Random(3)) for view in views}) == 1


def test_a_light_tile_suggests_that_nothing_heavier_fitted():
    game = Round.from_hands(BLOCK, ["3-3 2-2", "6-0 4-4"], table="6-5", first=1).play("6-0 left")
    masks = masks_for(BLOCK)
    hands = np.array([[0, masks.of(Hand(held))] for held in ("4-4", "5-4")], np.uint64)
    no_choice, heavier = plausibility(game.view(0), hands)
    # With the 5-4 as well, a random player lays the 6-0 half the time, and the others by a slip.
    assert heavier / no_choice == pytest.approx((0.5 + 2 * 0.15 / 2) / 3)


def test_it_beats_heaviest():
    rules = KOZEL.replace(players=4, teams=True)
    assert tournament(rules, ["expert", "heaviest"], 30)["expert", "heaviest"].wins.low > 0.5
