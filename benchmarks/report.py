"""`domino report` on 300 pupils against 30, each of whom has tried every challenge.

Each run reads a zip as Moodle lays it out, matches it with a class list, and writes the page.
"""

import contextlib
import io
import random
import statistics
import tempfile
import time
import zipfile
from itertools import product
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
FIRST = ["Ada", "Boris", "Cleo", "Esme", "Farid", "Greta", "Hugo", "Imani", "Jonas", "Kira"]
STARTS, ENDS = ("Ash", "Brook", "Fen", "Hart", "Mar", "Oak"), ("by", "ley", "ton", "well", "wood")
LAST = [start + end for start in STARTS for end in ENDS]


def work(idea, rng):
    done, wrong, looked = stars.Work(idea), rng.randrange(3), rng.random() < 0.2
    for event in [{"wrong": 1, "slip": "a double counted once"}] * wrong:
        done.add(event, practice=False)
    done.add({"solutions": looked, "stars": 1 if looked else 2 if wrong else 3}, practice=False)
    return done


def hand_in(folder, pupils):
    """The words of a command for a class of this size, in which one in ten hands in nothing."""
    rng, packed, names = random.Random(1), folder / f"{pupils}.zip", folder / f"{pupils}.txt"
    listed = rng.sample(list(product(FIRST, LAST)), pupils)
    names.write_text("".join(f"{first} {last}\n" for first, last in listed), "utf-8")
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, (first, last) in enumerate(listed[pupils // 10 :]):
            works = {key: work(idea, rng) for key, idea in LEVELS.items()}
            text = stars.dumps(stars.Register([stars.Learner(str(number), first.lower(), works)]))
            own = f"{first} {last}_{number}_assignsubmission_file_"
            archive.writestr(f"{own}/domino-stars-{first}.json", text)
            archive.writestr(f"{own}/photo.jpg", rng.randbytes(100_000))
    return ["report", str(packed), "--names", str(names)]


def seconds(words):
    start = time.process_time()
    with contextlib.redirect_stdout(io.StringIO()):
        assert main(words) == 0
    return time.process_time() - start


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        classes = [hand_in(Path(scratch), pupils) for pupils in (30, 300)]
        runs = [[seconds(words) for words in classes] for _ in range(5)]
    small, large = map(statistics.median, zip(*runs, strict=True))
    print(f"{len(LEVELS)} challenges each. 30 pupils: {small:.2f} s. 300 pupils: {large:.2f} s.")
    print(f"Ten times the pupils takes {large / small:.1f} times as long.")
