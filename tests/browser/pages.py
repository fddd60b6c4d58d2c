"""A page with the course's widgets on it, whichever front end shows them."""

import random
import re
from contextlib import contextmanager

from axe_playwright_python.base import AXE_SCRIPT

WIDGET = ".domino[data-revision]"
TROUBLE = (
    "[data-mime-type='application/vnd.jupyter.stderr'], .jupyter-widgets-error-widget, "
    "[data-mime-type='application/vnd.jupyter.error']"
)


class WidgetPage:
    """Drives the widgets on `page`, a Playwright page."""

    widgets = WIDGET

    def __init__(self, page):
        self.page = page

    def widget(self, index=0):
        """The widget at `index`, counted from the top, once it is on screen."""
        widget = self.page.locator(self.widgets).nth(index)
        widget.wait_for()
        return widget

    @contextmanager
    def changing(self, widget):
        """Wait, at the end of the block, until Python has raised the widget's revision."""
        root = widget.element_handle()
        before = root.get_attribute("data-revision")
        yield
        self.page.wait_for_function(
            "([root, before]) => root.dataset.revision !== before", arg=[root, before]
        )

    def act(self, widget, control, *, by="click"):
        """Use a control (a `data-act` value or a locator) by "click", "tap", "Enter" or "Space"."""
        if isinstance(control, str):
            control = widget.locator(f'[data-act="{control}"]').first
        control.wait_for()
        with self.changing(widget):
            if by == "click":
                control.click()
            elif by == "tap":
                self.page.wait_for_timeout(450)  # or it might be the second half of a double tap
                control.tap()
            else:
                control.press(by)

    def acts(self, widget):
        """The `data-act` values that the widget offers now."""
        return widget.locator("[data-act]").evaluate_all("all => all.map(one => one.dataset.act)")

    def widget_with(self, text):
        """The first widget that shows `text`, once it is on screen."""
        widget = self.page.locator(self.widgets, has_text=text).first
        widget.wait_for()
        return widget

    def table(self):
        """The first table at which whole games are played."""
        saving = self.page.locator('[data-act="saving.save"]')
        return self.page.locator(self.widgets, has=saving).first

    def begin_a_game(self):
        """Make a move at that table as one of two people, and return what it shows of the game."""
        table = self.table()
        self.act(table, "drawer:options")
        with self.changing(table):
            table.get_by_label("Against").select_option("people")
        self.act(table, "uncover")
        tries, before = random.Random(1), self._game()
        while self._game() == before:  # a wrong move does no harm
            moves = [act for act in self.acts(table) if re.fullmatch("tile:.+|end:.+|draw", act)]
            self.act(table, tries.choice(moves), by="Enter")
        return self._game()

    def carry_on(self):
        """Take up the game that the table offers, and return what it shows of it."""
        offer = self.table().get_by_role("button", name="Carry on with your game")
        offer.click()
        offer.wait_for(state="detached")  # not any repaint: a bot may open the fresh deal first
        return self._game()

    def _game(self):
        table = self.table()
        return table.locator(".board").get_attribute("aria-label"), table.locator(
            ".tools .soft"
        ).inner_text()

    def errors(self):
        """The text of every traceback, warning and broken widget on the page."""
        broken = self.page.locator(".jp-OutputArea-output").get_by_text("Error displaying widget")
        return self.page.locator(TROUBLE).or_(broken).all_text_contents()

    def axe(self, element, *, impacts=("serious", "critical")):
        """What axe-core finds wrong inside `element`, a line a fault."""
        element.scroll_into_view_if_needed()
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE_SCRIPT)
        violations = element.evaluate("async root => (await axe.run(root)).violations")
        return [
            f"{violation['id']}: {node['html'][:200]}: {node['failureSummary']}"
            for violation in violations
            for node in violation["nodes"]
            if node["impact"] in impacts
        ]

    def screenshot(self, path, element=None):
        """Save a picture of the window, or of all of `element`, even if it is taller."""
        if element is None:
            self.page.screenshot(path=path)
            return
        size = self.page.viewport_size
        height = max(size["height"], int(element.bounding_box()["height"]) + 200)
        self.page.set_viewport_size({**size, "height": height})
        element.screenshot(path=path)
        self.page.set_viewport_size(size)
