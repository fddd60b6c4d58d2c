"""Changing a table's game, and how many play it."""

import re

import pytest

from domino import BLOCK, CLASSIC, KOZEL, PARTNERSHIP, TELEPHONE, Table, activities
from domino.engine import PRESETS
from domino.storage import my_rules
from tests.widgets.playing import do, in_round, offered, play_until, sits, words

SHORT = KOZEL.replace(target=51)


def options(table):
    return do(table, "drawer:options")


def menu(table, verb):
    """Its words by value, and the value that is chosen."""
    html = re.search(rf'data-change="games.{verb}">(.*?)</select>', table.html)[1]
    return dict(re.findall(r'value="(.*?)".*?>(.*?)<', html)), re.findall(
        r'value="([^"]*)" selected', html
    )


def test_rules_kept_in_another_window_are_on_the_menu_and_stay_text():
    table = Table(KOZEL, seed=1)
    my_rules.keep("<b>Ours: 51", SHORT)
    names, chosen = menu(options(table), "game")
    assert [*names.values()] == [*(it.name for it in PRESETS.values()), "&lt;b&gt;Ours: 51"]
    assert chosen == ["kozel"]
    table.act("games.game:<b>ours: 51")
    assert (table.game.rules, table.drawer) == (SHORT, "options")
    assert "<b>Ours" not in table.html
    assert Table("<B>ours: 51").game.rules == SHORT


@pytest.mark.parametrize("id", PRESETS)
def test_every_game_can_be_chosen_and_played(id):
    table = options(Table(SHORT, seed=1, seat=1, names=["Ada", "Boris"]))
    table.act(f"games.game:{id}")
    assert (table.game.rules, table.game.names[:2]) == (PRESETS[id], ("Ada", "Boris"))
    assert menu(table, "game")[1] == [id]
    play_until(table, in_round(1))


def test_the_game_in_play_is_one_press_away_however_many_are_passed():
    table = play_until(Table(KOZEL, seed=1), in_round(2))
    game, match = table.game, table.match
    for id in PRESETS:
        table.act(f"games.game:{id}")
    do(table, "return")
    assert (table.game, table.match) == (game, match)


def test_so_is_a_position_that_was_set_up_and_not_yet_played():
    table = sits(SHORT, ["1-1 6-4", "3-1 5-5"])
    game = table.game
    assert menu(options(table), "game")[0][""] == "Kozel · to 51"
    table.act("games.game:block")
    table.act("games.seating:3")
    assert table.game.rules == BLOCK.replace(players=3)
    assert do(table, "return").game == game


@pytest.mark.parametrize(
    ("rules", "ways"),
    [
        (CLASSIC, ["2", "3", "4", "pairs"]),
        (TELEPHONE, ["2", "pairs"]),
        (PARTNERSHIP, ["2", "pairs"]),
        (CLASSIC.replace(hand_size=9), ["2", "3"]),
    ],
)
def test_only_seatings_that_can_be_played_are_offered(rules, ways):
    table = options(Table(rules, seed=1, seat=rules.players - 1))
    assert [*menu(table, "seating")[0]] == ways
    for way in ways:
        table.act(f"games.seating:{way}")
        assert (menu(table, "seating")[1], table.trouble) == ([way], "")
        assert len(table.game.hands) == (4 if way == "pairs" else int(way))


def test_a_game_outlives_its_kept_rules_and_a_reload():
    my_rules.keep("Ours", SHORT)
    table = options(Table(CLASSIC, seed=1))
    table.act("games.game:ours")
    game = play_until(table, in_round(1)).game
    my_rules.keep("Ours", BLOCK, replace=True)
    again = options(do(Table(CLASSIC, seed=1), "kept.carry-on"))
    assert (again.game, again.game.rules) == (game, SHORT)
    assert menu(again, "game")[0][""] == "Ours (as here)"
    my_rules.forget("Ours")
    again.act("games.game:ours")
    assert "no longer kept" in words(again)
    assert again.game == game


def test_the_controls_of_lesson_8_are_their_tables_only_menu():
    panel = options(do(activities.HouseRules(), "page:play"))
    assert "saving.save" in offered(panel)
    assert "games.game" not in panel.html
