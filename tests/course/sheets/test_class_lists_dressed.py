"""Awkward class lists, written out and made at random: each is read exactly, or asked about."""

import csv
import io
import random
import re
from pathlib import Path

import pytest

from domino import FileError
from domino.course.sheets.class_list import read_names

USUAL = {"A": "Ada Quill", "B": "Boris Fenn", "C": "Cleo Marsh", "D": "Dev Orlin"}
WRITTEN = Path(__file__).with_name("class_lists.txt").read_text(encoding="utf-8").split("\n== ")[2:]

FIRST = (
    "Ada Boris Cleo Dev Zoë José Mark Max Dean Mean Min Grade Sum-Yee Totalie May Anne-Marie Li "
    "Nour Анна Глеб Ζωή 芳 محمد अनु"
)
LAST = (
    "Quill Fenn Marsh O’Brien List Page House English Marks Young Day Ta Лесова Παππά 王 de_Vries"
)
TITLES = [
    ["Oakfield Primary School"],
    ["Class 4B"],
    ["Autumn term 2026", "Maths"],
    ["Teacher:", "Joan Hart"],
    ["Robins"],
    ["Журнал 5 «А» класса"],
    [],
]
TOTALS = ["Total", "Class average", "Points possible", "Средний балл", "Итого", "Median"]
OTHERS = {
    "No.": lambda rng, at: at + 1,
    "Student ID": lambda rng, at: 1000 + 7 * at,
    "Email": lambda rng, at: f"p{at}@example.org",
    "Grade": lambda rng, at: rng.choice("ABCD"),
    "Mark": lambda rng, at: rng.choice([*range(11), "", "absent"]),
    "Quiz 1": lambda rng, at: rng.randrange(11),
    "Fractions": lambda rng, at: rng.randrange(11),
    "Long Division": lambda rng, at: rng.randrange(11),
    "Class": lambda rng, at: "4B",
    "Role": lambda rng, at: "Student",
    "House": lambda rng, at: rng.choice(["Oak", "Elm"]),
    "Пол": lambda rng, at: rng.choice(["жен", "муж"]),
    "Parent name": lambda rng, at: f"Mary {'KLMNOPQRSTUV'[at]}ane",
}
MARKS = ("Mark", "Quiz 1", "Fractions", "Long Division")


@pytest.mark.parametrize("written", WRITTEN, ids=lambda written: ascii(written.split(" | ")[0]))
def test_a_list_in_a_real_layout_is_read_or_asked_about(tmp_path, written):
    head, _, text = written.partition("\n")
    _, names, *answer = head.split(" | ")
    names = list(map(USUAL.get, names)) if re.fullmatch("[A-D]+", names) else names.split("; ")
    file = tmp_path / "class.csv"
    file.write_text(text, encoding="utf-8")
    if answer:
        with pytest.raises(FileError, match="--column"):
            read_names(file)
    assert read_names(file, *answer) == names


def dressed(rng):
    """Some pupils, a file's text that lists them, and what `--column` would say of it."""
    firsts = rng.sample(FIRST.split(), rng.randint(2, 12))
    lasts = [rng.choice(LAST.split()).replace("_", " ") for _ in firsts]
    names = [f"{first} {last}" for first, last in zip(firsts, lasts, strict=True)]
    whole = rng.choice(["Name", "Pupil", "Student name", "FULL_NAME", "ФИО учащегося", "Who"])
    named = rng.choice([{whole: names}, {whole: firsts}, {"Forename": firsts, "Surname": lasts}])
    names = named.get(whole, names)
    columns = named | {
        heading: [OTHERS[heading](rng, at) for at in range(len(names))]
        for heading in rng.sample(list(OTHERS), rng.randint(1, 5))
    }
    headings = rng.sample(list(columns), len(columns))
    table = [list(row) for row in zip(*(columns[each] for each in headings), strict=True)]
    if "Role" in headings and whole in named:
        teacher = {"Role": "Teacher", whole: "Joan Hart"}
        table.insert(rng.randrange(len(table)), [teacher.get(each, "") for each in headings])
    for total in rng.sample(TOTALS, rng.randint(0, 2)):
        row = [5 if each in MARKS else "" for each in headings]
        row[rng.choice([0, headings.index(next(iter(named)))])] = total
        table.insert(rng.choice([0, len(table)]), row)
    titles, table = rng.sample(TITLES, rng.randint(0, 3)), [headings, *table]
    answer = ",".join(str(headings.index(each) + 1) for each in named)
    if rng.random() < 0.4:
        table = list(zip(*table, strict=True))
        answer = "row " + ",".join(str(int(each) + len(titles)) for each in answer.split(","))
    stream = io.StringIO()
    csv.writer(stream, delimiter=rng.choice(",;\t")).writerows([*titles, *table])
    return names, stream.getvalue(), answer


def test_a_dressed_class_is_read_exactly_or_refused_by_name(tmp_path):
    file, read = tmp_path / "class.csv", 0
    for seed in range(300):
        names, text, answer = dressed(random.Random(seed))
        file.write_bytes(text.encode())
        try:
            found = read_names(file)
            read += 1
        except FileError as error:
            assert "class.csv" in str(error) and "--column" in str(error), text
            found = read_names(file, answer)
        assert found == names, text
    assert read > 200
