"""The coach: its ranking, its errors, its reasons, and that it never peeks."""

import random
import re
from collections import Counter
from functools import cache

import pytest

from domino import (
    ALL_FIVES,
    BLOCK,
    CLASSIC,
    KOZEL,
    MUGGINS,
    TELEPHONE,
    DominoError,
    Match,
    Move,
    Round,
    bots,
    coach,
    odds,
)
from domino.engine.presets import PICTURES
from domino.strategy.coach.reasons import reasons

PAIRS = KOZEL.replace(players=4, teams=True)
GAMES = [CLASSIC, PAIRS, TELEPHONE, MUGGINS.replace(players=3), BLOCK.replace(players=3), ALL_FIVES]


@cache
def played(rules, seed):
    game, rng = Round.deal(rules, seed=seed), random.Random(seed)
    while not game.is_over:
        game = game.play(rng.choice(game.legal_moves))
    return game


def after(game, moves):
    for move in moves.split(", "):
        game = game.play(move)
    return game


@pytest.mark.parametrize("rules", GAMES, ids=repr)
def test_a_hint_ranks_every_legal_move(rules):
    for game in played(rules, 1).positions()[:-1:2]:
        hint = coach.hint(game.view(game.turn), deals=100)
        moves = [move for each in hint.options for move in (each.move, *each.alike)]
        assert sorted(moves) == sorted(game.legal_moves)
        worths = [each.worth.value for each in hint.options]
        assert worths == sorted(worths, reverse=True)
        assert all(0 <= each.chance.low <= each.chance.high <= 1 for each in hint.options)
        assert all(each.reasons for each in hint.options)


def test_an_estimate_agrees_with_playing_out_in_the_engine():
    view = played(PAIRS, 2).positions()[12].view(played(PAIRS, 2).positions()[12].turn)
    option, rng, wins = coach.hint(view, deals=20_000).options[-1], random.Random(1), 0
    for deal in odds.sample_deals(view, 600, seed=1):
        game = Round.from_hands(PAIRS, deal.hands, table=view.layout, first=view.seat)
        game = game.play(option.move)
        while not game.is_over:
            game = game.play(bots.doubles_first(game.view(game.turn), rng))
        wins += (PAIRS.side(view.seat) in game.result.leaders) / len(game.result.leaders)
    assert wins / 600 == pytest.approx(option.chance.value, abs=0.08)


def test_the_stated_error_holds_the_true_figure_about_19_times_in_20():
    view = Round.deal(KOZEL, seed=1, first=0).view(0)
    move = view.legal_moves[0]
    truth = coach.hint(view, deals=20_000).option(move).chance.value
    hints = [coach.hint(view, seed=seed, deals=100) for seed in range(1, 41)]
    assert sum(truth in hint.option(move).chance for hint in hints) >= 34


def test_mirror_moves_are_too_close_to_call():
    """Without pips to count, swapping the numbers 2 and 3 turns one move into the other."""
    rules = CLASSIC.replace(blocked_by="tiles")
    game = Round.from_hands(rules, ["6-2 6-3", "5-5 1-0"], "5-4 4-1", table="6-6")
    hint = coach.hint(game.view(0), deals=300)
    assert len(hint.options) == 2 and len(hint.too_close) == 1
    assert hint.advice.startswith("Too close to call: ")


def test_a_clear_move_is_not_too_close_to_call():
    game = Round.from_hands(TELEPHONE, ["6-6 4-4", "1-0 2-1"], table="5-5, 6-5 left, 5-4 right")
    hint = coach.hint(game.view(0))
    assert hint.best == Move.parse("6-6 left + 4-4 right") and not hint.too_close
    assert hint.options[0].reasons == (
        "It empties your hand, which wins the round.",
        "It scores 20 at once.",
    )


def test_a_pass_is_given_as_the_reason():
    game = Round.from_hands(BLOCK, ["4-1 4-3 6-1", "6-5 3-1 2-2"], table="4-4", first=1)
    game = after(game, "pass, 4-1 left, 3-1 left")
    said = coach.hint(game.view(0)).option("4-3 left").reasons
    assert said[0] == "B passed on 4s, and this leaves 4 at both ends."


def test_every_reason_is_true_of_the_real_round():
    claims = {
        "empties your hand": lambda game, then, _: not then.hands[game.turn],
        r"It scores (\d+)": lambda game, then, n: then.history[-1].points == int(n[1]),
        "makes a fish": lambda game, then, _: then.result.blocked,
        "and this leaves|cannot be holding": lambda game, then, _: not fits(then, then.turn),
        "is sure to hold": lambda game, then, _: fits(then, then.turn),
        "your partner": lambda game, then, _: not fits(then, (game.turn + 2) % 4),
        "keep no tile": lambda game, then, _: not fits(then, game.turn),
        "No single tile": lambda game, then, _: all(
            not then.play(move).history[-1].points
            for move in then.legal_moves
            if not move.tiles[1:]
        ),
        r"hold every (\d)": lambda game, then, n: all(
            int(n[1]) not in tile for tile in then.view(game.turn).unseen
        ),
        "lone 0-0": lambda game, then, _: str(then.hands[game.turn]) == "0-0",
        r"heaviest tile, (\d+)": lambda game, then, n: (
            max(tile.pips for tile in game.hands[game.turn]) == int(n[1])
        ),
    }

    def fits(game, seat):
        return any(end in tile for tile in game.hands[seat] for end in game.ends.values())

    met = Counter()
    for rules, rounds in ((PAIRS, 14), (KOZEL, 3), (TELEPHONE, 2)):
        for game in (g for seed in range(rounds) for g in played(rules, seed).positions()[-14:]):
            for move in game.legal_moves:
                said = " ".join(reasons(game.view(game.turn), move))
                for pattern, holds in claims.items():
                    if found := re.search(pattern, said):
                        assert holds(game, game.play(move), found), (game, move, said)
                        met[pattern] += 1
    assert met.keys() == claims.keys()


def best_play(game, seat):
    """Plain minimax: the seat's lead in points where fives score, and else whether it wins."""
    if game.is_over:
        if game.rules.fives:
            return game.scores[seat] - game.scores[1 - seat]
        return {seat: 1, None: 0.5}.get(game.result.winner, 0)
    values = [best_play(game.play(move), seat) for move in game.legal_moves]
    return max(values) if game.turn == seat else min(values)


@pytest.mark.parametrize("rules", [KOZEL, MUGGINS, TELEPHONE], ids=repr)
def test_with_nothing_hidden_the_hint_is_best_play(rules):
    rules = rules.replace(highest=3, hand_size=5)
    for seed in range(6):
        for game in played(rules, seed).positions()[2:-1]:
            hint = coach.hint(game.view(game.turn), deals=100)
            assert "exact" in hint.method
            for move in game.legal_moves:
                worth = hint.option(move).worth
                assert (worth.value, worth.error) == (best_play(game.play(move), game.turn), 0)


@pytest.mark.parametrize("rules", GAMES, ids=repr)
def test_hidden_tiles_change_neither_the_hint_nor_the_experts_move(rules):
    game = played(rules, 3).positions()[5]
    view = game.view(game.turn)
    rounds = [
        Round.from_hands(rules, *deal, table=view.layout, first=view.seat)
        for deal in odds.sample_deals(view, 2, seed=1)
    ]
    assert rounds[0].hands != rounds[1].hands
    one, other = (each.view(view.seat) for each in rounds)
    assert one == other and odds.holders(one) == odds.holders(other)
    assert coach.hint(one, seed=5, deals=200) == coach.hint(other, seed=5, deals=200)
    assert bots.expert(one, random.Random(5)) == bots.expert(other, random.Random(5))


def test_a_review_judges_on_what_was_known_then():
    """The same play by A gets the same review, whatever B turns out to have held."""
    reviews = []
    for left_over in ("2-2 2-0", "5-5 6-6"):
        game = Round.from_hands(BLOCK, ["4-1 4-3 6-1", f"3-1 {left_over}"], table="4-4", first=1)
        reviews.append(coach.review(after(game, "pass, 4-1 left, 3-1 left, 4-3 right"), 0))
    one, other = ([(turn.hint, turn.comment) for turn in review.turns] for review in reviews)
    assert one == other


def test_a_review_finds_the_slip_and_replays_it():
    start = Round.from_hands(TELEPHONE, ["6-6 4-4", "6-1"], table="5-5, 6-5 left, 5-4 right")
    review = coach.review(after(start, "6-6 left, 6-1 left"), 0)
    (turn,) = review.mattered
    assert turn.is_slip and "6-6 left + 4-4 right was better" in turn.comment
    assert review.replay(1) == start
    assert review.summary == "You had 1 choice, and the coach finds 1 slip."
    (turn,) = coach.review(start.play("6-6 left + 4-4 right")).mattered
    assert not turn.is_slip and turn.comment.startswith("Well played")


def test_unclaimed_points_are_a_slip():
    game = Round.from_hands(MUGGINS, ["3-1 6-6", "5-5 2-1"], table="1-1").play("3-1", claim=False)
    (turn,) = coach.review(game).mattered
    assert turn.is_slip and "did not claim the 5 points" in turn.comment


@pytest.mark.parametrize("rules", [*GAMES, PICTURES], ids=repr)
def test_a_review_has_each_of_the_seats_moves_and_draws_them(rules):
    game = played(rules, 2)
    review = coach.review(game, 1, deals=100)
    assert [turn.step for turn in review.turns] == [s for s in game.history if s.seat == 1]
    figures = ", ".join(f"{turn.played.chance.value:.0%}" for turn in review.turns)
    assert figures in review._repr_mimebundle_()["text/html"]
    hint = review.turns[1].hint
    assert hint.advice in hint._repr_mimebundle_()["text/html"]
    assert not rules.pictures or all("pips" not in repr(turn.hint) for turn in review.turns)


def test_bad_questions_get_a_sentence():
    game = Round.deal(CLASSIC, seed=1, first=0)
    for ask, words in [
        (lambda: coach.hint(game), r"game.view\(0\)"),
        (lambda: coach.hint(game.view(1)), "It is A's turn"),
        (lambda: coach.hint(played(CLASSIC, 1).view(0)), "round is over"),
        (lambda: coach.hint(game.view(0), deals=0), "deals must be"),
        (lambda: coach.hint(game.view(0), seed=0.5), "A seed is"),
        (lambda: coach.hint(game.view(0), deals=100).option("pass"), "pass"),
        (lambda: coach.review(game, 0), "made no move"),
        (lambda: coach.review(game, 2), "A seat must be"),
        (lambda: coach.review(game.view(0), 0), "Give a round"),
        (lambda: coach.review(Match(KOZEL), 0), "one round at a time"),
        (lambda: coach.review(game.play(game.legal_moves[0])).replay(2), "from 1 to 1"),
    ]:
        with pytest.raises(DominoError, match=words):
            ask()
