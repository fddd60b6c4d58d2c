from itertools import islice

import pytest

from domino import CLASSIC, KOZEL, MUGGINS, TELEPHONE, DominoError, Tile
from domino.challenges.generators.practice import TOPICS, questions
from domino.challenges.proof import prove
from domino.engine.presets import PRESETS

GAMES = [*PRESETS.values(), KOZEL.replace(players=4, teams=True), MUGGINS.replace(players=3)]


@pytest.mark.parametrize("rules", [None, *GAMES], ids=str)
def test_every_question_is_proved(rules):
    made = list(islice(questions(rules=rules, seed=3), 42))
    for challenge in made:
        prove(challenge)
        assert challenge.hints
        assert not challenge.is_stated
    assert rules or {each.id for each in made} == set(TOPICS)


def test_a_seed_repeats_and_another_differs():
    first, again, other = (list(islice(questions(seed=seed), 14)) for seed in (1, 1, 2))
    assert first == again != other


def test_hands_are_worth_their_pips_but_for_the_lone_blank():
    made = list(islice(questions(["hand"], seed=1), 100))
    assert (Tile(0, 0),) in [each.scene.tiles for each in made]
    for each in made:
        assert int(each.answer) == (sum(map(sum, each.scene.tiles)) or 25)


def test_a_topic_must_suit_the_game():
    assert next(questions(["Count"], rules=TELEPHONE)).scene.rules == TELEPHONE
    with pytest.raises(DominoError, match="plays no part in this Classic"):
        questions(["count"], rules=CLASSIC)
    with pytest.raises(DominoError, match="Try opener, fits"):
        questions(["juggling"])
