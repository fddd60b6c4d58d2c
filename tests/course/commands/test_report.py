import codecs
import csv

import pytest

from domino.course.cli import main
from tests.challenges.making import SAMPLE

ANYA = SAMPLE.with_name("progress-1.json").read_text(encoding="utf-8")


def pupil(name, id):
    return ANYA.replace("Аня", name).replace("5f1c0a9e7b3d2468", id)


def report(folder, capsys, files, *options):
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    status = main(["report", str(folder), *options])
    printed = capsys.readouterr()
    return status, printed.out + printed.err


def rows(folder, name="domino-report.csv", delimiter=","):
    with (folder / name).open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream, delimiter=delimiter))


def test_who_has_done_what_and_what_was_hard(tmp_path, capsys):
    files = {"homework (2).txt": ANYA.encode("utf-16"), "boris/stars": pupil("Boris", "b")}
    status, shown = report(tmp_path, capsys, files)
    assert status == 0
    assert shown.index("The count") < shown.index("Matching")
    boris, anya = rows(tmp_path)
    assert [anya[key] for key in ("Name", "Solved", "Stars", "Wrong tries")] == [
        "Аня",
        "2",
        "5",
        "2",
    ]
    assert (boris["File"], boris["Found hard"]) == ("boris/stars", "The count")
    hardest = rows(tmp_path, "domino-report-ideas.csv")[0]
    assert list(hardest.values()) == ["The count", "2", "50", "4", "2", "a double counted once (2)"]
    data = (tmp_path / "domino-report.csv").read_bytes()
    assert data.startswith(codecs.BOM_UTF8)
    assert data.endswith(b"\r\n")
    assert report(tmp_path, capsys, {})[1] == shown  # its own files are not taken for pupils'


def test_a_damaged_foreign_or_repeated_file_is_named(tmp_path, capsys):
    files = {
        "a-earlier.json": ANYA.replace('"stars": 2', '"stars": 1'),
        "b-later.json": ANYA,
        "cut.json": ANYA[:150],
        "essay.json": '{"title": "Dominoes"}',
        "future.json": ANYA.replace('"version": 1', '"version": 7'),
        "no-name.json": ANYA.replace("Аня", ""),
        "photo.png": b"\x89PNG\r\n\x1a\n\x00\x81\x8d",
    }
    status, shown = report(tmp_path, capsys, files)
    assert status == 0
    for said in (
        "b-later.json repeats Аня from a-earlier.json",
        "no-name.json repeats Аня",
        "cut.json is left out: it is damaged",
        "essay.json is left out: it is not a progress file",
        "future.json is left out: it comes from a newer Domino",
        "photo.png is left out: it is not a progress file",
    ):
        assert said in shown
    assert [(row["Name"], row["Stars"]) for row in rows(tmp_path)] == [("Аня", "5")]


def test_two_pupils_of_one_name_stay_two(tmp_path, capsys):
    shown = report(tmp_path, capsys, {"1": pupil("Sam", "a"), "2": pupil("Sam", "b")})[1]
    assert "Sam began 2 separate records" in shown
    assert [row["File"] for row in rows(tmp_path)] == ["'1", "'2"]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-A1", "@SUM(A1)", "007", "1-2"])
def test_a_name_stays_text(tmp_path, capsys, name):
    report(tmp_path, capsys, {"a.json": pupil(name, "a")}, "--semicolons")
    assert rows(tmp_path, delimiter=";")[0]["Name"] == f"'{name}"


def test_an_empty_or_missing_folder_gets_a_sentence(tmp_path, capsys):
    status, shown = report(tmp_path, capsys, {})
    assert (status, "There are no progress files" in shown) == (1, True)
    assert list(tmp_path.iterdir()) == []
    assert "does not exist" in report(tmp_path / "none", capsys, {})[1]


@pytest.mark.parametrize(("name", "cause"), [("a.json", "end in .csv"), ("a.csv", "progress file")])
def test_the_report_is_never_written_over_a_pupils_file(tmp_path, capsys, name, cause):
    status, shown = report(tmp_path, capsys, {name: ANYA}, "--csv", str(tmp_path / name))
    assert (status, cause in shown) == (1, True)
    assert (tmp_path / name).read_text(encoding="utf-8") == ANYA


def test_impossible_counts_are_left_out(tmp_path, capsys):
    boaster = pupil("Boris", "b").replace('"unaided": 1', '"unaided": 900')
    _, shown = report(tmp_path, capsys, {"a.json": ANYA, "b.json": boaster})
    assert "b.json is left out: it is damaged" in shown
    assert [row["Name"] for row in rows(tmp_path)] == ["Аня"]
