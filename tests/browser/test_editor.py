from playwright.sync_api import expect

from tests.browser.view import SCREENS

LINE = "6-6 6-5 5-4 6-4 6-3 3-2 6-2 6-1 1-0 6-0"  # both ends show 6, and every 6 is in it


def test_a_disputed_fish_is_set_up_and_settled_on_a_phone(lab):
    view = lab.view_cells(
        "import domino\ndomino.PositionEditor()", size=SCREENS["phone"], touch=True
    )
    editor = view.widget()
    answer = editor.locator(".said")

    def button(name):
        return editor.get_by_role("button", name=name, exact=True).first

    def tap(*names):
        for name in names:
            view.act(editor, button(name), by="tap")

    def lay(tiles, place):
        for tile in tiles.split():
            tap(tile)
            if tile in ("6-4", "6-2", "6-0"):  # it fits both ends
                view.act(editor, "end:left", by="tap")
            expect(button(f"{tile}, {place}")).to_be_visible()

    expect(editor.locator('[data-narrow="true"]')).to_be_visible()
    editor.get_by_role("combobox", name="Game").select_option("courtyard kozel")
    editor.get_by_label("Total before this round: B").fill("90")
    editor.get_by_label("Name of player 2").fill("Boris")
    tap("Lay out the tiles")
    lay(LINE, "in the line")
    tap("A")
    lay("0-0", "held by A")
    assert view.out_of_sight() == [] and view.axe(editor) == []

    tap("Ask", "Who wins?")
    expect(answer).to_contain_text("say how many tiles the boneyard has")
    editor.get_by_role("combobox", name="Boneyard").select_option("0")
    tap("No, that is all")
    expect(answer).to_contain_text("the face-down tiles of Boris are needed")

    view.page.reload()
    view.page.get_by_role("alert").get_by_role("button", name="Run the lesson").click()
    view.wait()
    expect(editor.locator('[data-narrow="true"]')).to_be_visible()
    tap("Boris")
    lay("5-5 3-1", "held by Boris")
    tap("Ask", "Who wins?")
    assert view.out_of_sight() == []
    tap("No, that is all")
    expect(answer).to_contain_text("the round goes to A")
    expect(answer).to_contain_text("The totals are now: A 0, Boris 104. Boris is the Goat!")
    assert view.axe(editor) == []
    for size in SCREENS.values():
        view.resize(size)
        assert view.out_of_sight() == [], size
    assert view.errors() == []


def test_long_names_leave_every_tile_in_reach_on_a_phone(lab):
    names = ["Александр", "Екатерина", "Владимир", "Anastasia-Wilhelmina-Fernanda"]
    game = f"domino.Round.deal(domino.PARTNERSHIP, 1, names={names})"
    view = lab.view_cells(
        f"import domino\ndomino.PositionEditor({game})", size=SCREENS["phone"], touch=True
    )
    for action in ("page:tiles", "target:3", "page:ask", "page:game"):
        view.act(view.widget(), action, by="tap")
        assert view.out_of_sight() == [], action
