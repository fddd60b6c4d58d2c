import random
import subprocess
import sys
from collections import Counter

import pytest

from domino import CLASSIC, KOZEL, TELEPHONE, DominoError, Round, bots

EVERY = [bots.random, bots.heaviest, bots.doubles_first, bots.expert]
GAME = Round.from_hands(CLASSIC, ["6-1 4-3 3-3 3-0 5-5", "2-1"], table="6-3")


def choices(bot, game, times=400):
    rng = random.Random(1)
    return Counter(str(bot(game.view(game.turn), rng)) for _ in range(times))


def test_random_is_even_over_tiles_and_ends():
    game = Round.from_hands(CLASSIC, ["3-2 2-1 5-5", "4-2"], table="6-3, 6-2 left")
    made = choices(bots.random, game, 900)
    assert set(made) == {"3-2 left", "3-2 right", "2-1 left"}
    assert all(250 < times < 350 for times in made.values())


def test_heaviest_leaves_a_tie_to_chance():
    assert set(choices(bots.heaviest, GAME)) == {"6-1 left", "4-3 right"}


def test_doubles_first_takes_a_light_double_before_a_heavy_tile():
    assert set(choices(bots.doubles_first, GAME)) == {"3-3 right"}


@pytest.mark.parametrize("bot", EVERY[:3])
def test_simple_bots_lay_one_tile_a_turn(bot):
    game = Round.from_hands(TELEPHONE, ["2-2 3-3 1-0", "6-5"], table="5-5, 5-2 left, 5-3 right")
    assert "2-2 left + 3-3 right" in map(str, game.legal_moves)
    assert set(choices(bot, game)) <= {"2-2 left", "3-3 right"}


@pytest.mark.parametrize("bot", EVERY)
def test_forced_moves(bot):
    assert set(choices(bot, Round.from_hands(CLASSIC, ["1-0", "6-5"], "2-2", table="6-6"))) == {
        "draw"
    }
    assert set(choices(bot, Round.from_hands(CLASSIC, ["1-0", "6-5"], table="6-6"))) == {"pass"}


@pytest.mark.parametrize("bot", EVERY)
def test_a_bot_out_of_turn_says_so(bot):
    game = Round.deal(KOZEL, seed=1)
    with pytest.raises(DominoError, match="not its turn"):
        bot(game.view(1 - game.turn), random.Random(1))


@pytest.mark.parametrize("bot", EVERY)
@pytest.mark.parametrize(
    ("view", "rng", "said"),
    [
        (GAME.view(0), 1, "source of chance"),
        (GAME.view(0), None, "source of chance"),
        (GAME, random.Random(1), "what one seat can see"),
        (None, random.Random(1), "what one seat can see"),
    ],
)
def test_wrong_arguments_get_a_sentence(bot, view, rng, said):
    with pytest.raises(DominoError, match=said):
        bot(view, rng)


def test_simple_bots_need_no_numpy_and_a_review_needs_no_matplotlib():
    code = """if True:
        import random, sys, domino
        from domino.strategy import bots, referee
        game = domino.Round.deal(domino.KOZEL, 1)
        game = referee.play_out(game, [bots.random, bots.doubles_first], "AB", random.Random(1))
        assert not {"numpy", "matplotlib"} & set(sys.modules)
        domino.coach.review(game, deals=100)._repr_mimebundle_()
        assert "matplotlib" not in sys.modules
    """
    subprocess.run([sys.executable, "-c", code], check=True)
