"""HTML from the templates that lie beside our modules. Text stays text unless it is `Markup`."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import cast

import jinja2
from markupsafe import Markup

from domino import text
from domino.drawing import svg


def unbroken(words: str) -> Markup:
    """Text in which no line breaks in the middle of a tile."""
    whole = r'<span style="white-space: nowrap">\g<0></span>'
    return Markup(re.sub(r"\b1?\d-1?\d\b", whole, str(Markup.escape(words))))


TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parents[1]),
    autoescape=True,
    auto_reload=False,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.globals |= {"_": text._, "ngettext": text.ngettext, "pgettext": text.pgettext, "svg": svg}
TEMPLATES.filters |= {f.__name__: f for f in (text.figure, text.listed, text.percent, unbroken)}


def render(template: str, /, **values: object) -> Markup:
    """A template, named by its path in the package, such as `widgets/table/page.html`."""
    return Markup(TEMPLATES.get_template(template).render(values))


class Macros:
    """The macros of a template, for Python to call."""

    def __init__(self, template: str) -> None:
        self._module = TEMPLATES.get_template(template).module

    def __getattr__(self, name: str) -> Callable[..., Markup]:
        return cast(Callable[..., Markup], getattr(self._module, name))


CONTROLS = Macros("drawing/controls.html")
for _name in ("aloud", "button", "checkbox", "grid", "notice", "select"):
    TEMPLATES.globals[_name] = getattr(CONTROLS, _name)
