"""Sentences are marked in a way that a translator can use."""

import ast
import builtins
import pickle
import string

import pytest

from domino import DominoError
from scripts.messages import ERRORS
from tests.language.pseudo import ROOT, english, extracted, strange

SAYS = {"_", "ngettext", "pgettext", *ERRORS}
TREES = {
    file.relative_to(ROOT).as_posix(): ast.parse(file.read_text(encoding="utf-8"))
    for file in sorted((ROOT / "domino").rglob("*.py"))
}


def is_call(node, names=SAYS):
    return isinstance(node, ast.Call) and getattr(node.func, "id", None) in names


def messages(call):
    """The messages written out in a call."""
    written = call.args[1:] if call.func.id in ("pgettext", "FieldError") else call.args[:2]
    return [each.value for each in written if isinstance(each, ast.Constant)]


def not_extracted(tree):
    """Babel does not look inside an f-string."""
    for node in ast.walk(tree):
        if is_call(node, {*SAYS, "N_"}) and messages(node):
            context = node.args[0].value if node.func.id == "pgettext" else None
            if extracted().get(messages(node)[0], context) is None:
                yield node


def given_to_an_error_that_is_not_read(tree):
    for node in ast.walk(tree):
        match node:
            case ast.Raise(ast.Call(ast.Name(name), [*_, ast.Constant()])):
                if name not in ERRORS and not hasattr(builtins, name):
                    yield node


def with_unfilled_gaps(tree):
    for node in filter(is_call, ast.walk(tree)):
        given = {each.arg for each in node.keywords} | (
            {"n"} if node.func.id == "ngettext" else set()
        )
        for message in messages(node):
            gaps = {gap for _, gap, _, _ in string.Formatter().parse(message) if gap is not None}
            if None not in given and gaps - given:
                yield node


def edited_or_glued(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute | ast.Subscript) and is_call(node.value):
            yield node
        if isinstance(node, ast.BinOp) and (is_call(node.left) or is_call(node.right)):
            yield node


def said_on_loading(node):
    """The language may change after a module is loaded."""
    if is_call(node):
        yield node
    elif isinstance(node, ast.FunctionDef | ast.Lambda):
        yield from said_on_loading(node.args)
    else:
        for child in ast.iter_child_nodes(node):
            yield from said_on_loading(child)


def hiding_the_marker(tree):
    """A function that calls `_` and also has a variable of that name."""
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef | ast.Lambda):
            nodes = list(ast.walk(function))
            bound = [n.arg for n in nodes if isinstance(n, ast.arg)]
            bound += [n.id for n in nodes if isinstance(n, ast.Name) and type(n.ctx) is ast.Store]
            if "_" in bound and any(is_call(node, {"_"}) for node in nodes):
                yield function


FAULTS = {
    not_extracted: '_("Nobody ever says this.")',
    given_to_an_error_that_is_not_read: 'raise NewError("Nobody extracts this.")',
    with_unfilled_gaps: '_("{player} passes.", name=1)',
    edited_or_glued: '_("Draw").lower()',
    said_on_loading: 'TITLE = _("Draw")',
    hiding_the_marker: 'def on_draw(_): return _("Draw")',
}


@pytest.mark.parametrize("fault", FAULTS)
def test_no_message_is(fault):
    assert list(fault(ast.parse(FAULTS[fault])))
    assert [f"{file}:{node.lineno}" for file, tree in TREES.items() for node in fault(tree)] == []


def test_the_made_up_language_shows_up_english():
    marked = strange("{player} lays {tile}.").format(player="A", tile="6-5")
    assert english(f'<p class="soft" title="Your turn">{marked} Well done</p>', "done") == [
        "Well",
        "Your",
        "turn",
    ]


def test_an_error_says_its_sentence_and_leaves_a_programs_own_text_alone():
    error = DominoError("There is no file {file}.", file="{0}")
    assert str(error) == str(pickle.loads(pickle.dumps(error))) and english(error) == []
    assert str(DominoError("My {own} words")) == "My {own} words"
    assert DominoError(1, 2).args == (1, 2)
