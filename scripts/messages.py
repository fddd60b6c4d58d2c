"""Finds every sentence that is to be translated: the package's, and those of each lesson."""

import ast
import json
import sys
import tomllib
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir, extract_python
from babel.messages.frontend import parse_mapping_cfg

from domino.challenges import translation
from domino.challenges.reader import read_challenges
from domino.challenges.syllabus import LESSONS, NOTEBOOKS, SHIPPED
from domino.drawing import svg
from domino.language import speaking
from domino.locale.catalogues import PACKAGE
from domino.locale.languages import ENGLISH
from domino.widgets.activities import history_picture
from scripts import editions

ROOT = Path(__file__).resolve().parents[1]
DOMAINS = (PACKAGE, *(file.removesuffix(".ipynb") for file in NOTEBOOKS))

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
    """Another: the text in the list of lessons and in the history, and the challenges' ideas."""
    tables = tomllib.load(file)
    tracks, claims = tables.get("track", []), tables.get("claim", {}).values()
    lessons = [lesson for track in tracks for lesson in track["lessons"]]
    for table in (*tracks, *lessons, *claims, *tables.get("event", [])):
        for key in filter(table.get, ("title", "says", "known", "why", "source", "when", "story")):
            yield 1, "_", table[key], []
    for table in (tables, *tables.get("challenge", [])):
        if "idea" in table:
            yield 1, "_", table["idea"], []


def labels(file, keywords, comment_tags, options):
    """Another: the words in a picture."""
    found = []
    svg.reworded(file.read().decode(), lambda words: found.append(words) or words)
    for words in found:
        yield 1, "pgettext", (history_picture.CONTEXT, words), []


def shared(file, keywords, comment_tags, options):
    """Another: the cells that every notebook has."""
    for cell in filter(editions.is_shared, json.load(file)["cells"]):
        for message in editions.messages(cell):
            yield 1, "_", message, []


def extract(locale=None, domain=PACKAGE):
    """A catalogue with nothing translated yet."""
    messages = Catalog(locale=locale, project="domino-course", fuzzy=False)
    for file, message, context, where in _package() if domain == PACKAGE else _lesson(domain):
        notes = [where] if where else []
        messages.add(message, locations=[(file, None)], context=context, auto_comments=notes)
    return messages


def _package():
    if str(ROOT) not in sys.path:
        sys.path.append(str(ROOT))  # for Babel to find our extractors
    with (ROOT / "babel.cfg").open(encoding="utf-8") as file:
        methods, options = parse_mapping_cfg(file)
    for file, _line, message, _notes, context in extract_from_dir(ROOT, methods, options):
        yield Path(file).as_posix(), message, context, ""


def _lesson(name):
    step = ""
    for cell in json.loads((SHIPPED / f"{name}.ipynb").read_bytes())["cells"]:
        step = cell["metadata"].get("step", step)
        for message in [] if editions.is_shared(cell) else editions.messages(cell):
            yield f"lessons/{name}.ipynb", message, None, f"step {step}"
    if name in LESSONS:
        with speaking(ENGLISH):
            file = read_challenges(LESSONS[name].challenges)
        for challenge in file.challenges:
            for message in translation.messages(challenge):
                yield f"lessons/challenges/{name}.toml", message, None, f"challenge {challenge.id}"
