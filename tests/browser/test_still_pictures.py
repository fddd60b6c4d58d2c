"""The words in each lesson's saved pictures stay inside them, and clear of one another."""

import base64
import re

import pytest

from domino.locale.languages import languages
from scripts.run_lessons import find_lessons
from tests.browser.chromium import new_page

FAULTS = """picture => {
    document.body.innerHTML = picture;
    const frame = document.querySelector('svg').getBoundingClientRect();
    const texts = [...document.querySelectorAll('text')];
    const words = texts.filter(each => /\\p{L}{2}/u.test(each.textContent));
    const boxes = words.map(each => each.getBoundingClientRect());
    const cross = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height) / 2;
    const isCut = box => box.left < frame.left - 2 || box.right > frame.right + 2;
    return words.filter((_, at) => isCut(boxes[at])
        || boxes.slice(0, at).some(other => cross(other, boxes[at]))).map(each => each.textContent);
}"""


@pytest.mark.parametrize("language", languages().values(), ids=lambda each: each.code)
def test_no_label_is_cut_off_or_written_over(browser, language):
    page, faults = new_page(browser), []
    for lesson in find_lessons([], language):
        pictures = re.findall(r"svg\+xml;base64,([\w+/=]+)", lesson.read_text("utf-8"))
        assert pictures
        for picture in dict.fromkeys(pictures):
            found = page.evaluate(FAULTS, base64.b64decode(picture).decode())
            faults += [f"{lesson.stem}: {words}" for words in found]
    page.context.close()
    assert not faults, "\n".join(faults)
