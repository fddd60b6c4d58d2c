"""Pupils' files, zips of them, and the report on either."""

import csv
import io
import zipfile

from domino.course.cli import main
from tests.challenges.making import SAMPLE

SAMPLES = SAMPLE.parent
ANYA = (SAMPLES / "progress-1.json").read_text(encoding="utf-8")


def pupil(name, id):
    return ANYA.replace("Аня", name).replace("5f1c0a9e7b3d2468", id)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", method) as packed:
        for name, content in files.items():
            packed.writestr(name, content)
    return stream.getvalue()


def report(source, capsys, files, *options):
    for name, content in files.items():
        (source / name).parent.mkdir(exist_ok=True)
        (source / name).write_bytes(content.encode() if isinstance(content, str) else content)
    status = main(["report", str(source), *options])
    printed = capsys.readouterr()
    return status, printed.out + printed.err


def rows(folder, name="domino-report.csv", delimiter=","):
    with (folder / name).open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream, delimiter=delimiter))
