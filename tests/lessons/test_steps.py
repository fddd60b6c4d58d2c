"""How the lessons are cut into steps. That each fits the screen is tests/browser's part."""

import re

import nbformat
import pytest

from domino.course.jupyter.outline import INSTALL_CHECK, outlines
from scripts.run_lessons import find_lessons

each_lesson = pytest.mark.parametrize("path", find_lessons([]), ids=lambda path: path.stem)


def tags(cell):
    return cell.metadata.get("tags", [])


def steps(path):
    """The cells that the lesson view shows or runs, by their step's id."""
    found = {}
    for cell in nbformat.read(path, 4).cells:
        if "step" in cell.metadata:
            assert cell.metadata.step not in found
            cells = found[cell.metadata.step] = []
        if not {"notebook-only", INSTALL_CHECK} & {*tags(cell)}:
            cells.append(cell)
    return found


@each_lesson
def test_a_step_has_an_address_a_heading_and_at_most_one_thing_on_its_stage(path):
    for id, (prose, *rest) in steps(path).items():
        assert re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", id)
        assert prose.cell_type == "markdown" and re.match("##? ", prose.source), id
        assert sum(bool(cell.get("outputs")) for cell in rest) <= 1, id


@each_lesson
def test_no_raw_value_shows_where_the_code_is_hidden(path):
    for id, cells in steps(path).items():
        hidden = [cell for cell in cells if "invite" not in tags(cell)]
        for output in (each for cell in hidden for each in cell.get("outputs", [])):
            assert output.get("data", {}).keys() - {"text/plain"}, id


@each_lesson
def test_its_prose_hides_no_answer_and_links_only_to_steps_that_there_are(path):
    for id, cells in steps(path).items():
        prose = " ".join(cell.source for cell in cells if cell.cell_type == "markdown")
        assert not re.search("<details|No option|Run the lesson", prose), id
        for file, step in re.findall(r"\]\((\S+\.ipynb)#([^)]*)\)", prose):
            assert step in steps(path.with_name(file)), id
        if path.name < "09":
            assert not re.search(r"\w=[\w\"]|`(?!domino )[^`]+`", prose), f"{id} speaks Python"


def test_next_leads_along_the_tracks():
    def route(file):
        return [] if file == "home.ipynb" else [int(file[:2]), *route(known[file]["next"])]

    known = outlines()
    assert route("00-start-here.ipynb") == [0, 2, 3, 5, 7, 6, 8, 17, 18]
    assert route("04-picture-dominoes.ipynb")[:4] == [4, 15, 1, 3]
    assert route("16-what-are-the-chances.ipynb") == [16, 9, 10, 11, 12, 19, 13, 14]
