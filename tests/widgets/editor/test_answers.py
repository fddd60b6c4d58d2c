"""Whatever the editor holds to be certain, the engine finds in every way to fill the hands."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations, product

import pytest

from domino import (
    BLOCK,
    CLASSIC,
    COURTYARD_KOZEL,
    FIVES_AND_THREES,
    KOZEL,
    MUGGINS,
    PARTNERSHIP,
    TELEPHONE,
    DominoError,
    Match,
    Round,
)
from domino.engine import DRAW, PASS, Hand, Sheet, Standing, single, wording
from domino.widgets.editor import answers
from domino.widgets.editor.faults import fault
from domino.widgets.editor.position import Holding, Position
from tests.games import GAMES, play_out, random_round, variations

TWO = {"highest": 3, "hand_size": 3}
FOUR = {"highest": 4, "hand_size": 3, "players": 4, "teams": True}
SMALL = [
    (CLASSIC.replace(**TWO), None),
    (BLOCK.replace(**TWO | {"players": 3}, blocked_by="tiles"), None),
    (KOZEL.replace(**FOUR), (90, 95)),
    (KOZEL.replace(**TWO, blocked_by="tiles", eggs=True), None),
    (COURTYARD_KOZEL.replace(**TWO), Standing((0, 80), (5, 0), 6)),
    (TELEPHONE.replace(**TWO), None),
    (MUGGINS.replace(**TWO), (190, 0)),
    (PARTNERSHIP.replace(**FOUR), None),
    (PARTNERSHIP.replace(**FOUR, blocked_by="lightest-hand", settlement="winner-all"), None),
    (FIVES_AND_THREES.replace(**TWO), (57, 58)),
    (FIVES_AND_THREES.replace(**FOUR), (55, 50)),
]
MOST_COMPLETIONS = 130


def covered(game, rng):
    """A real position with some tiles turned down, and some of their numbers not given."""
    hands = []
    for hand in game.hands:
        up = Hand(rng.sample(hand, rng.choice([len(hand), rng.randint(0, len(hand))])))
        down = len(hand) - len(up)
        hands.append(Holding(up, None if down and rng.random() < 0.15 else down))
    position = Position.of(game)
    boneyard = len(game.boneyard) if rng.random() < 0.6 else None
    return replace(position, hands=tuple(hands), boneyard=boneyard)


def shares(pool, sizes):
    if not sizes:
        yield (), pool
        return
    for tiles in combinations(pool, sizes[0]):
        for others, rest in shares([tile for tile in pool if tile not in tiles], sizes[1:]):
            yield (tiles, *others), rest


def completions(it):
    """The hands and the boneyard, in every way that agrees with what was given."""
    seen = {*(tile for tile, _ in it.line), *(tile for hand in it.hands for tile in hand.up)}
    pool = [tile for tile in it.rules.tiles if tile not in seen]
    undealt = len(it.rules.tiles) - it.rules.players * it.rules.hand_size
    counts = (range(1, len(pool) + 1) if down is None else [down] for _, down in it.hands)
    for sizes in product(*counts):
        for downs, rest in shares(pool, sizes) if sum(sizes) <= len(pool) else ():
            pile = rest[: undealt if it.boneyard is None else it.boneyard]
            if it.boneyard in (None, len(pile)):
                hands = [Hand((*h.up, *down)) for h, down in zip(it.hands, downs, strict=True)]
                yield hands, Hand(pile)


def in_the_engine(real, hands, boneyard):
    """The real round with other tiles in its hands. Only the engine says whether it is over."""
    if not real.layout.laid:
        first = real.setup.first
        return Round.from_hands(real.rules, hands, boneyard, first=first, totals=real.setup.before)
    if real.is_over and not real.result.blocked:
        return replace(real, hands=tuple(hands), boneyard=boneyard)
    first = real.turn if hands[real.turn] else hands.index(max(hands, key=len))
    fresh = Round.from_hands(real.rules, hands, boneyard, table=real.layout, first=first)
    return replace(real, hands=tuple(hands), boneyard=boneyard, is_over=fresh.is_over)


def check_the_end(answer, game):
    assert answer.is_over in (None, game.is_over)
    if answer.leaders is not None:
        assert answer.leaders == game.result.leaders
    if answer.sheet is not None:
        sheet = Match.before(game).add(game).sheet
        assert (answer.sheet.standing, answer.sheet.goat) == (sheet.standing, sheet.goat)


@pytest.mark.parametrize(("rules", "totals"), SMALL, ids=repr)
def test_every_completion_gives_the_editor_s_answer(rules, totals):
    rng, seen = random.Random(repr(rules)), Counter()
    for seed in range(70):
        line = play_out(Round.deal(rules, seed, totals=totals), seed)
        for real in (rng.choice(line), *line[-2:]):
            it = covered(real, rng)
            ways = [*zip(range(MOST_COMPLETIONS + 1), completions(it), strict=False)]
            assert fault(it) == ""
            if len(ways) > MOST_COMPLETIONS:
                continue
            games = [in_the_engine(real, *way) for _, way in ways]
            tiles = it.hands[it.mover].up
            moves = [DRAW, PASS, *(single(t, e) for t in tiles for e in (None, *real.ends))]
            moves += [move for move in real.legal_moves if {*move.tiles} <= {*tiles}]
            ending = answers.about_the_end(it)
            told = {move: answers.about_a_move(it, move) for move in moves}
            try:
                view = answers.for_the_coach(it)
            except DominoError:
                view = None
            for game in games:
                check_the_end(ending, game)
                for move, answer in told.items():
                    if answer.verdict is None:
                        continue
                    assert answer.verdict.legal == game.check(move).legal
                    if answer.verdict.legal:
                        after = game.play(move)
                        assert answer.points == after.history[-1].points
                        check_the_end(answer, after)
                if view:
                    theirs = game.view(game.turn)
                    assert view.legal_moves and {*view.legal_moves} == {*theirs.legal_moves}
                    assert {*view.hand} == {*theirs.hand} and view.totals == theirs.totals
                    assert view.hand_sizes == theirs.hand_sizes
                    assert view.can_draw == theirs.can_draw

            # No tile is named that was not given, unless it is the same in every completion.
            anybody = {tile for game in games for hand in game.hands for tile in hand}
            everybody = set.intersection(*({t for h in g.hands for t in h} for g in games))
            for answer in (ending, *told.values()):
                text = " ".join([*answer.lines, *answer.working])
                assert not [tile for tile in anybody - everybody if str(tile) in text]
            if len(games) > 1:
                seen["sheet"] += ending.sheet is not None
                seen["unsure"] += ending.sheet is None and ending.is_over is not False
                seen["legal"] += any(each.points is not None for each in told.values())
                seen["coach"] += view is not None
    assert min(seen["legal"], seen["coach"], seen["sheet"] + seen["unsure"]) >= 3, seen


@pytest.mark.parametrize("preset", GAMES, ids=repr)
def test_a_real_position_is_never_refused_and_with_all_given_is_always_answered(preset):
    rng = random.Random(1)
    for seed, rules in enumerate(rng.sample(variations(preset), 12)):
        line = random_round(rules, seed)
        for game in (line[0], rng.choice(line), line[-1]):
            it = Position.of(game)
            assert fault(it) == fault(covered(game, rng)) == ""
            ending = answers.about_the_end(it)
            assert ending.is_over == game.is_over
            for move in game.legal_moves:
                assert answers.about_a_move(it, move).verdict.legal
        text = " ".join([*ending.lines, *ending.working])
        assert all(each in text for each in wording.result(game.result))
        assert isinstance(ending.sheet, Sheet) and ending.sheet.scores == game.scores
