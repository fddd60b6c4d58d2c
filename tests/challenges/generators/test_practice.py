"""Practice, with its answers worked out again by hand from each position."""

import re
from fractions import Fraction
from itertools import islice

import pytest

from domino import CLASSIC, KOZEL, MUGGINS, TELEPHONE, DominoError, Tile
from domino.challenges.attempt import Attempt, solution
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
    assert rules or {each.id for each in made} == set(TOPICS) - {"bonds", "probability"}
    assert not {each.id for each in made} & {"bonds", "probability"}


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
    with pytest.raises(DominoError, match="'bonds' plays no part in this Kozel"):
        questions(["bonds"], rules=KOZEL)
    with pytest.raises(DominoError, match="Try opener, fits"):
        questions(["juggling"])


def dots(card):
    return sum(map(int, card.split("-")))


def test_number_bonds():
    made = list(islice(questions("bonds", seed=1), 200))
    for challenge in made:
        picture, cards = " ".join(challenge.picture.terms), [c.text for c in challenge.choices]
        if picture in ("most", "fewest"):
            right = [(max if picture == "most" else min)(cards, key=dots)]
        else:
            filled = {card: re.sub(r"\?(-\?)?", card, picture).split(" = ") for card in cards}
            right = [c for c, (a, b) in filled.items() if dots(a.replace(" + ", "-")) == int(b)]
        assert [choice.text for choice in challenge.choices if choice.right] == right
        assert len(set(map(dots, cards))) == 3 and len(right) == 1
        prove(challenge)
        said = [Attempt(challenge).choose([at]).text for at in range(3)]
        told = " ".join([challenge.task, *challenge.hints, *said, solution(challenge).text])
        assert challenge.hints and not re.search(r"\d-\d", told)
        for one, other, total in re.findall(r"(\d+) and (\d+) make (\d+)", told):
            assert int(one) + int(other) == int(total)
    assert len({re.sub(r"\d+", "", each.task) for each in made}) == 6
    assert {[c.right for c in each.choices].index(True) for each in made} == {0, 1, 2}


def probable(task, pile):
    """The answer to a task, by going through the outcomes."""
    back = "put it back" in task
    if "outcomes" in task:
        return sum(back or one != other for one in pile for other in pile)
    if task.startswith("Take a tile"):
        return by_hand.two_draws(task, [one == other for one, other in pile], back)
    event = re.search(r"it (is|has) [^.?]*", task)[0]
    chance = Fraction(sum(by_hand.happens(event, tile) for tile in pile), len(pile))
    if "How likely" in task:
        named = {0: "impossible", 0.5: "an even chance", 1: "certain"}
        return named.get(chance, "likely" if chance > 0.5 else "unlikely")
    times = re.search(r"(\d+) times", task)
    return 1 - chance if "do not lose" in task else chance * int(times[1]) if times else chance


def test_probability():
    made = list(islice(questions("probability", seed=1), 210))
    for challenge in made:
        right = probable(challenge.task, by_hand.tiles(str(challenge.scene.tiles)) or by_hand.SET)
        if challenge.choices:
            assert [choice.text for choice in challenge.choices if choice.right] == [right]
        else:
            assert Attempt(challenge).answer(str(right)).mark == "right"
            assert Fraction(challenge.answer) == right
        prove(challenge)
        assert challenge.hints and solution(challenge).text
    assert len({each.ask.split(" with ")[0].split(" give")[0][:18] for each in made}) >= 5
