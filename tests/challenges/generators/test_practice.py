"""Practice, with its answers worked out again by hand from each position."""

import re
from itertools import islice

import pytest

from domino import CLASSIC, KOZEL, MUGGINS, TELEPHONE, DominoError, Tile
from domino.challenges.generators.practice import TOPICS, questions
from domino.challenges.proof import prove
from domino.engine.presets import PRESETS
from tests.challenges.generators import by_hand

GAMES = [*PRESETS.values(), KOZEL.replace(players=4, teams=True), MUGGINS.replace(players=3)]


def solved(challenge):
    """The right choices, or the right number."""
    scene, game = challenge.scene, challenge.scene.rules.name
    if challenge.id == "hand":
        return by_hand.worth(str(scene.tiles), game)
    if challenge.id == "rounding":
        return by_hand.rounded(int(re.search(r"\d+", challenge.task)[0]), game)
    table = ", ".join(f"{tile} {end}" for tile, end in scene.game.layout.placements)
    hands = dict(zip("ABCD", map(str, scene.game.hands), strict=False))
    if challenge.id == "count":
        return by_hand.count(table)
    if challenge.id == "settlement":
        side = re.findall(r"\b[A-D]\b", challenge.task)
        return by_hand.settled(hands, side, game)
    if challenge.id == "fits":
        hand, has_house = hands["ABCD"[scene.you]], game in ("Telephone", "All Fives")
        return [f"{a}-{b}" for a, b in by_hand.fitting(table, hand, has_house)]
    if challenge.id == "opener":
        return [by_hand.opener(hands)]
    if len(hands) == 4:
        hands = {f"{a} and {b}": f"{hands[a]} {hands[b]}" for a, b in ("AC", "BD")}
    return [by_hand.lightest(hands, "tiles" if game == "Picture dominoes" else "pips")]


@pytest.mark.parametrize("rules", [None, *GAMES], ids=str)
def test_every_answer_is_right_and_is_the_one_that_marking_wants(rules):
    made = list(islice(questions(rules=rules, seed=3), 70))
    for challenge in made:
        right = [choice.text for choice in challenge.choices if choice.right]
        assert (right or int(challenge.answer)) == solved(challenge)
        prove(challenge)
        assert challenge.hints
        assert not challenge.is_stated
    assert rules or {each.id for each in made} == set(TOPICS)


def test_a_seed_repeats_and_another_differs():
    first, again, other = (list(islice(questions(seed=seed), 14)) for seed in (1, 1, 2))
    assert first == again != other


def test_the_lone_blank_comes_up():
    assert (Tile(0, 0),) in [each.scene.tiles for each in islice(questions("hand", seed=1), 100)]


def test_rules_that_never_lead_to_a_question_say_so():
    with pytest.raises(DominoError, match="hardly ever lead to a question on 'fits'"):
        next(questions("fits", rules=CLASSIC.replace(highest=9, hand_size=27), seed=1))


def test_a_topic_must_suit_the_game():
    assert next(questions(["Count"], rules=TELEPHONE)).scene.rules == TELEPHONE
    with pytest.raises(DominoError, match="plays no part in this Classic"):
        questions(["count"], rules=CLASSIC)
    with pytest.raises(DominoError, match="Try opener, fits"):
        questions(["juggling"])
