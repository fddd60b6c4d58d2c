"""Print what a learner is told for each likely wrong answer, so that an author can read it all.

python scripts/print_reasons.py              # the course's challenges
python scripts/print_reasons.py 03 mine.toml
python scripts/print_reasons.py practice     # a few questions on each topic, in each game
"""

import sys
from collections.abc import Iterator
from itertools import islice

from domino.challenges.attempt import Attempt
from domino.challenges.generators.practice import questions, read_topics
from domino.challenges.marking import Feedback
from domino.challenges.model import Challenge
from domino.challenges.reader import read_challenges
from domino.challenges.syllabus import LESSONS
from domino.engine.moves import DRAW, PASS, single
from domino.engine.presets import PRESETS


def tries(challenge: Challenge) -> Iterator[tuple[object, Feedback]]:
    """Every choice, first move and foreseen number, and one number that nobody foresaw."""
    if challenge.kind == "number":
        slips = challenge.fact.slips if challenge.fact else ()
        foreseen = [text for text, _ in challenge.slips] + [str(slip.value) for slip in slips]
        for typed in dict.fromkeys([*foreseen, "9999"]):
            yield typed, Attempt(challenge).answer(typed)
    for at, choice in enumerate(challenge.choices):
        yield choice.text, Attempt(challenge).choose([at])
    for number, entry in enumerate(challenge.record, 1):
        yield entry.move, Attempt(challenge).spot(number)
    if challenge.kind in ("move", "plan"):
        scene = challenge.scene
        ends = [*scene.game.ends] or [None]
        laid = [single(tile, end) for tile in scene.game.hands[scene.you] for end in ends]
        for move in dict.fromkeys([*challenge.search.choices(scene.game), *laid, DRAW, PASS]):
            yield move, Attempt(challenge).play(move)


def show(challenge: Challenge) -> None:
    """A challenge, its position, and the reasons."""
    scene = challenge.scene
    print(f"\n{challenge.id} ({scene.rules.name}): {challenge.task}")
    if game := scene.round:
        table = ", ".join(map(str, game.layout.placements))
        print(f"  Table: {table}. Ends: {game.ends}. Hands: {' | '.join(map(str, game.hands))}.")
    for name, given in (("Tiles", scene.tiles), ("Sheet", scene.sheet)):
        if given:
            print(f"  {name}: {given}")
    for answer, feedback in tries(challenge):
        print(f"  [{feedback.mark}] {answer} → {feedback.text}")


def main(names: list[str]) -> None:
    """Print the reasons of the files named, or of practice."""
    if names == ["practice"]:
        for rules in PRESETS.values():
            for topic in read_topics((), rules):
                for challenge in islice(questions(topic, rules=rules, seed=1), 3):
                    show(challenge)
        return
    for name in names or LESSONS:
        for challenge in read_challenges(name).challenges:
            show(challenge)


if __name__ == "__main__":
    main(sys.argv[1:])
