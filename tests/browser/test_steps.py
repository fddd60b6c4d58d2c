"""Every step of every lesson, reached as a learner reaches it, on each of the four screens."""

import nbformat
import pytest
from playwright.sync_api import expect

from domino.locale.languages import languages
from scripts.run_lessons import find_lessons
from tests.browser.view import SCREENS


@pytest.mark.parametrize("language", languages().values(), ids=lambda each: each.code)
def test_every_step_comes_to_life_and_fits_in_one_kernel(lab, language):
    (home,) = find_lessons(["home"], language)
    view, faults = lab.view(home.stem), []
    for lesson in find_lessons([], language):
        view.bar.locator(".domino-map").click()
        links = view.wait("map").widget().locator(f"a[href^='{lesson.name}']:not([data-carry-on])")
        if lesson != home:
            links.first.click()
        cells = nbformat.read(lesson, 4).cells
        steps = [cell.metadata.step for cell in cells if "step" in cell.metadata]
        view.page.wait_for_url(f"**/{lesson.name}?step={steps[0]}")
        for expected, step in zip(steps, view.steps(), strict=True):
            assert step == expected
            if step == steps[0]:
                view.widget()  # something to touch
            expect(view.page.locator(".domino-prose.domino-shown")).to_be_in_viewport()
            for screen in ("projector", "tablet", "phone", "laptop"):
                view.resize(SCREENS[screen])
                faults += [
                    f"{lesson.stem}#{step}, {screen}: {each}" for each in view.out_of_sight()
                ]
        faults += [f"{lesson.stem}: {error}" for error in view.errors()]
    assert not faults, "\n".join(faults)
    assert len(lab.kernels()) == 1
