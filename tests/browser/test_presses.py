"""Double clicks, impatient presses, the keyboard, and where a message appears, in any panel."""

from playwright.sync_api import expect

QUIZ = """
import time
from domino.drawing.html import TEMPLATES
from domino.drawing.picture import Still
from domino.errors import DominoError
from domino.widgets.panel.panel import Panel

PAGE = TEMPLATES.from_string('''
<div class="stack" data-wakes="look">
  <div class="bar">
    {{ button("Card", "card:%d" % heard|length) }} {# each press brings another #}
    {{ button("Check", "check") }} {{ button("Step", "step") }} {{ button("Name", "refuse") }}
    {{ checkbox("Box", "box", heard.count("box") is odd) }}
  </div>
  <div style="height: 900px"></div>
  <div class="bar">{{ button("Low", "refuse:low") }}</div>
</div>''')

class Quiz(Panel):
    heard, seconds = [], 0
    def handler(self, verb):
        def note(value):
            time.sleep(self.seconds)
            if verb == "refuse":
                raise DominoError("That name is taken.")
            if verb != "look":
                self.heard.append(verb)
        return note
    def render(self):
        return PAGE.render(heard=self.heard)
    def still(self):
        return Still("<svg/>", "A quiz")

quiz = Quiz()
quiz.refresh()
"""


def open_quiz(lab, **look):
    notebook = lab.open_cells(QUIZ, "quiz", size=(1366, 650), **look)
    return notebook, notebook.widget()


def test_a_double_click_is_one_answer_by_mouse_by_finger_and_on_a_slow_computer(lab):
    notebook, quiz = open_quiz(lab, touch=True)
    page = notebook.page
    touch = page.context.new_cdp_session(page)

    def heard():
        return notebook.evaluate("print(*quiz.heard); quiz.heard.clear(); quiz.refresh()").split()

    def clicks(control):
        control.hover()
        for count in (1, 2, 3):
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)
            notebook.evaluate("")  # Python has answered

    def taps(control):
        control.scroll_into_view_if_needed()
        box, start = control.bounding_box(), page.evaluate("Date.now()") / 1000
        for count in range(3):
            finger = {"x": box["x"] + 10 + 4 * count, "y": box["y"] + 10}
            for kind, points in (("touchStart", [finger]), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": points, "timestamp": start + 0.1 * count}
                touch.send("Input.dispatchTouchEvent", event)
            notebook.evaluate("")
        page.wait_for_timeout(700)

    def impatiently(control):
        notebook.evaluate("quiz.seconds = 0.5")
        control.evaluate("control => [1, 2, 3].forEach(() => control.click())")
        notebook.evaluate("quiz.seconds = 0")

    for thrice in (impatiently, clicks, taps):
        for name in ("Card", "Check", "Step"):
            thrice(quiz.get_by_role("button", name=name))
            assert heard() == [name.lower()] * (3 if name == "Step" else 1), thrice.__name__
    clicks(quiz.get_by_label("Box"))
    assert heard() == ["box"]


def test_a_message_appears_beside_its_control_and_stays_while_it_is_read(lab):
    notebook, quiz = open_quiz(lab, page=lab.page())
    page, message = notebook.page, quiz.locator(".notice.bad")
    for act in ("refuse", "refuse:low"):
        control = quiz.locator(f'[data-act="{act}"]')
        control.evaluate("control => control.scrollIntoView({block: 'end'})")
        notebook.act(quiz, control)
        expect(message).to_be_in_viewport(ratio=0.9)
        assert 0 < message.bounding_box()["y"] - control.bounding_box()["y"] < 70

    page.clock.install()
    page.evaluate("new BroadcastChannel('domino').postMessage('look')")
    page.evaluate("window.dispatchEvent(new Event('focus'))")
    notebook.evaluate("")
    page.clock.fast_forward(10_000)
    assert message.inner_text().endswith("That name is taken.")
    assert quiz.locator(".asleep").count() == 0
    notebook.act(quiz, "check")
    expect(message).to_have_count(0)


def test_the_keyboard_stays_at_the_table_after_an_end_is_chosen(lab):
    game = 'Round.from_hands(CLASSIC, ["6-1 5-5 3-1", "6-3 1-0 4-4"], "6-6", table="6-2, 2-1")'
    notebook = lab.open_cells("from domino import CLASSIC, Round, Table", f"Table({game}, pace=1)")
    table = notebook.widget()
    notebook.act(table, "tile:6-1", by="Enter")
    expect(table.locator('[data-act="end:left"]')).to_be_focused()
    notebook.page.keyboard.press("Enter")
    expect(table.locator(".laid")).to_have_count(4)
    expect(table.locator('[data-act^="tile:"]').first).to_be_focused(timeout=10_000)
