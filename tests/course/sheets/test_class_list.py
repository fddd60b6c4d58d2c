"""Class lists, as teachers type them and as their programs save them."""

import openpyxl
import pytest

from domino import FileError
from domino.course.sheets.class_list import read_class, read_names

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
        ("Quill, Ada\nChild, Julia\nLast, Jo\n", ["Quill, Ada", "Child, Julia", "Last, Jo"]),
        ("Grade\nMark\nDean\nMean\nMin\nMax\n", ["Grade", "Mark", "Dean", "Mean", "Min", "Max"]),
        ("Max Marks\nSum Ting\nForm Lee\nTa\n", ["Max Marks", "Sum Ting", "Form Lee", "Ta"]),
        ("Pupil 1\nPupil 2\n", ["Pupil 1", "Pupil 2"]),
        ("Name,Mark\nada,9\nbo,7\n", ["ada", "bo"]),
        ("Ζωή\nمحمد\nअनु\n芳\nสมชาย\n", ["Ζωή", "محمد", "अनु", "芳", "สมชาย"]),
        ("№;Фамилия;Имя\n1;Петров;Борис\n", ["Борис Петров"]),
    ],
)
def test_names_are_kept_as_written(tmp_path, text, names):
    assert read(tmp_path, text) == names


def notes(tmp_path, text, column=None):
    (tmp_path / "class.csv").write_text(text, encoding="utf-8")
    return " ".join(read_class(tmp_path / "class.csv", column).notes)


def test_the_column_and_all_that_is_left_out_are_said(tmp_path):
    text = "Spring term\nNo,Name,Role\n1,Ada,Student\n2,,Student\n3,Jo,Teacher\n,Total,\n"
    assert notes(tmp_path, text) == (
        "The names were read from column B ('Name'). "
        "Left out, as titles, totals or the like: 'Spring term' and 'Total'. "
        "Left out, as adults: 'Jo'. Left out, for want of a name: '2, Student'."
    )
    assert notes(tmp_path, "Ada\nBo\nCy\n") == ""
    assert "unlike the rest: 'Robins'" in notes(tmp_path, "Robins\n\nAda\nBo\nCy\nDi\n")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Ada\nBo\nAda\n", "more than once, and taken for different pupils: 'Ada'"),
        ("Ada (EAL)\nBo\nCy\n", "with what follows the name: 'Ada (EAL)'"),
        ("Ada\nBo\nCy\nDi\n\nLeavers:\nEva\nFinn\n", "unlike the rest: 'Eva' and 'Finn'"),
        ("Name,Mark\nAda Quill,9\nBo Fenn,7\nSpread,2\n", "unlike the rest: 'Spread'"),
        ("Name,Mark\nAda,9\nBo,7\nTotal,16\nTarget,20\n", "unlike the rest: 'Target'"),
        ("a@example.org\nb@example.org\n", "unlike the rest: 'a@example.org'"),
        ("Fill in the next sheet\nDo not edit\n", "unlike the rest: 'Fill in the next sheet'"),
        ("Name,Mark\nAda,9\n,7\nBo,8\n", "for want of a name: '7'"),
    ],
)
def test_what_may_not_be_meant_is_named(tmp_path, text, said):
    assert said in notes(tmp_path, text)


def test_a_first_row_that_may_be_headings_is_named_and_can_be_given_as_such(tmp_path):
    said = notes(tmp_path, "Monday,Friday\nAda,Bo\n", "A+B")
    assert "'Monday' was taken for a pupil" in said
    assert read_names(tmp_path / "class.csv", "Monday+Friday") == ["Ada", "Bo"]


def test_a_question_on_rows_shows_them_all(tmp_path):
    with pytest.raises(FileError) as error:
        read(tmp_path, "Name,Status\nAda,Left\nBo,\nCy,Withdrawn\n")
    assert str(error.value).split("\n")[1:3] == ["  'Ada', 'Left'", "  'Cy', 'Withdrawn'"]


def test_a_question_shows_each_column_with_its_heading_and_a_sample(tmp_path):
    with pytest.raises(FileError) as error:
        read(tmp_path, "No,Who,Buddy\n1,Ada,Cy\n2,Bo,Di\n")
    assert str(error.value).split("\n")[1:4] == [
        "  column A ('No'): '1', '2'",
        "  column B ('Who'): 'Ada', 'Bo'",
        "  column C ('Buddy'): 'Cy', 'Di'",
    ]


@pytest.mark.parametrize(
    ("column", "names"),
    [
        (" who ", ["Ada", "Bo"]),
        ("b", ["Ada", "Bo"]),
        ("3", ["Cy", "Di"]),
        ("Buddy, or friend", ["Cy", "Di"]),
        ("C, b", ["Cy Ada", "Di Bo"]),
        ("B+C", ["Ada", "Bo", "Cy", "Di"]),
        *((wrong, None) for wrong in ["Pupil", "D", "0", "", "B,B", "B,", "row 9", "9" * 5000]),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_column_is_chosen_by_its_heading_its_letter_or_its_number(tmp_path, column, names):
    (file := tmp_path / "class.csv").write_text('No,Who,"Buddy, or friend"\n1,Ada,Cy\n2,Bo,Di\n')
    if names:
        assert read_names(file, column) == names
    else:
        with pytest.raises(FileError, match=r"(?s)is not one column .* column B \('Who'\)"):
            read_names(file, column)


def test_hidden_rows_and_other_sheets_are_left_out_and_said(tmp_path):
    book = openpyxl.Workbook()
    book.active = book.create_sheet("4B")
    for name in ["Name", "Ada", "Boris", "", "Cleo"]:
        book.active.append([name])
    for line in (3, 4):
        book.active.row_dimensions[line].hidden = True
    book.save(tmp_path / "class.xlsx")
    names, said = read_class(tmp_path / "class.xlsx")
    assert names == ["Ada", "Cleo"]
    assert said[:2] == ["Only the sheet '4B' was read.", "1 hidden row was left out."]
    book.active["A6000"] = "Dev"
    book.save(tmp_path / "class.xlsx")
    with pytest.raises(FileError, match="5,000 rows"):
        read_class(tmp_path / "class.xlsx")


def test_hidden_columns_are_left_out_and_crossed_out_names_are_said(tmp_path):
    book = openpyxl.Workbook()
    for row in [["No", "Pupil", "Name"], [1, "Cleo", "Ada"], [2, "Dev", "Boris"]]:
        book.active.append(row)
    book.active.column_dimensions.group("A", "B", hidden=True)
    book.active["C3"].font = openpyxl.styles.Font(strike=True)
    book.save(tmp_path / "class.xlsx")
    names, said = read_class(tmp_path / "class.xlsx")
    assert names == ["Ada", "Boris"]
    assert said[:2] == [
        "2 hidden columns were left out.",
        "Crossed out, but read like the rest: 'Boris'.",
    ]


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
        ("Ada,Lovelace,Oak\nChen,Wei,Elm\n", "Which column of class.csv"),
        ('Name,Mark\n"Ada,9\nBo,8\n', "quotation mark"),
        ("Ada\n" + "x" * 101, "line 2: the name is too long"),
        ("Ada\n" * 301, "301 names, and the limit is 300"),
        ("Name,Mark\nAda,9\nNo,Name\n1,Bo\n", "second table at line 3"),
        ("Ada\nZoÃ«\n", "line 2: 'ZoÃ«' has lost its letters"),
        ("Ada\n???? ??????\n", "line 2: .* has lost its letters"),
        ("Ada\n?ukasz\n", "line 2: .* has lost its letters"),
        ("Ada\nZo\ufffd\n", "line 2: .* has lost its letters"),
        (b"%PDF-1.7\n%\xe2\xe3\xcf\xd3", "not plain text"),
        ("%PDF-1.7\n", "not plain text"),
        (b"PK\3\4 cut short", "damaged, locked or not an .xlsx"),
        (b"\xd0\xcf\x11\xe0 an old .xls", "Save the list as .csv"),
        pytest.param("a" + "\u0301\u0316" * 60_000 + "\nb", "line 1: .* too long", id="accents"),
        pytest.param(
            "1;" * 30_000 + "\n1;2" * 30_000, "5,000 rows and 400 columns", id="wide and long"
        ),
        pytest.param(b"a" * 1_000_001, "too large", id="large"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_list_that_cannot_be_used_says_why(tmp_path, content, cause):
    with pytest.raises(FileError, match=cause):
        read(tmp_path, content)
