"""The numbers that lessons 9, 10, 11, 13, 14 and 16 state, worked out again."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from math import comb

import pytest

from domino import BLOCK, CLASSIC, KOZEL, TELEPHONE, Hand, chains, full_set, simulate, stats
from domino.challenges.reader import read_challenges
from tests.lessons.reading import name, offered
from tests.lessons.stepping import per_cent, run, says, steps

LESSONS = [*range(9, 15), 16]


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_challenge_is_offered(lesson):
    assert set(offered(lesson)) == {each.id for each in read_challenges(name(lesson)).challenges}


def test_the_challenges_that_need_code_follow_an_invitation_to_write_it():
    order = list(steps(11))
    assert order[order.index("challenges") - 1] == "your-own"
    assert "invite" in steps(11)["your-own"][-1].metadata["tags"]


def test_the_hands():
    tiny = list(combinations(full_set(2), 2))
    plain = sum(not any(tile.is_double for tile in hand) for hand in tiny)
    says(9, "sample-space", len(tiny), plain, f"{plain}/{len(tiny)}", Fraction(plain, len(tiny)))
    four = comb(7, 4) * comb(21, 3)
    says(9, "four-doubles", four, comb(28, 7), per_cent(four / comb(28, 7)))
    says(9, "card", comb(28, 7))


def test_the_bridge_from_two_tiles_to_seven():
    whole, shown = full_set(), run(9, "the-next-double")["shown"]
    says(9, "each-hand-twice", len([*permutations(full_set(2), 2)]))
    says(9, "two-from-28", len([*combinations(whole, 2)]))
    assert f"{len([*combinations(whole, 3)]):,} hands" in shown["three-tiles"].because
    hands = [row.split("|")[-2].strip() for row in shown["choosing"].data.splitlines()[2:]]
    assert hands == ["378", "3,276", "20,475", "98,280", "1,184,040"]
    assert shown["the-next-double"].probability == Fraction(comb(26, 13), comb(28, 14))
    says(9, "pips", whole.pips // 28)


def test_one_tile():
    whole = full_set()
    doubles, sixes = sum(tile.is_double for tile in whole), sum(6 in tile for tile in whole)
    assert doubles == sixes
    says(16, "outcomes", len(whole), f"1/{len(whole)}", doubles)
    says(16, "events", f"{doubles}/28", Fraction(doubles, 28))
    says(16, "not", f"{sixes}/28", f"{28 - sixes}/28")
    exactly = comb(20, 5) * Fraction(doubles, 28) ** 5 * Fraction(28 - doubles, 28) ** 15
    assert round(1 / exactly) == 20 * doubles / 28 == 5


def test_two_draws():
    has_six = [6 in tile for tile in run(16, "two-draws")["five"]]
    back, kept = Counter(product(has_six, repeat=2)), Counter(permutations(has_six, 2))
    both = [f"{each[True, True]}/{each.total()}" for each in (back, kept)]
    says(16, "the-grid", both[0])
    says(16, "crossed-out", *both, *map(per_cent, map(Fraction, both)), back.total() - kept.total())
    first = Fraction(sum(has_six), len(has_six))
    says(16, "the-tree", first, Fraction(both[1]) / first)
    says(
        16, "add-the-ways", f"{kept[True, False]}/20", f"{kept[True, False] + kept[False, True]}/20"
    )


def test_the_grid_and_the_tree_of_the_bazaar():
    shown, pairs = run(10, "the-first-bar")["shown"], Counter(permutations([1, 0, 0, 0], 2))
    assert pairs[1, 0] == pairs[0, 1]
    says(10, "the-grid", f"{pairs[0, 1]}/{pairs.total()}", shown["the-grid"].probability)
    assert shown["the-first-bar"].probability == Fraction(11, 14) * Fraction(3, 13)


def test_the_draws():
    draws = Counter(min(places) for places in combinations(range(1, 15), 3))
    shares = {n: Fraction(ways, draws.total()) for n, ways in draws.items()}
    assert shares[2] == Fraction(11, 14) * Fraction(3, 13)
    says(10, "the-first-bar", per_cent(shares[2]), per_cent(shares[1]), max(draws))
    mean = sum(n * share for n, share in shares.items())
    says(10, "a-short-cut", mean - 1, mean)
    row = run(10, "a-short-cut")["shown"]["a-short-cut"]
    assert (len(set(row)), sum(6 in tile for tile in row)) == (14, 3)
    put_back = sum(n * (11 / 14) ** (n - 1) * 3 / 14 for n in range(200))
    says(10, "no-memory", Fraction(put_back).limit_denominator(100))
    unseen = run(10, "from-your-seat")["view"].unseen
    sixes = sum(6 in tile for tile in unseen)
    says(10, "unseen-tiles", f"{sixes}/{len(unseen)}", per_cent(sixes / len(unseen)))
    answers = (sum(bool({*tile} & ends) for tile in full_set()) - 1 for ends in ({6}, {6, 5}))
    says(10, "send-them-shopping", *answers)


def test_the_fish():
    names = run(11, "why-ten")
    game, many = names["game"], names["many"]
    assert all(game.play(move).result.blocked for move in game.legal_moves)
    says(11, "a-fish", *game.legal_moves[0].tiles)
    says(11, "how-often", round(100 * simulate(CLASSIC, 400_000).blocked.mean()))
    few, more = (stats.estimate(many.blocked[:n]).error for n in (100, 10_000))
    says(11, "more-rounds", per_cent(few), f"{more:.1%}", round(few / more))
    assert stats.repeats(many.blocked, size=200).hits == 95
    laid = many.laid[many.blocked]
    says(11, "the-quickest-fish", len(many), (laid == laid.min()).sum())
    says(11, "why-ten", laid.min(), *names["quickest"].layout.numbers)
    assert simulate(CLASSIC, 20_000, "doubles_first").blocked.mean() < many.blocked.mean() / 2


def test_the_other_simulations():
    block, telephone = (simulate(rules, 20_000).blocked.mean() for rules in (BLOCK, TELEPHONE))
    assert block == pytest.approx(2 / 3, abs=0.01) and telephone < 0.05
    two, four = (simulate(CLASSIC.replace(players=n)).opener_won.mean() for n in (2, 4))
    assert four - 1 / 4 > two - 1 / 2
    says(11, "the-opening", per_cent(two), per_cent(four))
    assert round(simulate(KOZEL, matches=1000).rounds.mean()) == 8


def test_the_coach_and_the_tournaments():
    names = run(13, "the-expert")
    best, second, third = names["shown"]["the-coach"].options
    assert [str(each.move.tiles[0]) for each in (best, second, third)] == ["2-0", "4-2", "6-2"]
    assert best.worth.low > second.worth.high and third.worth.value in second.worth
    assert names["duel"].points.low > 0
    assert 0.5 in names["trial"]["follower", "doubles_first"].wins
    assert names["shown"]["two-ideas"]["my_bot", "doubles_first"].wins.low > 0.5
    assert 0.5 in names["shown"]["the-expert"].duels[0].wins


def halves(tiles):
    return Counter(half for tile in Hand(tiles) for half in tile)


def odd(tiles):
    return sum(times % 2 for times in halves(tiles).values())


def test_odd_and_even():
    names = run(14, "your-own-heap")
    assert (halves(names["five"])[3], halves(names["five"])[4]) == (5, 1)
    says(14, "impossible", *set(halves(full_set(3)).values()))
    says(14, "all-28", *set(halves(full_set()).values()))
    assert odd(names["bridges"]) == odd(full_set(3)) == 4
    assert set(halves(names["evens"]).values()) == {2} and not chains.ring(names["evens"])
    assert odd(names["shown"]["your-own-heap"].tiles) == 4


def test_the_counts_of_lines():
    def is_line(tiles, end):
        for tile in tiles:
            if end not in tile:
                return False
            end = tile.other(end)
        return True

    lines = sum(is_line(tiles, end) for tiles in permutations(full_set(2)) for end in range(3))
    says(14, "how-many-lines", lines)
    reiss = 7_959_229_931_520
    says(14, "counting-lines", reiss // (3**7 * 28))
