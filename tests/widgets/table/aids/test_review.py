"""Reviews and replays on the table."""

import domino
from domino import KOZEL, TELEPHONE, Round, Table

START = Round.from_hands(TELEPHONE, ["6-6 4-4", "6-1"], table="5-5, 6-5 left, 5-4 right")
LOST = START.play("6-6 left").play("6-1 left")


def reviewed(game=LOST, **options):
    table = Table(game, **options)
    table.act("review.open:0")
    table.settle()
    return table


def test_a_review_is_offered_only_when_the_round_is_over():
    table = Table(Round.deal(KOZEL, seed=1, first=0))
    table.act("review.open:0")
    assert "review" not in table.html and not table.trouble
    assert 'data-act="review.open:0"' in Table(LOST).html


def test_a_turn_is_replayed_and_the_first_game_is_not_lost():
    table = reviewed()
    assert "6-6 left + 4-4 right was better" in table.html and "<img" in table.html
    table.act("review.replay:1")
    assert table.game == START and table.can_move and table.shown == [0]
    table.act("tile:4-4")
    table.act("lay")
    assert "falls short of the best move" in table.html
    table.act("review.replay:1")
    table.act("tile:4-4")
    table.act("tile:6-6")
    assert "is as good as any move" in table.html and table.game.result.winner == 0
    table.act("review.back")
    assert table.game == LOST and "coach-review" in table.html and not table.trouble


def test_the_review_goes_with_the_next_deal():
    table = reviewed(seed=1)
    table.act("deal")
    assert "review" not in table.html


def test_people_who_share_a_screen_each_get_a_review():
    table = reviewed(opponents="people")
    assert "Review A" in table.html and "Review B" in table.html
    table.act("review.replay:1")
    assert table.can_move and table.shown == [0]


def test_pictures_have_no_review():
    game = Round.from_hands(domino.pictures("fruit"), ["1-1", "2-1"]).play("1-1")
    assert "review" not in Table(game).html
