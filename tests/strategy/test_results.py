"""Simulations and tournaments as tables."""

import pickle
import subprocess
import sys
from math import comb

import pandas as pd
import pytest

from domino import BLOCK, CLASSIC, KOZEL, bots, simulate, tournament


@pytest.mark.parametrize("bot", [bots.random, lambda view, rng: view.legal_moves[0]])
def test_a_row_is_its_round(bot):
    sim = simulate(KOZEL, 20, bot)
    for number, row in sim.to_pandas().iterrows():
        game = sim.round(number)
        kinds, (ours, theirs) = [step.move.kind for step in game.history], game.setup.hands
        assert row.to_dict() == {
            "blocked": game.result.blocked,
            "winner": -1 if game.result.winner is None else game.result.winner,
            "opener": game.history[0].seat,
            "opener_won": game.history[0].seat == game.result.winner,
            "laid": len(game.layout.laid),
            "scores_0": game.scores[0],
            "scores_1": game.scores[1],
            "draws": kinds.count("draw"),
            "passes": kinds.count("pass"),
            "doubles_0": sum(a == b for a, b in ours),
            "pips_0": ours.pips,
            "doubles_1": sum(a == b for a, b in theirs),
            "pips_1": theirs.pips,
        }


def test_a_row_is_its_match():
    sim = simulate(KOZEL, matches=10)
    for row in sim.to_pandas().itertuples():
        match = sim.match(row.Index)
        kinds = [step.move.kind for game in match.rounds for step in game.history]
        first = match.rounds[0].result.winner
        assert (row.rounds, row.winner, row.goat) == (len(match.rounds), match.winner, match.goat)
        assert (row.totals_0, row.totals_1) == match.totals
        assert row.first_winner == (-1 if first is None else first)
        assert (row.draws, row.passes) == (kinds.count("draw"), kinds.count("pass"))
        assert row.pips_1 == sum(game.setup.hands[1].pips for game in match.rounds)


@pytest.mark.parametrize("how_many", [{"rounds": 17_000}, {"matches": 5}])
def test_pandas_takes_a_simulation_as_it_is(how_many):
    sim = simulate(KOZEL, **how_many)
    pd.testing.assert_frame_equal(pd.DataFrame(sim), sim.to_pandas(), check_dtype=False)


def test_a_simulation_that_is_taken_for_a_table_says_so():
    sim = pickle.loads(pickle.dumps(simulate(KOZEL, 5)))
    with pytest.raises(AttributeError, match=r"add \.to_pandas"):
        sim.groupby("winner")


def test_changing_a_table_leaves_the_simulation_alone():
    sim = simulate(KOZEL, 5)
    table = sim.to_pandas()
    table.loc[0, "laid"] = 99
    assert sim.laid[0] <= 28


def test_five_doubles_somewhere_at_the_table():
    """Two hands cannot both have five of the seven, so the four chances add up."""
    one = sum(comb(7, n) * comb(21, 7 - n) for n in (5, 6, 7)) / comb(28, 7)
    table = simulate(BLOCK.replace(players=4), 200_000).to_pandas()
    found = (table.filter(like="doubles").max(axis=1) >= 5).mean()
    assert found == pytest.approx(4 * one, abs=0.0012)


def test_a_tournament_has_a_row_a_duel():
    result = tournament(KOZEL, ["random", "heaviest", "doubles_first"], 200)
    table, duel = result.to_pandas().set_index(["bot", "rival"]), result.duels[2]
    row = table.loc[duel.name, duel.rival]
    assert len(table) == 3 and row.rounds == 200
    assert (row.wins, row.wins_low, row.points_high) == (
        duel.wins.value,
        duel.wins.low,
        duel.points.high,
    )
    assert "points" not in tournament(CLASSIC, ["random", "heaviest"], 10).to_pandas()


def test_pandas_is_loaded_only_when_it_is_asked_for():
    code = (
        "import sys, domino; from domino import explore, odds; "
        "repr(domino.simulate(domino.KOZEL, 10)); odds.doubles()._repr_mimebundle_(); "
        "explore.question(len, 1); assert 'pandas' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
