"""What holds in every position of every game, over all presets and options."""

import itertools
import re

import pytest

from domino import Match, Move
from domino.engine import wording
from domino.engine.moves import ENDS, single
from domino.storage.games import dumps, loads
from tests.games import GAMES, play_out, random_round, variations


@pytest.fixture(scope="module", params=GAMES, ids=lambda rules: rules.name)
def rounds(request):
    return [random_round(rules, seed) for seed, rules in enumerate(variations(request.param))]


def test_no_tile_is_lost_or_doubled(rounds):
    for game in itertools.chain(*rounds):
        tiles = [*itertools.chain(*game.hands), *game.boneyard, *(t.tile for t in game.layout.laid)]
        size = game.rules.highest + 1
        assert len(tiles) == len(set(tiles)) == size * (size + 1) // 2


def test_a_round_ends_exactly_when_a_hand_is_empty_or_nothing_can_be_done(rounds):
    for game in itertools.chain(*rounds):
        held = {number for hand in game.hands for tile in hand for number in tile}
        stuck = game.ends and not held & set(game.ends.values())
        fish = stuck and not (game.rules.draw and game.boneyard)
        out = [not hand for hand in game.hands]
        if game.rules.both_out and game.rules.teams:
            out = [out[0] and out[2], out[1] and out[3]]
        hit = game.rules.exact and game.rules.target in game.view(0).scores
        assert (game.result is not None) == bool(fish or any(out) or hit)
        assert bool(game.legal_moves) == (game.result is None)
        assert game.is_over or game.hands[game.turn]


def test_check_agrees_with_legal_moves(rounds):
    for game in itertools.islice(itertools.chain(*rounds), 0, None, 3):
        hand, ends = game.hands[game.turn], ENDS if game.ends else (*ENDS, None)
        tried = [single(tile, end) for tile in (*hand, *game.boneyard[:1]) for end in ends]
        doubles = [move.placements[0] for move in tried if move.tile.is_double and move.end]
        tried += [Move.lay(pair) for pair in itertools.combinations(doubles[:12], 2)]
        tried += [Move.parse("draw"), Move.parse("pass"), *game.legal_moves]
        assert {move for move in tried if game.check(move).legal} == set(game.legal_moves)
        assert all(str(game.check(move)).endswith((".", "…")) for move in tried[::7])


def test_the_terms_of_every_count_add_up_to_the_points_scored(rounds):
    for positions in rounds:
        for before, game in itertools.pairwise(positions):
            terms, total = re.match(r"(.*?) = (\d+)", str(game.count)).groups()
            assert sum(map(int, re.findall(r"\d+", terms))) == int(total) == game.count.total
            step, rules, count = game.history[-1], game.rules, int(total)
            due = count if rules.fives and count % 5 == 0 else 0
            if rules.fives_and_threes:
                side = rules.side(step.seat)
                due = {3: 1, 5: 1, 6: 2, 9: 3, 10: 2, 12: 4, 15: 8, 18: 6, 20: 4}.get(count, 0)
                due = {21: 7, 24: 8, 25: 5, 27: 9, 30: 16}.get(count, due)  # in larger sets
                due += not any(game.hands[seat] for seat in rules.seats(side))
                due *= before.view(0).scores[side] + due <= rules.target
            gained = sum(game.view(0).scores) - sum(before.view(0).scores)
            assert gained + game.unclaimed == (due if step.move.tiles else 0)
            assert game.names[step.seat] in wording.told(before.check(step.move))


def test_the_sums_of_every_result_add_up_to_the_settlement(rounds):
    for *_, game in rounds:
        words = str(game.result)
        for terms, total in re.findall(r"(\d+(?: \+ \d+)+) = (\d+)", words):
            assert sum(map(int, terms.split(" + "))) == int(total)
        added = sum(map(int, re.findall(r"(?:adds?|loses?) (\d+)", words)))
        assert added == sum(game.scores) - sum(game.view(0).scores)


def test_a_saved_round_loads_equal_and_can_be_stepped_through(rounds):
    for positions in rounds:
        for game in (positions[len(positions) // 2], positions[-1]):
            assert loads(dumps(game)) == game
        assert positions[-1].positions() == positions


def on_paper(match, side):
    """A side's total, as somebody with a pencil would keep it."""
    rules, total, margin, eggs = match.rules, 0, [], []
    for game in match.rounds:
        winner = game.result.winner
        if winner is None and rules.eggs:
            lone = {"0-0": rules.lone_blank, "6-6": rules.lone_six or 12}
            eggs += [lone.get(str(hand), hand.pips) for hand in game.hands]
            continue
        if winner == side and rules.settlement == "losers":
            margin = []
        else:
            margin += [game.scores[side], *eggs]
        if total or sum(margin) >= rules.open_at:
            total, margin = total + sum(margin), []
        margin, eggs = margin if rules.remember else [], []
    return total


@pytest.mark.parametrize("preset", GAMES, ids=lambda rules: rules.name)
def test_every_match_ends_and_loads_equal(preset):
    some = variations(preset)
    for rules in some if preset.open_at else some[::9]:
        match = Match(rules)
        while not match.is_over:
            seed = len(match.rounds)
            assert seed < 400
            match = match.add(play_out(match.deal(seed), seed)[-1])
        assert list(match.totals) == [on_paper(match, side) for side in range(rules.sides)]
        assert not rules.exact or max(match.totals) == rules.target
        assert loads(dumps(match)) == match
        last = loads(dumps(match.rounds[-1]))
        assert (last, last.setup.before) == (match.rounds[-1], match.rounds[-1].setup.before)
