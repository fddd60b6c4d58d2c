"""The games' lessons and House rules: their challenges, guesses, words and numbers."""

import ast
import re
from itertools import combinations, groupby, permutations
from math import prod
from types import SimpleNamespace

import pytest

from domino import (
    ALL_FIVES,
    BLOCK,
    CLASSIC,
    COURTYARD_KOZEL,
    FIVES_AND_THREES,
    KOZEL,
    MUGGINS,
    PARTNERSHIP,
    TELEPHONE,
    Hand,
    Match,
    Round,
    Tile,
    full_set,
)
from domino.challenges.reader import read_challenges
from domino.engine.scoring import hand_value, rounded
from domino.widgets.activities.twin_matches import first_parting, played
from tests.challenges.generators.by_hand import fives_and_threes
from tests.lessons.reading import assert_states, cells, name, offered, prose
from tests.lessons.stepping import run, says

GAMES = (3, 5, 6, 7, 17, 18)
PAIRS = {"players": 4, "teams": True}
# The answer to each guess of a lesson, worked out from the rules.
GUESSES = {
    3: ["6-3", 14, "4-0", "Nobody", "A and C"],
    5: [15, "6-6", 4, 0, "0-0"],
    6: ["4-3", 5, 20, 0, 25, 25],
    7: [10, "6-4", 5, 5],
    8: ["No", "At the very end", 35, 13, "Nothing fits"],
    17: [15, 0, 18, "1 in 260"],
    18: [17, 22, "A and C", "15", 6, 58],
}


def laid(rules, table):
    """A round with these tiles on the table."""
    return Round.from_hands(rules, ["0-0", "6-0"], table=table)


def count(rules, table):
    return laid(rules, table).count.total


def hand_size(rules, **options):
    return rules.replace(**options).hand_size


def cost(tiles):
    return hand_value(Hand(tiles), KOZEL)


def guesses(lesson):
    """What the lesson's cells give to each `Guess`."""
    found, names = [], {}
    for cell in cells(lesson, "code"):
        statements = ast.parse(cell).body
        last = statements.pop().value if isinstance(statements[-1], ast.Expr) else None
        exec(compile(ast.Module(statements, []), name(lesson), "exec"), names)
        if "Guess(" in cell:
            last.func = ast.parse("lambda _, answer, **k: dict(k, answer=answer)").body[0].value
            given = eval(compile(ast.Expression(last), name(lesson), "eval"), names)
            found.append(SimpleNamespace(**given))
    return found


def all_words(lesson):
    """The prose, the reasons of the guesses, and all that the challenges say."""
    words = [prose(lesson), *(guess.because for guess in guesses(lesson))]
    for each in offered(lesson).values():
        words += [each.title, each.task, *each.hints, each.after]
        words += [f"{it.text}. {it.why}" for it in each.choices] + [why for _, why in each.slips]
    return " ".join(words)


def seed_after(words):
    """The seed in the cell of lesson 8 that holds these words."""
    (cell,) = (each for each in cells(8, "code") if words in each)
    return int(re.search(r"seed=(\d+)", cell)[1])


@pytest.mark.parametrize("lesson", GAMES)
def test_a_game_closes_with_fourteen_challenges_or_more_of_all_five_kinds(lesson):
    closing = [each for each in offered(lesson).values() if not each.try_it]
    assert len(closing) >= 14
    assert {each.kind for each in closing} == {"move", "plan", "number", "choice", "spot"}
    assert closing[-1].kind == "plan"


@pytest.mark.parametrize("lesson", GAMES)
def test_every_challenge_is_shown_has_hints_and_is_the_engines_to_judge(lesson):
    book = read_challenges(name(lesson)).challenges
    assert list(offered(lesson)) == [each.id for each in book]
    assert [each.id for each in book if each.is_stated or not each.hints] == []


@pytest.mark.parametrize("lesson", GUESSES)
def test_the_answers_to_the_guesses(lesson):
    assert [guess.answer for guess in guesses(lesson)] == GUESSES[lesson]


@pytest.mark.parametrize("lesson", GUESSES)
def test_every_sum_is_right(lesson):
    sums = re.findall(r"(\d+(?: [+×] \d+)+) = (\d+)", all_words(lesson))
    assert sums
    for terms, total in sums:
        assert sum(prod(map(int, t.split("×"))) for t in terms.split("+")) == int(total), terms


@pytest.mark.parametrize("lesson", GUESSES)
def test_nothing_speaks_python_and_a_house_has_no_sides(lesson):
    wrong = r"\w=\S|[a-z]_[a-z]|No option|sides? of the (?:house|spinner)|sides? (?:is |are )?cover"
    assert not re.findall(wrong, all_words(lesson))


def test_muggins_does_not_lean_on_telephone():
    assert not re.findall(
        "Telephone|house|spinner", re.sub(r"Next: \S+ \S+|\(\S+\)", "", all_words(7))
    )


def test_the_russian_words_are_given():
    assert all(f"| {word} |" in prose(3) for word in ["костяшка", "дубль", "базар", "рыба"])
    assert "козёл" in prose(5)
    assert "дом" in prose(6)
    assert "яйца" in prose(17)


def test_the_numbers_in_classic():
    openers = [str(tile) for tile in CLASSIC.openers]
    fits, _deal, no_double, stuck, pairs = guesses(3)
    assert hand_size(CLASSIC, players=3) == hand_size(CLASSIC, players=4)
    assert_states(3, "7-tiles-for-two-else-5", len(full_set()), hand_size(CLASSIC))
    assert_states(3, "two-to-four-play", hand_size(CLASSIC, players=3))
    assert [str(move.tiles[0]) for move in fits.before.legal_moves] == [fits.answer]
    assert_states(3, "worked-ends", fits.after.ends["left"], fits.after.ends["right"])
    assert_states(3, "the-lowest-double-opens", *openers[:3], *openers[5:7])
    assert_states(3, "with-no-double-a-blank-opens", *openers[7:9], openers[12], 1, 2)
    assert no_double.answer == next(
        each for each in openers if Tile.parse(each) in no_double.before
    )
    assert sum(6 in each.tile for each in stuck.after.layout.laid) == 7
    assert stuck.after.result.blocked
    assert stuck.after.result.winner == pairs.after.result.winner == 0


def test_the_numbers_in_kozel():
    assert cost("0-0 2-1") == cost("2-1")
    assert_states(5, "losers-add-their-own-pips", hand_size(KOZEL), hand_size(KOZEL, players=3))
    assert_states(5, "worked-hand", *map(cost, ["1-0", "6-5", "2-1", "1-0 6-5 2-1"]))
    assert_states(5, "worked-heavy-tile", "6-6", cost("6-6"), "0-0", cost("0-0"))
    assert_states(5, "worked-opening", cost("0-0"), "6-6")
    assert_states(5, "a-lone-0-0-is-25", "0-0", cost("0-0"))
    assert_states(5, "0-0-is-0-in-a-fish", "0-0", 0)
    assert_states(5, "0-0-is-0-in-a-fish", "0-0", cost("0-0"))
    assert_states(5, "101-is-the-goat", KOZEL.target, KOZEL.target)
    assert_states(5, "7-tiles-in-pairs", hand_size(KOZEL, **PAIRS))


def test_the_goat_comes_with_the_very_last_round_of_its_sheet():
    sheet = guesses(5)[2]
    assert len(sheet.after.rounds) - len(sheet.before.rounds) == sheet.answer
    match = Match(KOZEL)
    for game in sheet.after.rounds:
        assert not match.is_over
        match = match.add(game)
    assert match.is_over


def test_the_numbers_in_telephone():
    line, house = "1-0, 2-1 left, 4-0 right", "5-5, 5-2 left"
    way = TELEPHONE.rounding
    counts = [
        count(TELEPHONE, f"{line}, {move}") for move in ("4-3 right", "5-4 right", "2-2 left")
    ]
    assert hand_size(TELEPHONE) == hand_size(TELEPHONE, **PAIRS)
    assert [rounded(past, way) for past in (1, 2, 3, 4)] == [0, 0, 5, 5]
    assert_states(6, "two-players-or-two-pairs-7-tiles", hand_size(TELEPHONE))
    assert_states(6, "worked-count", 2, 3, counts[0], "5-4", counts[1], "2-2", counts[2])
    assert_states(6, "a-lone-tile-counts-all-its-pips", "6-4", count(TELEPHONE, "6-4"))
    assert_states(6, "worked-house", "5-5", count(TELEPHONE, house))
    assert_states(6, "the-winner-collects-rounded", 22, rounded(22, way), 23, rounded(23, way))
    assert_states(6, "1-and-2-make-0", 1, 2, rounded(2, way), 3, rounded(3, way))
    assert_states(6, "worked-rounding", 22, rounded(22, "up"), rounded(22, way))
    assert_states(6, "225-wins", *[TELEPHONE.target] * 2)


def test_the_numbers_in_muggins():
    line = "1-1, 4-1 left, 2-1 right"
    at_an_end = {tile.pips if tile.is_double else half for tile in full_set() for half in tile}
    most = max(a + b for a, b in permutations(at_an_end, 2))
    openings = guesses(7)[1]
    assert [each for each in openings.choices if count(MUGGINS, each) % 5 == 0] == [openings.answer]
    assert_states(7, "the-opening-tile-scores", hand_size(MUGGINS), hand_size(MUGGINS, players=3))
    assert_states(7, "20-is-the-most-in-muggins", *range(5, most + 1, 5))
    counts = count(MUGGINS, line), "4-3", count(MUGGINS, f"{line}, 4-3 left")
    assert_states(7, "a-line-one-tile-a-turn", *counts)
    assert_states(7, "worked-rounding", 7, rounded(7, "nearest"), rounded(7, MUGGINS.rounding))
    assert_states(7, "200-wins", *[MUGGINS.target] * 2)


def test_the_prizes_in_muggins():
    groups = groupby(range(1, 18), key=lambda pips: rounded(pips, MUGGINS.rounding))
    spans = {prize: list(pips) for prize, pips in groups}
    rows = [[*sorted({pips[0], pips[-1]}), prize] for prize, pips in spans.items()]
    assert_states(
        7, "below-ten-up", *(each for row in rows for each in row), 0, rounded(0, MUGGINS.rounding)
    )


def test_muggins_names_every_opening_that_scores():
    scoring = {tile for tile in full_set() if tile.pips in (5, 10)}
    named = offered(7)["scoring-openings"].after.rpartition(":")[2]
    assert {Tile.parse(word.strip(",.")) for word in named.split() if "-" in word} == scoring


def test_the_other_player_wins_when_the_highest_double_opens():
    pair = CLASSIC, CLASSIC.replace(opening="highest-double")
    seed = seed_after("highest_first")
    assert guesses(8)[0].before.hands == next(played(CLASSIC, seed)).line[0].hands
    assert first_parting(pair, seed).moves == 1
    assert {next(played(rules, seed)).line[-1].result.winner for rules in pair} == {0, 1}


def test_the_two_fish_part_at_the_very_last_move():
    pair, seed = (BLOCK, BLOCK.replace(blocked_by="tiles")), seed_after("blocked_by")
    one, other = (next(played(rules, seed)).line[-1] for rules in pair)
    assert guesses(8)[1].before.hands == next(played(BLOCK, seed)).line[0].hands
    assert one.history == other.history
    assert {one.result.winner, other.result.winner} == {0, 1}


def test_the_experiment_that_is_suggested_shows_something():
    seed = seed_after("HouseRules(KOZEL")
    assert first_parting((KOZEL, KOZEL.replace(winner_opens=True)), seed).round == 1


def test_block_often_ends_in_a_fish():
    fish = sum(next(played(BLOCK, seed)).line[-1].result.blocked for seed in range(100))
    assert fish > 40


def test_the_biggest_scores():
    def most(ends):
        # Each end shows one half of a tile or both halves of a double, and no tile is used twice.
        tips = {(n, n): 2 * n for n in range(7)} | {(n, k): n for n in range(7) for k in "abcd"}
        counts = map(sum, combinations(tips.values(), ends))
        return max(count for count in counts if count % 5 == 0)

    assert_states(8, "35-is-the-most", most(2))
    assert_states(8, "worked-most", 12, 10, 8, 5, most(4))
    game = Round.from_hands(MUGGINS, ["4-4 1-0", "6-1"], table="6-6, 6-4 right").play("4-4 right")
    assert game.scores[0] == 20


def test_the_numbers_in_house_rules():
    way = ALL_FIVES.rounding
    assert_states(8, "the-nearest-five", 2, rounded(2, way), 7, rounded(7, way))
    assert_states(8, "block-deals-7-each", BLOCK.hand_size)
    assert_states(8, "worked-hands", "9-9", len(full_set(9)), 4, 13, 52, len(full_set(9)) - 52)
    assert_states(8, "rounding", 21, rounded(21, "nearest"), 21, rounded(21, "up"))
    assert_states(8, "all-fives-target", ALL_FIVES.target)
    assert first_parting((CLASSIC.replace(draw=False), BLOCK), 1) is None


def test_the_numbers_at_a_real_table():
    rules, (small, wiped, eggs, doubles) = COURTYARD_KOZEL, guesses(17)
    assert_states(17, "13-to-open", rules.hand_size, rules.open_at)
    assert_states(17, "small-losses-add-up", rules.open_at, rules.open_at)
    says(17, "ask-first", rules.target, rules.open_at)
    assert [game.scores[1] for game in small.after.rounds] == [5, 6, 4]
    assert [game.scores[1] for game in wiped.after.rounds] == [12, 0, 3]
    assert wiped.after.remembered[1] == 3
    assert (eggs.after.rounds[0].result.weights, eggs.after.rounds[1].scores) == ((8, 8), (0, 2))
    assert rules.redeal_at == 5
    assert re.findall(r"[\d,]{3,}", doubles.because) == ["1,184,040", f"{4410 + 147 + 1:,}"]


def test_the_disputed_fish_is_the_one_of_the_argument():
    dispute, argued = run(17, "settle-it")["dispute"], offered(17)["who-was-right"].scene.game
    assert (dispute.hands, dispute.layout) == (argued.hands, argued.layout)


def test_the_numbers_round_the_world():
    _prize, _all, jamaica, best, _book, too_many = guesses(18)
    rules = FIVES_AND_THREES
    assert_states(18, "two-pairs-and-6-6-opens", 28, PARTNERSHIP.hand_size, PARTNERSHIP.openers[0])
    assert_states(18, "100-wins", *[PARTNERSHIP.target] * 2)
    assert jamaica.after.hands == offered(18)["lighter-pair"].scene.game.hands
    scored = [each for count in (6, 10) for each in (count, fives_and_threes(count))]
    assert_states(18, "a-point-a-three-or-five", *scored, 7)
    assert [*map(fives_and_threes, map(int, best.choices))] == [4, 8, 6, 4]
    assert_states(18, "the-pub-deal", hand_size(rules), hand_size(rules, players=3))
    assert_states(18, "going-out-adds-1", rules.out_bonus)
    assert_states(18, "exactly-61-wins", *[rules.target] * 3)
    assert too_many.after.count.total == 12


def test_squaremans_game_scores_as_his_book_says():
    points = [step.points for step in run(18, "an-old-book")["book"].history]
    assert points == [4, 8, 6, 2, 3, 2]
    assert_states(18, "squaremans-example", *points)
