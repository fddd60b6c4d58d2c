"""Simulating from a round, a view or a match."""

from fractions import Fraction
from random import Random

import numpy as np
import pytest

from domino import BLOCK, CLASSIC, KOZEL, DominoError, Match, Round, bots, load, odds, simulate

PAIRS = BLOCK.replace(players=4, teams=True)
DOUBLES = "0-0 1-1 2-2 3-3 4-4 5-5 6-6"


def in_the_engine(view, rng):
    return bots.random(view, rng)


BOTH_PATHS = pytest.mark.parametrize("bot", [bots.random, in_the_engine])


def after(rules, seed, moves):
    game, rng = Round.deal(rules, seed), Random(seed)
    for _ in range(moves):
        game = game.play(rng.choice(game.legal_moves))
    return game


def wins(game):
    """A's exact chance when everybody plays at random, by going through every way to play."""
    if game.is_over:
        return Fraction(game.result.winner == 0)
    return sum(wins(game.play(move)) for move in game.legal_moves) / len(game.legal_moves)


@BOTH_PATHS
def test_a_round_is_played_on_with_its_own_tiles(bot):
    hands = ["6-1 6-2 3-1 2-0", "1-1 2-5 3-5 0-4"]
    game = Round.from_hands(CLASSIC, hands, "4-4 5-1 4-3", table="6-3", names=["Ada", "Bo"])
    sim, exact = simulate(game, 1500, bot), float(wins(game))
    assert 0.1 < exact < 0.9
    assert np.mean(sim.winner == 0) == pytest.approx(exact, abs=0.045)
    assert sim.round(7).setup == game.setup and "Ada (" in repr(sim)


@BOTH_PATHS
def test_a_view_never_depends_on_the_hidden_tiles(bot):
    one = Round.from_hands(CLASSIC, ["1-1 6-4 3-2", "5-1 2-2 6-6"], "4-0 5-5 3-3")
    other = Round.from_hands(CLASSIC, ["1-1 6-4 3-2", "5-1 4-4 0-0"], "6-2 6-1 5-0")
    tables = [
        simulate(game.play("1-1").play("5-1 left").view(0), 200, bot).to_pandas()
        for game in (one, other)
    ]
    assert tables[0].equals(tables[1]) and tables[0].pips_1.nunique() > 10


@pytest.mark.parametrize(
    ("rules", "seed", "moves"), [(PAIRS, 1, 0), (PAIRS, 5, 16), (KOZEL, 2, 0), (KOZEL, 5, 16)]
)
def test_a_views_deals_agree_with_holding(rules, seed, moves):
    view = after(rules, seed, moves).view(0)
    assert not moves or any(not step.move.tiles for step in view.history if step.seat)
    table = simulate(view, 40_000).to_pandas()
    for seat in range(rules.players):
        exact = odds.holding(view, seat, DOUBLES).to_pandas()
        found = table[f"doubles_{seat}"].value_counts(normalize=True)
        assert set(found.index) <= set(exact.index)
        error = (exact * (1 - exact) / len(table)) ** 0.5
        assert (found.sub(exact, fill_value=0).abs() <= 4 * error + 1e-12).all()


@BOTH_PATHS
def test_a_round_from_a_view_has_its_history_and_can_be_saved(bot, tmp_path):
    start = after(KOZEL, 5, 16)
    game = simulate(start.view(1), 5, bot).round(4)
    assert game.history[:16] == start.history
    game.save(tmp_path / "round.toml")
    assert load(tmp_path / "round.toml") == game


@BOTH_PATHS
def test_matches_go_on_from_a_round_a_view_or_a_sheet(bot):
    game = Round.deal(KOZEL, 1, totals=(95, 0), names=["Ada", "Bo"])
    sheet = Match.before(Round.deal(KOZEL, totals=(40, 0))).add(simulate(KOZEL, 1).round(0))
    for start in (game, game.view(1), sheet):
        sim = simulate(start, matches=30, players=bot)
        match = sim.match(3)
        assert (match.totals, len(match.rounds)) == (tuple(sim.totals[3]), sim.rounds[3])
        assert match.names == start.names and match.is_over
        assert sim.first_winner[3] == match.rounds[0].result.winner
        assert (sim.totals[:, 0] >= 40).all()
    assert match.rounds[0] == sheet.rounds[0]


def test_what_is_over_is_refused():
    match = simulate(KOZEL, matches=1).match(0)
    for start in (match, match.rounds[0], match.rounds[0].view(0)):
        with pytest.raises(DominoError, match="nothing left to play"):
            simulate(start)
    with pytest.raises(DominoError, match="whose view"):
        simulate(Round.deal(KOZEL).view)
