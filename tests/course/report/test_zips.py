import random
import struct
import zipfile

import pytest

from domino.course.report import zips
from tests.course.report.making import ANYA, pupil, report, rows, zipped

FLAGS, SIZE = 8, 24  # where they lie in a member's entry in the zip's directory


def altered(data, place, form, value):
    """A zip with one field of its last member changed."""
    changed = bytearray(data)
    struct.pack_into(form, changed, data.rindex(b"PK\1\2") + place, value)
    return bytes(changed)


@pytest.fixture
def run(tmp_path, capsys):
    """The status and the words of a report on a zip, and each row's name and file."""

    def run(data, *options):
        (file := tmp_path / "7b.zip").write_bytes(data)
        status, shown = report(file, capsys, {}, *options)
        found = [] if status else rows(tmp_path, "7b-domino-report.csv")
        return status, shown, {row["Name"]: row["File"] for row in found}

    return run


def test_litter_homework_and_a_pupils_own_zip(run, tmp_path):
    files = {f"essay {n}.docx": zipped({"stars.json": pupil("Not me", "n")}) for n in range(9)}
    files |= {"__MACOSX/._a.json": "x", ".DS_Store": "x", "empty/": "", "a\\Thumbs.db": "x"}
    files |= {"a.json": ANYA, "b/mine.ZIP": zipped({"__MACOSX/._s": "x", "s": pupil("Bo", "b")})}
    status, shown, found = run(zipped(files))
    assert (status, found) == (0, {"Bo": "b/mine.ZIP/s", "Аня": "a.json"})
    assert shown.count("left out") == 1 and "9 files of other kinds" in shown
    assert len(list(tmp_path.iterdir())) == 4


def test_a_zip_in_a_folder_is_read_and_a_broken_one_is_named(tmp_path, capsys):
    files = {"a.zip": zipped({"a.json": ANYA}), "b.zip": zipped({"b.json": ANYA})[:-30]}
    assert "b.zip is left out: it is not a zip, or" in report(tmp_path, capsys, files)[1]
    assert [row["File"] for row in rows(tmp_path)] == ["a.zip/a.json"]


def test_a_path_that_leads_out_is_only_a_name(tmp_path, capsys):
    (folder := tmp_path / "in").mkdir()
    files = {"../a.json": ANYA, f"{tmp_path.as_posix()}/b.json": pupil("Bo", "b")}
    report(folder, capsys, {"c.zip": zipped(files)})
    assert (len(rows(folder)), list(tmp_path.iterdir())) == (2, [folder])


def test_a_locked_damaged_or_odd_member_is_named_and_the_rest_are_read(run):
    both = zipped({"a.json": ANYA, "b.json": pupil("Boris", "b")}, zipfile.ZIP_STORED)
    deep = zipped({"b.json": zipped({"1.zip": zipped({"2.zip": zipped({})})})})
    for data, said in {
        altered(both, FLAGS, "<H", 1): "b.json is left out: it is locked with a password",
        both.replace(b"Boris", b"Doris"): "b.json is left out: it is damaged",
        altered(both, FLAGS + 2, "<H", zipfile.ZIP_BZIP2): "b.json is left out: it is packed in",
        zipped({"a.json": ANYA, "b.zip": zipped({"1.zip": zipped({"2.zip": deep})})}): "too many",
    }.items():
        status, shown, found = run(data)
        assert (status, said in shown, list(found)) == (0, True, ["Аня"])


def test_a_zip_that_says_it_is_too_large_is_refused_unopened(run, tmp_path, monkeypatch):
    data = altered(zipped({"a.json": ANYA}), SIZE, "<L", 500_000_001)
    monkeypatch.delattr(zipfile.ZipFile, "open")
    status, shown, _ = run(data)
    assert (status, "past the limit of 500 MB" in shown) == (1, True)
    assert [file.name for file in tmp_path.iterdir()] == ["7b.zip"]


def test_what_really_comes_out_is_counted(run, monkeypatch):
    monkeypatch.setattr(zips, "LARGEST_ZIP", 1_000_000)
    large = zipped({"a.json": ANYA, "b.txt": bytes(1_100_000)})
    liar = altered(large, SIZE, "<L", 10)
    for data in (liar, zipped({"inner.zip": liar})):
        status, shown, _ = run(data)
        assert (status, "past the limit of 1 MB" in shown) == (1, True)
    status, shown, found = run(zipped({"a.json": ANYA, "b.zip": large}))
    assert ("b.zip is left out: it unpacks past" in shown, list(found)) == (True, ["Аня"])


def test_too_many_files(run, monkeypatch):
    monkeypatch.setattr(zips, "MOST_FILES", 3)
    assert "too many files" in run(zipped(dict.fromkeys("abcd", "")))[1]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Лесова Анна", "cp866"),
        ("Лесова Анна", "cp1251"),
        ("Лесова Анна", "utf-8"),
        ("Søren Ørn", "cp850"),
        ("山田 花子", "cp932"),
    ],
)
def test_a_name_in_an_unstated_encoding_is_read_only_if_the_list_spells_it(
    run, tmp_path, name, encoding
):
    raw = name.encode(encoding)
    data = zipped({f"{'x' * len(raw)}/s.json": pupil("Star", "a")}).replace(b"x" * len(raw), raw)
    (names := tmp_path / "names.txt").write_text(f"{name}\nBo Fenn\n", encoding="utf-8")
    assert run(data, "--names", str(names))[2] == {name: f"{name}/s.json", "Bo Fenn": ""}
    assert ("?" in run(data)[2]["Star"]) == (encoding != "utf-8")


def test_any_damage_gives_the_same_stars_or_a_sentence(run):
    rng, whole = random.Random(1), zipped({"a.json": ANYA, "b.zip": zipped({"c": "text"})})
    for _ in range(60):
        data = bytearray(whole)
        data[rng.randrange(len(data))] = rng.randrange(256)
        status, shown, found = run(bytes(data))
        assert list(found) == ["Аня"] or (status == 1 and "7b.zip" in shown)
