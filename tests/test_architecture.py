"""The arrows between the packages point one way, and `import domino` stays light."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import domino

GENERAL = ["text", "errors", "arguments"]
PACKAGES = [
    "engine",
    "storage",
    "support",
    "chance",
    "strategy",
    "drawing",
    "challenges",
    "widgets",
    "course",
]
ROOT = Path(domino.__file__).parent


def imports(package):
    """Each file of a package with each module that it imports, at any depth."""
    for file in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((file.name, each.name) for each in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((file.name, f"{node.module}.{each.name}") for each in node.names)


@pytest.mark.parametrize("package", PACKAGES)
def test_a_package_imports_only_from_those_before_it(package):
    allowed = GENERAL + PACKAGES[: PACKAGES.index(package) + 1]
    wrong = {
        (file, module)
        for file, module in imports(package)
        if module.startswith("domino.") and module.split(".")[1] not in allowed
    }
    assert wrong <= {  # where a value asks for its picture, or saves itself
        ("display.py", "domino.drawing.picture.bundle"),
        ("distribution.py", "domino.drawing.html.render"),
        ("match.py", "domino.storage.games.save"),
        ("round.py", "domino.storage.games.save"),
    }


def test_the_engine_needs_only_the_standard_library():
    used = {module.partition(".")[0] for _, module in imports("engine")}
    assert used - sys.stdlib_module_names == {"domino"}


def test_playing_and_drawing_load_nothing_heavy():
    code = (
        "import sys, domino; domino.bots; domino.Round.deal(domino.KOZEL, 1)._repr_mimebundle_();"
        "print(sorted({'numpy', 'matplotlib', 'ipywidgets', 'anywidget'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


@pytest.mark.parametrize("name", dir(domino))
def test_every_public_name_loads(name):
    assert getattr(domino, name) is not None
