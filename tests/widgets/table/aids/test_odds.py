"""The odds of a draw and the triangles, on the table."""

import domino
from domino import BLOCK, CLASSIC, KOZEL, Round, Table


def must_draw(rules=CLASSIC, b="1-1 6-4 3-2"):
    used = domino.Hand(f"5-5 6-0 {b}")
    rest = [tile for tile in rules.tiles if tile not in used]
    return Round.from_hands(rules, ["5-5 6-0", b], rest).play("1-1")


def test_the_odds_of_a_draw_appear_only_when_the_learner_must_draw():
    table = Table(must_draw())
    assert "The next tile fits with chance 6/25 (24%)" in table.html  # six 1s among 25 unseen
    assert "It assumes nothing about" in table.html
    table.act("step:back")
    assert "The next tile" not in table.html


def test_the_triangles_wait_to_be_asked_for():
    table = Table(Round.deal(KOZEL.replace(players=4, teams=True), seed=1))
    assert 'class="triangles"' not in table.html
    table.act("odds.toggle")
    for label in ("B, 7 tiles", "C, partner, 7 tiles", "D, 7 tiles"):
        assert f'aria-label="{label}' in table.html


def test_a_pass_is_still_told_after_the_next_player_has_moved():
    rules = BLOCK.replace(players=3)
    game = Round.from_hands(rules, ["1-1 6-4", "5-5 3-2", "6-1 2-0"], names=["A", "<B>", "C"])
    table = Table(game.play("1-1").play("pass").play("6-1"), show="odds")
    assert "C laid 6-1." in table.html
    assert "Before that: &lt;B&gt; passed, and so holds no 1." in table.html
    assert "<B>" not in table.html


def test_hidden_tiles_change_nothing_on_the_page():
    pages = []
    for b in ("1-1 6-4 3-2", "1-1 4-1 2-2"):
        table = Table(must_draw(b=b), show="odds")
        table.act("hint.ask")
        table.settle()
        pages.append(table.html)
    assert pages[0] == pages[1] and "coach-hint" in pages[0]


def test_nothing_shows_under_the_cover():
    table = Table(must_draw(), opponents="people", show="odds")
    assert "triangles" not in table.html and "The next tile" not in table.html
    table.act("uncover")
    assert "triangles" in table.html and "The next tile" in table.html


def test_pictures_have_no_odds():
    table = Table(must_draw(domino.pictures("animals")), show="odds")
    assert "chance" not in table.html and "odds.toggle" not in table.html
