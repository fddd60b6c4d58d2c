"""A template's macros, for Python to call."""

from collections.abc import Callable
from functools import cache

from markupsafe import Markup

from domino.drawing.html import TEMPLATES


@cache
def macro(template: str, name: str) -> Callable[..., Markup]:
    """One macro of a template, which is named by its path in the package."""
    found: Callable[..., Markup] = getattr(TEMPLATES.get_template(template).module, name)
    return found
