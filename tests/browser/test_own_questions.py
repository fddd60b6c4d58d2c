"""What a learner makes in lesson 19 works, and fits, in the lesson view."""

import re

from playwright.sync_api import expect

LESSON = "19-your-own-questions"


def test_a_plain_slider_keeps_the_arrows_and_draws_again(lab):
    view = lab.view(LESSON, "a-slider")
    view.page.locator(".domino-shown").get_by_role("slider").focus()
    view.page.keyboard.press("ArrowRight")
    plot = view.page.locator(".domino-shown .widget-interact img")
    expect(plot).to_have_attribute("alt", re.compile("Doubles in a hand of 2"))
    assert view.step == "a-slider" and view.out_of_sight() == []


def test_a_long_table_scrolls_by_itself(lab):
    view = lab.view_cells("import domino\ndomino.simulate(domino.KOZEL, 50).to_pandas()")
    box = view.page.locator(".domino-shown .jp-RenderedHTML:has(.dataframe)")
    expect(box).to_have_attribute("tabindex", "0")
    assert not [fault for fault in view.out_of_sight() if "scrolls" in fault]
