"""The course's own notebooks, as the lesson view must know them before it opens one."""

import json
import re
from typing import Any

from domino.challenges.syllabus import HOME, LESSONS, SHIPPED
from domino.course.folder import course_files
from domino.text import _

INSTALL_CHECK = "install-check"  # the tag of each lesson's first code cell


def outlines() -> dict[str, dict[str, object]]:
    """By file: its title, its steps' names, what follows it, and the code that may run unasked."""
    files = [file for file in course_files(SHIPPED) if file.endswith(".ipynb")]
    return {file: _outline(file, json.loads((SHIPPED / file).read_bytes())) for file in files}


def _outline(file: str, notebook: dict[str, Any]) -> dict[str, object]:
    cells = [(cell, "".join(cell["source"])) for cell in notebook["cells"]]
    lesson = LESSONS.get(file.removesuffix(".ipynb"))
    title = lesson.heading if lesson else _("The map") if file == HOME else _("Just play")
    links = re.findall(r"\]\(([\w-]+\.ipynb)", cells[-1][1])
    return {
        "title": title,
        "steps": {
            cell["metadata"]["step"]: _("{lesson}: {step}", lesson=title, step=heading[1])
            for cell, source in cells
            if "step" in cell["metadata"] and (heading := re.match(r"## (.+)", source))
        },
        "next": links[-1] if lesson and links else HOME,
        "code": [
            source
            for cell, source in cells
            if cell["cell_type"] == "code" and INSTALL_CHECK not in cell["metadata"].get("tags", [])
        ],
    }
