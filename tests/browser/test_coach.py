"""The coach in a real JupyterLab."""

from playwright.sync_api import expect

START = """
from domino import TELEPHONE, Round, Table
game = Round.from_hands(TELEPHONE, ["6-6 4-4", "6-1"], table="5-5, 6-5 left, 5-4 right")
table = Table(game, pace=0)
table
"""


def test_ask_for_a_hint_finish_the_round_review_it_and_replay_a_turn(lab):
    nb = lab.open_cells(START)
    table = nb.widget(0)
    nb.act(table, "odds.toggle")
    expect(table.get_by_role("img", name="B, 1 tile")).to_be_visible()
    nb.act(table, "hint.ask")
    expect(table.locator(".coach-hint")).to_contain_text("6-6 left + 4-4 right", timeout=60_000)
    assert nb.axe(table) == []

    nb.act(table, "tile:6-6")  # against the coach's advice
    nb.act(table, "lay")
    table.locator('[data-act="review.open:0"]').wait_for()
    nb.act(table, "review.open:0", by="Enter")
    review = table.locator(".coach-review")
    expect(review).to_contain_text("6-6 left + 4-4 right was better", timeout=60_000)
    expect(review.get_by_role("img", name="chance of winning")).to_be_visible()
    assert nb.axe(table) == []

    nb.act(table, "review.replay:1")
    nb.act(table, "tile:6-6")
    nb.act(table, "tile:4-4")
    expect(table).to_contain_text("is as good as any move that the coach finds")
    assert nb.evaluate("print(table.game.result.winner)").strip() == "0"
    nb.act(table, "review.back")
    expect(review).to_be_visible()
    assert nb.evaluate("print(table.game.result.winner)").strip() == "1"
    assert nb.errors() == []
