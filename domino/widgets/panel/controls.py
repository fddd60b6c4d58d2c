"""Small pieces of HTML that all panels share. Their text arguments stay text."""

from collections.abc import Mapping
from html import escape

_SIGNS = {"good": "✓", "bad": "✕", "info": "i"}
_REPEATED = {"step", "draw", "roll", "undo"}  # verbs that people press many times in a row


def button(
    label: str,
    act: str,
    *,
    kind: str = "",
    icon: str = "",
    name: str = "",
    enabled: bool = True,
    pressed: bool | None = None,
    focus: bool = False,
    once: bool | None = None,
) -> str:
    """A button. `icon` is HTML, `name` is for a screen reader, and `focus` takes the keyboard.

    A double click counts as one press, unless `once` is false, as it is for the verbs step, draw,
    roll and undo.
    """
    if once is None:
        once = act.partition(":")[0].rpartition(".")[2] not in _REPEATED
    attributes = [
        f'type="button" class="button {kind}" data-key="{escape(act)}"',
        f'data-act="{escape(act)}"' if enabled else 'aria-disabled="true"',
        f'aria-label="{escape(name)}" title="{escape(name)}"' if name else "",
        "" if pressed is None else f'aria-pressed="{str(pressed).lower()}"',
        "data-focus" if focus else "",
        "" if once else "data-repeats",
    ]
    return f"<button {' '.join(attributes)}>{icon}{escape(label)}</button>"


def select(label: str, verb: str, options: Mapping[str, str], chosen: str) -> str:
    """A labelled menu of values and their words; a choice calls `on_<verb>(value)`."""
    items = "".join(
        f'<option value="{escape(value)}"{" selected" * (value == chosen)}>{escape(words)}</option>'
        for value, words in options.items()
    )
    menu = f'<select data-change="{escape(verb)}">{items}</select>'
    return f'<label class="field" data-key="{escape(verb)}">{escape(label)} {menu}</label>'


def checkbox(label: str, verb: str, checked: bool) -> str:
    """A labelled tick box; a change calls `on_<verb>("true")` or `("false")`."""
    box = f'<input type="checkbox" data-change="{escape(verb)}"{" checked" * checked}>'
    return f'<label class="field" data-key="{escape(verb)}">{box} {escape(label)}</label>'


def notice(words: str, mood: str = "info", *, extra: str = "") -> str:
    """A `"good"`, `"bad"` or `"info"` message with its sign; `extra` is HTML under the words."""
    if not words:
        return ""
    sign = f'<span class="sign" aria-hidden="true">{_SIGNS[mood]}</span>'
    return f'<div class="notice {mood}">{sign}<div><p>{escape(words)}</p>{extra}</div></div>'
