"""Make a page behave as it does on a slow or an old computer."""

import base64
import re

from playwright.sync_api import expect

from domino.challenges.syllabus import SHIPPED
from domino.drawing.scenes import STILL_NOTE
from tests.browser.pages import WIDGET

# anywidget loads each widget's script from a blob.
BEFORE_SCRIPTS = """
window.Blob = class extends Blob {
  constructor(parts, options) {
    const isScript = options?.type === "text/javascript";
    super(isScript ? [window.beforeScripts ?? "", ...parts] : parts, options);
  }
};
window.beforeScripts = %r;
"""
LATE_SCRIPTS = BEFORE_SCRIPTS % "await new Promise(go => setTimeout(go, 10000));"
STILL = ".domino-still img"


def widgets_in(lesson):
    """How many widgets a lesson has, going by its saved pictures that say they are still."""
    saved = (SHIPPED / f"{lesson}.ipynb").read_text(encoding="utf-8")
    pictures = map(base64.b64decode, re.findall(r"svg\+xml;base64,([\w+/=]+)", saved))
    return sum(STILL_NOTE.encode() in picture for picture in pictures)


def comes_alive_late(front_end, count, *, errors=0):
    """With `LATE_SCRIPTS`: a still picture shows, then `count` widgets draw, and each answers."""
    page = front_end.page
    expect(page.locator(STILL).first).to_be_visible()
    expect(page.locator(WIDGET)).to_have_count(count)
    expect(page.locator(STILL)).to_have_count(0)
    for widget in page.locator(WIDGET).all():
        front_end.act(widget, widget.locator("button[data-act]:visible").last, by="Enter")
    assert len(front_end.errors()) == errors
