"""The arrows between the modules point one way, each idea has one home, and imports stay light."""

import ast
import re
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import domino

GENERAL = ["locale", "text", "errors", "arguments", "language"]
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
SOURCES = {
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): (
        file.read_text(encoding="utf-8")
    )
    for file in ROOT.rglob("*.py")
    if not file.stem.startswith("__") or file.parent != ROOT
}
TREES = {module: ast.parse(source) for module, source in SOURCES.items()}
# Where a value asks for its picture, or saves itself.
BACKWARDS = {
    ("chance.distribution", "drawing.html"),
    ("engine.display", "drawing.picture"),
    ("engine.match", "storage.games"),
    ("engine.round", "storage.games"),
}


def imported(module):
    """All that a module imports, at any depth."""
    for node in ast.walk(TREES[module]):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{each.name}" for each in node.names)


def ours(module):
    """The modules of ours that a module imports."""
    names = [name[len("domino.") :] for name in imported(module) if name.startswith("domino.")]
    found = {name if name in TREES else name.rpartition(".")[0] for name in names}
    return {name for name in found if (module, name) not in BACKWARDS}


def package(module):
    return module.partition(".")[0]


@pytest.mark.parametrize("name", PACKAGES)
def test_a_package_imports_only_from_those_before_it(name):
    allowed = GENERAL + PACKAGES[: PACKAGES.index(name) + 1]
    arrows = [
        (module, each) for module in TREES if package(module) == name for each in ours(module)
    ]
    assert [arrow for arrow in arrows if package(arrow[1]) not in allowed] == []


def test_no_modules_import_each_other():
    """The engine's values name each other in annotations, and ask `wording` for their words."""
    graph = {
        module: ours(module) for module in TREES if package(module) not in ("engine", *GENERAL)
    }
    assert set(TopologicalSorter(graph).static_order()) >= graph.keys()


def test_the_engine_needs_only_the_standard_library():
    """But for Babel, which compiles a checkout's translations."""
    engine = [module for module in TREES if package(module) in ("engine", *GENERAL)]
    used = {package(name) for module in engine for name in imported(module)}
    assert used - sys.stdlib_module_names == {"domino", "babel"}
    assert [each for each in engine if "babel" in SOURCES[each]] == ["locale.catalogues"]


def test_no_two_classes_share_a_name():
    nodes = [node for tree in TREES.values() for node in tree.body]
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, times in names.items() if times > 1] == []


@pytest.mark.parametrize(
    ("pattern", "homes"),
    [
        (r"\.fives\b|% 5 ==", {"engine.scorers"}),
        (r"PRESETS(\.get\(|\[)[\w.]*rules\.name", set()),
        (r"(?<!re\.)\bescape\(", {"drawing.svg", "drawing.html"}),
        (r"<(div|table|p|button)[ >]", set()),
        (r":[\d.]*%\}", set()),
    ],
    ids=["scoring", "a preset by name", "escaping", "HTML", "percentages"],
)
def test_an_idea_stays_in_its_home(pattern, homes):
    assert {module for module, source in SOURCES.items() if re.search(pattern, source)} <= homes


def test_playing_and_drawing_load_nothing_heavy():
    code = (
        "import sys, domino; domino.bots; domino.Round.deal(domino.KOZEL, 1)._repr_mimebundle_();"
        "print(sorted({'numpy', 'matplotlib', 'ipywidgets', 'anywidget'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


TABLE = """
import sys, domino
def loaded(): print(sorted({"numpy", "matplotlib"} & set(sys.modules)))
start = domino.Round.from_hands(domino.MUGGINS, ["3-1 6-4", "4-3"], table="1-1")
table = domino.Table(start, auto_claim=True)
table._repr_mimebundle_()
for action in ("tile:3-1", "drop:3-1:left", "tick", "saving.list", "challenge.open"):
    table.act(action)
    table.settle()
loaded()
table.act("review.open:0")
table.settle()
assert "coach-review" in table.html
loaded()
"""


def test_a_table_loads_numpy_only_for_an_aid_and_matplotlib_never():
    printed = subprocess.check_output([sys.executable, "-c", TABLE], text=True)
    assert printed.split() == ["[]", "['numpy']"]


@pytest.mark.parametrize("name", dir(domino))
def test_every_public_name_loads(name):
    assert getattr(domino, name) is not None
