"""What the lesson view asks of a lesson's kernel, between its cells."""

import json

from IPython.core.getipython import get_ipython
from ipywidgets import Widget

from domino.challenges.progress.file import progress
from domino.text import ngettext


class Badge:
    """Who is learning, and their stars. The view is sent its `repr`, which is JSON."""

    def __repr__(self) -> str:
        learner = progress().learner()
        in_words = ngettext("{n} star", "{n} stars", learner.total)
        return json.dumps({"name": learner.name, "stars": learner.total, "inWords": in_words})


def clear() -> None:
    """Forget one lesson's widgets and names, so that the next can have the kernel."""
    Widget.close_all()
    progress().watchers.clear()
    progress().followers.clear()
    if shell := get_ipython():
        shell.reset()
