"""The activities of lessons 1, 2, 4 and 8 in a real JupyterLab."""

from PIL import Image
from playwright.sync_api import expect

IMPORT = "from domino import activities"
MY_TURN = '[data-act="point"]'


def deal_three_each(notebook, game):
    game.locator(MY_TURN).wait_for()  # or the robot's move would pass for the new deal
    with notebook.changing(game):
        game.get_by_label("Tiles each").select_option("3")


def follow_the_signs(notebook, game, by="click"):
    """Play as a child who cannot read: press what glows, has an arrow or is yellow, or ask."""
    for _ in range(200):
        game.locator(f".result, {MY_TURN}").first.wait_for()
        if game.locator(".result").count():
            return
        signs = (game.locator(kind) for kind in (".slot.fits", ".held.pointed", ".button.due"))
        notebook.act(game, next((each.first for each in signs if each.count()), "point"), by=by)
    raise AssertionError("The signs did not lead to the end.")


def test_a_picture_game_is_played_to_its_end_and_then_one_with_your_own(lab, tmp_path):
    notebook = lab.open_cells(
        IMPORT,
        "game = activities.PictureGame(seed=3, pace=0)\ngame",
        "own = activities.OwnPictures(seed=1, pace=0)\nown",
        touch=True,
        reduced_motion="reduce",
    )
    game, own = notebook.widget(0), notebook.widget(1)
    game.locator(MY_TURN).wait_for()
    notebook.act(game, "theme:fruit", by="tap")
    expect(game.locator(".order")).to_contain_text("🍌")
    deal_three_each(notebook, game)
    follow_the_signs(notebook, game, by="tap")
    assert notebook.evaluate("print(game.game.is_over)") == "True"
    assert "pip" not in game.inner_text()
    assert notebook.axe(game) == []

    files = [tmp_path / f"{name}.png" for name in ("red", "notes", "huge", "blue")]
    for file in (files[0], files[3]):
        Image.new("RGB", (400, 300), file.stem).save(file)
    files[1].write_text("not a picture")
    files[2].write_bytes(bytes(41_000_000))
    Image.new("RGB", (2400, 1600), "blue").save(files[3], compress_level=0)  # over 11 MB
    own.locator("[type=file]").set_input_files(files)
    own.get_by_label("Take out blue").wait_for()
    expect(own).to_contain_text("notes.png is damaged")
    expect(own).to_contain_text("huge.png is too large: the limit is 40 MB")
    box = own.get_by_label("Or type your own")
    box.fill("🍩🚒 A B")
    notebook.act(own, box, by="Enter")
    expect(box).to_have_value("")
    notebook.act(own, "pick:0")
    assert notebook.axe(own) == []
    notebook.act(own, "play")
    deal_three_each(notebook, own)
    follow_the_signs(notebook, own)
    assert own.locator("image").count()
    assert notebook.errors() == []


def on_offer(panel):
    """The halves of the tile to be placed, as a screen reader hears them."""
    words = panel.locator(".offer .piece").get_attribute("aria-label").split("-")
    return map(["blank", "one", "two", "three", "four", "five", "six"].index, words)


def test_the_tiles_and_their_history(lab):
    names = ["Triangle(2)", "PipSort()", "PipCount()", "MissingTile()", "TwoDice()", "Timeline()"]
    cells = [f"activities.{name}" for name in [*names, "EvidenceOrLegend()"]]
    notebook = lab.open_cells(IMPORT, *cells, theme="dark", size=(400, 800))
    triangle, towers, pips, missing, dice, timeline, claims = map(notebook.widget, range(7))
    for _ in range(6):
        notebook.act(triangle, "place:{}-{}".format(*on_offer(triangle)), by="Enter")
    expect(triangle).to_contain_text("1 + 2 + 3 = 6 tiles")
    notebook.act(towers, f"place:{sum(on_offer(towers))}")
    expect(towers).to_contain_text("27 to go")
    notebook.act(pips, "number:5")
    expect(pips).to_contain_text("8 × 5 = 40")
    notebook.act(missing, "tidy")
    expect(missing.get_by_label("a gap")).to_be_visible()
    notebook.act(dice, "roll")
    notebook.act(dice, "set:chinese")
    expect(dice.locator(".piece")).to_have_count(32)
    notebook.act(timeline, "event:1")
    expect(timeline.locator(".stamp:visible")).to_have_text("○ legend")
    notebook.act(claims, "pile:legend")
    for panel in (triangle, towers, pips, missing, dice, timeline, claims):
        assert notebook.axe(panel) == []
        assert panel.evaluate("root => root.scrollWidth <= root.clientWidth")
    assert notebook.errors() == []


def test_house_rules_are_refused_mended_compared_and_played(lab):
    notebook = lab.open_cells(IMPORT, "house = activities.HouseRules(pace=0)\nhouse")
    house = notebook.widget()

    def choose(control, value):
        with notebook.changing(house):
            house.locator(f'[data-change="{control}"]').select_option(value)

    choose("game", "kozel")
    choose("option:teams", "True")
    expect(house).to_contain_text("need four players, not 2")
    choose("option:players", "4")
    target = house.get_by_label("Target")
    target.fill("30")
    notebook.act(house, target, by="Enter")
    assert notebook.axe(house) == []
    notebook.act(house, "page:compare")
    notebook.act(house, "replay.step:forward")
    expect(house).to_contain_text("So far the two games are the same")
    notebook.act(house, "replay.parting")
    expect(house.locator(".fact")).to_have_text(["The match goes on.", "The match is over."])
    assert notebook.axe(house) == []
    notebook.act(house, "page:play")
    house.locator("button.held").first.wait_for()
    rules = notebook.evaluate("print(house.game.rules)")
    assert rules == "<Rules: Kozel, players=4, teams=True, target=30>"
    notebook.act(house, "page:rules")
    notebook.act(house, "game")
    expect(target).to_have_value("101")
    assert notebook.errors() == []
