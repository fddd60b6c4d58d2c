from playwright.sync_api import expect

from tests.browser.view import SCREENS


def test_a_courtyard_match_is_scored_on_a_phone_with_a_correction_and_a_reload(lab):
    view = lab.view("home", "score-keeper", size=SCREENS["phone"], touch=True)
    keeper = view.widget()
    totals = keeper.locator(".keeper-totals b")

    def tap(*names):
        for name in names:
            view.act(keeper, keeper.get_by_role("button", name=name, exact=True), by="tap")

    def type_pips(player, pips):
        with view.changing(keeper):
            keeper.get_by_label(f"{player}: pips").fill(pips)

    def is_all_in_sight():
        assert view.axe(keeper) == []
        for size in SCREENS.values():  # the phone's is the last
            view.resize(size)
            assert view.out_of_sight() == [], size

    keeper.get_by_label("Player 1").fill("Ada")
    keeper.get_by_label("Player 2").fill("Boris")
    tap("Start", "Ada went out", "3-2", "Write it")
    expect(keeper).to_contain_text("Remembered for Boris: 5.")
    tap("Fish", "4-4")
    type_pips("Boris", "8")
    is_all_in_sight()

    view.page.reload()
    view.wait("score-keeper")
    expect(keeper.get_by_label("Ada: pips")).to_have_value("8")
    expect(keeper.get_by_label("Boris: pips")).to_have_value("8")
    tap("Write it")
    expect(keeper).to_contain_text("Eggs waiting: 16.")

    tap("Ada went out")
    type_pips("Boris", "0")
    tap("Write it", "Only 0-0")
    expect(totals).to_have_text(["0", "46"])  # 5 remembered, 16 in eggs and 25
    tap("Ada went out")
    type_pips("Boris", "50")
    tap("Write it")
    expect(totals).to_have_text(["0", "96"])

    tap("See or correct round 1", "Correct its end", "5-0", "Write it")
    expect(totals.last).to_contain_text("101")
    expect(keeper).to_contain_text("Boris is the Goat!")
    is_all_in_sight()
    assert view.errors() == []
