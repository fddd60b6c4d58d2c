"""The activities on events, by mouse and keyboard, in their fullest states on each screen."""

from playwright.sync_api import expect

from tests.browser.test_activity_room import SPILT, looks

FULLEST = {
    "activities.ChanceScale()": [" next ".join(f"word:{n}" for n in (1, 0, 2, 3, 4, 1, 3))],
    "activities.Event('equal halves', opposite=True)": ["not"],
    "activities.LongRun(seed=1)": ["draw:1000 draw:1"],
    "activities.TwoPlaces('1-1 2-2', {'a hand': 14, 'the boneyard': 14})": ["route:1 route:2"],
    "activities.TwoDraws(show='growing tree')": ["grow grow grow route:1", "picture:grid"],
}


def test_they_fit_every_screen_and_a_square_of_the_grid_can_be_pressed(lab):
    for view, name in looks(lab, FULLEST, wide=False):
        assert [*view.out_of_sight(), *view.widget().evaluate(SPILT)] == [], name
    grid = view.widget()
    neither = grid.get_by_role("button", name="not a 6, then not a 6")
    view.act(grid, neither.locator("rect").first.locator("xpath=following-sibling::*[1]"))
    expect(neither).to_have_attribute("aria-pressed", "true")
    expect(grid.locator(".chance-sum b")).to_have_text("1420")
    assert view.axe(grid) == []
