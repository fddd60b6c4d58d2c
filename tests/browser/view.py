"""The lesson view, whichever front end shows it."""

import re

from tests.browser.pages import WidgetPage

SCREENS = {
    "laptop": (1366, 650),
    "projector": (1280, 720),
    "tablet": (1024, 700),
    "phone": (390, 750),
}
LESSON = ".domino-lesson"
IS_LIVE = """step => {
    const lesson = document.querySelector('.domino-lesson[data-domino-live]');
    return lesson && (!step || lesson.dataset.dominoStep === step)
        && !document.querySelector('#jupyterlab-splash, .domino-shown .domino-still')
        && [...lesson.querySelectorAll('.domino-shown img')].every(image => image.complete)
        && document.fonts.status === 'loaded';
}"""
# Two frames let sizes settle. What is inside a widget's own scrolling box counts as that box.
OUT_OF_SIGHT = """async () => {
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    const lesson = document.querySelector('.domino-lesson');
    const page = lesson.querySelector('.jp-WindowedPanel-viewport');
    const faults = [];
    const name = node => `<${node.localName} ${node.getAttribute('class') ?? ''}> `
        + (node.getAttribute('aria-label') ?? node.textContent).trim().slice(0, 40);
    const proseMayScroll = innerWidth < 500;
    const isOnlyProse = !page.querySelector('.domino-stage');
    for (const box of [page, ...page.querySelectorAll('.domino-prose')]) {
        const extra = box.scrollHeight - box.clientHeight;
        const mayScroll = proseMayScroll && (box !== page || isOnlyProse);
        if (extra > 1 && !mayScroll) {
            faults.push(`${box === page ? 'the stage' : 'the prose'} scrolls by ${extra} px`);
        }
    }
    const scrolls = node => /auto|scroll/.test(getComputedStyle(node).overflow)
        && (node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1);
    const needed = 'button, input, select, summary, a, [data-act], img, p, li, h3, table, '
        + 'mjx-container, .board, .notice, .cm-editor';
    const parts = `.domino-top > *, .domino-shown :is(${needed})`;
    for (const node of lesson.querySelectorAll(parts)) {
        const box = node.getBoundingClientRect();
        if (!node.checkVisibility({visibilityProperty: true}) || box.width < 2) continue;
        let [top, left, bottom, right] = [0, 0, innerHeight, innerWidth];
        if (proseMayScroll && (isOnlyProse || node.closest('.domino-prose'))) bottom = Infinity;
        let isInBox = false;
        for (let up = node.parentElement; up.closest('.domino'); up = up.parentElement) {
            if ((isInBox ||= scrolls(up)) || getComputedStyle(up).overflow === 'visible') continue;
            const clip = up.getBoundingClientRect();
            [top, left] = [Math.max(top, clip.top), Math.max(left, clip.left)];
            [bottom, right] = [Math.min(bottom, clip.bottom), Math.min(right, clip.right)];
        }
        const over = Math.round(
            Math.max(top - box.top, left - box.left, box.bottom - bottom, box.right - right));
        const isInHand = node.matches('[data-act^="tile:"], [data-act^="end:"]');
        if (over > 2 && (!isInBox || isInHand)) faults.push(`${name(node)} is ${over} px out`);
    }
    return faults.slice(0, 6);
}"""


class LessonView(WidgetPage):
    """Drives the lesson view on `page`. Its widgets are those of the step in sight."""

    widgets = ".domino-shown .domino[data-revision]"

    def wait(self, step=None):
        """Wait until the step in sight, or this one, is live."""
        self.page.wait_for_function(IS_LIVE, arg=step, polling=50)
        return self

    @property
    def step(self):
        """The id of the step in sight."""
        return self.page.locator(LESSON).get_attribute("data-domino-step")

    @property
    def bar(self):
        return self.page.locator(f"{LESSON} > nav")

    def press(self, name):
        """Press a button of the bar."""
        self.bar.get_by_role("button", name=re.compile(f"^{name}")).click()

    def switch(self, language):
        """Choose a language in the bar, and wait for the same step in it."""
        step = self.step
        self.bar.locator(".domino-language select").select_option(language)
        self.page.locator(f"{LESSON}[lang={language}]").wait_for()
        return self.wait(step)

    def steps(self):
        """Go through the lesson from the step in sight, giving each step's id once it is live."""
        menu = self.bar.locator(".domino-steps")
        for _ in range(menu.evaluate("menu => menu.length - menu.selectedIndex - 1")):
            yield self.wait().step
            self.page.keyboard.press("PageDown")
        yield self.wait().step

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def out_of_sight(self):
        """What must be scrolled to, or is cut off: a line a fault."""
        faults = self.page.evaluate(OUT_OF_SIGHT)
        if faults:  # A widget may ask Python to draw it again for its new width.
            self.page.wait_for_timeout(700)
        return faults and self.page.evaluate(OUT_OF_SIGHT)
