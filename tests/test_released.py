"""What was released keeps working: documented names, their arguments, and the commands' flags.

`samples/api-1.json` holds what the docs and lessons name. Add to it, and take nothing out.
"""

import functools
import inspect
import json
import re
from pathlib import Path

import pytest

import domino
from domino.course.cli import main

RELEASED = json.loads((Path(__file__).parent / "samples/api-1.json").read_text(encoding="utf-8"))


@functools.cache
def names():
    """What the sample's expressions may use."""
    start = domino.Round.from_hands(domino.TELEPHONE, ["6-6 4-4", "6-1"], table="6-4")
    public = {name: getattr(domino, name) for name in dir(domino)}
    return public | {"domino": domino, "start": start, "end": start.play("6-6").play("6-1")}


def arguments(function):
    """As they are written in a `def`, with no annotations."""
    signature = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    written = str(inspect.Signature(bare))
    return re.sub(r"<[^>]*>", "...", written)


def parameters(written):
    return inspect.signature(eval(f"lambda {written[1:-1]}: None", {"Fraction": float})).parameters


@pytest.mark.parametrize("expression", RELEASED["api"])
def test_a_released_name_is_there_and_takes_the_same_arguments(expression):
    value = eval(expression, names())
    for name, written in RELEASED["api"][expression].items():
        member = getattr(value, name)
        if not written:
            continue
        then, now = parameters(written), parameters(arguments(member))
        for at, old in enumerate(then.values()):
            assert now[old.name].kind in (old.kind, old.POSITIONAL_OR_KEYWORD), (name, old)
            assert old.default in (old.empty, now[old.name].default), (name, old)
            if old.kind == old.POSITIONAL_OR_KEYWORD:
                assert list(now)[at] == old.name, (name, old)
        for new in now.keys() - then.keys():
            assert now[new].default is not now[new].empty, (name, new)


@pytest.mark.parametrize("command", RELEASED["commands"])
def test_a_released_command_has_its_flags(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    assert set(RELEASED["commands"][command]) <= set(
        re.findall(r"--[\w-]+", capsys.readouterr().out)
    )
