"""The course's own notebooks, as the lesson view must know them before it opens one."""

import json
import re
from typing import Any

from domino.challenges.syllabus import HOME, LESSONS, NOTEBOOKS, SHIPPED
from domino.text import _, language

INSTALL_CHECK = "install-check"  # the tag of each lesson's first code cell


def outlines() -> dict[str, dict[str, object]]:
    """For each file of the reader's edition: its names, what follows, and what may run unasked."""
    paths = {english: SHIPPED / language().notebook(english) for english in NOTEBOOKS}
    return {
        path.name: _outline(english, json.loads(path.read_bytes()))
        for english, path in paths.items()
        if path.exists()
    }


def _outline(file: str, notebook: dict[str, Any]) -> dict[str, object]:
    cells = [(cell, "".join(cell["source"])) for cell in notebook["cells"]]
    lesson = LESSONS.get(file.removesuffix(".ipynb"))
    title = lesson.heading if lesson else _("The map") if file == HOME else _("Just play")
    links = re.findall(r"\]\(([\w.-]+\.ipynb)", cells[-1][1])
    return {
        "english": file,
        "language": language().code,
        "title": title,
        "steps": {
            cell["metadata"]["step"]: _("{lesson}: {step}", lesson=title, step=heading[1])
            for cell, source in cells
            if "step" in cell["metadata"] and (heading := re.match(r"## (.+)", source))
        },
        "next": links[-1] if lesson and links else language().notebook(HOME),
        "code": [
            source
            for cell, source in cells
            if cell["cell_type"] == "code" and INSTALL_CHECK not in cell["metadata"].get("tags", [])
        ],
    }
