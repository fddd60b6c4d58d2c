"""Saving a game, listing the saves, and opening them: today's and the first release's."""

import json
import os
import re
import shutil
import time
from pathlib import Path

import pytest

import domino
from domino import CLASSIC, KOZEL, MUGGINS, Match, Round, Table, bots
from domino.errors import DiskError
from tests.games import random_round
from tests.widgets.playing import (
    do,
    in_round,
    offered,
    play_until,
    sheet_rows,
    sits,
    tiles_on_page,
    words,
)

SAMPLES = Path(__file__).parents[3] / "samples"


def opened(number=1, **options):
    return do(Table(CLASSIC, **options), "saving.list", f"saving.open:saved-game-{number}.toml")


def test_a_save_on_the_cover_opens_on_the_cover():
    table = sits(CLASSIC, ["3-1 6-6", "5-3 4-4"], table="1-1", opponents="people")
    do(table, "uncover", "tile:3-1", "saving.save")
    other = do(opened(), "tick")
    assert (other.game, other.wake) == (table.game, -1)
    assert "I am B: show my tiles" in words(other)
    assert not tiles_on_page(other, ["6-6", "5-3", "4-4"])


def test_a_save_keeps_the_learners_seat():
    do(sits(CLASSIC, ["3-1 6-6", "5-3 4-4"], table="1-1", seat=1), "saving.save")
    assert tiles_on_page(opened(), ["3-1", "6-6", "5-3"]) == ["5-3"]


@pytest.mark.parametrize("hand", ["3-1 6-6", "3-1"])
@pytest.mark.parametrize("as_first_released", [False, True])
def test_a_save_at_the_claim_asks_again(hand, as_first_released):
    do(sits(MUGGINS, [hand, "5-3 4-4"], table="1-1"), "tile:3-1", "saving.save")
    if as_first_released:
        Path("saved-game-1.table.json").unlink()
    other = do(opened(), "tick")
    assert "What do you claim?" in words(other) and other.shown == [0]
    assert do(other, "claim:5").game.view(0).scores == (5, 0)


def test_a_save_while_looking_back_holds_the_whole_match():
    table = play_until(Table(KOZEL.replace(target=400), seed=1), in_round(8))
    game, match, rows = table.game, table.match, sheet_rows(table)
    do(table, "round:0", "step:back", "saving.save")
    other = opened()
    assert (other.game, other.match, sheet_rows(other)) == (game, match, rows)
    assert domino.load("saved-game-1.toml") == match and len(match.rounds) == 7
    assert domino.load("saved-game-1.round.toml") == game


def test_the_first_releases_saves_open():
    shutil.copy(SAMPLES / "match-v1.toml", "saved-game-1.toml")
    shutil.copy(SAMPLES / "round-v1.toml", "saved-game-2.toml")
    match = domino.load(SAMPLES / "match-v1.toml")
    assert [g.history for g in opened(1).match.rounds] == [g.history for g in match.rounds]
    assert opened(2).game == domino.load(SAMPLES / "round-v1.toml")
    sheet, playing = Match(KOZEL).add(random_round(KOZEL, 1)[-1]), random_round(KOZEL, 2)[4]
    sheet.save("saved-game-3.toml")
    playing.save("saved-game-3.round.toml")
    assert (opened(3).match, opened(3).game) == (sheet, playing)


def test_a_save_that_was_replaced_opens_as_it_now_reads():
    do(Table(KOZEL, seed=1), "saving.save")
    game = Round.deal(MUGGINS, 2)
    game.save("saved-game-1.toml")
    assert opened().game == game


def test_a_game_against_a_bot_of_ones_own_says_who_stands_in():
    do(Table(KOZEL, seed=1, opponents=lambda *given: bots.heaviest(*given)), "saving.save")
    other = opened()
    assert "the Easy bot plays in its place" in words(other)
    assert play_until(other, lambda t: t.is_settled).game.is_over


def test_every_save_is_listed_by_game_players_score_and_date():
    table = sits(MUGGINS, ["3-1 6-6", "5-3 4-4"], table="1-1", names=["<Ada>", "Boris"])
    do(table, "tile:3-1", "claim:5", *["saving.save"] * 15)
    os.utime("saved-game-15.toml", (0, time.mktime((2020, 3, 5, 14, 7, 0, 0, 0, -1))))
    do(table, "saving.list")
    numbers = re.findall(r'data-act="saving.open:saved-game-(\d+)', table.html)
    assert [*map(int, numbers)] == [*range(14, 0, -1), 15]
    row = "saved-game-15 Muggins <Ada>, Boris (Easy bot) <Ada> 5, Boris 0 · round 1"
    assert f"{row} 5 Mar 2020, 14:07" in words(table)
    assert "<Ada>" not in table.html


def test_a_name_that_somebody_else_is_saving_under_is_passed_over():
    Path("saved-game-1.table.json").touch()
    assert "Saved as saved-game-2" in words(do(Table(KOZEL), "saving.save"))


def test_a_save_that_fails_says_so_and_leaves_no_part(monkeypatch):
    def full(*_):
        raise DiskError("The disk is full.")

    table = play_until(Table(KOZEL, seed=1), in_round(2))
    monkeypatch.setattr(Match, "save", full)
    table.act("saving.save")
    assert (table.trouble, [*Path().glob("saved-game*")]) == ("The disk is full.", [])


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda file: file.update(version=9), "newer Domino"),
        (lambda file: file.update(format="chess"), "not a table's game"),
        (lambda file: file.update(games=[]), "'games' has too few"),
        (lambda file: file.update(rules=[7]), "'rules' should be a section"),
        (lambda file: file["games"][0].update(rules=1), "rules are missing"),
        (lambda file: file["games"][0].update(learner=2), "seats are damaged"),
        (lambda file: file["games"][0].update(opponents="cat"), "seats are damaged"),
        (lambda file: file["games"][0].update(waiting="claim"), "cannot be made"),
        (lambda file: file["games"][0].pop("names"), "'names' is missing"),
        (lambda file: file["games"][0]["rounds"][0]["moves"].append("pass"), "round 1, move 1"),
        (lambda file: file["games"][0]["rounds"].extend(file["games"][0]["rounds"]), "finished"),
    ],
)
def test_a_damaged_record_of_the_table_is_named_with_a_way_on(damage, cause):
    table, record = do(Table(KOZEL, seed=1), "saving.save"), Path("saved-game-1.table.json")
    file = json.loads(record.read_text())
    damage(file)
    record.write_text(json.dumps(file))
    assert cause in words(do(table, "saving.list"))
    table.act("saving.open:saved-game-1.toml")
    assert "Without that file, saved-game-1.toml opens by itself" in table.trouble
    assert "return" not in offered(table)
