from playwright.sync_api import expect

from tests.browser.view import SCREENS

PASTE = """(box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    box.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true}));
}"""
SHEET = "7B\nPair\t1\t2\t3\t4\t5\t6 or more\nPair 3\t4\t4\t3\t2\t2\t5\nBefore\t9\t5\t3\t1\t1\t1"


def fits_every_screen(view):
    for size in reversed(SCREENS.values()):
        view.resize(size)
        assert view.out_of_sight() == [], size


def test_a_class_is_typed_in_reloaded_and_pasted_to(lab):
    view = lab.view("10-the-bazaar", "a-real-boneyard")
    pool = view.widget()
    view.act(pool, "page:class")
    pool.get_by_label("Pair 1: 1", exact=True).click()
    view.page.keyboard.type("14 12 9 7 6 15\n5 3 3 2 2 4")  # faster than Python answers
    expect(pool.get_by_alt_text("After 82 turns")).to_be_visible()
    expect(pool.locator("tfoot tr").first.locator("td")).to_have_text(
        ["19", "15", "12", "9", "8", "19", "82"]
    )
    assert view.axe(pool) == []
    fits_every_screen(view)

    view.page.reload()
    view.act(view.wait("a-real-boneyard").widget(), "page:class")
    expect(pool.get_by_label("Pair 1: 6 or more")).to_have_value("15")
    with view.changing(pool):
        pool.get_by_label("Pair 3: 1", exact=True).evaluate(PASTE, SHEET)
    expect(pool.locator(".notice")).to_contain_text("It is not clear whether line 4")
    assert view.axe(pool) == []
    fits_every_screen(view)
    for action in ("class.omit:r3", "class.way:add", "class.done", "reveal"):
        view.act(pool, action)
    expect(pool.locator(".notice")).to_contain_text("102 turns would stray")
    assert view.errors() == []
