import random

import pytest

from domino import BLOCK, MUGGINS, TELEPHONE, Round, bots
from domino.challenges.attempt import Attempt
from domino.challenges.model import Challenge
from domino.challenges.reader import read_challenges
from domino.challenges.scene import CALL, Scene
from domino.engine.scorers import FIVES, SCORERS
from tests.challenges.making import SAMPLE, make

COVERED = 'game = "Telephone" | table = "5-5, 5-2 left, 5-3 right"'
THREE_OUT = 'game = "Muggins" | table = "6-6" | hands = ["6-1", "2-1", "4-0"] | moves = "6-1 left"'
LONE = 'game = "Kozel" | table = "6-6" | hands = ["6-1", "0-0"] | moves = "6-1 left"'


@pytest.mark.parametrize(
    ("position", "ask", "right", "typed", "slip"),
    [
        ('game = "Muggins" | table = "4-2, 4-4 left"', "count", 10, 6, "a double counted once"),
        (COVERED, "count", 5, 15, "a covered house still counted"),
        (COVERED, "count", 5, 10, "an empty arm counted"),
        (
            'game = "Telephone" | table = "5-5, 5-2 left"',
            "count",
            12,
            2,
            "the house dropped too soon",
        ),
        ('game = "Muggins" | table = "4-2"', "points", 0, 6, "a count that does not score"),
        ('game = "Kozel" | tiles = "0-0"', "hand value", 25, 0, "the lone 0-0 taken as 0"),
        ('game = "Kozel" | tiles = "0-0 2-1"', "hand value", 3, 28, "0-0 overvalued"),
        (LONE, "settlement of B", 25, 0, "the lone 0-0 taken as 0"),
        (f"{LONE} | sheet = [10, 80]", "total of B", 105, 80, "the lone 0-0 taken as 0"),
        (THREE_OUT.replace("4-0", "1-0"), "settlement", 5, 10, "each hand rounded before summing"),
        (THREE_OUT, "settlement", 10, 5, "rounded the wrong way"),
        ('game = "Telephone"', "rounded 22", 20, 25, "rounded the wrong way"),
        ('game = "Muggins"', "rounded 6", 10, 5, "rounded the wrong way"),
        ('game = "Muggins"', "rounded 12", 10, 12, "not rounded"),
        ("", "chance that no double is dealt", "1/345", "344/345", "the opposite chance"),
        ("", "expected draws with 3 fitting of 14", "3.75", "14/3", "misses put back"),
    ],
)
def test_a_usual_slip_gets_its_own_reason(position, ask, right, typed, slip):
    attempt = Attempt(make(f'{position} | ask = "{ask}" | answer = "{right}"'))
    feedback = attempt.answer(str(typed))
    assert (feedback.mark, feedback.slip) == ("wrong", slip)
    assert attempt.answer(str(right)).mark == "right"


def test_any_other_number_is_told_which_way_and_how():
    feedback = Attempt(make(f'{COVERED} | ask = "count" | answer = 5')).answer("99")
    assert feedback.text.startswith("99 is too high. Add what each open end shows.")


def test_an_authors_reason_comes_first():
    challenge = make(f'{COVERED} | ask = "count" | answer = 5 | slips = {{ 15 = "Mine." }}')
    assert Attempt(challenge).answer("30/2").text == "Mine."


@pytest.mark.parametrize("rules", [MUGGINS, TELEPHONE, BLOCK])
def test_every_move_that_meets_the_goal_is_right_and_every_other_has_a_reason(rules):
    rng, seen = random.Random(1), set()
    for seed in range(15):
        game = Round.deal(rules, seed)
        while not game.is_over:
            scene = Scene.of(game)
            after = {move: game.play(move) for move in game.legal_moves if move.placements}
            if rules.fives:
                goal, worth = "most points", {m: g.history[-1].points for m, g in after.items()}
            else:
                goal, worth = "least pips", {m: -g.hands[game.turn].pips for m, g in after.items()}
            challenge = Challenge(
                id="x", kind="move", title="", idea="", task="", scene=scene, goal=(goal,)
            )
            for move in after:
                feedback = Attempt(challenge).play(move)
                assert (feedback.mark == "right") == (worth[move] == max(worth.values()))
                assert len(feedback.text) > 20
                seen.add(feedback.mark)
            game = game.play(bots.random(game.view(game.turn), rng))
    assert seen == {"right", "wrong"}


def test_a_move_that_a_slip_makes_tempting_is_told_so():
    body = 'game = "Muggins" | table = "4-1" | hands = ["4-4 6-1 6-6", "6-5 6-2"] | goal = "score"'
    attempt = Attempt(make(body, "move"))
    feedback = attempt.play("4-4 left")
    assert feedback.slip == "a double counted once"
    assert "4 + 4" in feedback.text


def test_an_illegal_move_gets_the_engines_reason():
    attempt = Attempt(read_challenges(SAMPLE).challenges[0])
    feedback = attempt.play("2-1 left")
    assert (feedback.slip, attempt.wrong) == ("no-match", 1)
    assert "2-1 has no 4" in feedback.text


TRAP = 'game = "Block" | table = "5-3, 3-1 right" | hands = ["5-1 5-2", "4-1 6-5 0-0"]'


def test_a_plan_that_fails_is_played_out_and_taken_back():
    attempt = Attempt(make(f"{TRAP} | goal = 'go out' | turns = 2", "plan"))
    start = attempt.game
    feedback = attempt.play("5-1 left")
    assert feedback.mark == "wrong"
    assert "B lays" in feedback.text
    assert len(feedback.line) > 1
    assert attempt.game is start
    assert attempt.play("5-1 right").mark == "more"
    assert attempt.play(attempt.game.legal_moves[0]).mark == "right"
    assert attempt.stars == 2


def test_drawing_does_not_use_up_the_turn():
    body = 'table = "6-6" | hands = ["1-0", "6-2"] | boneyard = "2-0 6-1" | goal = "lay"'
    attempt = Attempt(make(body, "move"))
    marks = [attempt.play(move).mark for move in ("pass", "draw", "draw", "6-1 left")]
    assert marks == ["wrong", "more", "more", "right"]


def test_a_claim_must_name_the_points():
    body = 'game = "Muggins" | table = "4-2" | hands = ["4-4 1-0", "6-2"] | goal = "claim"'
    attempt = Attempt(make(body, "move"))
    assert "10" not in attempt.play("4-4 left").text
    assert attempt.answer("6").slip == "a double counted once"
    assert attempt.answer("10").mark == "right"


def test_a_call_must_come_before_the_move():
    body = 'game = "Muggins" | hands = ["1-1 3-0", "3-1 5-5"] | goal = "call muggins"'
    attempt = Attempt(make(f'{body} | moves = "1-1, 3-1 right (unclaimed)"', "move"))
    assert "too late" in attempt.play("3-0 right").text
    assert attempt.play(CALL).mark == "right"
    assert attempt.game.scores == (5, 0)


def test_choosing_all():
    choices = ", ".join(
        f'{{ text = "{tile}", why = "About {tile}.", right = {right} }}'
        for tile, right in (("6-1", "true"), ("6-2", "true"), ("1-0", "false"))
    )
    attempt = Attempt(make(f'pick = "all" | choices = [{choices}]', "choice"))
    assert "About 6-2." in attempt.choose([0]).text
    assert attempt.choose([0, 1, 2]).text == "About 1-0."
    assert attempt.choose([1, 0]).mark == "right"


def test_a_legal_move_that_is_accused_says_why_it_is_legal():
    attempt = Attempt(read_challenges(SAMPLE).challenges[4])
    assert attempt.spot(2).text.startswith("Move 2 is legal. 3-1 fits")
    assert attempt.spot(3).text.startswith("6-4 has no 3")


def test_hints_come_one_at_a_time_and_cost_stars():
    challenge = read_challenges(SAMPLE).challenges[0]
    clean, hinted, shown = (Attempt(challenge) for _ in range(3))
    assert [hinted.hint() for _ in range(3)] == [*challenge.hints, None]
    assert "4-4 left" in shown.give_up().text
    for attempt in (clean, hinted, shown):
        attempt.play("4-4 left")
    assert (clean.stars, hinted.stars, shown.stars) == (3, 2, 1)


def test_another_way_of_scoring_brings_its_own_slips(monkeypatch):
    thirds = FIVES._replace(points=lambda n: 0 if n % 3 else n // 3, reminder="Threes score.")
    monkeypatch.setitem(SCORERS, "fives", thirds)
    body = 'game = "Muggins" | table = "4-2, 4-4 left" | ask = "points" | answer = 0'
    attempt = Attempt(make(body))
    assert attempt.answer("10").text == "The count is 10. Threes score."
    assert attempt.answer("2").slip == "a double counted once"  # 4 + 2 is two threes
