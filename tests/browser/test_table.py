"""The table in a real JupyterLab."""

import json
import re

import pytest
from playwright.sync_api import expect

IMPORTS = "from domino import CLASSIC, KOZEL, MUGGINS, TELEPHONE, Round, Table"
AT_REST = '[data-act^="tile:"], [data-act="claim:0"], [data-act="go-on"], [data-act="deal"]'


def ask(notebook, expression):
    return json.loads(notebook.evaluate(f"import json; print(json.dumps({expression}))"))


def next_controls(notebook, table, name):
    """The controls for one step of the learner's; none once the round is settled."""
    table.locator(AT_REST).first.wait_for()
    acts = notebook.acts(table)
    if "deal" in acts:
        return []
    if "claim:0" in acts:
        return [f"claim:{ask(notebook, f'{name}.game.count.points')}"]
    if held := [act for act in ("go-on", "lay") if act in acts]:
        return held
    tile, _, end = ask(notebook, f"str({name}.game.legal_moves[0])").partition(" ")
    if tile in ("draw", "pass"):
        return [tile]
    asks = ask(notebook, f"{name}.game.check('{tile}').rule") == "which-end"
    return [f"tile:{tile}", *[f"end:{end}"] * asks]


NEAR_THE_END = """
def near_the_end(rules):
    games = [Round.deal(rules, seed=5)]
    while not games[-1].is_over:
        games.append(games[-1].play(games[-1].legal_moves[0]))
    return [game for game in games[:-1] if game.turn == 0][-3]
"""


def test_a_round_of_each_game_is_finished_by_clicks(lab):
    """Whole matches of each are played in tests/widgets, and a whole round by keyboard below."""
    games = ["CLASSIC", "KOZEL.replace(players=4, teams=True)", "TELEPHONE", "MUGGINS"]
    cells = [f"(t{at} := Table(near_the_end({g}), seed=5, pace=0))" for at, g in enumerate(games)]
    notebook = lab.open_cells(IMPORTS, NEAR_THE_END, *cells)
    for at in range(len(games)):
        table = notebook.widget(at)
        while controls := next_controls(notebook, table, f"t{at}"):
            for control in controls:
                notebook.act(table, control)
        for line in ask(notebook, f"str(t{at}.game.result)").splitlines():
            expect(table.locator(".result")).to_contain_text(line)
        expect(table.locator(".laid")).to_have_count(ask(notebook, f"len(t{at}.game.layout.laid)"))
    notebook.act(table, "deal")
    expect(table).to_contain_text("Round 2")
    assert notebook.errors() == []


def test_a_round_by_keyboard_alone(lab):
    notebook = lab.open_cells(IMPORTS, "table = Table(MUGGINS, seed=2, pace=0); table")
    table, keys = notebook.widget(), notebook.page.keyboard
    cells = notebook.page.locator(".jp-Cell").count()
    notebook.page.locator(".jp-Cell").nth(1).focus()

    def reach(control):
        for _ in range(80):
            if notebook.page.evaluate("document.activeElement.dataset.act") == control:
                return
            past = table.locator(f'[data-act="{control}"]').evaluate(
                "goal => goal.compareDocumentPosition(document.activeElement) & 4"
            )
            keys.press("Shift+Tab" if past else "Tab")
        pytest.fail(f"The keyboard cannot reach {control}.")

    while controls := next_controls(notebook, table, "table"):
        for control in controls:
            reach(control)
            with notebook.changing(table):
                keys.press("Enter")
            assert table.evaluate("root => root.contains(document.activeElement)")
            keys.press("b")  # JupyterLab's shortcut for a new cell
    expect(table.locator('[data-act="deal"]')).to_be_focused()
    expect(table.get_by_role("status")).to_contain_text("round")
    assert notebook.page.locator(".jp-Cell").count() == cells


POSITION = 'Round.from_hands(MUGGINS, ["6-1 5-5 3-1", "4-3 2-0"], "6-6 4-2", table="6-2, 2-1")'


def test_a_wrong_move_dragging_stepping_back_and_branching(lab):
    notebook = lab.open_cells(
        IMPORTS, f"table = Table({POSITION}, pace=60, auto_claim=True); table"
    )
    table = notebook.widget()

    def drag(tile, end):
        source = table.locator(f'[data-drag="{tile}"]')
        source.drag_to(table.locator(f'[data-drop="{end}"]'), steps=5)

    drag("5-5", "right")
    reason = "5-5 has no 1, and the right end shows 1. Your 6-1 or 3-1 would fit."
    expect(table.locator(".notice.bad")).to_contain_text(reason)
    expect(table.get_by_role("status")).to_have_text(reason)
    expect(table.locator(".marks .ring")).to_have_count(2)
    drag("6-1", "left")
    expect(table.locator(".laid")).to_have_count(3)
    assert ask(notebook, "table.game.ends") == {"left": 1, "right": 1}
    table.locator('[data-lights="right"]').hover()
    expect(table.locator(".ring.lit")).to_have_attribute("data-lit-by", "right")
    notebook.act(table, "step:back")
    expect(table.locator(".laid")).to_have_count(2)
    notebook.act(table, "tile:3-1")
    assert ask(notebook, "table.game.ends") == {"left": 6, "right": 3}


def test_a_double_click_acts_once_but_quick_steps_all_count(lab):
    game = 'Round.from_hands(MUGGINS, ["2-0", "4-3"], table="6-2")'
    longer = f'{POSITION}.play("3-1").play("4-3")'
    notebook = lab.open_cells(IMPORTS, f"Table({game})", f"Table({longer})")
    table, stepped = notebook.widget(0), notebook.widget(1)

    def double_click(widget, control):
        widget.locator(f'[data-act="{control}"]').first.hover()
        with notebook.changing(widget):
            notebook.page.mouse.down()
            notebook.page.mouse.up()
        notebook.page.mouse.down(click_count=2)
        notebook.page.mouse.up(click_count=2)

    notebook.act(table, "tile:2-0")
    double_click(table, "claim:0")  # "Next round" comes up under the pointer
    double_click(table, "review.open:0")
    expect(table.locator(".coach-review")).to_be_visible()
    expect(table).to_contain_text("Round 1")
    double_click(stepped, "step:back")
    expect(stepped).to_contain_text("Move 0 of 2")


def test_a_muggins_call_and_four_doubles_by_touch_at_400_px(lab):
    forgotten = 'Round.from_hands(MUGGINS, ["1-1 6-3", "3-1 5-5"]).play("1-1").play("3-1", False)'
    cross = "6-6, 6-1 left, 6-2 right, 6-3 up, 6-4 down"
    doubles = f'Round.from_hands(TELEPHONE, ["1-1 2-2 3-3 4-4 5-5", "1-0 2-0"], table="{cross}")'
    cells = f"Table({forgotten})", f"Table({doubles}, pace=60)"
    notebook = lab.open_cells(IMPORTS, *cells, size=(400, 800), touch=True, reduced_motion="reduce")
    muggins, telephone = notebook.widget(0), notebook.widget(1)
    notebook.act(muggins, "muggins:0", by="tap")
    expect(muggins.locator(".score b")).to_have_text(["5", "0"])
    for number in range(1, 5):
        notebook.act(telephone, f"tile:{number}-{number}", by="tap")
    expect(telephone.locator(".score b")).to_have_text(["20", "0"])
    assert telephone.evaluate("root => root.scrollWidth <= root.clientWidth")
    assert telephone.evaluate("root => root.getAnimations({subtree: true}).length") == 0


def test_hidden_tiles_are_neither_in_the_page_nor_in_what_it_is_sent(lab):
    notebook = lab.open_cells(IMPORTS, "table = Table(KOZEL, seed=7, pace=0); table")
    table = notebook.widget()
    for _ in range(3):
        for control in next_controls(notebook, table, "table"):
            notebook.act(table, control)
    table.locator(AT_REST).first.wait_for()
    hidden = ask(notebook, "[str(t) for t in (*table.game.hands[1], *table.game.boneyard)]")
    state = ask(notebook, "{k: v for k, v in table.get_state().items() if k[0] != '_'}")
    output = notebook.page.evaluate(
        "jupyterapp.shell.currentWidget.model.cells.get(1).outputs.toJSON()[0].data['text/html']"
    )
    seen = " ".join([table.inner_html(), *map(str, state.values()), output])
    assert hidden
    assert [tile for tile in hidden if re.search(rf"[ :\">]{tile}\b", seen)] == []
    assert table.locator(".hand.down svg").count() > 0
    assert table.locator(".hand.down path").count() == 0


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_no_serious_fault(lab, theme):
    game = POSITION.replace("6-1 5-5 3-1", "5-5 3-1").replace("4-3 2-0", "3-2")
    notebook = lab.open_cells(
        IMPORTS, f"Table({game}, pace=0)", theme=theme, reduced_motion="reduce"
    )
    table = notebook.widget()
    for control in ("tile:5-5", "tile:3-1", "claim:0"):
        notebook.act(table, control)
        assert notebook.axe(table) == []
    notebook.act(table, "go-on")
    expect(table.locator(".result")).to_be_visible()
    assert notebook.axe(table) == []


def test_a_game_carries_on_after_a_reload_and_after_a_restart(lab):
    """This comes last, since the restart closes the pages that the other tests share."""
    notebook = lab.open_cells(IMPORTS, "Table(KOZEL)", page=lab.page())
    game = notebook.begin_a_game()
    name = notebook.page.evaluate("jupyterapp.shell.currentWidget.context.path")
    notebook.save()
    notebook.page.reload()
    notebook.wait_for_kernel()
    notebook.run_all()
    assert notebook.axe(notebook.table()) == []
    assert notebook.carry_on() == game
    lab.restart()
    notebook = lab.open(name.removesuffix(".ipynb"))
    assert notebook.carry_on() == game
    expect(notebook.table().get_by_role("button", name="show my tiles")).to_be_visible()
