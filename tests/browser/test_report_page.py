"""The class report, printed to PDF by a real browser."""

import pypdfium2 as pdfium
import pytest

from domino.challenges.progress.stars import Learner, Register, Work, dumps
from domino.challenges.reader import read_challenges
from domino.challenges.syllabus import LESSONS
from domino.course.cli import main
from domino.locale.languages import languages
from tests.browser.chromium import new_page


@pytest.mark.parametrize("language", languages())
def test_a_class_of_30_with_every_idea_of_the_course_fits_one_page(browser, tmp_path, language):
    works = {
        f"{id}/{each.id}": Work(each.idea, stars=1, solved=1)
        for id in LESSONS
        for each in read_challenges(id).challenges
    }
    learners = [Learner(str(n), f"MacDonald-Fairweather, Isla {n}", works) for n in range(10, 40)]
    (tmp_path / "all.json").write_text(dumps(Register(learners)), encoding="utf-8")
    assert main(["report", str(tmp_path), "--lang", language]) == 0
    page = new_page(browser)
    page.goto((tmp_path / "domino-report.html").as_uri())
    for paper in ("A4", "Letter"):
        (sheet,) = pdfium.PdfDocument(page.pdf(format=paper, prefer_css_page_size=True))
        words = " ".join(sheet.get_textpage().get_text_range().split())
        assert all(learner.name in words for learner in learners)
    page.context.close()
