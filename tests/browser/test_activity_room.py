"""Activities and explorers in their later states, in the lesson view, on each of the screens."""

import pytest
from playwright.sync_api import expect

from tests.browser.view import SCREENS

IMPORT = "from domino import *\nfrom domino import activities, explore, odds\n"
BECAUSE = "because='A reason may run to forty words or so. ' * 4"
# Each widget, with what is done to it before each look. `control=value` sets a menu or a field.
SMALL = {
    f"activities.Guess('Which can A lay?', '6-3', choices=['6-3', '5-5', 'Neither'], {BECAUSE},"
    " before=Round.deal(MUGGINS, seed=1))": ["choose:1"],
    f"activities.Guess('How many?', 2, {BECAUSE}, after=odds.doubles)": ["guess=3 guess"],
    "activities.Triangle(9, seed=1)": ["help", "finish"],
    "activities.PipSort(seed=1)": ["finish"],
    "activities.PipCount()": ["number:5"],
    "activities.MissingTile(6, seed=1)": ["tidy half:1 half:3"],
    "activities.TwoDice(seed=1)": ["roll set:chinese"],
    "activities.EvidenceOrLegend(seed=1)": ["pile:legend pile:uncertain pile:evidence"],
    "activities.Timeline()": ["step:-1 step:-1"],
    "explore.puzzle(3, 'line')": ["tile:2-1 impossible"],
}
WIDE = {
    "explore.doubles(seed=1)": ["guess:1 deal:100 reveal", "page:figures"],
    "explore.draws(seed=1)": ["guess:3 deal:10 reveal"],
    "explore.opener(13, 9, players=4, seed=1)": ["guess=2-2 deal:10 reveal"],
    "explore.puzzle(9)": ["tile:2-1 impossible"],
    "explore.hidden_tile(seed=1)": ["finish turn"],
    "activities.Comparison(CLASSIC, KOZEL, TELEPHONE, MUGGINS, BLOCK, ALL_FIVES)": [""],
    "activities.SideBySide(CLASSIC, BLOCK, seed=3)": ["replay.parting"],
    "activities.HouseRules(TELEPHONE, pace=0)": [
        "option:teams=True",
        "option:players=4 page:compare replay.step:last",
        "page:play",
        "page:card",
    ],
    "activities.HouseRules(BLOCK, pace=0)": [
        "",  # which ends on a phone, where the groups have buttons
        "group:sheet option:eggs=True",
        "mend:settlement:losers page:keep rules-name=WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW keep",
        "page:rules",
        "page:compare",
        "page:play",
    ],
    "activities.OwnPictures(seed=1, pace=0)": [
        " ".join(f"pick:{n}" for n in range(8)),
        "play",
    ],
    "activities.PictureGame(seed=1, pace=0)": ["opponents=people"],
}
# A panel's height is fixed, so what does not fit spills or is squeezed rather than scrolling.
SPILT = """root => [...root.querySelectorAll('.roomy, .roomy .felt, .roomy .fitted')]
    .filter(box => box.checkVisibility())
    .filter(box => box.scrollHeight > box.clientHeight + 8 || box.clientHeight < 12)
    .map(box => `${box.className} holds ${box.scrollHeight} px in ${box.clientHeight}`)"""


def use(view, action):
    widget = view.widget()
    control, is_set, value = action.partition("=")
    if not is_set:
        return view.act(widget, action, by="Enter")
    menu = widget.locator(f'select[data-change="{control}"]')
    if not menu.count():
        return widget.locator(f'[data-field="{control}"]').fill(value)
    with view.changing(widget):
        return menu.select_option(value)


def looks(lab, widgets, *, wide):
    """The view at each state and size, with a name for it."""
    first, *others = widgets
    view = lab.view_cells(IMPORT + first, *others, wide=wide, reduced_motion="reduce")
    for _step, (code, states) in zip(view.steps(), widgets.items(), strict=True):
        for actions in states:
            for action in actions.split():
                use(view, action)
            for screen, size in SCREENS.items():
                view.resize(size)
                yield view, f"{code[:32]} after {actions!r} on a {screen}"
        view.page.evaluate("document.activeElement.blur()")
    assert view.errors() == []


@pytest.mark.parametrize("wide", [False, True], ids=["beside prose", "wide"])
def test_later_states_fit_every_screen(lab, wide):
    faults = [
        f"{name}: {fault}"
        for view, name in looks(lab, WIDE if wide else SMALL, wide=wide)
        for fault in [*view.out_of_sight(), *view.widget().evaluate(SPILT)]
    ]
    assert faults == []


def test_a_guess_is_typed_answered_and_left_to_the_next_pupil(lab):
    view = lab.view_cells(IMPORT + "activities.Guess('How many tiles?', 28)", theme="dark")
    guess = view.widget()
    box = guess.get_by_label("Your guess")
    for typed, said in [("lots", "in figures"), ("30", "Close!")]:
        assert "28" not in guess.inner_html()
        box.fill(typed)
        view.act(guess, box, by="Enter")
        expect(guess).to_contain_text(said)
    expect(guess.locator(".true")).to_contain_text("28")
    assert view.axe(guess) == []
    with view.changing(guess):
        view.page.keyboard.press("Enter")
    expect(box).to_be_focused()
    expect(box).to_have_value("")
    expect(guess).not_to_contain_text("28")
