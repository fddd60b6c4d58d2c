"""`domino report` on 300 pupils against 30, each of whom has tried every challenge."""

import contextlib
import io
import random
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

from domino.challenges.progress import stars
from domino.challenges.reader import read_challenges
from domino.challenges.syllabus import LESSONS
from domino.course.cli import main

LEVELS = {
    f"{book.name}/{each.id}": each.idea
    for book in map(read_challenges, LESSONS)
    for each in book.challenges
}


def hand_in(folder, pupils):
    rng = random.Random(1)
    folder.mkdir()
    for number in range(pupils):
        learner = stars.Learner(str(number), f"Pupil {number}")
        for key, idea in LEVELS.items():
            wrong = rng.randrange(3)
            slips = Counter({"a double counted once": wrong})
            learner.challenges[key] = stars.Work(
                idea, 3 - wrong, 1, int(not wrong), wrong, slips=slips
            )
        (folder / f"{number}.json").write_text(stars.dumps(stars.Register([learner])), "utf-8")
    return folder


def seconds(folder):
    start = time.process_time()
    with contextlib.redirect_stdout(io.StringIO()):
        assert main(["report", str(folder)]) == 0
    return time.process_time() - start


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        folders = [hand_in(Path(scratch, str(pupils)), pupils) for pupils in (30, 300)]
        runs = [[seconds(folder) for folder in folders] for _ in range(5)]
    small, large = map(statistics.median, zip(*runs, strict=True))
    print(f"{len(LEVELS)} challenges each. 30 pupils: {small:.2f} s. 300 pupils: {large:.2f} s.")
    print(f"Ten times the pupils takes {large / small:.1f} times as long.")
