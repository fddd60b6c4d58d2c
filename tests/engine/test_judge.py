import random
import re
from itertools import combinations

import pytest

from domino import ALL_FIVES, BLOCK, CLASSIC, MUGGINS, TELEPHONE, IllegalMove, Round
from domino.engine import sentences
from domino.engine.presets import PICTURES

CROSS = "6-6, 6-1 left, 6-2 right, 6-3 up, 6-4 down"


def at(table, hand, rules=CLASSIC, boneyard="", other="6-0 5-0"):
    return Round.from_hands(rules, [hand, other], boneyard, table=table)


MISTAKES = [
    (at("", "1-1 6-6"), "6-6", "wrong-opening", "Open with 1-1"),
    (at("", "0-0 6-6"), "0-0", "wrong-opening", "the blank comes last"),
    (at("", "1-1 6-6"), "1-1 left", "no-ends-yet", "Open with 1-1"),
    (at("", "1-1 6-6"), "pass", "pass-while-tile-fits", "Open with 1-1"),
    (at("6-1", "5-5 3-1"), "5-5 right", "no-match", "5-5 has no 1, and the right end shows 1"),
    (at("6-1", "5-5 3-1"), "5-5", "no-match", "no 6 or 1, so it fits none of the ends. Your 3-1"),
    (at("6-1", "5-5 3-1"), "3-1 left", "no-match", "would fit the right end"),
    (at("6-2, 2-1", "6-1"), "6-1", "which-end", "left or right"),
    (at("6-1", "3-1"), "6-0 left", "not-in-hand", "Your 3-1 would fit"),
    (at("6-1", "3-1"), "7-1", "no-such-tile", "highest tile is 6-6"),
    (at("6-1", "3-1"), "3-1 up", "no-such-end", "right end"),
    (at("6-6, 6-1 left", "6-2", TELEPHONE), "6-2 up", "arm-not-open", "both flanks"),
    (at("6-1", "6-2", TELEPHONE), "6-2 down", "arm-not-open", "no double"),
    (at("6-1", "3-1", boneyard="4-4"), "draw", "draw-while-tile-fits", "Your 3-1 would fit"),
    (at("6-1", "3-1"), "pass", "pass-while-tile-fits", "Your 3-1 would fit"),
    (at("6-1", "3-3", boneyard="4-4"), "pass", "must-draw", "so draw"),
    (at("6-1", "3-3"), "draw", "boneyard-empty", "so pass"),
    (at("6-1", "3-3", BLOCK, "4-4"), "draw", "no-drawing", "so pass"),
    (at("6-1", "6-6 1-1"), "6-6 left + 1-1 right", "one-tile-a-turn", "on its own: 6-6 or 1-1"),
    (at(CROSS, "1-1 2-2", ALL_FIVES), "1-1 + 2-2", "one-tile-a-turn", "on its own: 1-1 or 2-2"),
    (at(CROSS, "1-1 5-2", TELEPHONE), "1-1 + 5-2", "only-doubles", "5-2 is not a double"),
    (at("6-1", "6-6 1-1", TELEPHONE), "6-6 + 1-1", "no-house-yet", "on its own: 6-6 or 1-1"),
    (at(CROSS, "1-1 2-2", TELEPHONE), "1-1 left + 1-1 up", "same-tile-twice", "only one 1-1"),
    (at(CROSS, "1-1 2-2", TELEPHONE), "1-1 left + 2-2 left", "no-match", "fit the right end"),
    (at("6-1", "3-1").play("3-1"), "6-0", "round-over", "Deal a new round"),
]


@pytest.mark.parametrize(("game", "move", "rule", "words"), MISTAKES)
def test_each_mistake_has_its_rule_and_says_what_would_work(game, move, rule, words):
    verdict = game.check(move)
    assert (verdict.legal, verdict.rule) == (False, rule)
    assert words in str(verdict)
    with pytest.raises(IllegalMove) as raised:
        game.play(move)
    assert str(raised.value) == str(verdict)
    assert raised.value._render_traceback_() == [str(verdict)]


def test_every_rule_of_a_move_is_tried_above():
    tried = {rule for _, _, rule, _ in MISTAKES} | set(sentences.TOLD)
    others = {"not-your-turn", "no-calls", "nothing-to-call", "own-points"}
    assert {key.partition("/")[0] for key in sentences.VERDICTS} == tried | others


def test_a_seat_cannot_move_out_of_turn():
    view = at("6-1", "3-1").view(1)
    assert (view.legal_moves, view.check("6-0 left").rule) == ((), "not-your-turn")


def test_a_refusal_does_not_say_where_a_hidden_tile_is():
    held, buried = at("6-1", "3-1", other="6-2"), at("6-1", "3-1", boneyard="6-2", other="6-3")
    assert str(held.check("6-2")) == str(buried.check("6-2"))


def test_the_end_may_be_left_out_only_where_it_makes_no_difference():
    table = "3-3, 3-1 right, 1-2 right, 2-3 right"  # both ends show 3, and the left is a double
    assert at(table, "5-3").check("5-3").legal
    assert at(table, "5-3", MUGGINS).check("5-3").rule == "which-end"
    assert list(map(str, at(table, "5-3").legal_moves)) == ["5-3 left", "5-3 right"]


def test_any_two_three_or_four_doubles_may_go_together():
    game = at(CROSS, "1-1 2-2 3-3 4-4 5-5", TELEPHONE, other="1-0")
    assert sorted(len(move.tiles) for move in game.legal_moves) == [1] * 4 + [2] * 6 + [3] * 4 + [4]
    after = game.play("4-4 down + 1-1 left + 3-3 up + 2-2 right")
    assert (after.count.total, after.scores, after.turn) == (20, (20, 0), 1)


def test_doubles_together_are_counted_once_after_the_last():
    game = at("5-5, 5-1 left, 5-3 right", "1-1 3-3 6-6", TELEPHONE)
    assert (game.play("1-1").scores, game.play("1-1 + 3-3").scores) == ((5, 0), (0, 0))


def test_pictures_are_explained_by_name_with_no_numbers():
    game = at("1-1", "2-2 3-1", PICTURES)
    assert str(game.check("2-2 left")) == (
        "The tile dog-dog has no cat, and the left end shows cat. Your frog-cat would fit."
    )


def test_a_tile_refused_beside_a_double_is_not_said_to_fit():
    assert str(at("4-4, 4-2 right, 4-3 left", "3-3 6-2", TELEPHONE).check("3-3 + 6-2")) == (
        "Only doubles may be laid together, and 6-2 is not a double. "
        "Lay one tile on its own: 3-3 or 6-2."
    )


def tries(game):
    hand, ends = game.hands[game.turn], ("", "left", "right", "up", "down")
    yield from ("draw", "pass", *(f"{tile} {end}" for tile in hand for end in ends))
    yield from (f"{one} + {other}" for one, other in combinations(hand[:6], 2))


@pytest.mark.parametrize("rules", [CLASSIC, BLOCK, MUGGINS, TELEPHONE, ALL_FIVES], ids=str)
def test_what_a_refusal_advises_can_be_done_and_is_not_what_was_refused(rules):
    rng, advised = random.Random(1), 0
    for seed in range(3):
        game = Round.deal(rules, seed)
        while not game.is_over:
            hand, ends = game.hands[game.turn], game.ends
            fitting = {str(tile) for tile in hand if set(tile) & set(ends.values())}
            for move in tries(game):
                text = "" if game.check(move) else str(game.check(move))
                if found := re.search(r"(\d)-(\d) has no ([\d, or]+)", text):
                    assert not {found[1], found[2]} & set(found[3]), text
                if found := re.search(r"Your (.*) would fit", text):
                    assert set(re.findall(r"\d-\d", found[1])) == fitting, text
                    assert str(game.check(move).tile) not in fitting, text
                elif found := re.search(r"on its own: (.*)", text):
                    assert set(re.findall(r"\d-\d", found[1])) == fitting, text
                elif found := re.search(r"It would fit the (.*) end", text):
                    for end in re.split(", | or ", found[1]):
                        game.play(f"{game.check(move).tile} {end}")
                elif found := re.search(r"(?:Open with|so) (\d-\d|draw|pass)", text):
                    game.play(found[1])
                advised += bool(found)
            game = game.play(rng.choice(game.legal_moves))
    assert advised > 100
