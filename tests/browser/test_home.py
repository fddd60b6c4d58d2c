"""The home page, in the lesson view."""

import pytest
from playwright.sync_api import expect

from tests.browser.view import SCREENS

HIDDEN_LANES = "lanes => lanes.scrollHeight - lanes.clientHeight"


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_map_fits_every_screen_while_it_takes_a_name(lab, theme):
    view = lab.view("home", theme=theme)
    course = view.widget()
    course.get_by_label("Your name").fill("Wolfeschlegelsteinhausen " * 3)
    for action in ("name", "download", "ask:new"):
        view.act(course, action)
        for screen, size in SCREENS.items():
            view.resize(size)
            assert view.out_of_sight() == [], screen
            assert screen == "phone" or course.locator(".lanes").evaluate(HIDDEN_LANES) <= 1, screen
    assert view.axe(course) == []


def test_a_game_is_one_press_away_and_so_is_the_step_that_was_left(lab):
    view = lab.view("02-a-thousand-years", "bone")
    view.press("Map")
    view.wait("map").widget().get_by_role("link", name="Carry on where you were").click()
    view.wait("bone").press("Map")
    view.wait("map").widget().get_by_role("link", name="Kozel", exact=True).click()
    assert "Kozel" in view.wait("kozel").widget().inner_text()


def test_on_a_phone_the_score_keeper_and_the_editor_are_one_press_away(lab):
    view = lab.view("home", size=SCREENS["phone"], touch=True)
    for name, step in [("Keep the score", "score-keeper"), ("Who was right?", "position-editor")]:
        link = view.wait("map").widget().get_by_role("link", name=name)
        expect(link).to_be_in_viewport(ratio=1)
        link.tap()
        view.wait(step).widget()
        assert view.out_of_sight() == []
        view.press("Map")
