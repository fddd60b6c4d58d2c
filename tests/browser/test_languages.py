"""Choosing a language in a real browser, and playing in Russian."""

import random
import re
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import new_page
from tests.browser.servers import Server
from tests.browser.view import SCREENS, LessonView
from tests.language.pseudo import english

OFFER = "Этот курс есть и на русском."
MOVES = re.compile("deal|go-on|lay|claim:0|tile:.+|end:.+|draw|pass")


def seen(view):
    """All that the bar and the step in sight show or say, but the menu of languages."""
    parts = view.page.locator(
        ".domino-lesson > nav, .domino-shown :is(.domino, .jp-MarkdownOutput)"
    )
    html = " ".join(parts.evaluate_all("all => all.map(each => each.outerHTML)"))
    return re.sub(r'<option value="en".*?</option>', "", html)


def shown_tiles(table):
    return table.locator(".laid, [data-act^='tile:']").evaluate_all(
        "all => all.map(each => each.dataset.act ?? each.dataset.key)"
    )


def test_a_switch_in_mid_match_loses_nothing(lab):
    view = lab.view("00-start-here")
    view.act(view.widget(), "tile:3-2")
    stars = view.bar.locator(".domino-stars")
    expect(stars).to_have_text("★ 3")
    view.press("Map")
    view.wait("map").widget().locator("a[href='play.ipynb#kozel']").click()
    game = view.wait("kozel").begin_a_game()
    tiles, (kernel,) = shown_tiles(view.table()), lab.kernels()

    view.switch("ru")
    assert "play.ru.ipynb?step=kozel" in view.page.url
    assert english(seen(view)) == [] and "kept.carry-on:last" not in view.acts(view.table())
    expect(stars).to_have_text("★ 3")
    view.switch("en")
    assert (view._game(), shown_tiles(view.table())) == (game, tiles)
    assert [each["id"] for each in lab.kernels()] == [kernel["id"]]

    view.switch("ru").page.reload()
    expect(view.wait("kozel").table()).to_contain_text("Продолжить")
    view.press("Карта")
    view.wait("map").widget().locator("[data-carry-on]").click()
    assert "play.ru.ipynb" in view.wait("kozel").page.url and view.errors() == []


def test_each_of_the_four_games_is_played_with_no_english_word(lab):
    view, tries = lab.view("play.ru", "classic"), random.Random(1)
    for game in ("classic", "kozel", "muggins", "telephone"):
        while view.step != game:
            view.press("Дальше")
        table, shown = view.wait(game).table(), seen(view)
        view.act(table, "drawer:options")
        shown += seen(view)
        with view.changing(table):
            table.get_by_label("Соперник").select_option("people")
        for _ in range(50):  # right moves and wrong; tests/locale plays whole rounds
            acts = view.acts(table)
            moves = ["uncover"] if "uncover" in acts else [*filter(MOVES.fullmatch, acts)]
            view.act(table, tries.choice(moves), by="Enter")
            shown += seen(view)
        assert table.locator(".laid").count() or "Кон 2" in shown
        assert english(shown) == [], game
        assert view.out_of_sight() == []


@pytest.mark.parametrize("answer", ["Читать по-русски", "English"])
def test_a_first_start_offers_the_browsers_language_once(lab, answer):
    view = lab.view("00-start-here", locale="ru-RU")
    page, offer = view.page, view.page.get_by_role("alert").filter(has_text=OFFER)
    offer.get_by_role("button", name=answer).click()
    lesson = "00-start-here.ipynb" if answer == "English" else "00-start-here.ru.ipynb"
    for _ in range(2):
        page.wait_for_url(f"**/{lesson}?step=first-tile")
        view.wait().widget()
        expect(offer).to_have_count(0)
        page.goto(lab.address("00-start-here"))  # as the next start opens it
    view.wait()
    assert len(lab.kernels()) == 1


def test_jupyters_menus_follow_the_switch(lab):
    view = lab.view("03-classic").switch("ru")
    view.page.locator(".domino-notebook").click()
    expect(view.page.get_by_role("menuitem", name="Файл")).to_be_visible()
    expect(view.page.get_by_role("button", name="Запустить урок").first).to_be_visible()
    assert [*lab.home.glob("config/**/translation-extension")] == []  # the user's own Jupyter


def test_lang_starts_in_russian_and_english_is_still_english(browser, tmp_path):
    command = [sys.executable, "-m", "domino", "present", "3", "--lang", "ru"]
    server = Server(command, tmp_path / "lessons", tmp_path)
    view = LessonView(new_page(browser, size=SCREENS["projector"]))
    try:
        view.page.goto(server.link)
        view.wait().widget()
        assert "03-classic.ru.ipynb" in view.page.url and english(seen(view)) == []
        assert "Ctrl+C" in server.wait_for("(?s).*Ctrl.*")[0] and "Keep" not in server.output
        view.switch("en").page.reload()
        expect(view.wait().widget()).to_contain_text("Lay the tile that fits")
    finally:
        view.page.context.close()
        server.stop()
