"""What every panel does with the messages that a page sends it."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import matplotlib
import pytest

import domino
from domino import CLASSIC, Round, Table
from domino.drawing.html import CONTROLS
from domino.drawing.plots import style
from domino.engine import Plottable
from domino.errors import DominoError
from domino.widgets.panel.panel import Panel


class Diary(Panel):
    """Notes each action."""

    def __init__(self):
        super().__init__()
        self.noted, self.weather = [], "fine"
        self.refresh()

    def on_note(self, text):
        self.noted.append(text)

    def on_refuse(self, _):
        raise DominoError("Not that.")

    def on_look(self, _):
        pass

    def render(self):
        return f"<p>{self.weather} {self.noted}</p>"


def send(panel, act, *, seen=None, **manner):
    """As the page does, having drawn the revision `seen`: by default, the latest."""
    content = {"act": act, "revision": seen or panel.revision, **manner}
    panel._handle_custom_msg(content, [])


def test_a_press_repeated_before_its_answer_is_seen_counts_once():
    diary = Diary()
    for act in ["note:a", "note:a", "look", "note:a", "note:b", "note:a"]:
        send(diary, act, seen=1, once=True, quiet=act == "look")
    assert diary.noted == ["a", "b", "a"]
    send(diary, "note:a", once=True)
    assert diary.noted == ["a", "b", "a", "a"]


def test_a_changed_answer_and_a_button_for_many_presses_count_each_time():
    diary = Diary()
    for typed in "112":
        send(diary, "note:check", seen=1, once=True, fields={"answer": typed})
    for _ in range(3):
        send(diary, "note:step", seen=1, once=False)
    assert diary.noted == ["check"] * 2 + ["step"] * 3


@pytest.mark.parametrize(
    ("act", "once", "repeats"),
    [
        ("check", None, False),
        ("deal", None, False),
        ("draw", None, True),
        ("replay.step:back", None, True),
        ("draw", True, False),
        ("deal:10", False, True),
    ],
)
def test_which_buttons_count_each_press(act, once, repeats):
    assert ("data-repeats" in CONTROLS.button("Go", act, once=once)) == repeats


def test_quick_presses_draw_until_a_tile_fits_and_are_no_mistake():
    game = Round.from_hands(CLASSIC, ["1-0 2-0", "3-0 4-0"], "3-1 6-2 4-4 3-3", table="6-5")
    table = Table(game)
    seen = table.revision
    for _ in range(4):
        send(table, "draw", seen=seen, once=False)
    assert len(table.game.hands[0]) == 4  # 3-1 does not fit, and 6-2 does
    assert table.picking.refusal is None
    send(table, "draw", once=False)
    assert table.picking.refusal is not None


def test_looking_again_keeps_a_message_and_repaints_only_what_changed():
    diary = Diary()
    send(diary, "refuse")
    revision = diary.revision
    send(diary, "look", quiet=True)
    assert diary.revision == revision
    diary.weather = "wet"
    send(diary, "look", quiet=True)
    assert "wet" in diary.html and "Not that." in diary.html
    send(diary, "note:a")
    assert "Not that." not in diary.html


def overlaps(hold, intrude):
    """Whether `intrude` gets to its end on another thread while `hold` is calling its argument."""
    done, seen = threading.Event(), []
    with ThreadPoolExecutor(1) as other:

        def meanwhile():
            other.submit(intrude).add_done_callback(lambda _: done.set())
            seen.append(done.wait(0.3))

        hold(meanwhile)
    assert done.is_set()
    return seen[0]


@pytest.mark.parametrize("intrude", [Panel.refresh, lambda panel: send(panel, "note:a")])
def test_no_other_thread_touches_a_panel_in_the_middle_of_an_action(intrude):
    diary = Diary()

    def hold(meanwhile):
        diary.on_wait = lambda _: meanwhile()
        diary.act("wait")

    assert not overlaps(hold, lambda: intrude(diary))
    assert diary.revision == 3


def test_two_threads_do_not_plot_at_once_and_the_learners_style_comes_back():
    class Blank(Plottable):
        pass

    style.paint.register(Blank, lambda thing, axes, meanwhile: meanwhile())

    def draw(meanwhile=lambda: None):
        style.still(Blank(), meanwhile=meanwhile)

    draw()
    with matplotlib.rc_context({"font.size": 30}):
        assert not overlaps(draw, draw)
        assert matplotlib.rcParams["font.size"] == 30


def test_safari_is_told_what_may_not_be_selected():
    sheets = {
        file.name: re.findall(r"\{[^{}]*user-select[^{}]*\}", file.read_text(encoding="utf-8"))
        for file in Path(domino.__file__).parent.rglob("*.css")
    }
    assert sheets["panel.css"]
    for name, rules in sheets.items():
        for rule in rules:
            values = dict(re.findall(r"(-webkit-|\b)user-select: *(\w+)", rule))
            assert values.get("-webkit-") == values.get(""), f"{name}: {rule}"
