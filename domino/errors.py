"""What can go wrong. Every error's text is a sentence that names the cause."""

from __future__ import annotations

from typing import TYPE_CHECKING

from domino.text import N_, _, translated

if TYPE_CHECKING:
    from domino.engine.judge import Verdict

# What the system says, in English, of the usual troubles with a disk.
_USUAL_CAUSES = (
    N_("Access is denied"),
    N_("Disk quota exceeded"),
    N_("File exists"),
    N_("File name too long"),
    N_("Input/output error"),
    N_("Is a directory"),
    N_("No space left on device"),
    N_("No such file or directory"),
    N_("Not a directory"),
    N_("Operation not permitted"),
    N_("Permission denied"),
    N_("Read-only file system"),
)


def cause_of(error: BaseException) -> str:
    """The system's own reason for an error, or for the one behind it; or else the error's text."""
    reasons = (getattr(each, "strerror", None) for each in (error, error.__cause__))
    reason = next(filter(None, reasons), str(error))
    return _(reason) if reason in _USUAL_CAUSES else reason


class DominoError(ValueError):
    """Something was asked that cannot be done. It translates its sentence, and fills any `gaps`.

    `in_code` is advice for a programmer. A cell shows it, and a widget's menus do not.
    """

    def __init__(
        self, sentence: object = "", /, *more: object, in_code: object = "", **gaps: object
    ) -> None:
        if isinstance(sentence, str):
            sentence = _(sentence, **gaps) if gaps else translated(sentence)
        super().__init__(sentence, *more)
        if in_code:
            self.add_note(str(in_code))

    def _render_traceback_(self) -> list[str]:
        """Have a notebook show the sentence and the advice alone, with no traceback."""
        return [" ".join([str(self), *getattr(self, "__notes__", ())])]


class NotationError(DominoError):
    """Text that cannot be read as a tile or a move."""


class RulesError(DominoError):
    """Rules, or a deal, that cannot be played."""


class IllegalMove(DominoError):
    """A move that the rules do not allow; `verdict` says why."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict)
        self.verdict = verdict


class FileError(DominoError):
    """A file that cannot be read, understood or written."""


class DiskError(FileError, OSError):
    """A file that the system would not open or write."""
