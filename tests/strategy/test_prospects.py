"""Where the totals decide, the coach and the expert play for the match."""

import random

import pytest

from domino import (
    COURTYARD_KOZEL,
    FIVES_AND_THREES,
    KOZEL,
    MUGGINS,
    Match,
    Round,
    bots,
    coach,
    odds,
    simulate,
)
from domino.engine import Sheet, Standing
from domino.strategy.prospects import chance

SMALL = {"highest": 3, "hand_size": 5, "redeal_at": None}  # every tile is dealt, so none is hidden


def chosen(game):
    view = game.view(game.turn)
    return {str(coach.hint(view).best), str(bots.expert(view, random.Random(1)))}


@pytest.mark.parametrize(("total", "tile"), [(57, "6-6"), (58, "5-4"), (59, "5-1"), (60, "2-1")])
def test_the_move_that_makes_61_is_taken(total, tile):
    game = Round.from_hands(FIVES_AND_THREES, ["6-6 5-4 5-1 2-1", "1-1 2-2"], totals=(total, 50))
    assert chosen(game) == {tile}


def test_the_hint_says_what_wins_and_what_is_too_much():
    game = Round.from_hands(FIVES_AND_THREES, ["6-6 5-4", "1-1 2-1"], totals=(58, 0))
    hint = coach.hint(game.view(0))
    assert hint.option("5-4").reasons[0] == "It makes exactly 61, which wins the match."
    assert repr(hint.option("5-4")) == "<Option: 5-4, 100% for the match exactly>"
    assert hint.option("6-6").reasons[0] == "Its points would pass 61, so it scores nothing."


def ends(game, side):
    """With best play: 1 if the side takes the match in this round, -1 if the other does, or 0."""
    if game.is_over:
        winner = Match.before(game).add(game).winner
        return 0 if winner is None else 1 if winner == side else -1
    best = max if game.turn == side else min
    return best(ends(game.play(move), side) for move in game.legal_moves)


@pytest.mark.parametrize(
    ("rules", "totals"),
    [
        (KOZEL, (97, 97)),
        (COURTYARD_KOZEL, Standing((77, 77), (0, 0), 20)),
        (MUGGINS, (185, 190)),
        (FIVES_AND_THREES, (56, 57)),
    ],
)
def test_with_nothing_hidden_the_coach_does_as_well_for_the_match_as_any_move(rules, totals):
    decided = differed = 0
    for seed in range(60):
        game, plain = (
            Round.deal(rules.replace(**SMALL), seed, first=1, totals=each)
            for each in (totals, None)
        )
        game, plain = (each.play(each.legal_moves[0]) for each in (game, plain))
        if game.is_over or not game.legal_moves[1:]:
            continue
        worth = {move: ends(game.play(move), 0) for move in game.legal_moves}
        assert worth[coach.hint(game.view(0), deals=200).best] == max(worth.values()), seed
        decided += len({*worth.values()}) > 1
        differed += worth[coach.hint(plain.view(0), deals=200).best] < max(worth.values())
    assert decided
    assert differed  # so playing for the round would not have done


def test_the_expert_sheds_the_tile_that_would_make_it_the_goat():
    # B goes out next whatever A does. Keeping 0-0 alone costs 25, and keeping 5-3 costs 8.
    rules = KOZEL.replace(draw=False)
    game = Round.from_hands(rules, ["5-3 0-0", "3-0"], table="5-0", totals=(90, 0))
    assert chosen(game) == {"0-0 right"}
    hint = coach.hint(game.view(0))
    assert "Losing with the 8 that you keep would not make you the Goat." in hint.options[0].reasons
    assert "Losing with the 25 that you keep would make you the Goat." in hint.options[1].reasons
    assert "may make a Goat" in hint.method


def test_far_from_the_target_the_round_is_played_for():
    plain, early = (Round.deal(KOZEL, 1, first=0, totals=each) for each in (None, (13, 5)))
    assert coach.hint(early.view(0)).options == coach.hint(plain.view(0)).options


def test_a_match_that_goes_on_is_judged_about_as_matches_turn_out():
    """Kozel from 70 against 40 is a race of 31 against 61."""
    scores = simulate(KOZEL, 40_000, "doubles_first").scores.reshape(2000, 20, 2).cumsum(axis=1)
    over = (scores >= (31, 61)).any(axis=2).argmax(axis=1)
    escapes = (scores[range(2000), over, 0] < 31).mean()
    sheet = Sheet.empty(KOZEL, Standing((70, 40)))
    assert chance(sheet, 0) == pytest.approx(escapes, abs=0.05)
    assert chance(sheet, 0) + chance(sheet, 1) == pytest.approx(1)


def test_a_review_of_a_deciding_round_says_what_its_figures_are():
    game, rng = Round.deal(FIVES_AND_THREES, 3, totals=(55, 57)), random.Random(1)
    while not game.is_over:
        game = game.play(bots.random(game.view(game.turn), rng))
    review = coach.review(game, deals=200)
    assert "match" in review.method
    assert "points" in review._repr_mimebundle_()["text/html"]


def test_the_odds_say_that_they_leave_the_redeal_out():
    view = Round.deal(COURTYARD_KOZEL, 1, first=0).view(0)
    for words in (repr(odds.holders(view)), coach.hint(view, deals=100).method):
        assert "The redeal is left out" in words
    assert "leaving out redeals" in odds.opener(COURTYARD_KOZEL).question.title
    assert "redeal" not in repr(odds.holders(Round.deal(KOZEL, 1).view(0)))
