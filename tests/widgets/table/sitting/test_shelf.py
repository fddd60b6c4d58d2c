"""A table keeps its game after every move. A new table stands for a reload, rerun or restart."""

import errno
import os
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import pytest

from domino import CLASSIC, KOZEL, MUGGINS, Table, activities
from domino.challenges.progress.file import progress
from domino.widgets.table.sitting.shelf import FILES_KEPT, FOLDER
from tests.widgets.playing import do, in_round, offered, play_until, sits, tiles_on_page, words

SAMPLE = Path(__file__).parents[3] / "samples/table-1.json"
CARRY_ON = "kept.carry-on"


def begun(**options):
    return play_until(Table(KOZEL, **options), in_round(1))


@pytest.mark.parametrize("opponents", ["easy", "people"])
def test_a_match_carries_on_in_round_two(opponents):
    table = play_until(Table(KOZEL, opponents=opponents, seed=1), in_round(2))
    for _ in range(2):
        again = Table(KOZEL, opponents=opponents, seed=1)
        assert "Carry on with your game Kozel" in words(again) and "round 2" in words(again)
        do(again, CARRY_ON)
        assert (again.game, again.match) == (table.game, table.match)
        assert again.shown == ([] if opponents == "people" else [0])
        assert not {CARRY_ON, "return"} & {*offered(again)}
    assert len([*Path(FOLDER).iterdir()]) == 1


def test_a_table_that_nobody_played_at_keeps_nothing_and_hides_no_earlier_game():
    do(Table(KOZEL, seed=2), "tick", "tick", "restart")
    assert not Path(FOLDER).exists()
    game = begun(seed=2).game
    play_until(Table(KOZEL, seed=2), lambda t: t.can_move)
    assert do(Table(KOZEL, seed=2), CARRY_ON).game == game


def test_a_seed_does_not_deal_the_hands_of_a_shared_game_face_up():
    table = begun(seed=1)
    table.act("opponents:people")
    assert not tiles_on_page(Table(KOZEL, seed=1), table.game.setup.hands[0])


def test_each_table_has_its_own_game():
    begun()
    others = Table(MUGGINS), Table(KOZEL.replace(players=3)), Table(KOZEL, opponents="people")
    assert not [table for table in others if CARRY_ON in offered(table)]


def test_the_offer_outlasts_a_move_and_both_games_are_kept():
    first = begun().game
    table = begun()
    second = table.game
    assert do(table, CARRY_ON).game == first
    assert do(Table(KOZEL), CARRY_ON, "return").game == second


def test_a_game_that_was_declined_is_in_the_list():
    game = begun().game
    table = do(begun(), "kept.decline", "saving.list")
    [kept] = (act for act in offered(table) if act.startswith("saving.open"))
    assert CARRY_ON not in offered(table) and do(table, kept).game == game


def test_a_new_game_by_mistake_and_then_a_reload():
    table = begun()
    game = table.game
    do(table, "restart")
    assert do(Table(KOZEL), CARRY_ON).game == game


def test_two_tabs_overwrite_nothing_and_the_offer_is_not_stale():
    one = begun(seed=1)
    two = Table(KOZEL, seed=1)
    play_until(one, in_round(2))
    assert do(two, CARRY_ON).game == one.game
    two.act(CARRY_ON)  # a second press that was on its way
    play_until(two, in_round(3), seed=2)
    play_until(one, lambda t: t.is_settled, seed=3)
    three = do(Table(KOZEL, seed=1), "saving.list")
    kept = [act for act in offered(three) if act.startswith("saving.open")]
    assert [do(three, "saving.list", act).game for act in kept] == [one.game, two.game]


def test_a_finished_match_can_be_seen_again_until_the_next_is_dealt():
    table = play_until(Table(CLASSIC, seed=1), lambda t: t.is_settled)
    again = Table(CLASSIC, seed=1)
    assert "See your last game" in words(again)
    assert do(again, CARRY_ON).game == table.game
    do(again, "deal")
    assert CARRY_ON not in offered(Table(CLASSIC, seed=1))


def test_a_seeded_table_does_not_repeat_a_deal_after_each_reload():
    table, deals = Table(KOZEL, seed=1), set()
    for _ in range(3):
        play_until(table, lambda t: t.is_settled)
        table = do(Table(KOZEL, seed=1), CARRY_ON, "deal")
        deals.add(table.game.hands)
    assert len(deals) == 3


def test_each_learner_is_offered_their_own_game():
    progress().sign_in("Ada")
    adas = begun().game
    progress().sign_in("Boris")
    assert "No game has been saved here" in words(table := do(Table(KOZEL), "saving.list"))
    assert CARRY_ON not in offered(table)
    for _ in range(FILES_KEPT + 2):
        begun()
    progress().sign_in("Ada")
    assert do(Table(KOZEL), CARRY_ON).game == adas
    assert len([*Path(FOLDER).iterdir()]) == 1 + FILES_KEPT


@pytest.mark.parametrize("has_a_star", [False, True])
@pytest.mark.parametrize("plays_on", [False, True])
def test_a_game_begun_with_no_name_goes_to_its_player_and_not_to_the_next(has_a_star, plays_on):
    if has_a_star:
        progress().note("a/b", "Idea", {"stars": 3})
    table = begun(seed=1)
    progress().sign_in("Ada", claims=True)
    game = play_until(table, in_round(1 + plays_on)).game
    progress().sign_in("Boris")
    assert CARRY_ON not in offered(Table(KOZEL, seed=1))
    progress().sign_in("Ada")
    assert do(Table(KOZEL, seed=1), CARRY_ON).game == game
    assert len([*Path(FOLDER).iterdir()]) == 1


def test_the_offer_follows_a_change_of_learner():
    progress().sign_in("Ada")
    game, table = begun().game, Table(KOZEL)
    progress().sign_in("Boris")
    assert do(table, CARRY_ON).game != game  # pressed before the page had heard of it
    assert CARRY_ON not in offered(table)
    progress().sign_in("Ada")
    assert 'data-wakes="kept.look"' in table.html
    table.act("kept.look")
    assert do(table, CARRY_ON).game == game


@pytest.mark.parametrize(
    "new_table", [partial(Table, KOZEL, seed=3), partial(activities.PictureGame, seed=3)]
)
def test_a_stray_move_under_the_offer_does_not_bury_the_game(new_table):
    def has_moved(table):
        return table.sitting.branch.is_begun

    game = play_until(new_table(), lambda t: t.can_move and t.game.history[6:]).game
    for _ in range(2):
        play_until(new_table(), has_moved)
    assert do(new_table(), f"{CARRY_ON}:longest").game == game


def test_a_reload_during_a_replay_offers_the_match_too():
    table = play_until(Table(KOZEL, seed=1), in_round(3))
    game = table.game
    do(table, "round:0", "step:first")
    play_until(table if table.can_move else do(table, "branch"), lambda t: t.is_settled, seed=2)
    again = Table(KOZEL, seed=1)
    assert "round 3" in words(again) and do(again, f"{CARRY_ON}:longest").game == game


def test_a_seed_does_not_show_a_shared_games_hands_after_a_change_of_rules():
    def at_kozel():
        panel = do(activities.HouseRules(), "page:play")
        panel.act("game:kozel")
        return panel

    panel = at_kozel()
    panel.act("opponents:people")
    play_until(panel, in_round(1))
    again = at_kozel()
    assert (again.game.setup, again.shown) == (panel.game.setup, [])


def test_house_rules_and_own_pictures_carry_on_with_their_choices():
    panel = activities.HouseRules()
    panel.act("game:kozel")
    play_until(do(panel, "page:play"), in_round(1))
    again = do(activities.HouseRules(), CARRY_ON)
    assert (again.game, again.rules, again.page) == (panel.game, KOZEL, "play")
    panel = do(activities.OwnPictures(seed=1), *(f"pick:{n}" for n in range(7)), "play")
    play_until(panel, in_round(1))
    again = do(activities.OwnPictures(seed=1), CARRY_ON)
    assert (again.game, again.chosen, again.choosing) == (panel.game, panel.chosen, False)


def test_the_still_picture_is_the_same_with_a_game_on_offer():
    before = Table(KOZEL).still()
    begun()
    assert Table(KOZEL).still() == before


def test_a_full_disk_is_told_and_the_game_goes_on(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", full)
        table = begun(seed=1)
        assert "This game cannot be kept (No space left on device)" in words(table)
    assert "cannot be kept" not in words(play_until(table, in_round(2)))


def test_a_damaged_kept_game_is_told_and_the_table_works():
    begun(seed=1)
    [file] = Path(FOLDER).iterdir()
    file.write_text(file.read_text()[:100])
    table = Table(KOZEL, seed=1)
    assert "cannot be opened" in words(table) and "cut short" in words(table)
    game = play_until(table, in_round(1)).game
    assert do(Table(KOZEL, seed=1), CARRY_ON).game == game


AS_ACCOUNT = """
import os, sys
from domino import CLASSIC, Round, Table
from tests.widgets.playing import do, words

def table():
    return Table(Round.from_hands(CLASSIC, ["3-1 6-6", "5-3 4-4"], table="1-1"))

folder, account, umask = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
do(table(), "tile:3-1")  # import all that is needed while root may
os.setgroups([5000]), os.setgid(account), os.setuid(account), os.umask(umask)
os.environ["DOMINO_PROGRESS"] = f"{folder}/domino-progress.json"
assert "cannot be" not in words(do(table(), "tile:3-1"))
print(do(table(), "kept.carry-on").game.history[-1].move.tile)
"""


@pytest.mark.skipif(sys.platform == "win32" or os.getuid(), reason="only root can change account")
@pytest.mark.parametrize(("mode", "umask"), [(0o770, 0o022), (0o1777, 0o077)])
def test_a_second_account_in_a_shared_folder_keeps_its_game(mode, umask):
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:  # pytest's own are private
        os.chown(folder, 0, 5000)
        os.chmod(folder, mode)
        for account in ("5001", "5002"):
            command = [sys.executable, "-c", AS_ACCOUNT, folder, account, str(umask)]
            root = SAMPLE.parents[2]
            assert subprocess.check_output(command, cwd=root, text=True).strip() == "3-1"


def test_version_1_is_offered_at_its_table_and_opens_whole():
    Path(FOLDER).mkdir()
    shutil.copy(SAMPLE, Path(FOLDER, "cb89a1d388e1-nobody-1.json"))
    table = do(Table(MUGGINS), CARRY_ON)
    assert (table.game.names, table.match.totals) == (("Ada", "Boris"), (15, 0))
    assert not tiles_on_page(table, ["6-1", "6-6", "5-3", "4-4"])
    assert do(table, "claim:5").game.scores == (5, 0)
    assert str(do(table, "return").game.history[-1].move) == "6-1 left"


def test_a_claim_is_asked_again_after_a_reload():
    def table():
        return sits(MUGGINS, ["3-1 6-6", "5-3 4-4"], table="1-1")

    do(table(), "tile:3-1")
    assert do(table(), CARRY_ON, "tick", "claim:5").game.scores == (5, 0)
