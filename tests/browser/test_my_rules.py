"""House rules that are named in lesson 8, and chosen elsewhere."""

from playwright.sync_api import expect

from tests.browser.view import SCREENS


def test_block_with_a_target_is_kept_on_a_phone_and_played_after_a_restart(lab):
    view = lab.view("08-house-rules", "keep-your-rules", size=SCREENS["phone"], touch=True)
    house = view.widget()
    view.act(house, "group:score", by="tap")
    house.get_by_label("Target").fill("100")
    view.act(house, house.get_by_label("Target"), by="Enter")
    view.act(house, "mend:settlement:winner", by="tap")
    house.get_by_label("Target").fill("99")  # the press on a tab is the first news of this
    house.locator('[data-act="page:keep"]').tap()
    expect(house).to_contain_text("to 99")
    house.get_by_label("Name", exact=True).fill("Our Block")
    view.act(house, "keep", by="tap")
    expect(house).to_contain_text("Our Block is kept.")
    assert (view.out_of_sight(), view.axe(house)) == ([], [])
    lab.close_notebooks()

    view = lab.view("play", size=SCREENS["phone"], touch=True)
    table = view.table()
    table.get_by_role("button", name="Options").tap()
    table.locator('[data-change="games.game"]').select_option(label="Our Block")
    expect(table.get_by_role("heading", name="Our Block")).to_be_visible()
    assert (view.out_of_sight(), view.axe(table)) == ([], [])
