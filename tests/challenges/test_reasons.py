"""A reason is true of the mistake that was made."""

import re
from itertools import islice

import pytest

from domino.challenges.attempt import Attempt
from domino.challenges.generators.practice import questions
from domino.challenges.reader import read_challenges
from domino.engine.presets import PRESETS
from tests.challenges.making import make


def shipped(lesson, name):
    return next(each for each in read_challenges(lesson).challenges if each.id == name)


@pytest.mark.parametrize(
    ("lesson", "name", "typed", "true", "false"),
    [
        ("2", "chinese-set", "21", "one of each", "each once"),
        ("7", "double-at-the-end", "6", "the left or right end", "the left end"),
        ("2", "chinese-set", "31", "each further copy", "each once"),
        ("2", "chinese-set", "20", "too low", "doubles"),
        ("1", "tiles-with-a-four", "6", "leaves out the double.", "doubles"),
        ("5", "lone-blank", "1", "how many tiles", "Add up their pips"),
        ("5", "lone-blank", "12", "a value of its own", "both halves"),
        ("5", "heavy-hand", "26", "one half of each of 6-6 and 5-5", "half of a double"),
        ("5", "keep-the-sheet", "39", "Did you add 2 for this round?", "Add up their pips"),
        ("6", "count-once", "20", "never rounded", "house"),
        ("6", "near-miss", "9", "Only a multiple of five scores", "too high"),
        ("7", "round-six", "5", "round up to 5 or 10", "up to a five"),
        ("7", "last-tile-scores", "23", "Did you add 13 for the tiles", "too low"),
        ("10", "after-two-misses", "1/5", "ways that work", "each miss"),
        ("10", "within-two", "1/5", "and add", "too high"),
    ],
)
def test_a_wrong_number(lesson, name, typed, true, false):
    feedback = Attempt(shipped(lesson, name)).answer(typed)
    assert feedback.mark == "wrong"
    assert true in feedback.text
    assert false not in feedback.text


def test_practice_on_a_lone_blank_never_says_to_add_its_halves():
    made = islice(questions("hand", seed=1), 100)
    lone = next(each for each in made if str(each.scene.tiles) == "0-0")
    said = [*lone.hints, *(Attempt(lone).answer(str(n)).text for n in range(25))]
    assert not [text for text in said if re.search("(?i)both halves|add up", text)]


def test_practice_asks_for_pips_where_a_hands_worth_would_be_rounded():
    assert next(questions("hand", rules="Muggins")).task.endswith("How many pips does it hold?")


@pytest.mark.parametrize("rules", PRESETS.values(), ids=str)
def test_a_reason_that_names_a_tile_adds_up_to_the_number_typed(rules):
    tried = 0
    for challenge in islice(questions(rules=rules, seed=2), 28):
        for typed in range(40) if challenge.id == "hand" else ():
            text = Attempt(challenge).answer(str(typed)).text
            pips = sum(map(sum, challenge.scene.tiles))
            if found := re.search(r"sum without (\d)-(\d)", text):
                assert typed == pips - int(found[1]) - int(found[2])
            elif found := re.findall(r"(\d)-\1", text.partition("only one half of")[2]):
                assert typed == pips - sum(map(int, found))
            tried += bool(found)
    assert tried or rules.pictures or rules.name == "Fives and Threes"  # no hand is ever counted


def test_a_lone_double_has_no_end_to_leave_out():
    challenge = make('game = "Muggins" | table = "4-4" | ask = "count" | answer = 8')
    assert "without" not in Attempt(challenge).answer("0").text


def test_a_side_that_adds_nothing_is_told_the_rule_that_applies():
    out = 'table = "6-6" | hands = ["6-1", "2-1"] | moves = "6-1 left"'
    classic = make(f'{out} | ask = "settlement of B" | answer = 0')
    assert "nobody adds points" in Attempt(classic).answer("3").text
    tie = 'table = "6-2, 6-0 left" | hands = ["2-0 4-1", "5-3", "3-2"] | moves = "2-0 right"'
    muggins = make(f'game = "Muggins" | {tie} | ask = "settlement of B" | answer = 0')
    assert "A tied fish has no winner" in Attempt(muggins).answer("8").text


def test_the_reason_for_a_missed_choice_names_that_choice():
    text = Attempt(shipped("14", "which-sets")).choose([0]).text  # double-four
    assert text.endswith("“Double-eight”: Each number shows 10 times.")


def test_a_tile_that_was_laid_on_a_shut_arm_is_shown_its_end():
    assert Attempt(shipped("6", "spot-the-arm")).spot(4).text.endswith("fit the left end.")


def test_an_authors_reason_for_a_move_is_not_given_for_a_refusal():
    position = 'table = "4-0" | hands = ["6-0 0-0", "4-1"] | goal = "keep 6-0"'
    challenge = make(f'{position} | slips = {{ "6-0" = "It is gone." }}', "move")
    assert "It is gone." in Attempt(challenge).play("6-0 right").text
    assert "It is gone." not in Attempt(challenge).play("6-0 left").text


def test_a_slower_win_is_not_what_the_task_asks_for():
    challenge = shipped("13", "go-fishing")
    assert challenge.scene.game.play("1-0 right").play("pass").play("6-0 left").result.winner == 0
    assert "this one move" in challenge.task


def test_a_match_won_with_points_in_play_shows_their_sum():
    text = Attempt(shipped("7", "reach-200")).play("5-3 right").text
    assert "5 + 5 = 10" in text
    assert "Totals: A 180 + 20 = 200, B 190." in text


def test_points_over_two_turns_show_their_sum():
    attempt = Attempt(shipped("6", "two-good-turns"))
    attempt.play("4-3 down")  # 5 + 2 + 3
    text = attempt.play(attempt.challenge.search.best(attempt.game)).text
    assert "In all you score 10 + 15 = 25." in text
