"""The build's hook: Babel extracts every marked message into `domino/locale/domino.pot`.

`python scripts/messages.py` writes that file in a checkout. It is never committed.
"""

import ast
import sys
import tempfile
import tomllib
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir, extract_python
from babel.messages.frontend import parse_mapping_cfg
from babel.messages.pofile import write_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).resolve().parents[1]
TEMPLATE = "domino/locale/domino.pot"

ERRORS = {"DiskError", "DominoError", "FieldError", "FileError", "NotationError", "RulesError"}
TAKE_TEXT = {*ERRORS, "goal", "quantity"}  # as their last argument


def code(file, keywords, comment_tags, options):
    """An extractor, named in babel.cfg: Babel's own, and each error's or phrase's sentence."""
    yield from extract_python(file, keywords, comment_tags, options)
    file.seek(0)
    for node in ast.walk(ast.parse(file.read())):
        match node:
            case ast.Call(ast.Name(name), [*_, ast.Constant(sentence)]) if name in TAKE_TEXT:
                yield node.lineno, "_", sentence, []


def data(file, keywords, comment_tags, options):
    """Another: the text in the list of lessons, and in the history."""
    tables = tomllib.load(file)
    tracks, claims = tables.get("track", []), tables.get("claim", {}).values()
    lessons = [lesson for track in tracks for lesson in track["lessons"]]
    for table in (*tracks, *lessons, *claims, *tables.get("event", [])):
        for key in filter(table.get, ("title", "says", "known", "why", "source", "when", "story")):
            yield 1, "_", table[key], []


def extract(locale=None):
    """Every message in the files that babel.cfg names."""
    if str(ROOT) not in sys.path:
        sys.path.append(str(ROOT))  # for Babel to find our extractors
    with (ROOT / "babel.cfg").open(encoding="utf-8") as file:
        methods, options = parse_mapping_cfg(file)
    messages = Catalog(locale=locale, project="domino-course")
    for file, line, message, _, context in extract_from_dir(ROOT, methods, options):
        messages.add(message, locations=[(file, line)], context=context)
    return messages


def write(folder):
    """Write the template of a catalogue under `folder`, and return its path."""
    path = Path(folder, TEMPLATE)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, extract())
    return path


class Messages(BuildHookInterface):
    """An editable install gets the file in its checkout. A wheel's source may be read-only."""

    def initialize(self, version, build_data):
        self.scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            write(ROOT)
        else:
            build_data["force_include"][str(write(self.scratch.name))] = TEMPLATE

    def finalize(self, version, build_data, artifact_path):
        self.scratch.cleanup()


if __name__ == "__main__":
    print(write(ROOT))
