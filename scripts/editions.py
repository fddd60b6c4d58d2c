"""Makes a notebook's edition in another language: the same cells, with their text translated.

A Markdown cell is one message. In code, each comment is one, and each string that people read.
"""

import ast
import copy
import itertools
import re
import textwrap

import nbformat

from domino.course.jupyter.outline import INSTALL_CHECK
from domino.locale.catalogues import catalogue

TAKE_PHRASES = {"Event", "TwoDraws", "TwoPlaces"}  # such as "equal halves", which is notation
NOTATION = re.compile(r"[a-z0-9_-]+|(?:[\d ,+-]|left|right|up|down)+")  # an id, or moves
COMMENT = re.compile(r"(?m)^(\s*# )(.+)")
GAP = re.compile(r"\{#(\d+)\}")  # stands for an f-string's expression
WIDTH = 100
AS_WRITTEN = dict.fromkeys(["drop_whitespace", "replace_whitespace", "break_long_words"], False)


def is_shared(cell):
    """Whether every notebook has this cell, so that its text is in the package's catalogue."""
    is_reminder = "".join(cell["source"]).startswith("> In a notebook, press")
    return is_reminder or INSTALL_CHECK in cell["metadata"].get("tags", [])


def messages(cell):
    """All in a cell that a translator is given."""
    found = []
    reworded(cell, lambda message: found.append(message) or message)
    return found


def translate(notebook, name, language):
    """The edition of the English notebook `name`, not yet run."""
    edition = copy.deepcopy(notebook)
    own, package = catalogue(language.code, name.removesuffix(".ipynb")), catalogue(language.code)
    for cell in edition.cells:
        cell.source = reworded(cell, (package if is_shared(cell) else own).gettext)
        if cell.cell_type == "markdown":
            link = r"(?<=\]\()[\w-]+\.ipynb"
            cell.source = re.sub(link, lambda file: language.notebook(file[0]), cell.source)
    lines = ["import domino", "", f'domino.set_language("{language.code}")']
    if any("Local(" in cell.source for cell in edition.cells):
        lines.insert(1, "from domino.text import Local")
    chooser = nbformat.v4.new_code_cell("\n".join(lines))
    chooser.metadata = nbformat.from_dict({"jupyter": {"source_hidden": True}})
    first_code = [cell.cell_type for cell in edition.cells].index("code")
    edition.cells.insert(first_code + 1, chooser)  # after the check that the course is installed
    return edition


def reworded(cell, say):
    """A cell's source, with each message in it put through `say`."""
    source = "".join(cell["source"])
    if cell["cell_type"] != "code":
        return say(source)
    code = source.encode()  # for a node's columns count bytes
    starts = [0, *itertools.accumulate(map(len, code.splitlines(keepends=True)))]
    done, at = "", 0
    for node, may_wrap in sorted(_strings(ast.parse(source)), key=lambda found: _place(found[0])):
        start = starts[node.lineno - 1] + node.col_offset
        done, at = done + code[at:start].decode(), start
        if literal := _literal(node, say, done.rpartition("\n")[2] if may_wrap else None):
            done, at = done + literal, starts[node.end_lineno - 1] + node.end_col_offset
    return COMMENT.sub(lambda line: line[1] + say(line[2]), done + code[at:].decode())


def _place(node):
    return node.lineno, node.col_offset


def _strings(node, may_wrap=False):
    """Each string that is no phrase, and whether it is in a call that already has several lines."""
    if isinstance(node, ast.JoinedStr) or isinstance(getattr(node, "value", None), str):
        yield node, may_wrap
        return
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Call):
        may_wrap = node.end_lineno > node.lineno
        if getattr(node.func, "attr", "") in TAKE_PHRASES:
            children = [child for child in children if isinstance(child, ast.Dict)]  # of labels
    for child in children:
        yield from _strings(child, may_wrap)


def _literal(node, say, line):
    """The code for a string in the other language; None if it needs no change."""
    parts = node.values if isinstance(node, ast.JoinedStr) else [node]
    fields = [part for part in parts if isinstance(part, ast.FormattedValue)]
    english = "".join(
        f"{{#{fields.index(part) + 1}}}" if part in fields else part.value for part in parts
    )
    has_words = re.search("[A-Za-z]{2}", english) and not NOTATION.fullmatch(english)
    text = say(english) if has_words else english
    if text == english and not any(map(_has_marks, fields)):
        return None
    if not fields and text.count("\n") > 2:
        return f'"""{text}"""'
    gaps, pieces = list(map(_field, fields)), [text]
    if line is not None and len(line + _quoted(text, gaps)) >= WIDTH:
        room = WIDTH - len(line) - 4 - max(map(len, gaps), default=0)
        pieces = textwrap.wrap(text, room, **AS_WRITTEN)
    indent = re.match(" *", line or "")[0]
    return f"\n{indent}".join(_quoted(piece, gaps) for piece in pieces)


def _quoted(text, gaps):
    text = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    if not GAP.search(text):
        return f'"{text}"'
    parts = GAP.split(text)
    parts[::2] = [part.replace("{", "{{").replace("}", "}}") for part in parts[::2]]
    parts[1::2] = [gaps[int(number) - 1] for number in parts[1::2]]
    return f'f"{"".join(parts)}"'


def _spec(field):
    return "".join(part.value for part in getattr(field.format_spec, "values", []))


def _has_marks(field):
    """Whether its format may write a decimal point, or a comma between thousands."""
    return bool(re.search(r",|\.[1-9]", _spec(field)))


def _field(field):
    value, spec = ast.unparse(field.value), _spec(field)
    return f"{{{f'Local({value})' if _has_marks(field) else value}{spec and ':'}{spec}}}"
