"""Quizzes, challenges and tournaments, printed by a real browser."""

import re

import pypdfium2 as pdfium
import pytest

from domino.challenges.syllabus import LESSONS
from domino.course.cli import main
from domino.locale.languages import languages
from tests.browser.chromium import new_page

LONG_NAME = "Maximiliana Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh"
SPILLS = """() => [...document.querySelectorAll('.page :is(svg, table, p, .blank, .options > *)')]
    .filter(each => {
        const holder = each.parentElement.closest('article, .questions li, .page');
        const [a, b] = [each, holder].map(element => element.getBoundingClientRect());
        return Math.max(b.left - a.left, a.right - b.right, a.bottom - b.bottom) > 1;
    }).map(each => each.outerHTML.slice(0, 100))"""
SMALLEST_HALF = """() => Math.min(...[...document.querySelectorAll('.page svg')]
    .map(svg => svg.getScreenCTM().a * 40 * 25.4 / 96))"""


@pytest.mark.parametrize("language", languages())
def test_nothing_spills_and_a_class_of_30_is_charted_on_one_page(browser, tmp_path, language):
    lessons = [str(lesson.number) for lesson in LESSONS.values()]
    names = tmp_path / "class.txt"
    names.write_text("\n".join([LONG_NAME, *["Ada Quill"] * 29]))
    for words in (
        ["challenges", *lessons],
        ["quiz", *lessons[1:], "--pupils", "2", "--questions", "48"],
        ["tournament", "kozel", "--names", str(names)],
    ):
        assert main(["print", *words, "--out", str(tmp_path), "--lang", language]) == 0
    page = new_page(browser)
    page.emulate_media(media="print")

    def pages(pattern):
        page.goto(next(tmp_path.glob(pattern)).as_uri())
        return len(pdfium.PdfDocument(page.pdf(format="Letter")))

    assert (pages("tournament-*"), pages("slips-*")) == (1, 8)  # 5 times 15 slips, 10 a page
    assert pages("quiz-*") == page.locator(".page").count()
    files = [file for file in tmp_path.glob("*.html") if not re.match("index|rules", file.name)]
    for file in files:
        page.goto(file.as_uri())
        assert page.evaluate(SPILLS) == [], file.name
        assert page.evaluate(SMALLEST_HALF) > 4.5, file.name
    page.context.close()
