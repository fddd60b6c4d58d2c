"""Reads and runs a lesson by its steps."""

import ast
import re

from tests.lessons.reading import notebook


def steps(lesson):
    """The cells of each step, by its address."""
    found = {}
    for cell in notebook(lesson).cells:
        if "step" in cell.metadata:
            found[cell.metadata["step"]] = cells = []
        cells.append(cell)
    return found


def run(lesson, last):
    """The names that a lesson has made by the end of a step. `shown` has each step's output."""
    names = {"shown": {}}
    for step, cells in steps(lesson).items():
        for cell in cells:
            if cell.cell_type == "code":
                *body, end = statements = ast.parse(cell.source).body
                shows = isinstance(end, ast.Expr)
                exec(compile(ast.Module(body if shows else statements, []), step, "exec"), names)
                if shows:
                    names["shown"][step] = eval(ast.unparse(end), names)
        if step == last:
            return names
    raise KeyError(last)


def per_cent(share):
    return f"{float(share):.0%}"


def states(text, *figures):
    """Each figure is in the text, as a whole number, tile, percentage or typeset fraction."""
    text = re.sub(r"(?<=\d),(?=\d{3})|\\(?=%)", "", re.sub(r"\\text\{(.*?)\}", r"\1", text))
    text = re.sub(r"\\d?frac\{(\d+)\}\{(\d+)\}", r"\1/\2", text)
    assert set(map(str, figures)) <= set(re.findall(r"\d+(?:[-/.]\d+)?%?", text)), text


def says(lesson, step, *figures):
    """A step states these figures."""
    states(" ".join(cell.source for cell in steps(lesson)[step]), *figures)
