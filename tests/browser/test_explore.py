import pytest
from playwright.sync_api import expect

from domino import chains, full_set


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_slider_moves_and_the_plot_follows(lab, theme):
    nb = lab.open_cells("from domino import explore", "explore.doubles(seed=1)", theme=theme)
    explorer = nb.widget(0)
    plot = explorer.locator(".shown img")
    for action in ("guess:2", "deal:100", "reveal"):
        nb.act(explorer, action)
    expect(explorer).to_contain_text("Well guessed")
    before = plot.get_attribute("src")

    with nb.changing(explorer):
        explorer.get_by_role("slider", name="Tiles in a hand").press("ArrowLeft")
    assert "hand of 6 from the double-six" in plot.get_attribute("alt")
    assert plot.get_attribute("src") != before
    with nb.changing(explorer):
        explorer.get_by_role("slider", name="Tiles in a hand").press("End")
    with nb.changing(explorer):
        explorer.get_by_role("slider", name="Set").click(position={"x": 2, "y": 10})
    assert "hand of 6 from the double-two" in plot.get_attribute("alt")
    expect(explorer.get_by_role("slider", name="Tiles in a hand")).to_have_value("6")

    nb.act(explorer, "page:class")
    explorer.get_by_label("Pair 1: 3").fill("12")
    expect(explorer.get_by_alt_text("After 12 hands")).to_be_visible()
    nb.act(explorer, "page:figures")
    with nb.page.expect_download() as download:
        nb.act(explorer, "export")
    assert b"\r\n3,12,1,1," in download.value.path().read_bytes()
    assert nb.axe(explorer) == nb.errors() == []


def test_a_ring_is_laid_by_hand(lab):
    nb = lab.open_cells("from domino import explore", "explore.puzzle(4)", theme="dark")
    puzzle = nb.widget(0)
    nb.act(puzzle, "tile:2-1")
    puzzle.locator('[data-act="tile:3-1"]').drag_to(puzzle.locator('[data-drop="left"]'), steps=5)
    expect(puzzle.locator(".track")).to_have_attribute("aria-label", "On the table: 3-1, 1-2")
    nb.act(puzzle, "restart")
    for at, pair in enumerate(chains.ring(full_set(4))):
        tile = "{}-{}".format(*sorted(pair, reverse=True))
        nb.act(puzzle, f"tile:{tile}", by="Enter" if at % 2 else "click")
        if "fits both ends" in puzzle.locator(".notice").inner_text():
            nb.act(puzzle, "end:right")
        if at == 10:
            assert nb.axe(puzzle) == []
    expect(puzzle.locator(".notice")).to_contain_text("That is a ring")
    expect(puzzle.locator(".laid")).to_have_count(15)
    assert nb.errors() == []
