import itertools

import pytest

from domino import ALL_FIVES, CLASSIC, KOZEL, MUGGINS, TELEPHONE, Round, full_set
from domino.engine.scoring import rounded

FREE_MUGGINS = MUGGINS.replace(opening="any")
PAIRS = {"players": 4, "teams": True}
FISH = "0-0, 0-1 right, 1-2, 2-0 right, 0-3 right, 3-4, 4-0 right, 0-5 right, 5-6, 6-0 right"


def counts(rules, moves):
    """The count after each move, with the tiles dealt in turn."""
    moves = moves.split(", ")
    hands = [[move[:3] for move in moves[seat::2]] + [spare] for seat, spare in enumerate(SPARES)]
    game, found = Round.from_hands(rules, hands, "2-0"), []
    for move in moves:
        game = game.play(move)
        found.append(game.count.total)
    return found


SPARES = ["0-0", "1-0"]


@pytest.mark.parametrize(
    ("rules", "moves", "expected"),
    [
        (ALL_FIVES, "6-6, 6-3 left, 6-2 right", [12, 15, 5]),  # eHow
        (ALL_FIVES, "5-5, 5-2 left, 5-3 right, 6-5 up, 5-4 down", [10, 12, 5, 11, 15]),  # CPAN
        (FREE_MUGGINS, "4-2, 4-3 left", [6, 5]),  # Britannica
        (FREE_MUGGINS, "4-2, 4-4 left", [6, 10]),  # Britannica
        (ALL_FIVES, "6-4, 4-4 right, 4-1 right, 4-3 up, 3-3 up", [10, 14, 7, 10, 13]),  # late house
    ],
)
def test_worked_counts(rules, moves, expected):
    assert counts(rules, moves) == expected


def test_the_only_openings_that_score():
    scores = {}
    for tile in full_set():
        other = "1-0" if tile != (1, 0) else "2-0"
        scores[str(tile)] = Round.from_hands(FREE_MUGGINS, [[tile], other]).play(tile).count.points
    scoring = {tile: points for tile, points in scores.items() if points}
    assert scoring == {"5-5": 10, "6-4": 10, "5-0": 5, "4-1": 5, "3-2": 5}


@pytest.mark.parametrize(
    ("rules", "table", "highest"),
    [
        (MUGGINS, "6-4, 6-6 left, 4-4 right", 20),
        (ALL_FIVES, "0-0, 0-6 left, 0-5 right, 0-4 up, 0-1 down, 6-6, 5-5, 4-4, 1-5 down", 35),
    ],
)
def test_the_highest_count_that_scores(rules, table, highest):
    assert Round.from_hands(rules, ["2-2", "3-3"], table=table).count.points == highest
    # No choice of tips does better: a double counts twice, and there is one of each.
    tips = [2 * number for number in range(7)] + [*range(7)] * 4
    sums = map(sum, itertools.combinations(tips, 4 if rules.house else 2))
    assert max(total for total in sums if total % 5 == 0) == highest


def test_only_the_first_double_branches_and_only_once_both_sides_are_covered():
    def ends(table):
        return Round.from_hands(TELEPHONE, ["0-0", "1-0"], "2-0", table=table).ends

    assert ends("5-5, 5-2 left, 2-2 left, 2-3 left") == {"left": 3, "right": 5}
    assert ends("5-5, 5-2 left, 2-2, 2-3, 5-1") == {"left": 3, "right": 1, "up": 5, "down": 5}


@pytest.mark.parametrize(
    ("rounding", "expected"),
    [
        ("nearest", {0: 0, 2: 0, 3: 5, 7: 5, 8: 10, 22: 20, 23: 25}),
        ("up", {0: 0, 1: 5, 5: 5, 11: 15, 22: 25}),
        ("muggins", dict(enumerate([0, 5, 5, 5, 5, 5, 10, 10, 10, 10, 10, 10, 10, 15])) | {22: 20}),
    ],
)
def test_rounding(rounding, expected):
    assert {pips: rounded(pips, rounding) for pips in expected} == expected


def going_out(rules, *others):
    """Seat 0 lays its last tile, which makes a count of 8 + 3."""
    return Round.from_hands(rules, ["4-4", *others], table="4-3").play("4-4")


@pytest.mark.parametrize(
    ("rules", "others", "scores", "words"),
    [
        (CLASSIC, ["6-5"], (0, 0), "A lays the last tile and wins"),
        (KOZEL, ["0-1 5-6 2-1"], (0, 15), "1 + 11 + 3 = 15"),
        (KOZEL, ["0-0"], (0, 25), "only 0-0, which on its own counts 25"),
        (KOZEL, ["0-0 1-0"], (0, 1), "0 + 1 = 1"),
        (KOZEL.replace(players=3), ["0-0", "6-6"], (0, 25, 12), "C adds 12"),
        (KOZEL.replace(**PAIRS), ["0-0", "6-6", "2-1"], (0, 28), "25 + 3 = 28"),
        (TELEPHONE, ["6-6 6-5"], (25, 0), "23 rounds to the nearest five, 25"),
        (TELEPHONE, ["6-6 5-5"], (20, 0), "22 rounds to the nearest five, 20"),
        (TELEPHONE, ["0-0"], (0, 0), "A adds 0"),
        (TELEPHONE.replace(**PAIRS), ["1-1", "6-6", "2-0"], (5, 0), "2 + 2 = 4"),
        (MUGGINS.replace(players=3), ["1-0", "1-1"], (5, 0, 0), "1 + 2 = 3"),
        (MUGGINS, ["5-1"], (10, 0), "6 makes 10"),
        (ALL_FIVES, ["1-1"], (0, 0), "2 rounds to the nearest five, 0"),
    ],
)
def test_going_out(rules, others, scores, words):
    game = going_out(rules, *others)
    assert (game.result.winner, game.result.blocked, game.scores) == (0, False, scores)
    assert words in str(game.result)


def test_the_last_tile_scores_too():
    game = Round.from_hands(MUGGINS, ["4-2", "6-6"], table="4-3").play("4-2")
    assert game.scores == (5 + 10, 0)


@pytest.mark.parametrize(
    ("rules", "hands", "winner", "scores"),
    [
        (CLASSIC, ["1-1 2-2", "6-6"], 0, (0, 0)),
        (CLASSIC.replace(blocked_by="tiles"), ["1-1 2-2", "6-6"], 1, (0, 0)),
        (CLASSIC, ["3-3", "5-1"], None, (0, 0)),
        (KOZEL, ["1-1 2-2", "6-6"], 0, (0, 12)),
        (KOZEL.replace(players=3), ["3-3", "5-1", "6-6"], None, (0, 0, 12)),
        (KOZEL.replace(**PAIRS), ["1-1", "2-2", "6-6", "3-3"], 1, (14, 0)),
        (MUGGINS, ["1-1", "6-1"], 0, (10, 0)),
        (MUGGINS.replace(players=3), ["3-3", "5-1", "6-6"], None, (0, 0, 0)),
        (TELEPHONE, ["6-6", "1-1"], 1, (0, 10)),
    ],
)
def test_a_fish(rules, hands, winner, scores):
    game = Round.from_hands(rules, hands, table=FISH)
    assert (game.result.blocked, game.result.winner, game.scores) == (True, winner, scores)


def test_in_a_fish_the_lone_blank_weighs_nothing_but_costs_25_to_a_loser():
    block = KOZEL.replace(draw=False)
    assert Round.from_hands(block, ["0-0", "1-0"], table="6-5").scores == (0, 1)
    by_tiles = block.replace(blocked_by="tiles", **PAIRS)
    game = Round.from_hands(by_tiles, ["0-0", "1-0", "1-1 2-2", "2-0"], table="6-5")
    assert game.scores == (25 + 6, 0)


def fish_told(rules, hands):
    table = "3-3, 3-1 left, 6-1, 6-3 left, 3-2 right, 5-2, 5-3 right, 4-3 right, 4-0"
    return str(Round.from_hands(rules, hands, table=table).play("3-0 right").result).splitlines()


def test_a_fish_shows_the_sum_of_every_hand_and_every_pair():
    assert fish_told(
        CLASSIC.replace(players=4, teams=True), ["3-0 1-0", "4-1 2-2", "6-5", "4-2"]
    ) == [
        "Fish! Nobody can lay a tile.",
        "A is left with 1-0: 1.",
        "B is left with 4-1 and 2-2: 5 + 4 = 9.",
        "C is left with 6-5: 11.",
        "D is left with 4-2: 6.",
        "Pips left: A and C 1 + 11 = 12, B and D 9 + 6 = 15.",
        "The fewest wins, so the round goes to A and C.",
    ]


def test_a_fish_that_is_settled_adds_up_each_hand_once():
    told = " ".join(fish_told(KOZEL, ["3-0 1-0 2-0", "4-1 2-2"]))
    assert (told.count("1 + 2 = 3"), told.count("5 + 4 = 9")) == (1, 1)
    assert told.endswith("B adds 9.")
