"""A learner's copy of a first-release lesson is a program, and must keep working."""

import ast
import json
from pathlib import Path

import pytest
from IPython.core.formatters import DisplayFormatter

RELEASED = json.loads((Path(__file__).parents[1] / "samples/lessons-1.json").read_bytes())


@pytest.mark.parametrize("lesson", RELEASED)
def test_the_released_code_still_runs_and_shows_its_results(lesson, capsys):
    names, pictures = {}, 0
    for cell in RELEASED[lesson]:
        statements = ast.parse(cell).body
        last = statements.pop().value if isinstance(statements[-1], ast.Expr) else None
        exec(compile(ast.Module(statements, []), lesson, "exec"), names)
        result = last and eval(compile(ast.Expression(last), lesson, "eval"), names)
        pictures += "text/html" in DisplayFormatter().format(result)[0]
    assert pictures
    assert "Traceback" not in "".join(capsys.readouterr())
