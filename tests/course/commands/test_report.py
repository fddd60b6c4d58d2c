import codecs
import json

import pytest

from domino.course.cli import main
from tests.course.report.making import ANYA, SAMPLES, pupil, report, rows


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
    released = ["The count", "2", "50", "4", "2", "a double counted once (2)"]
    assert list(hardest.values()) == [*released, "2", "0", "0"]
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
    assert "2 separate records are signed Sam" in shown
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


def test_a_pupil_whose_stars_were_loaded_is_known(tmp_path, capsys):
    loaded = (SAMPLES / "progress-1-loaded.json").read_bytes()
    for files in ({"a": ANYA, "b": loaded}, {"a": loaded, "b": ANYA, "c": loaded}):
        report(tmp_path, capsys, files)
        assert [(row["Stars"], row["Practice solved"]) for row in rows(tmp_path)] == [("5", "7")]


def test_solved_alone_is_told_from_solved_after_the_solution(tmp_path, capsys):
    shown = report(tmp_path, capsys, {"a": (SAMPLES / "progress-1-how.json").read_bytes()})[1]
    assert shown.splitlines()[6].split() == ["Ada", "4", "9", "1", "2", "1", "1+2+1?"]
    (ada,) = rows(tmp_path)
    ways = ("Solved", "Solved alone", "After the solution", "Cannot tell", "own alone")
    assert [ada[way] for way in ways] == ["4", "1", "2", "1", "1"]
    page = (tmp_path / "domino-report.html").read_text(encoding="utf-8")
    assert "Of 5: 1 alone, 2 after the solution. Cannot tell: 1." in page


def test_a_bar_is_out_of_the_lessons_that_its_pupil_began(tmp_path, capsys):
    files = {}
    for name, keys in {"Ada": ["x/1"], "Boris": ["x/1", "x/2", "y/1"]}.items():
        file = json.loads(pupil(name, name))
        file["learners"][0]["challenges"] = {key: {"idea": "Sums", "stars": 3} for key in keys}
        files[name] = json.dumps(file)
    report(tmp_path, capsys, files)
    page = (tmp_path / "domino-report.html").read_text(encoding="utf-8")
    assert page.index("Of 2: 1 alone") < page.index("Boris") < page.index("Of 3: 3 alone")


def test_all_that_pupils_wrote_stays_text_on_the_page(tmp_path, capsys):
    text = pupil(r"<i>A</i> & \"", "a").replace("The count", "<u>").replace("a double", "<s>")
    report(tmp_path, capsys, {"a.json": text, "&lt.json": ""})
    page = (tmp_path / "domino-report.html").read_text(encoding="utf-8")
    assert "&lt;i&gt;A&lt;/i&gt; &amp; &#34;" in page and "&amp;lt.json" in page
    assert not any(tag in page for tag in ("<i>A", "<u>", "<s>", "src=", "href="))


@pytest.mark.parametrize("name", [".html", ".csv", "-ideas.csv"])
@pytest.mark.parametrize("change", [lambda _: b"Mine", lambda old: old.replace(b"The c", b"My c")])
def test_a_file_that_is_not_as_the_report_wrote_it_is_kept(tmp_path, capsys, name, change):
    report(tmp_path, capsys, {"a.json": ANYA})
    file = tmp_path / f"domino-report{name}"
    file.write_bytes(mine := change(file.read_bytes()))
    for id in "bc":
        status, shown = report(tmp_path, capsys, {id: pupil("Boris", id)})
        assert (status, f"Your {file.name} is kept" in shown, file.read_bytes()) == (0, True, mine)
    assert len(list(tmp_path.glob("domino-report*"))) == 4


def test_a_sheet_of_the_first_release_is_replaced(tmp_path, capsys):
    old = '"Name";"Solved";"Stars";"Found hard";"File"\r\n"Bo ""B""";1;3;"";"b.json"\r\n'
    report(tmp_path, capsys, {"a.json": ANYA, "domino-report.csv": old.encode("utf-8-sig")})
    assert [row["Name"] for row in rows(tmp_path)] == ["Аня"]


def test_the_class_list_is_neither_written_over_nor_taken_for_homework(tmp_path, capsys):
    names = str(tmp_path / "7b.csv")
    files = {"a.json": ANYA, "7b.csv": "Name\nАня\nБоря\n"}
    status, shown = report(tmp_path, capsys, files, "--names", names, "--csv", names)
    assert (status, "Choose another --csv" in shown) == (1, True)
    assert "left out" not in report(tmp_path, capsys, {}, "--names", names)[1]
    assert [(row["Stars"], row["Remark"]) for row in rows(tmp_path)] == [
        ("5", ""),
        ("", "handed in nothing"),
    ]


def test_a_column_needs_a_list(tmp_path, capsys):
    assert main(["report", str(tmp_path), "--column", "B"]) == 1
    assert "--names" in capsys.readouterr().err


def test_impossible_counts_are_left_out(tmp_path, capsys):
    boaster = pupil("Boris", "b").replace('"unaided": 1', '"unaided": 900')
    _, shown = report(tmp_path, capsys, {"a.json": ANYA, "b.json": boaster})
    assert "b.json is left out: it is damaged" in shown
    assert [row["Name"] for row in rows(tmp_path)] == ["Аня"]
