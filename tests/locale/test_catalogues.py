"""Each language says all that the English says, and its notebooks are built from the same cells."""

import ast
import os
import re
import shutil

import nbformat
import pytest
from babel.messages.catalog import Catalog, Message

from domino.challenges.syllabus import NOTEBOOKS, SHIPPED
from domino.locale import catalogues
from domino.locale.languages import ENGLISH, languages
from scripts import editions, translations
from scripts.messages import DOMAINS
from scripts.run_lessons import written

TRANSLATED = [each for each in languages().values() if each is not ENGLISH]
RUSSIAN = languages()["ru"]
each_language = pytest.mark.parametrize("language", TRANSLATED, ids=lambda each: each.code)


@each_language
@pytest.mark.parametrize("domain", DOMAINS)
def test_every_sentence_is_translated_with_its_numbers_and_gaps(language, domain):
    assert [*translations.faults(language, domain)] == [], "See docs/languages.md"


@each_language
@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_is_what_its_english_and_its_catalogue_make(language, name):
    def cells(notebook):
        return [(cell.source, cell.metadata) for cell in notebook.cells]

    path = SHIPPED / language.notebook(name)
    assert cells(nbformat.read(path, 4)) == cells(written(path)), "Run scripts/run_lessons.py"


@pytest.mark.parametrize(
    ("english", "russian", "fault"),
    [
        ("{player} draws {n}.", "{player} берёт {n} {n:кость|кости|костей}.", None),
        ("{player} draws.", "Игрок берёт.", "gaps"),
        ("{player} draws.", "{name} берёт.", "gaps"),
        ("{player} draws.", "{player берёт.", "expected"),
        ("{n} tiles", "{n:кость|кости|костей}", "gaps"),
        ("{n} tiles", "{n} {n:кость|кости}", "3 words"),
        ("the {end} end", "на {end:loc} конце", "no form loc"),
        ("1,184,040 hands, or 0.389", "1\u00a0184\u00a0040 рук, или 0,389", None),
        ("1,184,040 hands", "1,184,040 рук", "numbers"),
        ("about 0.389", "около 0.389", "numbers"),
        ("It costs 25.", "Она стоит 52.", "numbers"),
        ("It has no 6.", "На ней нет шестёрки.", None),
        ("It has no 6.", "На ней нет пятёрки.", "numbers"),
        ("the 19th century", "XIX век", None),
        ("the 19th century", "XXI век", "numbers"),
        ("Try `max`, in [it](a.ipynb).", "Попробуй `max` [там](b.ipynb).", "links"),
    ],
)
def test_what_counts_as_a_difference(english, russian, fault):
    found = [*translations.differences(Message(english), russian, RUSSIAN, 3)]
    assert [fault in each for each in found] == [True] if fault else found == []


def test_a_new_a_changed_and_a_dropped_sentence_are_found(tmp_path, monkeypatch):
    def english(*sentences):
        def extract(code, domain):
            messages = Catalog(locale=code)
            for sentence in sentences:
                messages.add(sentence)
            return messages

        monkeypatch.setattr(translations, "extract", extract)

    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    old = Catalog(locale="ru")
    old.add("Lay the tile that fits.", "Поставь подходящую костяшку.")
    translations.write(RUSSIAN, "x", old)
    english("Lay the tile that fits.")
    assert [*translations.faults(RUSSIAN, "x")] == []
    english("Lay a tile that fits.", "Pass.")
    assert [*translations.faults(RUSSIAN, "x")] == [
        "untranslated: 'Lay a tile that fits.'",
        "untranslated: 'Pass.'",
        "stale: 'Lay the tile that fits.'",
    ]
    translations.update(RUSSIAN, "x")
    assert [*translations.faults(RUSSIAN, "x")] == [
        "stale: 'Lay a tile that fits.'",
        "untranslated: 'Pass.'",
    ]


def test_a_checkout_compiles_a_catalogue_when_it_is_new_changed_or_damaged(tmp_path, monkeypatch):
    source = catalogues.source("ru", "home")
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    po, load = catalogues.source("ru", "home"), catalogues.catalogue.__wrapped__
    mo, heading = po.with_suffix(".mo"), "## Who was right?"
    assert load("ru", "home").gettext(heading) == heading
    po.parent.mkdir(parents=True)
    shutil.copy(source, po)
    first = load("ru", "home").gettext(heading)
    assert first != heading and mo.exists()
    po.write_text(po.read_text("utf-8").replace(first, "## Спор"), "utf-8")
    os.utime(mo, (0, 0))
    assert load("ru", "home").gettext(heading) == "## Спор"
    mo.write_bytes(mo.read_bytes()[:30])
    assert load("ru", "home").gettext(heading) == "## Спор"
    po.unlink()  # as in a wheel
    assert load("ru", "home").gettext(heading) == "## Спор"


def test_code_keeps_its_notation_and_takes_any_text():
    source = """# A comment
Guess(
    "Who wins?",
    activities.TwoPlaces("6-6 4-4", {"a hand": 7}, "only the second", show="growing tree"),
    because=f"Of {comb(28, 7):,} hands, " f"{odds['6-6']:.0%} do.",
    after=game.play("6-3 right + 2-2 up", opening="highest-double"),
)"""
    cell = {"cell_type": "code", "source": source}
    assert editions.messages(cell) == [
        "Who wins?",
        "a hand",
        "Of {#1} hands, {#2} do.",
        "A comment",
    ]
    awkward = '"Да" {и} \\нет,\n' + "очень " * 30
    code = editions.reworded(cell, lambda text: text if text == "A comment" else awkward + text)
    call = ast.parse(code).body[0].value
    assert ast.literal_eval(call.args[0]) == awkward + "Who wins?"
    assert "{Local(comb(28, 7)):,}" in code and "{odds['6-6']:.0%}" in code
    assert max(map(len, code.splitlines())) < 300 and not re.search(r"\{#", code)
