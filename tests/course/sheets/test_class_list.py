"""Class lists, as teachers type them and as their programs save them."""

import openpyxl
import pytest

from domino import FileError
from domino.course.sheets.class_list import read_names

NAMES = ["Ada Lovelace", "Zoë O’Brien", "Chen Wei"]


def read(tmp_path, content, encoding="utf-8"):
    file = tmp_path / "class.csv"
    file.write_bytes(content.encode(encoding) if isinstance(content, str) else content)
    return read_names(file)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "Ada Lovelace\nZoë O’Brien\nChen Wei",
        "Class 4B\r\n\r\n1. Ada Lovelace\r\n2) Zoë  O’Brien \r\n\r\n3 Chen Wei\r\n",
        "Monday’s pupils:\n• Ada Lovelace\n• Zoë O’Brien\n• Chen Wei\n---\n",
        "Ada Lovelace, Zoë O’Brien, Chen Wei\n",
        'Student Name\n"Ada Lovelace"\nZoë O’Brien\nChen Wei\nTotal: 3\n',
        "Surname;Forename;Mark\nLovelace;Ada;9,5\nO’Brien;Zoë;8\n;;\nWei;Chen;7,5\n",
        "sep=;\nName;Surname\nAda;Lovelace\nZoë;O’Brien\nChen;Wei\n",
        "Spring,,\n,,\nID,FULL_NAME,Parent name\n7,Ada Lovelace,X\n8,Zoë O’Brien,Y\n9,Chen Wei,Z",
        "1\tAda Lovelace\t4B\tF\ta@x.test\n2\tZoë O’Brien\t4B\tF\t\n3\tChen Wei\t4B\tM\tc@x.test\n",
    ],
)
def test_the_same_class_however_it_was_saved(tmp_path, text, encoding):
    assert read(tmp_path, text, encoding) == NAMES


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Lovelace, Ada\nWei, Chen\n", ["Lovelace, Ada", "Wei, Chen"]),
        ("Name\nLovelace, Ada\nWei, Chen\n", ["Lovelace, Ada", "Wei, Chen"]),
        ("Ada\nSam, Jr\nSam\nSam\n", ["Ada", "Sam, Jr", "Sam", "Sam"]),
        ('=1+1\n<b>Bo</b>\n"Sam" Lee\n007\n', ["=1+1", "<b>Bo</b>", '"Sam" Lee', "007"]),
        ("Ada List\nCount Basie\n", ["Ada List", "Count Basie"]),
        ("№;Фамилия;Имя\n1;Петров;Борис\n", ["Борис Петров"]),
    ],
)
def test_names_are_kept_as_written(tmp_path, text, names):
    assert read(tmp_path, text) == names


def test_an_excel_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in [["Year 4"], [], ["No.", "First name", "Last name"]]:
        book.active.append(row)
    for number, name in enumerate(NAMES, 1):
        book.active.append([number, *name.split()])
    book.save(tmp_path / "class.xlsx")
    assert read_names(tmp_path / "class.xlsx") == NAMES


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "holds no names"),
        ("Name\n", "holds no names"),
        ("Ada,Lovelace,Oak\nChen,Wei,Elm\n", "line 1: which of 'Ada, Lovelace, Oak' is the name"),
        ('Name,Mark\n"Ada,9\nBo,8\n', "quotation mark"),
        ("Ada\n" + "x" * 101, "line 2: the name is too long"),
        ("Ada\n" * 301, "301 names, and the limit is 300"),
        ("%PDF-1.7\n", "not plain text"),
        (b"PK\3\4 cut short", "damaged, locked or not an .xlsx"),
        (b"\xd0\xcf\x11\xe0 an old .xls", "Save the list as .csv"),
        pytest.param("a" + "\u0301\u0316" * 60_000 + "\nb", "line 1: .* too long", id="accents"),
        pytest.param("1;" * 30_000 + "\n1;2" * 30_000, "holds no names", id="wide and long"),
        pytest.param(b"a" * 1_000_001, "too large", id="large"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_list_that_cannot_be_used_says_why(tmp_path, content, cause):
    with pytest.raises(FileError, match=cause):
        read(tmp_path, content)
