import numpy as np
import pytest

from domino import BLOCK, CLASSIC, KOZEL, MUGGINS, TELEPHONE, DominoError, bots, simulate
from domino.strategy import simulator
from domino.strategy.runs import RUN, Run

COLUMNS = ("blocked", "winner", "opener", "laid", "scores")


def last_move(view, rng):
    return view.legal_moves[-1]


def chancy(view, rng):
    return str(rng.choice(view.legal_moves))


def same(one, other):
    return all(np.array_equal(getattr(one, name), getattr(other, name)) for name in COLUMNS)


def test_arrays_have_a_row_a_round():
    sim = simulate(KOZEL.replace(players=3), rounds=1e3)
    assert len(sim) == 1000
    assert [getattr(sim, name).shape for name in COLUMNS] == [(1000,)] * 4 + [(1000, 3)]
    assert sim.blocked.dtype == bool
    assert set(sim.winner.tolist()) == {-1, 0, 1, 2}
    assert sim.blocked[sim.winner == -1].all()


@pytest.mark.parametrize("players", [None, [chancy, bots.heaviest]])
def test_the_same_seed_gives_the_same_results(players):
    one, again, other = (simulate(MUGGINS, 40, players, seed) for seed in (7, 7, 8))
    assert same(one, again)
    assert one.round(3) == again.round(3)
    assert not same(one, other)


def test_the_same_seed_gives_the_same_matches():
    one, again, other = (simulate(KOZEL, matches=50, seed=seed).totals for seed in (7, 7, 8))
    assert np.array_equal(one, again)
    assert not np.array_equal(one, other)


def test_any_bots_get_the_same_deals():
    fast, slow = simulate(KOZEL, 5), simulate(KOZEL, 5, last_move)
    assert all(fast.round(row).setup == slow.round(row).setup for row in range(5))


def test_rounds_open_from_every_run_of_a_long_simulation():
    sim = simulate(MUGGINS, 2 * RUN + 1)
    games = {row: sim.round(row) for row in (0, RUN - 1, RUN, np.int64(2 * RUN), -2)}
    assert all(game.scores == tuple(sim.scores[row]) for row, game in games.items())
    assert len({game.setup for game in games.values()}) == len(games)


def test_other_bots_go_through_the_engine_and_may_lay_several_doubles():
    sim = simulate(TELEPHONE, 30, last_move)
    games = [sim.round(row) for row in range(30)]
    assert [list(game.scores) for game in games] == sim.scores.tolist()
    assert any(len(step.move.tiles) > 1 for game in games for step in game.history)


def test_matches_in_the_engine():
    sim = simulate(KOZEL.replace(winner_opens=True, target=40), matches=3, players=[chancy] * 2)
    for row in range(3):
        match = sim.match(row)
        assert (match.goat, len(match.rounds)) == (sim.goat[row], sim.rounds[row])


def test_more_matches_than_fit_a_run():
    sim = simulate(KOZEL.replace(target=10), matches=RUN + 5)
    assert sim.totals.max(axis=1).min() >= 10
    assert sim.match(-1).totals == tuple(sim.totals[-1])


def test_the_summary_gives_intervals():
    sim = simulate(KOZEL.replace(players=4, teams=True), 10_000, ["Heaviest", "random"] * 2)
    lines = [" ".join(line.split()) for line in repr(sim).splitlines()]
    assert lines[0] == "10,000 rounds of Kozel, with 95% intervals"
    assert lines[1] == f"A and C (heaviest) win {(sim.winner == 0).mean():.1%} ± 1.0%"
    assert "1 match of Classic" in repr(simulate(CLASSIC, matches=1))


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"rounds": 0}, "number of rounds must be a whole number from 1"),
        ({"rounds": -5}, "not -5"),
        ({"rounds": 2.5}, "not 2.5"),
        ({"rounds": "many"}, "not 'many'"),
        ({"rounds": 10**12}, "from 1 to"),
        ({"matches": 0}, "number of matches"),
        ({"matches": 5, "rounds": 5}, "not both"),
        ({"players": [bots.random]}, "need 2 bots, one a seat, not 1"),
        ({"players": [bots.random] * 3}, "not 3"),
        ({"players": 4}, r"replace\(players=4\)"),
        ({"players": [bots.random, "clever"]}, "'clever' is not a bot"),
        ({"players": [bots.random, None]}, "None is not a bot"),
        ({"seed": 1.5}, "A seed is a whole number"),
    ],
)
def test_impossible_questions_get_a_sentence(options, said):
    with pytest.raises(DominoError, match=said):
        simulate(KOZEL, **options)


@pytest.mark.parametrize("row", [10, -11, 1.0, "1", np.array([1, 2])])
def test_a_round_that_was_not_played(row):
    with pytest.raises(DominoError, match=r"from 0 to 9|One game opens at a time"):
        simulate(BLOCK, 10).round(row)


def counted_runs(monkeypatch):
    runs, play = [], Run.play
    monkeypatch.setattr(Run, "play", lambda *how: runs.append(how) or play(*how))
    return runs


def test_a_match_that_will_not_end_is_given_up(monkeypatch):
    monkeypatch.setattr(simulator, "LONGEST_MATCH", 8)
    with pytest.raises(DominoError, match="After 8 rounds, a match to 101 had"):
        simulate(KOZEL, matches=50)


@pytest.mark.parametrize(
    ("rules", "matches", "most"),
    [
        (KOZEL.replace(target=10**6), 1000, 0),
        (TELEPHONE.replace(target=10**6), 1, 0),
        (KOZEL.replace(target=10**400), 1, 0),
        (MUGGINS.replace(target=10**6, highest=9), 1, 3),
        (KOZEL.replace(target=50_000), 1000, 1),
    ],
)
def test_a_target_out_of_reach_is_refused_without_playing_on(monkeypatch, rules, matches, most):
    runs = counted_runs(monkeypatch)
    with pytest.raises(DominoError, match="would take more than 1,000 rounds"):
        simulate(rules, matches=matches)
    assert len(runs) <= most


@pytest.mark.parametrize("rules", [KOZEL, TELEPHONE])
def test_a_match_that_ends_in_the_last_round_allowed_is_played(monkeypatch, rules):
    runs, rules = counted_runs(monkeypatch), rules.replace(target=500)
    totals = simulate(rules, matches=1).totals
    monkeypatch.setattr(simulator, "LONGEST_MATCH", len(runs))
    assert np.array_equal(simulate(rules, matches=1).totals, totals)
