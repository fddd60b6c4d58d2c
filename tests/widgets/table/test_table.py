import json
import random
import re
import threading

import pytest

import domino
from domino import CLASSIC, KOZEL, MUGGINS, TELEPHONE, DominoError, Match, Move, Round, Table, bots
from domino.engine.presets import PICTURES
from tests.games import GAMES, random_round
from tests.widgets.playing import do, offered, sits, step, words

CROSS = "6-6, 6-1 left, 6-2 right, 6-3 up, 6-4 down"


SEATED = [
    *GAMES,
    MUGGINS.replace(players=3),
    *(r.replace(players=4, teams=True) for r in GAMES[2:5]),
]


@pytest.mark.parametrize("opponents", ["easy", "people"])
@pytest.mark.parametrize("rules", SEATED, ids=repr)
def test_a_whole_match_is_played_and_no_hidden_tile_reaches_the_page(rules, opponents):
    rules = rules.replace(target=40) if rules.target else rules
    table, rng = Table(rules, opponents=opponents, seed=3), random.Random(3)
    for _ in range(2000):
        if table.match.is_over:
            break
        game = table.game
        if not table.is_settled:
            hidden = [t for seat, h in enumerate(game.hands) if seat not in table.shown for t in h]
            told = table.html + table.announcement
            assert len(table.shown) <= 1
            assert not [t for t in (*hidden, *game.boneyard) if re.search(rf"[ :\">]{t}\b", told)]
        step(table, rng)
    assert table.match.is_over
    assert "Play again" in words(table)


@pytest.mark.parametrize("rules", [CLASSIC, MUGGINS, PICTURES], ids=repr)
def test_the_widgets_state_is_the_same_whatever_is_hidden(rules):
    def state(hidden, boneyard):
        table = do(sits(rules, ["1-1 6-4", hidden], boneyard), "tile:6-4", "tile:1-1")
        if rules.claims:
            do(table, "claim:0")
        do(table, "tick")
        keys = ("html", "announcement", "wake", "revision", "asleep")
        assert {key for key in table.get_state() if key[0] != "_"} <= {*keys, "layout", *EXTRA}
        return json.dumps(table.get_state(keys)), table.still()

    assert state("5-5 3-2", "4-4 6-6") == state("2-0 6-6", "4-3 5-1")


EXTRA = ("tabbable", "tooltip")


def test_with_one_way_to_play_it_does_not_ask():
    table = do(sits(CLASSIC, ["3-1 5-5", "6-0"], table="6-1"), "tile:3-1")
    assert table.game.ends == {"left": 6, "right": 3}
    assert "A lays 3-1: its 1 matches the 1 at the right end." in table.announcement


def test_a_tile_that_fits_two_ends_lights_them_and_waits():
    table = do(sits(CLASSIC, ["6-1 5-5", "6-0"], table="6-2, 2-1"), "tile:6-1")
    assert (table.html.count('class="slot fits"'), table.game.history) == (2, ())
    assert do(table, "end:right").game.ends == {"left": 6, "right": 6}


def test_a_wrong_move_is_shown_and_explained_and_changes_nothing():
    table = do(sits(CLASSIC, ["3-1 5-5", "6-0"], table="6-1"), "tile:5-5", "end:right")
    assert "5-5 has no 1, and the right end shows 1. Your 3-1 would fit." in words(table)
    assert re.search(r'class="held wrong[^"]*" data-key="5-5"', table.html)
    assert re.search(r'class="held fits" data-key="3-1"', table.html)
    assert "may not pass" in words(do(table, "pass"))
    assert table.game.history == ()


def test_several_doubles_are_gathered_into_one_move():
    def table():
        return sits(TELEPHONE, ["1-1 2-2 3-3 5-2", "1-0"], table=CROSS)

    all_three = do(table(), "tile:3-3", "tile:1-1", "tile:2-2")
    assert [str(s.move) for s in all_three.game.history] == ["1-1 left + 2-2 right + 3-3 up"]
    changed_mind = do(table(), "tile:3-3", "tile:1-1", "tile:3-3", "lay")
    assert [str(s.move) for s in changed_mind.game.history] == ["1-1 left"]
    assert "5-2 is not a double" in words(do(table(), "tile:3-3", "tile:5-2"))


def five_for_the_learner(hand="3-1 6-6", **options):
    return do(sits(MUGGINS, [hand, "5-3 4-4"], table="1-1", **options), "tile:3-1")


def test_the_learner_must_work_out_their_own_claim():
    table = five_for_the_learner()
    assert "= 5" not in words(table) + table.announcement
    assert table.wake == -1
    assert do(table, "claim:5").game.scores == (5, 0)


@pytest.mark.parametrize("claim", ["claim:0", "claim:10"])
def test_a_bot_calls_muggins_on_points_that_were_missed(claim):
    table = do(five_for_the_learner(), claim, "tick")
    assert table.game.scores == (0, 5)
    assert 'B calls "Muggins!"' in words(table)


def test_the_last_tile_is_claimed_before_the_hands_are_turned_over():
    table = five_for_the_learner("3-1")
    assert (table.shown, table.match.rounds) == ([0], ())
    assert do(table, "claim:0", "tick").match.totals == (15, 5)


def test_a_claim_waits_while_the_learner_looks_back():
    table = do(five_for_the_learner(), "step:back", "step:forward", "claim:5")
    assert table.game.scores == (5, 0)


def test_beginners_can_have_claims_made_for_them():
    assert five_for_the_learner(auto_claim=True).game.scores == (5, 0)


def bot_to_score(seed, hand="3-1 6-6"):
    game = Round.from_hands(MUGGINS, ["5-3 4-4", hand], table="1-1", first=1)
    return do(Table(game, seed=seed), "tick")


def test_a_bot_sometimes_forgets_and_the_learner_can_call():
    tables = [bot_to_score(seed) for seed in range(12)]
    assert {table.game.scores for table in tables} == {(0, 0), (0, 5)}
    careless = next(table for table in tables if table.game.unclaimed)
    assert "= 5" not in words(careless)
    assert do(careless, "muggins:0").game.scores == (5, 0)


def test_a_false_call_is_answered_with_the_count():
    table = do(bot_to_score(1, "4-1 6-6"), "muggins:0")
    assert "There is nothing to take: 4 + 1 + 1 (a double counts both halves) = 6" in words(table)


def test_play_waits_for_a_call_after_a_bots_last_tile():
    table = next(t for t in (bot_to_score(seed, "3-1") for seed in range(12)) if t.game.unclaimed)
    assert (table.wake, table.match.rounds) == (-1, ())
    assert do(table, "muggins:0").match.totals == (5, 15)


def test_people_sharing_a_screen_have_a_cover_and_call_on_each_other():
    table = sits(MUGGINS, ["3-1 6-6", "5-3 4-4"], table="1-1", opponents="people")
    assert not [act for act in offered(table) if act.startswith("tile")]
    do(table, "uncover", "tile:3-1", "claim:0")
    assert (table.shown, "= 5" in words(table)) == ([], False)
    assert do(table, "muggins:1").game.scores == (0, 5)


def test_stepping_back_branching_and_returning():
    game = (
        Round.from_hands(CLASSIC, ["3-1 6-2 5-5", "4-3 2-0"], table="6-1").play("3-1").play("4-3")
    )
    table = do(Table(game), "step:back")
    assert (len(table.game.history), table.wake) == (1, -1)
    do(table, "step:first", "tile:6-2")
    assert table.game.ends == {"left": 2, "right": 1}
    assert do(table, "return").game == game


def test_a_match_goes_on_and_its_earlier_rounds_can_be_seen():
    first = random_round(KOZEL, 1)[-1]
    table = Table(Match(KOZEL).add(first), seed=1, names=["Ada", "Boris"])
    do(table, "deal")
    assert (table.game.history, table.match.totals) == ((), first.scores)
    assert do(table, "round:0").game.hands == first.hands
    assert table.game.names == ("Ada", "Boris")


def test_a_game_given_up_by_mistake_can_be_returned_to():
    game = random_round(KOZEL, 1)[5]
    table = do(Table(game), "restart", "restart")
    latest = table.game
    assert do(table, "return", "return").game == game
    assert do(table, "return").game == latest


def test_stepping_back_on_a_shared_screen_does_not_show_the_last_players_hand():
    table = sits(CLASSIC, ["3-1 6-6", "5-3 4-4"], table="1-1", opponents="people")
    assert do(table, "uncover", "tile:3-1", "step:back").shown == []


def test_a_hint_says_to_call_first_and_its_arrow_can_be_pressed():
    table = next(t for t in map(bot_to_score, range(12)) if t.game.unclaimed)
    assert 'First call "Muggins!"' in words(do(table, "hint.ask"))
    [end] = (end for end, number in table.game.ends.items() if number == 3)
    assert do(table, f"end:{end}").game.history[-1].move == Move.parse(f"5-3 {end}")


def test_the_end_of_a_counted_double_says_that_it_counts_twice():
    assert "3+3 left 2 right" in words(sits(TELEPHONE, ["6-2", "1-0"], table="3-2, 3-3 left"))


def test_a_match_saved_half_way_through_a_round_opens_whole_on_another_table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table = do(Table(random_round(KOZEL, 1)[-1], seed=1), "saving.save", "deal")
    step(table, random.Random(1))
    do(table, "saving.save")
    assert domino.load("saved-game-1.toml") == domino.load("saved-game-2.toml") == table.match
    other = Table(MUGGINS.replace(players=4), seat=3, seed=1)
    before = other.game
    do(other, "saving.list", "saving.open:saved-game-2.toml")
    assert (other.match, other.game, other.seat) == (table.match, table.game, 0)
    assert do(other, "return").game == before


def test_a_damaged_saved_game_is_named_and_the_game_goes_on(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table = do(Table(KOZEL, seed=1), "saving.list")
    assert "No game has been saved here" in words(table)
    (tmp_path / "saved-game-1.toml").write_text("oops")
    do(table, "saving.list").act("saving.open:saved-game-1.toml")
    assert ("line 1" in table.trouble, table.game) == (True, Round.deal(KOZEL, 1))


def test_the_table_answers_while_a_bot_thinks():
    may_answer = threading.Event()

    def slow(view, rng):
        may_answer.wait(60)
        return bots.random(view, rng)

    table = do(sits(CLASSIC, ["1-1 6-4", "3-1 5-5"], "6-6", opponents=slow), "tile:1-1")
    table.act("tick")
    table.act("open-hands:true")
    assert (bool(table._jobs), table.shown, len(table.game.history)) == (True, [0, 1], 1)
    may_answer.set()
    table.settle()
    assert len(table.game.history) == 2


@pytest.mark.parametrize(
    ("bot", "cause"),
    [(lambda view, rng: 1 / 0, "ZeroDivisionError"), (lambda view, rng: "pass", "it tried pass")],
)
def test_a_broken_bot_is_named_and_the_table_lives_on(bot, cause):
    table = do(sits(CLASSIC, ["1-1 6-4", "3-1 5-5"], "6-6", opponents=bot), "tile:1-1", "tick")
    assert (cause in words(table), table.wake) == (True, -1)
    table.act("opponents:easy")
    assert len(do(table, "tick").game.history) == 2


def test_an_error_in_an_action_is_shown():
    table = Table(CLASSIC)
    table.act("tile:nonsense")
    assert "'nonsense' is not a tile" in words(table)


def test_names_stay_text():
    name = '<img src=x onerror="x()">'
    table, rng = (
        Table(MUGGINS, names=[name, name + "2"], opponents="people", seed=1),
        random.Random(1),
    )
    while not table.is_settled:
        assert "<img" not in step(table, rng).html
    assert name in words(table)


def test_nothing_in_a_picture_game_mentions_pips_or_a_numbered_tile():
    table, rng = Table(PICTURES, seed=2), random.Random(2)
    while not table.is_settled:
        assert not re.search(r"pip|\d-\d", words(step(table, rng)) + table.announcement)


def test_the_still_picture_never_varies_and_says_that_it_is_one():
    one, other = (Table(KOZEL)._repr_mimebundle_()[0] for _ in range(2))
    assert (one["text/html"], one["text/plain"]) == (other["text/html"], "<Table: Kozel>")
    assert "A still picture" in one["text/html"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"game": "chess"}, "not a game"),
        ({"opponents": "brutal"}, "easy, medium, hard, people"),
        ({"game": "saved.toml"}, "domino.load"),
        ({"players": 4}, r"KOZEL.replace\(players=4\)"),
        ({"open_hands": None}, "True or False"),
        ({"seat": 2}, "from 0 to 1"),
        ({"pace": -1}, "seconds"),
        ({"names": ["Ada"]}, "2 names"),
        ({"seed": 1.5}, "A seed is"),
        ({"show": "everything"}, "not 'everything'"),
    ],
)
def test_a_table_that_cannot_be_set_says_why(options, cause):
    with pytest.raises(DominoError, match=cause):
        Table(**options)


def test_a_drawer_stays_open_for_its_own_controls_and_shuts_at_a_move():
    table = sits(KOZEL, ["6-1 5-5", "4-3 1-0"], table="6-2")
    do(table, "drawer:options").act("open-hands:true")
    assert table.drawer == "options"
    assert do(table, "drawer:sheet").drawer == "sheet"
    assert do(table, "drawer:sheet").drawer == ""
    assert do(table, "drawer:options", "tile:5-5").drawer == ""
