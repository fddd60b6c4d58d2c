"""The fast path is held to the engine."""

import random
from collections import Counter
from itertools import cycle, islice

import numpy as np
import pytest

from domino import (
    ALL_FIVES,
    BLOCK,
    CLASSIC,
    COURTYARD_KOZEL,
    FIVES_AND_THREES,
    KOZEL,
    MUGGINS,
    TELEPHONE,
    Round,
    bots,
    simulate,
)
from domino.engine.moves import ENDS, single
from domino.strategy.fast.batch import Batch
from domino.strategy.fast.masks import masks_for
from domino.strategy.habits import HABITS
from tests.strategy.variants import GAMES, SEATINGS, playable, variants

SIMPLE = [bots.random, bots.heaviest, bots.doubles_first]


def seated(rules, start):
    return list(islice(cycle(SIMPLE), start % 3, start % 3 + rules.players))


def check_round(sim, row, moves=0):
    """`moves` were made before the simulation took over."""
    game = sim.round(row)  # every move goes through the engine's judge
    result, where = game.result, (sim.rules, row)
    assert game.is_over, where
    assert game.scores == tuple(sim.scores[row]), where
    assert result.blocked == sim.blocked[row], where
    assert (-1 if result.winner is None else result.winner) == sim.winner[row], where
    assert game.history[0].seat == sim.opener[row], where
    assert len(game.layout.laid) == sim.laid[row], where
    kinds = Counter(step.move.kind for step in game.history)
    assert (kinds["draw"], kinds["pass"]) == (sim.draws[row], sim.passes[row]), where
    hands = game.positions()[moves].hands
    assert [sum(t.is_double for t in hand) for hand in hands] == sim.doubles[row].tolist(), where
    assert [hand.pips for hand in hands] == sim.pips[row].tolist(), where
    return game


@pytest.mark.parametrize("preset", GAMES, ids=repr)
def test_rounds_replay_in_the_engine_with_every_option(preset):
    for seed, rules in enumerate(variants(preset)):
        sim = simulate(rules, 400, seated(rules, seed), seed)
        # The rare endings are looked for, and not left to luck.
        rare = [sim.winner.argmin(), sim.blocked.argmax(), sim.laid.argmin(), sim.laid.argmax()]
        for row in {*range(6), *rare, sim.scores.max(axis=1).argmax()}:
            check_round(sim, row)


@pytest.mark.parametrize("preset", GAMES, ids=repr)
def test_rounds_from_a_position_replay_in_the_engine(preset):
    for seed, rules in enumerate(variants(preset)):
        rng = random.Random(seed)
        totals = (
            [rules.target - rng.randrange(1, 12)] * rules.sides
            if rules.exact and rules.target
            else None
        )
        game = Round.deal(rules, seed, first=rng.choice([None, 1]), totals=totals)
        while not game.is_over:
            game = game.play(rng.choice(game.legal_moves), claim=rng.random() < 0.8)
        moves, seat = rng.randrange(len(game.history)), rng.randrange(rules.players)
        start = game.positions()[moves]
        for given in (start, start.view(seat)):
            sim = simulate(given, 30, seated(rules, seed), seed)
            for row in {0, sim.passes.argmax(), sim.draws.argmax()}:
                found = check_round(sim, row, moves)
                assert found.positions()[-1] == found
                assert found.positions()[moves].view(seat) == start.view(seat)


@pytest.mark.parametrize(
    "rules",
    [
        KOZEL.replace(house=True),
        MUGGINS.replace(lone_blank=25),
        TELEPHONE.replace(settlement="none"),
        FIVES_AND_THREES.replace(house=True, draw=True, target=9),
        KOZEL.replace(players=4, teams=True, both_out=True),
    ],
)
def test_rules_that_no_preset_mixes(rules):
    sim = simulate(rules.replace(highest=4, hand_size=3 if rules.teams else 4), 60)
    for row in range(len(sim)):
        check_round(sim, row)


@pytest.mark.parametrize("preset", GAMES, ids=repr)
def test_matches_replay_in_the_engine(preset):
    target = preset.target and 60
    options = [{"winner_opens": True}, {"target": None}, {"blocked_by": "tiles", "draw": False}]
    options += [{"next_opener": "last-tile"}, {"next_opener": "rotate", "redeal_at": 3}]
    options += [{"eggs": True, "open_at": 20, "lone_six": 50}, {"open_at": 13, "remember": False}]
    changes = [{"target": target} | seating | each for seating in SEATINGS for each in options]
    for seed, rules in enumerate(playable(preset, [{}, *changes])):
        sim = simulate(rules, matches=100, players=seated(rules, seed), seed=seed)
        for row in {0, 1, sim.winner.argmin(), sim.rounds.argmax()}:
            match = sim.match(row)  # `add` refuses a round after the match is over
            assert match.is_over
            assert (match.totals, len(match.rounds)) == (tuple(sim.totals[row]), sim.rounds[row])
            assert (-1 if match.winner is None else match.winner) == sim.winner[row]
            assert (-1 if match.goat is None else match.goat) == sim.goat[row]
            for last, game in zip(match.rounds, match.rounds[1:], strict=False):
                laid = [step.seat for step in last.history if step.move.tiles]
                first = {"winner": last.result.seat, "last-tile": laid[-1]}
                first["rotate"] = (laid[0] + 1) % rules.players
                assert game.setup.first == first.get(rules.next_opener)


def test_eggs_and_an_exact_finish_replay_in_every_match():
    for rules in (COURTYARD_KOZEL, FIVES_AND_THREES.replace(players=4, teams=True, target=21)):
        sim = simulate(rules.replace(highest=4, hand_size=3), matches=60)
        matches = [sim.match(row) for row in range(len(sim))]
        assert [list(match.totals) for match in matches] == sim.totals.tolist()
        assert any(game.result.eggs or game.result.reached for m in matches for game in m.rounds)


def test_a_hand_with_too_many_doubles_is_dealt_again():
    """With two tiles each and two doubles too many, the other hands stay equally likely."""
    sim = simulate(BLOCK.replace(highest=2, hand_size=2, redeal_at=2), 900)
    hands = [sim.round(row).setup.hands for row in range(len(sim))]
    doubles = Counter(tuple(sum(t.is_double for t in hand) for hand in each) for each in hands)
    assert set(doubles) == {(0, 1), (1, 0), (1, 1)}
    assert doubles[1, 1] / 900 == pytest.approx(36 / (36 + 9 + 9), abs=0.05)


def test_the_lone_blank_costs_25():
    sim = simulate(KOZEL, 3000)
    games = [check_round(sim, row) for row in np.flatnonzero(sim.scores.max(axis=1) == 25)]
    assert any(str(hand) == "0-0" for game in games for hand in game.hands)


@pytest.mark.parametrize("bot", SIMPLE[1:])
def test_each_seat_plays_as_its_own_bot(bot):
    rules = ALL_FIVES.replace(players=3, highest=9)
    sim, agreed = simulate(rules, 12, [bots.random, bot, bots.random]), {0: [], 1: [], 2: []}
    for row in range(len(sim)):
        game = sim.round(row)
        for before, step in zip(game.positions(), game.history, strict=False):
            liked = bot(before.view(step.seat), random.Random(0))
            kinds = [
                [(t.pips, t.is_double and bot is SIMPLE[2]) for t in move.tiles]
                for move in (liked, step.move)
            ]
            agreed[step.seat].append(kinds[0] == kinds[1])
    assert [all(each) for each in agreed.values()] == [False, True, False]


def first_moves(game, bot, times):
    """What the fast path does, time after time, in one position."""
    rules, masks = game.rules, masks_for(game.rules)
    hands = np.array([[masks.of(hand)] * times for hand in game.hands])
    batch = Batch.at(rules, game.layout, hands, hands[:0])
    batch.record = np.zeros((len(rules.tiles), times), np.uint8)
    habits, rng = [HABITS[bot.__name__]] * rules.players, np.random.default_rng(1)
    if game.layout.laid:
        batch.play(game.turn, habits, rng)
    else:
        batch.open(np.full(times, game.turn, np.int8), habits, rng)
    rounds, tiles = np.nonzero(batch.record.T // 4 == 1)
    ends = ENDS if game.layout.laid else [None]
    return [
        single(rules.tiles[t], ends[batch.record[t, r] % 4])
        for r, t in zip(rounds, tiles, strict=True)
    ]


@pytest.mark.parametrize("bot", SIMPLE)
@pytest.mark.parametrize(
    ("rules", "table", "hand"),
    [
        (CLASSIC, "6-3", "6-1 6-0 4-3 3-2 5-5"),
        (CLASSIC, "6-3, 6-2 left", "3-2 5-2 4-3 2-2 1-0"),  # a tile that fits both ends
        (CLASSIC, "3-3", "3-0 3-1 6-3"),  # both ends alike
        (TELEPHONE, "5-5, 5-2 left, 5-3 right", "5-0 5-1 6-2 3-3 2-2 3-2"),
        (ALL_FIVES, "", "6-1 5-2 4-3 0-0 2-1"),
        (CLASSIC.replace(highest=9), "9-8", "9-0 9-1 9-2 9-3 9-4 9-6 8-7 8-0 8-1"),
    ],
)
def test_moves_come_as_often_as_the_engine_bots_make_them(bot, rules, table, hand):
    game, times = Round.from_hands(rules, [hand, "4-4"], table=table), 3000
    rng = random.Random(1)
    slow = Counter(bot(game.view(0), rng) for _ in range(times))
    fast = Counter(first_moves(game, bot, times))
    assert set(fast) == set(slow)
    for move in slow:
        assert abs(fast[move] - slow[move]) <= 4 * (fast[move] + slow[move]) ** 0.5


@pytest.mark.parametrize("rules", [BLOCK.replace(players=4), KOZEL, MUGGINS], ids=repr)
def test_results_are_distributed_as_in_the_engine(rules):
    players = seated(rules, 0)
    fast = simulate(rules, 50_000, players)
    disguised = [lambda view, rng, bot=bot: bot(view, rng) for bot in players]
    slow = simulate(rules, 600, disguised, seed=2)
    for figure in (
        "blocked",
        "winner",
        "opener",
        "opener_won",
        "laid",
        "scores",
        "draws",
        "passes",
    ):
        many, few = getattr(fast, figure), getattr(slow, figure)
        gap = abs(many.mean(axis=0) - few.mean(axis=0))
        assert np.all(gap <= 4 * many.std(axis=0) / len(few) ** 0.5), figure


def test_the_deal_is_fair():
    """With one tile each, neither player has a double 5 times in 9; every seat opens as often."""
    sim = simulate(BLOCK.replace(hand_size=1), 900)
    no_double = [not sim.round(row).layout.laid[0].tile.is_double for row in range(len(sim))]
    assert np.mean(no_double) == pytest.approx(21 / 28 * 20 / 27, abs=0.05)
    seats = np.bincount(simulate(CLASSIC.replace(players=4), 200_000).opener) / 200_000
    assert seats == pytest.approx([0.25] * 4, abs=0.004)
