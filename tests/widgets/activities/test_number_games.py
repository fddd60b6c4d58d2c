"""The number games, judged by the pips that are on the page."""

import re
from itertools import pairwise

import pytest

from domino import DominoError, full_set
from domino.widgets.activities import NumberGame
from tests.widgets.playing import do, offered, words

GAMES = ["glance", "hidden", "make", "ten", "more"]


def pips(text):
    return sum(map(int, re.findall(r"\d+", text)))


def right_answers(game):
    """Worked out from the question's figures, without the game's own judge."""
    left, _, total = " ".join(game.riddle.sum.terms).partition("=")
    answers = game.riddle.answers
    if game.game == "more":
        return [(max if "more" in game.riddle.prompt else min)(answers, key=pips)]
    wanted = abs(pips(total) - pips(left))
    return [each for each in answers if pips(each) == wanted]


def solve(game):
    return do(game, *(f"pick:{each}" for each in right_answers(game)))


@pytest.mark.parametrize("name", GAMES)
def test_only_the_right_answers_move_the_animal_and_a_wrong_one_shows_dots_to_count(name):
    game, places = NumberGame(name, seed=1), set()
    for solved in range(25):
        answers, right = game.riddle.answers, right_answers(game)
        assert len({tuple(sorted(each.split("-"))) for each in answers}) == len(answers)
        assert len(right) == 1 or name == "make"
        places |= set(map(answers.index, right))
        for wrong in set(answers) - set(right):
            before = game.remark
            assert do(game, f"pick:{wrong}").remark != before  # or the voice would be silent
            assert game.solved == solved and "next" not in offered(game)
            assert "Yes" not in words(game) and "Try" in game.announcement
            given = pips(" ".join(game.riddle.sum.terms[:-2]))
            dots = {"glance": given, "more": pips(" ".join(answers))}
            assert game.html.count("counted-dot") == dots.get(name, given + pips(wrong))
        assert solve(game).solved == solved + 1
        assert ("prize!" in game.announcement) == (solved % 5 == 4)
        do(game, "next")
    assert len(places) >= min(4, len(answers))


def test_making_a_number_begins_with_7_and_offers_every_tile_that_does():
    game = NumberGame("make", seed=2)
    assert "makes 7" in words(game)
    for _ in range(15):
        total = int(game.riddle.sum.terms[-1])
        assert len(right_answers(game)) == sum(sum(tile) == total for tile in full_set())
        do(solve(game), "next")


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_repeats_the_questions_and_none_comes_twice_running(name):
    def asked(seed):
        game, met = NumberGame(name, seed=seed), []
        for _ in range(12):
            met.append(game.riddle[1:] if name == "more" else game.riddle.sum)
            do(solve(game), "next")
        return met

    met = asked(3)
    assert met == asked(3) != asked(4)
    assert all(one != other for one, other in pairwise(met))


def test_a_glance_ends_and_a_second_look_does_not():
    game = NumberGame("glance", seed=1)
    assert game.wake < 0  # nobody may be looking yet
    do(solve(game), "next")
    assert game.wake == 2000 and "👀" not in game.html
    assert "👀" in do(game, "tick").html
    assert "👀" not in do(game, "peek", "tick").html and game.wake < 0


def test_presses_that_come_late_or_twice_change_nothing():
    game = solve(NumberGame("hidden", seed=1))
    for action in (f"pick:{right_answers(game)[0]}", "next", "next", "pick:99"):
        game.act(action)
    assert (game.solved, game.tried, game.trouble) == (1, [], "")
    assert do(game, "again").solved == 0


@pytest.mark.parametrize("name", ["sums", 7, ["ten"]])
def test_a_game_that_is_not_there_is_refused_with_the_names(name):
    with pytest.raises(DominoError, match=r"'glance'.*'more'"):
        NumberGame(name)
