"""Goals, quantities and marks say nothing in English but the phrases that authors type."""

import re
from dataclasses import replace
from importlib import import_module

import pytest

from domino import KOZEL, MUGGINS, TELEPHONE, DominoError, Hand, Round
from domino.challenges.attempt import Attempt, solution
from domino.challenges.language.facts import TOPICS, quantity, work_out
from domino.challenges.language.goals import goal
from domino.challenges.model import Challenge
from domino.challenges.proof import prove
from domino.challenges.scene import Scene
from domino.text import translated
from tests.challenges.making import make
from tests.language.pseudo import english

for topic in TOPICS:
    import_module(f"domino.challenges.language.quantities.{topic}")

GAPS = {"N": "3", "X": "0.5", "NUMBERS": "4 4", "RANGE": "at most 2", "SEAT": "B", "END": "left"}
GAPS |= {"TILE": "6-4", "TILES": "2-1", "MOVE": "6-4 left", "WORD": "set", "TEXT": "doubles"}
OWN_WORDS = {"with TEXT": "with a 6", "simulated WORD": "simulated fish", "rule WORD": "rule draw"}
OWN_WORDS |= {"without TEXT": "without a 3", "has TEXT": "has a 3", "mean WORD": "mean draws"}


def example(pattern):
    """A phrase of this pattern."""
    phrase = re.sub(r"\[.*?\]", "", pattern).replace("playable with TEXT", "playable with draw=3")
    for gap, words in OWN_WORDS.items():
        phrase = phrase.replace(gap, words)
    return re.sub("[A-Z]+", lambda gap: GAPS[gap[0]], phrase)


def scene(rules, moves):
    game = Round.deal(rules, 3)
    while not game.is_over and len(game.history) < moves:
        game = game.play(game.legal_moves[0])
    return replace(Scene.of(game), sheet=((10, 95),), tiles=Hand("2-1 3-2 3-3"))


SCENES = [scene(TELEPHONE, 4), scene(MUGGINS, 99), scene(KOZEL, 99)]


@pytest.mark.parametrize("pattern", quantity.meanings())
def test_a_quantity(pattern):
    said = [quantity.meanings()[pattern]]
    for each in SCENES[: 1 if "simulated" in pattern else None]:
        try:
            fact = work_out(example(pattern), each)
        except DominoError as error:
            said.append(error)
            continue
        said += [fact.working, fact.method, "" if type(fact.value) is str else fact.said(each)]
        said += [f"{translated(slip.id)} {slip.why}" for slip in fact.slips]
    assert english(" ".join(map(str, said)), "draw") == []


@pytest.mark.parametrize("pattern", [*goal.meanings(), "score RANGE", "most points", "count is N"])
def test_a_goal(pattern):
    blank = dict.fromkeys(("id", "title", "idea", "task"), "")
    challenge = Challenge(**blank, kind="move", scene=SCENES[0], goal=(example(pattern),))
    said = [goal.meanings().get(pattern, "")]
    try:
        said += [Attempt(challenge).play(move).text for move in SCENES[0].game.legal_moves]
        said.append(solution(challenge).text)
        prove(challenge)
    except DominoError as error:
        said.append(re.sub("left|right|up|down", "", str(error)))  # moves as authors type them
    assert english(" ".join(said)) == []


def test_typed_numbers():
    challenge = make('ask = "share 1 of 3" | answer = "1/3"')
    typed = ("", "?", "1/0", "0.1", "0.9", "0.3", "33", "7", "67", "1:2", "2/3", "1/3")
    said = [Attempt(challenge).answer(text).text for text in typed]
    assert english(" ".join([*said, solution(challenge).text])) == []


def test_choices_and_an_illegal_move():
    choices = [f'{{ text = "{n}", why = "!", right = {n < 3} }}'.lower() for n in (1, 2, 3)]
    choice = make(f'pick = "all" | choices = [{", ".join(choices)}]', "choice")
    moves = 'hands = ["1-1 6-4 3-2", "3-1 5-2"] | moves = "1-1, 3-1 right, 6-4 right"'
    spot = make(f"{moves} | answer = 3", "spot")
    said = [Attempt(choice).choose(picked) for picked in ([], [0], [2], [0, 1])]
    said += [Attempt(spot).spot(2), Attempt(spot).spot(3), solution(choice), solution(spot)]
    assert english(" ".join(feedback.text for feedback in said)) == []
