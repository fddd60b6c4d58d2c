"""The progress bar for long counts and simulations."""

import sys
import threading
from typing import Any

import tqdm

PATIENCE = 0.4
"""The seconds that a job may take before its bar appears."""

_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def progress_bar(total: int, unit: str) -> Any:
    """A tqdm bar to use in a `with` and `update(n)`. It leaves nothing behind when it ends.

    It shows in a terminal and in a notebook, but never in a pipe or a log.
    """
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    in_notebook = getattr(shell, "kernel", None) is not None
    kind = _notebook_bar() if in_notebook else _Bar
    return kind(
        total=total,
        unit=f" {unit}",
        unit_scale=total >= 10_000,
        leave=False,
        delay=PATIENCE,
        disable=None,
    )


class _Bar(tqdm.tqdm):  # type: ignore[misc]
    """A bar that starts no thread and takes no lock between processes: a browser has neither."""

    monitor_interval = 0
    _lock = threading.RLock()


def _notebook_bar() -> Any:
    from IPython.display import publish_display_data
    from tqdm.notebook import tqdm_notebook

    class NotebookBar(_Bar, tqdm_notebook):  # type: ignore[misc]
        """Shown as a widget with no text beside it, so that a saved notebook keeps no timing."""

        def display(self, *_: Any, close: bool = False, **options: Any) -> None:
            super().display(check_delay=False)
            if options.get("check_delay", True) and not self.displayed:  # type: ignore[has-type]
                view = {"version_major": 2, "version_minor": 0, "model_id": self.container.model_id}
                publish_display_data({_WIDGET_VIEW: view})
                self.displayed = True

        def close(self) -> None:
            if not self.disable:
                super().close()
                self.container.layout.display = "none"

    return NotebookBar
