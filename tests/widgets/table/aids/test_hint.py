"""Hints on the table."""

import domino
from domino import CLASSIC, TELEPHONE, Move, Round, Table


def hinted(game):
    table = Table(game)
    table.act("hint.ask")
    table.settle()
    return table


def test_a_hint_points_at_the_best_move_and_goes_when_the_position_changes():
    game = Round.from_hands(TELEPHONE, ["6-6 4-4", "6-1 2-1"], table="5-5, 6-5 left, 5-4 right")
    table = hinted(game)
    assert table.aids["hint"].arrow() == Move.parse("6-6 left + 4-4 right")
    assert "It scores 20 at once." in table.html and "±" in table.html
    table.act("tile:6-6")
    assert "coach-hint" in table.html
    table.act("lay")
    assert "coach-hint" not in table.html and table.aids["hint"].arrow() is None


def test_asking_again_puts_the_hint_away():
    table = hinted(Round.deal(CLASSIC, seed=1, first=0))
    table.act("hint.ask")
    assert "coach-hint" not in table.html


def test_there_is_no_hint_on_a_bots_turn():
    table = Table(Round.deal(CLASSIC, seed=1, first=1))
    table.act("hint.ask")
    assert "coach" not in table.html and not table.trouble and not bool(table._jobs)


def test_a_hint_in_pictures_has_no_figures():
    game = Round.from_hands(domino.pictures("animals"), ["2-1 6-6", "5-4 3-1"], table="1-1")
    card = hinted(game).aids["hint"].html("beside")
    assert "Try dog-cat" in card and "%" not in card and "pips" not in card
