"""Where tables keep their games by themselves, in a hidden folder beside the stars.

A file is named TABLE-OWNER-START.json. Each running table writes only its own, so two tabs never
overwrite each other.
"""

import hashlib
import json
import os
import secrets
import shutil
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from domino.challenges.progress.file import progress
from domino.errors import DiskError, cause_of
from domino.widgets.table.sitting import stored
from domino.widgets.table.sitting.state import Sitting

FOLDER = ".domino-games"
FILES_KEPT = 10  # for one learner at one table
NOBODY = "nobody"

_in_play: set[str] = set()  # the tables that have kept a game in this lesson
_handed_over: set[str] = set()  # and those that are to take it up unasked


class Shelf:
    """One running table's place. Tables with the same `identity` take up each other's games."""

    def __init__(self, identity: object) -> None:
        self._progress = progress()
        self.folder = kept_folder()
        self._table = _digest(identity)
        self._start = new_mark()
        self.is_handed_over = self._table in _handed_over
        _handed_over.discard(self._table)

    @property
    def owners(self) -> list[str]:
        """The marks of whoever is learning now; new files get the first.

        Games from before there was any record are those of the first learner to get one.
        """
        register = self._progress.read()
        if not register.current:
            return [NOBODY]
        learner = register.find(register.current)
        early = [NOBODY] * (learner is register.learners[0])
        return [*map(_digest, [learner.id, *learner.also]), *early]

    def others(self, *, any_table: bool = False) -> list[Path]:
        """The games kept earlier for whoever is learning now, the newest first."""
        files = [*self.folder.glob(f"{'*' if any_table else self._table}-*-*.json")]
        owners = self.owners if files else []
        mine = (f for f in files if f.stem.split("-")[1] in owners and os.access(f, os.R_OK))
        return newest_first(file for file in mine if not file.stem.endswith(self._start))

    def keep(self, sitting: Sitting) -> None:
        """Write the sitting for whoever is learning now. One with nothing played is not kept."""
        owner, *former = self.owners
        file = self._file(owner)
        if not sitting.is_begun:
            _in_play.discard(self._table)
            return discard(map(self._file, [owner, *former]))
        _in_play.add(self._table)
        if os.path.exists(file):
            return stored.write(sitting, file)
        make_folder(self.folder)
        stored.write(sitting, file)
        discard(newest_first(self.folder.glob(f"{self._table}-{owner}-*.json"))[FILES_KEPT:])
        discard(map(self._file, former))

    def _file(self, owner: str) -> Path:
        return self.folder / f"{self._table}-{owner}-{self._start}.json"


def hand_over(is_same_lesson: bool) -> None:
    """A lesson is closing. If it opens again in another language, its games simply go on."""
    _handed_over.update(_in_play)
    _in_play.clear()
    if not is_same_lesson:
        _handed_over.clear()


def kept_folder() -> Path:
    """Where widgets keep things by themselves. The site carries this folder to the browser."""
    return progress().path.with_name(FOLDER)


def new_mark() -> str:
    """Part of a file's name that no other widget has, and that sorts after earlier ones."""
    return f"{time.time_ns():x}{secrets.token_hex(4)}"


def make_folder(folder: Path) -> None:
    """Make that folder, so that whoever may write beside it may write in it."""
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        gaps = {"folder": folder, "cause": cause_of(error)}
        raise DiskError("{folder} could not be made: {cause}.", **gaps) from error
    with suppress(OSError):
        shutil.copymode(folder.parent, folder)
        if sys.platform != "win32":
            os.chown(folder, -1, folder.parent.stat().st_gid)


def written_at(file: Path) -> float:
    """When a file was last written; 0 if another table has just removed it."""
    try:
        return file.stat().st_mtime
    except OSError:
        return 0


def newest_first(files: Iterable[Path]) -> list[Path]:
    """Files in the order of their last writing, and then of their numbers."""
    return sorted(files, key=lambda f: (written_at(f), len(f.name), f.name), reverse=True)


def discard(files: Iterable[Path]) -> None:
    """Remove files, where that is allowed."""
    for file in files:
        with suppress(OSError):
            file.unlink()


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]
