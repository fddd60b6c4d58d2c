"""Using the editor through the controls on its page."""

import re
from html import unescape

from domino import PositionEditor
from tests.widgets.playing import offered, words

# From one end to the other: both ends show 6, and every 6 is in it.
LOCKED = "6-6 6-5 5-4 6-4 6-3 3-2 6-2 6-1 1-0 6-0"


def press(editor, *actions):
    """Press buttons, or choose from menus, that are on the page."""
    for action in actions:
        changes = re.findall(r'data-change="([^"]*)"', editor.html)
        is_choice = any(action.startswith(f"{verb}:") for verb in changes)
        assert is_choice or action in offered(editor) or action.startswith("drop:"), action
        editor.act(action)
        editor.settle()
        assert not editor.trouble, (action, editor.trouble)
    return editor


def put(editor, tiles, seat="", is_all=True):
    """Press tiles into the line or a hand. At a choice of ends, the line goes on as it was."""
    press(editor, "page:tiles", f"target:{seat}")
    for tile in tiles.split():
        press(editor, f"put:{tile}")
        if editor.picking.prompt:
            press(editor, f"end:{editor.position.line[-1].end or 'left'}")
    if is_all and seat in editor.position.open_ended:
        press(editor, f"down:{seat}:0")
    return editor


def laid_out(rules, line, *hands):
    """An editor with a line, and for each seat some tiles, a number face down, both, or None."""
    editor = put(PositionEditor(rules), line)
    for seat, hand in enumerate(hands):
        hand = (hand, None) if isinstance(hand, str) else hand
        up, down = hand if isinstance(hand, tuple) else ("", hand)
        put(editor, up, seat)
        if down is not None:
            press(editor, f"down:{seat}:{down}")
    return editor


def asked(editor, question, *moves):
    """What is said in answer."""
    press(editor, "page:ask", f"question:{question}", *moves)
    return said(editor)


def said(editor):
    box = editor.html.partition('class="stack said"')[2].partition(">")[2]
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", box)).split())


def refused(editor, action):
    """What is said to an action that must change nothing."""
    before = editor.position
    editor.act(action)
    assert editor.position == before
    return words(editor)


def fish(rules, *hands):
    return press(laid_out(rules, LOCKED, *hands), "page:ask", "boneyard:0")


def line(editor):
    return ", ".join(map(str, editor.position.line))
