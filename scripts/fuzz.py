"""Fuzz one of our readers for some seconds. It must give a value or a sentence, and soon.

    pip install --target /tmp/atheris atheris
    PYTHONPATH=/tmp/atheris .venv/bin/python scripts/fuzz.py games 60 /tmp/fuzz

Each different failure is printed once, and its input is left in the folder.
"""

import argparse
import contextlib
import io
import random
import re
import signal
import sys
import traceback
from functools import partial
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["domino", "PIL" if "pictures" in sys.argv else "domino"]):
    import openpyxl
    from PIL import Image

    from domino import DominoError, Hand, Move, load, odds
    from domino.challenges import attempt, proof, reader
    from domino.challenges.language import numbers
    from domino.challenges.progress import stars
    from domino.course import folder
    from domino.course.report import handed_in, marks, page, pupils
    from domino.course.report import tables as spreadsheets
    from domino.course.sheets import class_list
    from domino.drawing import own_pictures
    from domino.storage import files, my_rules
    from domino.storage import games as saved
    from domino.widgets.editor import answers, faults
    from domino.widgets.editor import files as laid_out
    from domino.widgets.explore.export import as_csv
    from domino.widgets.keeper import file as sheets
    from domino.widgets.table.sitting import stored

    Image.init()

ROOT = Path(__file__).parents[1]
PATIENCE = 2  # seconds of processor time for one input
STRETCH = 90_000  # bytes: a slow pattern shows only in a long input
TOKEN = re.compile(rb"\w+|\s+|[\x80-\xff]+|.", re.DOTALL)
AWKWARD = [
    *("0", "-1", "1e999", "nan", "1.5", "1000000", "9" * 30, "9" * 5000, "0x" + "f" * 5000),
    *("true", "null", "[]", "{}", "[[1]]", '""', "2020-01-01", "\\ud800", "\0", "\n", "\t", "\r"),
    *("“", "”", "‘", "„", '"""', "\\", "²", "½", "٣", "İ", "\u2028", "\u200d", "🁣", "%", "/", " "),
]


def games(file):
    game = load(file)
    assert saved.loads(saved.dumps(game)) == game
    repr(game)


def tables(file):
    sitting = stored.read(file)
    for branch in (sitting.branch, *sitting.left):
        repr((branch.sheet, branch.scores, branch.callers))
    stored.write(sitting, file.with_name("again.json"))
    assert stored.read(file.with_name("again.json")) == sitting


def scores(file):
    pad = sheets.loads(files.read_text(file), file.name)
    repr((pad.rows, pad.totals))
    assert sheets.loads(sheets.dumps(pad), file.name) == pad


def positions(file):
    position = laid_out.read(file)
    if not faults.fault(position):
        answers.about_the_end(position)


def challenges(file):
    return reader.read_challenges(file).challenges


def proofs(file):
    for challenge in challenges(file):
        proof.prove(challenge)
        attempt.solution(challenge)


def progress(file):
    book = marks.Markbook(pupils.gathered([handed_in.read_paper(file.name, file.read_bytes())])[0])
    spreadsheets.as_csv(spreadsheets.pupil_rows(book) + spreadsheets.idea_rows(book))
    page.page(book, file.name, [])
    register = stars.loads(files.read_text(file))
    stars.loads(stars.dumps(register).encode().decode())


def record(file):
    mine, course = file.with_name("mine"), file.with_name("course")
    for place in (mine, course):
        place.mkdir(exist_ok=True)
    (course / "03-classic.ipynb").write_text("{}")
    for name in (folder.RECORD, "03-classic.ipynb"):
        (mine / name).write_bytes(file.read_bytes())
    folder.LearnersFolder(mine, course).update()


def pictures(file):
    with contextlib.suppress(DominoError):
        own_pictures.typed_pictures(file.read_bytes().decode(errors="replace"))
    own_pictures.from_image(file.read_bytes(), "cat.png")


def typed(*reads):
    """A reader that hands the file's text to each of some functions."""

    def read(file):
        for each in reads:
            with contextlib.suppress(DominoError):
                each(file.read_bytes().decode(errors="replace"))

    return read


def samples(pattern):
    return [file.read_bytes() for file in sorted(ROOT.glob(pattern))]


def one_by_one(pattern):
    """Each challenge of some files, as a file of its own."""
    split = (text.split(b"[[challenge]]") for text in samples(pattern))
    return [head + b"[[challenge]]" + each for head, *rest in split for each in rest]


def written(save, *how):
    save(stream := io.BytesIO(), *how)
    return stream.getvalue()


def photo(kind):
    """A small image, with the notes that a camera adds: its make, and which way up it was."""
    notes = Image.Exif()
    notes.update({0x010F: "Camera", 0x0112: 6, 0x011A: 72.0})
    return written(partial(Image.new("RGB", (9, 7), "red").save, exif=notes), kind)


def texts(*some):
    return [text.encode() for text in some]


DOUBLES = odds.doubles()
LESSONS = one_by_one("lessons/challenges/*.toml")
READERS = {
    "games": (games, samples("tests/samples/*-v?.toml")),
    "tables": (tables, samples("tests/samples/table-*.json")),
    "scores": (scores, samples("tests/samples/scores-*.json")),
    "positions": (positions, samples("tests/samples/position-*.json")),
    "rules": (my_rules.read, samples("tests/samples/my-rules-*.json")),
    "challenges": (challenges, LESSONS),
    "proofs": (proofs, LESSONS),
    "progress": (progress, samples("tests/samples/progress-*.json")),
    "record": (
        record,
        samples("tests/samples/lessons-record-*.json")
        + texts('{"cells": [{"cell_type": "code", "source": ["1"], "attachments": {}}]}'),
    ),
    "classes": (
        class_list.read_names,
        texts("Class 7B\n1. Ada\n2. Пётр", 'sep=;\nFirst name;Surname\nAda;"King"\nTotal;1')
        + texts("1,Ada,King,7B\n2,Tom,Day,7B", "Name\nKing, Ada", "Ada\tTom\tLi|Bo")
        + [written(openpyxl.Workbook().save)],
    ),
    "tallies": (
        typed(lambda text: as_csv(DOUBLES.observed(text))),
        texts("0: 1, 1: 3", "Doubles,Tally,Count,%\n0,|,1,25%\n1,|||,3,75%\nTotal,,4", "0 1 1 2")
        + texts("Class 7\nGroup\t0\t1\t2\nRed\t1\t1.2E+03\t3", "Name;Result\nAda;1\nTom;2"),
    ),
    "notation": (
        typed(Hand, Move.parse),
        texts("6-5 left + [3|3] up", "draw, pass", "(5:6); 1/2 🁣"),
    ),
    "numbers": (
        typed(lambda text: [numbers.gives(text, value) for value in (15, 0.389)]),
        texts("about 38.9%", "1 in 345", "1,184,040 hands", "2 ½", "-1.5e-3", "±3 per cent"),
    ),
    "pictures": (
        pictures,
        [photo(kind) for kind in own_pictures.FORMATS] + texts("🦊🐙 owl, 👩‍🚀🇫🇷"),
    ),
}


class TooSlow(BaseException):
    pass


def give_up(*_):
    raise TooSlow


def fuzz(name, seconds, work):
    read, seeds = READERS[name]
    corpus, file, seen = work / name, work / "input.txt", set()
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds):
        (corpus / f"seed-{number}").write_bytes(seed)
    words = sorted({word for seed in seeds for word in TOKEN.findall(seed)})
    lines = sorted({line for seed in seeds for line in seed.splitlines(keepends=True)})

    def mutate(data, most, seed):
        """Change bytes, or a whole word or line, which more often leaves the rest readable."""
        rng = random.Random(seed)
        parts, pool = rng.choice(
            [(TOKEN.findall(data), pool) for pool in (words, texts(*AWKWARD))]
            + [(data.splitlines(keepends=True), lines), ([], [])]
        )
        if not parts:
            return atheris.Mutate(data, most)
        at = rng.randrange(len(parts))
        parts[at : at + rng.choice([0, 1, 1])] = [rng.choice(pool)]
        return b"".join(parts)[:most]

    def try_input(data):
        file.write_bytes(data)
        signal.setitimer(signal.ITIMER_VIRTUAL, PATIENCE)
        try:
            with contextlib.suppress(DominoError):
                read(file)
        except (Exception, TooSlow) as error:
            ours = [
                at for at in traceback.extract_tb(error.__traceback__) if "domino" in at.filename
            ]
            place = f"{Path(ours[-1].filename).stem}-{ours[-1].lineno}" if ours else "check"
            if (finding := f"{name}-{type(error).__name__}-{place}") not in seen:
                seen.add(finding)
                (work / finding).write_bytes(data)
                print(f"Found {finding}: {str(error)[:200]!a}", flush=True)
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)

    def try_short_and_long(data):
        try_input(data)
        rng = random.Random(data)
        if rng.random() < 0.005 and (parts := TOKEN.findall(data)):
            at = rng.randrange(len(parts))
            piece = b"".join(parts[at : at + rng.randint(1, 3)])
            try_input(b"".join([*parts[:at], piece * (STRETCH // len(piece)), *parts[at:]]))

    signal.signal(signal.SIGVTALRM, give_up)
    flags = [f"-max_total_time={seconds}", "-max_len=12000", f"-artifact_prefix={work}/"]
    flags += ["-verbosity=0", "-print_final_stats=1", str(corpus)]
    atheris.Setup([sys.argv[0], *flags], try_short_and_long, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("reader", choices=READERS)
    parser.add_argument("seconds", type=int)
    parser.add_argument("folder", type=Path, help="for the inputs that it tries and finds")
    args = parser.parse_args()
    fuzz(args.reader, args.seconds, args.folder)
