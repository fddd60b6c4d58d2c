"""The base of every widget: Python writes HTML, and the page reports what was pressed."""

import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from pathlib import Path
from typing import Any, TypeVar

import anywidget
import traitlets

from domino.drawing import CONTROLS, Still
from domino.errors import DominoError
from domino.text import _

T = TypeVar("T")
_HERE = Path(__file__).parent
_SCRIPTS = [
    _HERE / f"{name}.js" for name in ("repaint", "presses", "slides", "typing", "voice", "panel")
]
_SHEETS = sorted(_HERE.parent.rglob("*.css"), key=lambda file: (file.stem != "panel", file.stem))
_TROUBLE = "<!--trouble-->"
# Some front ends answer a press on another thread while a cell runs. Panels hold one another, so
# they share one lock.
_ONE_AT_A_TIME = threading.RLock()


class Panel(anywidget.AnyWidget):
    """A subclass writes `render`, `still`, a fixed `__repr__` and an `on_<verb>` for each action.

    An element with `data-act="verb:value"` calls `on_verb(value)`, and the panel is drawn again.
    Its `__init__` ends with `refresh()`.
    """

    _esm = "\n".join(file.read_text(encoding="utf-8") for file in _SCRIPTS)
    _css = "\n".join(file.read_text(encoding="utf-8") for file in _SHEETS)

    # This is all that the page is ever told.
    html = traitlets.Unicode().tag(sync=True)
    announcement = traitlets.Unicode().tag(sync=True)
    wake = traitlets.Int(-1).tag(sync=True)
    revision = traitlets.Int().tag(sync=True)
    asleep = traitlets.List(traitlets.Unicode()).tag(sync=True)  # to say when Python is silent

    remark = ("", "info")  # what was last said to the learner, and its mood

    def __init__(self) -> None:
        wait_for_it = _("Python has not answered yet. It may be busy, so give it a moment.")
        cures = _("If it has stopped:"), _("If it has stopped, restart it and run the cells again.")
        super().__init__(asleep=[f"{wait_for_it} {cure} " for cure in cures])
        self.fields: dict[str, str] = {}  # what each `data-field` held at the last action
        self.upload: bytes | None = None  # the content of the file that came with it, if any
        self._pieces = bytearray()
        self.trouble = ""  # the page shows it beside the control that was last used
        self.is_repeat = False  # whether this press came hard on the heels of one just like it
        self._is_quiet = False  # whether the page sent this action with nobody asking
        self._last_press: tuple[object, int] = (None, 0)  # and the revision that answered it
        self._said: list[str] = []
        self._jobs: list[tuple[Future[Any], Callable[[Any], None]]] = []
        self.on_msg(self._receive)

    def render(self) -> str:
        """The panel as HTML, from a template."""
        raise NotImplementedError

    def still(self) -> Still:
        """What stands in for the panel before the notebook is run. It must never vary."""
        raise NotImplementedError

    def pause(self) -> float | None:
        """The seconds after which `on_tick` is wanted, if it is."""
        return None

    def on_tick(self, _: str) -> None:
        """The pause is over."""

    def act(self, action: str, **fields: str) -> None:
        """Do what an element with this `data-act` does, and draw the panel again."""
        verb, _, value = action.partition(":")
        with _ONE_AT_A_TIME:
            self.fields |= fields
            if verb != "tick" and not self._is_quiet:
                self.trouble = ""
            try:
                if verb == "tick" and self._jobs:
                    self._collect(patience=0)
                else:
                    self.handler(verb)(value)
            except Exception as error:  # Jupyter would show it nowhere
                self._complain(error)
            self.refresh()

    def handler(self, verb: str) -> Callable[[str], None]:
        """The method for an action."""
        method: Callable[[str], None] = getattr(self, f"on_{verb.replace('-', '_')}")
        return method

    def refresh(self) -> None:
        """Draw the panel again."""
        with _ONE_AT_A_TIME, self.hold_sync():
            try:
                body, pause = self.render(), 0.05 if self._jobs else self.pause()
            except Exception as error:
                if not self.revision:
                    raise
                self._complain(error)
                body, pause = self.html.rpartition(_TROUBLE)[0], None
            trouble = CONTROLS.notice(self.trouble, "bad")
            html = f"{body}{_TROUBLE}{trouble}"
            wake = -1 if pause is None else round(pause * 1000)
            if self._is_quiet and (html, wake) == (self.html, self.wake) and not self._said:
                return
            self.html, self.wake = html, wake
            self.announcement, self._said = " ".join(self._said), []
            self.revision += 1

    def announce(self, words: str) -> None:
        """Have a screen reader say something at the next repaint."""
        self._said.append(words)

    def say(self, words: str, mood: str = "info") -> None:
        """Make a "good", "bad" or "info" remark, which a screen reader says too."""
        self.remark = words, mood
        self.announce(words)

    def download(self, name: str, content: str | bytes) -> None:
        """Hand the learner a file through their browser."""
        data = content.encode() if isinstance(content, str) else content
        self.send({"download": name}, [data])

    def nudge(self) -> None:
        """Have every panel with `data-wakes` look again, in this notebook and in other tabs."""
        self.send({"nudge": True})

    def later(self, work: Callable[[], T], done: Callable[[T], None]) -> None:
        """Do slow work while the panel goes on answering, then call `done` with its result."""
        future: Future[T] = Future()

        def run() -> None:
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)

        self._jobs.append((future, done))
        if sys.platform == "emscripten":  # a browser's Python has no threads
            run()
        else:
            threading.Thread(target=run, daemon=True).start()
        self._collect(patience=0.02)

    def settle(self) -> None:
        """Wait for all slow work, as the page would."""
        while self._jobs:
            wait([future for future, _ in self._jobs])
            self.act("tick")

    def _collect(self, patience: float) -> None:
        wait([future for future, _ in self._jobs], timeout=patience)
        for job in [job for job in self._jobs if job[0].done()]:
            if job in self._jobs:
                self._jobs.remove(job)
                job[1](job[0].result())

    def _complain(self, error: Exception) -> None:
        unexpected = _("Something went wrong: {error}", error=repr(error))
        self.trouble = str(error) if isinstance(error, DominoError) else unexpected
        self.announce(self.trouble)

    def _receive(self, _: object, message: dict[str, Any], buffers: list[Any]) -> None:
        action, fields, seen = message["act"], message.get("fields", {}), message["revision"]
        with _ONE_AT_A_TIME:
            # Two views of one panel both keep time, so a tick counts only for the revision it saw.
            if action == "tick" and seen != self.revision:
                return
            # On a slow computer people press again, before they have seen the answer.
            last, answered = self._last_press
            is_impatient = (action, fields) == last and seen < answered
            if is_impatient and message.get("once"):
                return
            self.upload = None
            if buffers:  # a large file comes in pieces
                self._pieces[message.get("at", 0) :] = buffers[0]
                if message.get("more"):
                    return
                self.upload, self._pieces = bytes(self._pieces), bytearray()
            self.fields |= fields
            self.is_repeat = is_impatient or message.get("again", False)
            self._is_quiet = message.get("quiet", False)
            try:
                self.act(action)
                if action != "tick" and not self._is_quiet:
                    self._last_press = (action, fields), self.revision
            finally:
                self.is_repeat = self._is_quiet = False

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        with _ONE_AT_A_TIME:
            still = str(self.still().html())
            return data | {"text/plain": repr(self), "text/html": still}, metadata

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"
