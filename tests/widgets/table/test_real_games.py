"""The table explains every point of courtyard Kozel and of Fives and Threes."""

from pathlib import Path

import domino
from domino import COURTYARD_KOZEL, FIVES_AND_THREES, KOZEL, Match, Round, Table
from domino.engine import Standing
from domino.widgets.table.sitting import stored
from tests.widgets.playing import do, in_round, play_until, sheet_rows, words

SAMPLES = Path(__file__).parents[2] / "samples"


def sits(rules, hands, totals=None, table="4-3"):
    return Table(Round.from_hands(rules, hands, table=table, totals=totals))


def test_a_small_loss_is_remembered_on_the_sheet():
    table = do(sits(COURTYARD_KOZEL, ["4-4", "3-2"]), "drop:4-4:left")
    for said in (words(table), table.announcement):
        assert "5 is under the 13 needed to open, so it is only remembered." in said
    assert "A laid the last tile, and opens the next round." in words(table)
    do(table, "deal", "drawer:sheet")
    assert "Remembered for B: 5." in words(table)
    assert "(5 remembered)" in words(table)
    assert sheet_rows(table) == [(0, 0), (0, 0)]


def test_eggs_wait_in_sight_and_go_to_the_loser():
    table = sits(COURTYARD_KOZEL, ["4-4", "2-0"], Standing((0, 0), (0, 0), 16))
    assert 'aria-label="Eggs waiting: 16."' in table.html
    do(table, "drop:4-4:left")
    assert "The eggs go to B: 2 + 16 = 18." in words(table)
    assert (sheet_rows(table), "Eggs waiting" in table.html) == ([(0, 18)], False)


def test_a_move_that_would_pass_61_gets_no_star():
    table = do(sits(FIVES_AND_THREES, ["6-6 1-1", "6-1"], (58, 0), ""), "drop:6-6:")
    assert "58 + 4 = 62 would pass 61, so the move scores nothing." in words(table)
    assert ("★" in words(table), sheet_rows(table)) == (False, [(58, 0)])


def test_going_out_on_61_wins_and_a_new_match_begins_from_nothing():
    table = do(sits(FIVES_AND_THREES, ["4-1", "6-6"], (58, 0), "5-4"), "drop:4-1:right")
    assert "Going out adds 1: 2 + 1 = 3. 58 + 3 = 61, exactly the target!" in words(table)
    assert "The match goes to A." in words(table)
    assert do(table, "deal").game.view(0).totals == (0, 0)


def test_a_saved_match_comes_back_with_all_that_waits(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for number, rules in enumerate((COURTYARD_KOZEL, FIVES_AND_THREES, KOZEL), 1):
        table = play_until(Table(Match(rules, totals=(0, 14)), seed=5), in_round(3))
        table.act("saving.save")
        (tmp_path / f"saved-game-{number}.table.json").rename(kept := tmp_path / "kept.json")
        other = Table()
        other.act(f"saving.open:saved-game-{number}.toml")
        for sitting in (other.sitting, stored.read(kept)):
            assert sitting.branch.sheets == table.sitting.branch.sheets
            assert sitting.game.view(0) == table.game.view(0)


def test_the_samples_of_version_2_open_whole():
    match = domino.load(SAMPLES / "match-v2.toml")
    assert match.rules == COURTYARD_KOZEL.replace(lone_six=50)
    assert (match.totals, match.remembered, match.eggs) == ((0, 0), (0, 5), 16)
    assert match.deal(1).turn == 1
    game = domino.load(SAMPLES / "round-v2.toml")
    assert (game.rules, game.view(0).totals) == (FIVES_AND_THREES, (58, 0))
    sitting = stored.read(SAMPLES / "table-2.json")
    assert [each.totals for each in sitting.branch.sheets] == [(50, 57), (52, 57), (52, 57)]
