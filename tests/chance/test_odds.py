import pickle
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from math import comb

import pytest

from domino import CLASSIC, DominoError, Hand, Round, Tile, full_set, odds

SMALL = [(size, 2) for size in range(7)] + [(size, 3) for size in range(11)] + [(4, 5), (2, 9)]


def shares(results):
    counts = Counter(results)
    return {value: Fraction(count, counts.total()) for value, count in counts.items()}


def test_the_set():
    tiles = full_set()
    assert (len(tiles), tiles.pips) == (28, 168)
    assert Counter(half for tile in tiles for half in tile) == dict.fromkeys(range(7), 8)


def test_published_counts_of_hands():
    pips = odds.pips()
    assert pips.total == odds.doubles().total == odds.numbers().total == 1_184_040
    assert (min(pips), max(pips)) == (15, 69)
    assert (pips.ways[15], pips.ways[42], pips.ways[69]) == (3, 65_746, 3)
    assert list(odds.doubles().ways.values()) == [
        *(116_280, 379_848, 427_329, 209_475, 46_550, 4_410, 147, 1)
    ]


def test_two_tiles_share_a_number_7_times_in_18():
    assert odds.chance(lambda two: set(two[0]) & set(two[1]), hand_size=2) == Fraction(7, 18)


def test_nobody_holds_a_double_once_in_345_deals():
    assert odds.doubles(hand_size=14)[0] == Fraction(1, 345)
    assert sum(p for tile, p in odds.opener().items() if not tile.is_double) == Fraction(1, 345)


def test_every_seven_tile_hand_can_be_tried():
    assert odds.chance(lambda hand: (6, 6) in hand) == Fraction(1, 4)


@pytest.mark.parametrize(("size", "highest"), SMALL)
def test_formulas_agree_with_brute_force(size, highest):
    hands = list(combinations(full_set(highest), size))
    assert odds.doubles(size, highest) == shares(sum(a == b for a, b in hand) for hand in hands)
    assert odds.pips(size, highest) == shares(sum(a + b for a, b in hand) for hand in hands)
    assert odds.numbers(size, highest) == shares(len(set(sum(hand, ()))) for hand in hands)
    assert odds.distribution(lambda hand: hand.pips, size, highest) == odds.pips(size, highest)


@pytest.mark.parametrize("highest", range(2, 10))
def test_means_in_every_set(highest):
    tiles = len(full_set(highest))
    for size in (1, tiles // 2, tiles):
        assert odds.pips(size, highest).mean == size * highest
        assert odds.doubles(size, highest).mean == Fraction(size * (highest + 1), tiles)
        missing = Fraction(comb(tiles - highest - 1, size), comb(tiles, size))
        assert odds.numbers(size, highest).mean == (highest + 1) * (1 - missing)
        assert odds.numbers(size, highest).total == comb(tiles, size)


@pytest.mark.parametrize("opening", ["lowest-double", "highest-double"])
@pytest.mark.parametrize(("players", "size"), [(2, 1), (2, 2), (3, 2), (4, 1), (2, 5)])
def test_the_opener_is_the_engines(opening, players, size):
    rules = CLASSIC.replace(highest=3, players=players, hand_size=size, opening=opening)
    games = (
        Round.from_hands(rules, [dealt[seat::players] for seat in range(players)])
        for dealt in combinations(rules.tiles, players * size)
    )
    assert odds.opener(rules) == shares(game.legal_moves[0].tile for game in games)


@pytest.mark.parametrize("tile", full_set(3))
def test_replies_agree_with_the_engine(tile):
    rules, rest = CLASSIC.replace(highest=3, hand_size=2), full_set(3).without(tile)
    fits = []
    for hand in combinations(rest, 3):
        spare = next(each for each in rest if each not in hand)
        game = Round.from_hands(rules, [hand, [spare]], table=str(tile))
        fits.append(len({move.tile for move in game.legal_moves} - {None}))
    assert odds.fitting(tile, 3, 3) == shares(fits)
    assert odds.reply(tile, 3, 3) == Fraction(sum(map(bool, fits)), len(fits))


def test_a_reply_with_more_tiles_seen():
    assert odds.reply("6-6 6-3", 1, ends=[6, 3]) == Fraction(5 + 6, 26)
    assert odds.reply("6-6 6-3", 1, ends={"left": 6, "right": 3}) == Fraction(5 + 6, 26)
    assert "with a 6 or 3, in a hand of 7" in odds.fitting("6-3").question.title


@pytest.mark.parametrize("boneyard", range(1, 6))
def test_draws_agree_with_every_order(boneyard):
    for fitting in range(1, boneyard + 1):
        orders = permutations(range(boneyard))
        firsts = (next(n for n, tile in enumerate(order, 1) if tile < fitting) for order in orders)
        assert odds.draws(fitting, boneyard) == shares(firsts)
        longest = boneyard - fitting + 1
        firsts = (
            next((str(n) for n, tile in enumerate(run, 1) if tile < fitting), f"{longest + 1}+")
            for run in product(range(boneyard), repeat=longest)
        )
        putting_back = odds.draws(fitting, boneyard, put_back=True)
        assert {str(value): p for value, p in putting_back.items()} == shares(firsts)


def test_mean_draws():
    assert odds.draws(3, 14).mean == Fraction(15, 4)
    assert odds.draws(3, 14, put_back=True).mean == Fraction(14, 3)
    assert odds.draws(3, 14, put_back=True).at_least(13) == Fraction(11, 14) ** 12


def test_a_distribution_is_a_mapping():
    one = odds.doubles(1)
    assert one == {0: Fraction(3, 4), 1: Fraction(1, 4)} == dict(one)
    assert 2 not in one and one.get(2, 0) == 0
    with pytest.raises(KeyError, match=r"^2 is not among the results here, which run from 0 to 1"):
        one[2]
    assert odds.opener()["1:1"] == odds.opener()[Tile(1, 1)] == Fraction(1, 2)
    assert (one.at_most(0), one.at_least(0), one.at_least(5)) == (Fraction(3, 4), 1, 0)


@pytest.mark.parametrize(
    "exact",
    [odds.opener(), odds.draws(put_back=True), odds.distribution(lambda hand: hand.pips, 2)],
)
def test_a_distribution_can_be_pickled(exact):
    copy = pickle.loads(pickle.dumps(exact))
    assert copy == exact and copy.working() == exact.working()
    assert copy.experiment(3000).gap < 0.03


def test_the_working_is_true():
    for exact in (odds.doubles(), odds.numbers(), odds.opener(), odds.fitting(), odds.pips()):
        for (_, working, chance, _), ways in zip(
            exact.working().rows, exact.ways.values(), strict=True
        ):
            for side in working.split(" = "):
                side = side.replace("without 6-6", "").replace("with it", "").replace(", ", ";")
                sum_ = side.translate({ord(","): "", ord(";"): ",", 215: "*", 8722: "-"})
                assert eval(sum_, {"C": comb}) == ways == Fraction(chance) * exact.total
    assert odds.draws().working(3).rows == (("3", "11/14 × 10/13 × 3/12", "55/364", "15.1%"),)


@pytest.mark.parametrize(
    "exact",
    [
        *(odds.doubles(), odds.pips(), odds.numbers(), odds.opener(), odds.fitting("6-5")),
        *(odds.draws(), odds.draws(put_back=True)),
    ],
)
def test_experiments_settle_on_the_exact_chances(exact):
    run = exact.experiment(5000, seed=3)
    assert run.trials == 5000 and 0 < run.gap < 0.025
    assert exact.experiment(50, seed=3).tally == exact.experiment(50, seed=3).tally
    assert exact.experiment(50, seed=3).tally != exact.experiment(50, seed=4).tally


def test_an_estimate_holds_the_exact_chance():
    found = odds.estimate(lambda hand: Tile(9, 9) in hand, 11, 9, hands=4000)
    assert found.low < 11 / 55 < found.high < found.low + 0.03


def test_hands_can_be_listed():
    assert odds.hands(2, 2) == list(combinations(full_set(2), 2))
    assert odds.hands(2, where=lambda hand: hand.pips < 2) == [Hand("0-0 1-0")]


def test_the_test_gets_a_hand():
    assert odds.chance(lambda hand: isinstance(hand, Hand), 2) == 1


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda: odds.doubles(29), "A hand of 29 cannot be dealt: the double-six set has only 28"),
        (lambda: odds.pips(7, 2), "double-two set has only 6 tiles"),
        (lambda: odds.numbers(-1), "hand_size must be a whole number"),
        (lambda: odds.doubles(2.5), "hand_size must be a whole number"),
        (lambda: odds.doubles(highest=13), "from 2 to 12"),
        (lambda: odds.reply("6-6", 28), "only 27 tiles left"),
        (lambda: odds.reply("8-8"), "no 8-8 in the double-six set"),
        (lambda: odds.reply("6-6 6-3"), "say what the ends show"),
        (lambda: odds.reply("6-6", ends=6), "list of numbers"),
        (lambda: odds.opener(hand_size=15), "need 30 tiles"),
        (lambda: odds.opener("all fives"), "any tile"),
        (lambda: odds.opener().mean, "not numbers"),
        (lambda: odds.draws(15, 14), "15 tiles cannot fit when the boneyard holds only 14"),
        (lambda: odds.draws(0, 14), "no tile in the boneyard fits"),
        (lambda: odds.draws(0, 0), "empty"),
        (lambda: odds.draws(put_back=True).at_most(20), "counted together"),
        (lambda: odds.doubles().experiment(0), "number of hands"),
        (lambda: odds.chance(print, 10, 9), r"29,248,649,430 such hands.*Simulate.*odds\.estimate"),
        (lambda: odds.hands(), "too many to list"),
        (lambda: odds.hands(2, where=3), "Give a function"),
        (lambda: odds.reply("6-6 6-6", ends=[6]), "6-6 is seen 2 times"),
        (lambda: odds.chance(lambda hand: hand.pips, 2), "not True or False"),
        (lambda: odds.chance(lambda hand: [t.is_double for t in hand], 2), r"any\(…\)"),
        (lambda: odds.estimate(lambda hand: hand.pips, hands=10), "not True or False"),
        (lambda: odds.hands(2, where=lambda hand: hand.pips), "not True or False"),
        (lambda: odds.chance(True), "Give a function"),
        (lambda: odds.chance(lambda hand: hand[5], 2), "failed on the hand 0-0 1-0. IndexError"),
        (lambda: odds.chance(lambda hand: None, 2), "return"),
        (lambda: odds.chance(lambda hand: (t.is_double for t in hand), 2), "generator"),
        (lambda: odds.distribution(list, 2), "one plain value"),
        (lambda: odds.distribution(str, 3), "more than 500"),
    ],
)
def test_impossible_questions_get_a_sentence(ask, words):
    with pytest.raises(DominoError, match=words):
        ask()
