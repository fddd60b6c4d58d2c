"""Challenges under thirteen to open, eggs, Partnership and an exact finish."""

from random import Random

import pytest

from domino import COURTYARD_KOZEL, FIVES_AND_THREES, KOZEL, MUGGINS, DominoError, Match, Round
from domino.challenges.attempt import Attempt
from domino.challenges.language import work_out
from domino.challenges.proof import prove
from domino.challenges.reader import read_challenges
from domino.challenges.writer import add_challenge, tasks_for
from domino.engine import Standing
from domino.widgets.challenge.scene import sheet_rows, story
from tests.challenges.generators.test_practice import GAMES
from tests.challenges.making import SAMPLE, make

LINE = 'table = "1-1, 4-1 left, 3-1 right"'
FISH = 'table = "6-6, 6-1 left, 1-0 left, 6-0 left, 6-2 right, 3-2 right, 6-3 right, 6-4 right, '
FISH += '5-4 right, 6-5 right"'
YARD, PUB = 'game = "Courtyard Kozel"', 'game = "Fives and Threes"'
PUB_PAIRS = f"{PUB} | options = {{ teams = true }}"


def out(*hands):
    """A goes out, and the others are left with these."""
    return f'{LINE} | hands = {["5-4", *hands]} | moves = "5-4 left"'


TIE = f'{YARD} | {FISH} | hands = ["5-3", "4-4"]'
SMALL, BOTH = (f"{YARD} | {out('3-0')} | remembered = [0, {n}]" for n in (5, 4))
BOTH += " | eggs = 6"
PUERTO_RICO = 'game = "Partnership" | options = { settlement = "winner-all" }'
LATIN = out("6-2", "5-0", "6-3")
SIX = 'game = "Kozel" | options = { lone_six = 50, teams = true }'
TWELVE = f'{PUB} | table = "6-2, 3-2 right" | hands = ["3-3 1-0", "6-1"] | moves = "3-3 right"'
LAST = 'table = "6-2, 3-2 right" | moves = "6-3 left"'  # a count of 6


@pytest.mark.parametrize(
    ("body", "ask", "answer", "typed", "slip"),
    [
        (SMALL, "written of B", 0, 3, "written too soon"),
        (SMALL, "written of B", 0, 8, "written too soon"),
        (SMALL, "remembered of B", 8, 3, "remembered points left out"),
        (SMALL, "total of B", 0, 8, "written too soon"),
        (BOTH, "written of B", 13, 9, "remembered points left out"),
        (BOTH, "written of B", 13, 7, "eggs left out"),
        (BOTH, "written of B", 13, 0, "a loss held back"),
        (BOTH, "written of A", 0, 6, "eggs to the wrong side"),
        (BOTH, "written of B under eggs=false", 0, 7, "written too soon"),
        (f"{YARD} | {out('2-0')} | sheet = [0, 13]", "written of B", 2, 0, "a loss held back"),
        (f"{YARD} | {out('2-0')} | sheet = [0, 13]", "total of B", 15, 2, "the sheet left out"),
        (
            f"{YARD} | {out('2-0')} | remembered = [12, 0]",
            *("remembered of A", 0, 12, "remembered points kept after a win"),
        ),
        (TIE, "eggs", 16, 8, "a hand left out"),
        (TIE, "written of B", 0, 8, "points to the wrong side"),
        (f"{TIE} | eggs = 10", "eggs", 26, 16, "eggs left out"),
        (
            f"{TIE} | remembered = [0, 7]",
            *("remembered of B", 7, 0, "remembered points wiped by a tie"),
        ),
        (f'game = "Partnership" | {LATIN}', "settlement of A", 17, 15, "rounded for no reason"),
        (f'game = "Partnership" | {LATIN}', "settlement of A", 17, 22, "own pips added"),
        (f"{PUERTO_RICO} | {LATIN}", "settlement of A", 22, 17, "own pips left out"),
        (
            f"{SIX} | {out('6-6', '2-0', '5-0')}",
            "settlement of B",
            55,
            17,
            "the lone 6-6 taken as 12",
        ),
        (f"{SIX} | {out('6-6', '2-0', '5-0')}", "settlement of B", 55, 49, ""),
        (f"{SIX} | {out('6-6', '2-0', '5-0')}", "settlement of B", 55, 43, ""),
        (f'{SIX} | tiles = "6-6 1-0"', "hand value", 13, 51, "6-6 overvalued"),
        (TWELVE, "points", 4, 12, "the count taken as the points"),
        (TWELVE, "points", 4, 3, "a double counted once"),
        (f"{TWELVE} | sheet = [58, 0]", "points", 0, 4, "the target passed"),
        (f"{TWELVE} | sheet = [50, 0]", "total of A", 54, 62, "the count taken as the points"),
        (f'{PUB} | table = "6-6, 6-3 right"', "points", 8, 5, "only threes or only fives"),
        (
            f'{PUB} | {LAST} | hands = ["6-3", "5-1"]',
            *("points", 3, 2, "the point for going out left out"),
        ),
        (
            f'{PUB} | {LAST} | hands = ["6-3", "5-1"] | sheet = [59, 0]',
            *("points", 0, 2, "the point for going out left out"),
        ),
        (
            f'{PUB_PAIRS} | {LAST} | hands = ["6-3", "5-1", "3-0", "4-0"]',
            *("points", 2, 3, "the point for going out too soon"),
        ),
    ],
)
def test_the_answer_and_the_slip_behind_a_wrong_one(body, ask, answer, typed, slip):
    challenge = make(f'{body} | ask = "{ask}" | answer = {answer}')
    prove(challenge)
    feedback = Attempt(challenge).answer(str(typed))
    assert (feedback.mark, feedback.slip) == ("wrong", slip)


def test_no_reason_speaks_of_rounding_where_there_is_none():
    challenge = make(f'{PUERTO_RICO} | {LATIN} | ask = "settlement of A" | answer = 22')
    said = " ".join(Attempt(challenge).answer(str(typed)).text for typed in range(40))
    assert "round" not in said.replace("Nothing is rounded", "").replace("the round", "")


def test_the_sample_of_version_2():
    written, exactly, every_pip = read_challenges(SAMPLE.with_stem("challenges-2")).challenges
    for each in (written, exactly, every_pip):
        prove(each)
    assert [row[1:] for row in sheet_rows(written.scene)] == [(20, 0), (0, 5), ("", "")]
    too_much = Attempt(exactly).play("3-3 right")
    assert too_much.mark == "wrong" and "59 + 4 = 63 would pass 61" in too_much.text
    assert Attempt(exactly).play("6-3 left").mark == "right"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (f"{YARD} | sheet = [[0, 5], [0, 6]]", "line 8.*needs 13 to open"),
        (f"{YARD} | remembered = [0, 13]", "line 8.*0 to 12"),
        (f"{YARD} | remembered = 5", "line 8.*2 sides"),
        (f"{YARD} | eggs = -1", "line 8.*eggs"),
        (f"{YARD} | sheet = [0, 20] | remembered = [0, 5]", "line 9.*has none remembered"),
        ('game = "Kozel" | eggs = 16', "line 8.*no eggs"),
        ('game = "Kozel" | remembered = [0, 5]', "line 8.*remembers nothing"),
        (f"{PUB} | sheet = [61, 0] | seed = 1", "line 8.*over already"),
        (f'{PUB} | {LINE} | hands = ["5-4", ""]', "B has no tiles"),
    ],
)
def test_a_sheet_that_no_match_could_have_is_refused(body, cause):
    with pytest.raises(DominoError, match=cause):
        make(f'{body} | ask = "eggs" | answer = 0')


def test_odds_that_would_leave_out_the_new_deal_are_refused():
    ask = 'ask = "hands with 5 doubles" | answer = 4410'
    prove(make(f'{YARD} | options = {{ redeal_at = "none" }} | {ask}'))
    with pytest.raises(DominoError, match="new deal"):
        prove(make(f"{YARD} | {ask}"))


def test_who_opens_next():
    def opener(body):
        scene = make(f'{body} | ask = "eggs" | answer = 0').scene
        return work_out("next opener", scene).said(scene)

    fished = f'{FISH.replace(", 6-5 right", "")} | hands = ["6-5 5-5", "2-0"] | moves = "6-5 right"'
    assert opener(f"{YARD} | {fished}") == "A"  # who lost it
    assert opener(f'{YARD} | options = {{ next_opener = "winner" }} | {fished}') == "B"
    assert opener(f'{PUB} | hands = ["6-1", "5-5"] | first = "B" | moves = "5-5"') == "A"
    for unknown in (TIE, f"{PUB} | {out('2-0')}"):
        with pytest.raises(DominoError, match="Give the"):
            opener(unknown)


def test_a_player_who_is_out_is_not_next_and_the_round_goes_on_without_them():
    position = f'{PUB_PAIRS} | table = "6-2, 3-2 right"'
    skipped = make(f'{position} | hands = ["6-4 6-1", "", "4-0", "5-1"] | goal = "block"', "move")
    assert Attempt(skipped).play("6-4 left").text.endswith("C can lay 4-0.")
    first = make(f'{position} | hands = ["6-4", "4-1", "4-0", "5-1"] | goal = "block"', "move")
    assert Attempt(first).play("6-4 left").mark == "wrong"
    hands, moves = 'hands = ["6-5 1-0", "", "6-1 5-1", "4-4"]', 'moves = "6-5 right, 6-1 left"'
    spotted = make(f"{position} | {hands} | {moves} | answer = 1", "spot")
    assert [entry.seat for entry in spotted.record] == [0, 2]


def test_a_reply_is_safe_if_it_would_pass_the_target():
    position = f'{PUB} | table = "6-2, 3-2 right" | hands = ["3-0 5-1", "6-6 4-1"] | goal = "safe"'
    assert Attempt(make(f"{position} | sheet = [0, 58]", "move")).play("3-0").mark == "right"
    assert Attempt(make(f"{position} | sheet = [0, 57]", "move")).play("3-0").mark == "wrong"


def test_a_miss_of_an_exact_target_is_shown_with_no_reply():
    position = f'{PUB} | sheet = [58, 55] | table = "6-2, 4-2 right" | goal = "win match"'
    missed = Attempt(make(f'{position} | hands = ["6-4 4-3", "6-1 5-2"]', "move")).play("6-4 right")
    assert (missed.mark, len(missed.line)) == ("wrong", 1) and "would pass 61" in missed.text


def test_points_in_threes_are_not_taken_for_a_count_with_an_end_left_out():
    lone = make(f'{PUB} | hands = ["3-0 1-0", "6-1"] | moves = "3-0" | ask = "points" | answer = 1')
    assert Attempt(lone).answer("0").slip != "an end left out"


def test_the_moves_so_far_do_not_give_a_total_away():
    assert "4" not in story(make(f'{TWELVE} | ask = "total of A" | answer = 4'))[-1]


@pytest.mark.parametrize("rules", GAMES, ids=str)
def test_a_written_challenge_keeps_the_rules_the_position_and_the_sheet(rules, tmp_path):
    rng, match, kept = Random(1), Match(rules), 0
    while len(match.rounds) < 2 and not match.is_over:
        game = match.deal(rng.randrange(999))
        while not game.is_over:
            game = game.play(rng.choice(game.legal_moves))
        for position in (game.positions()[-3], game):
            for task in tasks_for(position, position.turn).keys() - {"block", "fish"}:
                path, _id = add_challenge(tmp_path / str(kept), position, position.turn, task)
                scene, kept = read_challenges(path).challenges[0].scene, kept + 1
                assert (scene.rules, scene.game.hands) == (rules, position.hands)
                if position.is_over and (rules.exact or rules.has_penalties):
                    assert scene.after.standing == match.add(game).sheet.standing
        match = match.add(game)
    assert kept


def test_the_writer_offers_what_the_sheet_makes_interesting(tmp_path):
    before = Standing((0, 0), (0, 5), 6)
    over = Round.from_hands(COURTYARD_KOZEL, ["6-4", "2-0"], table="6-6", totals=before).play(
        "6-4 left"
    )
    path, _id = add_challenge(tmp_path / "mine", over, 0, "written of B")
    near = Round.from_hands(FIVES_AND_THREES, ["6-3 6-1", "1-0"], table="6-6", totals=(53, 0))
    add_challenge(path, near, 0, "win match")
    written, won = read_challenges(path).challenges
    assert written.answer == "13"
    assert [Attempt(won).play(f"{tile} left").mark for tile in ("6-1", "6-3")] == ["wrong", "right"]


@pytest.mark.parametrize(
    ("rules", "version"),
    [
        (KOZEL.replace(winner_opens=True, lone_blank=10), 1),
        (KOZEL.replace(lone_six=50), 2),
        (MUGGINS.replace(opening="3-2"), 2),
        (COURTYARD_KOZEL.replace(redeal_at=None, open_at=0, eggs=False, next_opener="rule"), 2),
    ],
    ids=str,
)
def test_a_file_becomes_version_2_only_when_it_must(rules, version, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_bytes(SAMPLE.read_bytes())
    for each in (rules, KOZEL):
        game = Round.deal(each, 1, totals=(20, 30))
        add_challenge(path, game, game.turn, "legal")
    assert f"\nversion = {version}\n" in path.read_text(encoding="utf-8")
    assert read_challenges(path).challenges[-2].scene.rules == rules
