"""What the lesson view asks of a lesson's kernel, between its cells."""

import json
import sys

from IPython.core.getipython import get_ipython
from ipywidgets import Widget

from domino.challenges.progress.file import progress
from domino.language import obey_environment, set_language
from domino.text import ngettext


class Badge:
    """Who is learning, and their stars. The view is sent its `repr`, which is JSON."""

    def __repr__(self) -> str:
        learner = progress().learner()
        in_words = ngettext("{n} star", "{n} stars", learner.total)
        return json.dumps({"name": learner.name, "stars": learner.total, "inWords": in_words})


def clear(is_same_lesson: bool = False) -> None:
    """Forget one lesson's widgets, names and language, so that the next can have the kernel.

    If that is the same lesson in another language, its tables go on with their games.
    """
    Widget.close_all()
    set_language("en")
    obey_environment()
    if shelf := sys.modules.get("domino.widgets.table.sitting.shelf"):  # or there was no table
        shelf.hand_over(is_same_lesson)
    progress().watchers.clear()
    progress().followers.clear()
    if shell := get_ipython():
        shell.reset()
