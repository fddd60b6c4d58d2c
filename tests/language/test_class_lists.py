"""All that is said about a class list is marked for translation."""

import pytest

from domino import DominoError
from domino.course.sheets.class_list import read_class
from tests.language.pseudo import english


@pytest.mark.parametrize(
    "text",
    [
        "Список\n№;Имя;Роль\n1;Аня;Ученик\n2;;Ученик\n3;Ира;Учитель\n;Итого;\n;Боря;\n4;Оля;Ученик",
        "Имя;Аня;Боря\nОценка;5;4",
    ],
    ids=["upright", "on its side"],
)
def test_the_notes(tmp_path, text):
    (tmp_path / "7").write_text(text, encoding="cp1251")
    notes = read_class(tmp_path / "7").notes
    assert len(notes) > 1
    assert english(" ".join(notes), allowed="Windows") == []


@pytest.mark.parametrize(
    ("text", "encoding", "column"),
    [
        ("Аня;Боря\n" * 2, "utf-8", "Имя"),
        ("Аня;" * 20 + "\n" + "Боря;" * 20, "utf-8", None),
        ("Имя;Балл\nАня;4\nБоря;3\nМакс;4", "utf-8", None),
        ("Имя;Балл\nАня;4\n№;Имя", "utf-8", None),
        ("Аня\n???", "utf-8", None),
        ("Аня\nБоря", "cp866", None),
    ],
    ids=range(6),
)
def test_the_questions(tmp_path, text, encoding, column):
    (tmp_path / "7").write_text(text, encoding=encoding)
    with pytest.raises(DominoError) as error:
        read_class(tmp_path / "7", column)
    assert english(error.value) == []
