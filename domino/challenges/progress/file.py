"""The progress file. Each change is made to the file as it is now, under a lock, in one write."""

import os
import re
import secrets
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from itertools import count
from pathlib import Path

from domino.arguments import clean_text
from domino.challenges.progress import stars
from domino.challenges.progress.stars import Learner, Register, Work
from domino.errors import DominoError, FileError, cause_of
from domino.storage.fields import NewerFile
from domino.storage.files import read_text, write_whole
from domino.text import N_, _

FILE = "domino-progress.json"
LARGEST = 20_000_000  # bytes: room for several hundred learners
FULL = LARGEST * 3 // 4  # no file is loaded past this, so that learning can go on
PATIENCE = 3  # seconds to wait for another notebook
TAKEN = N_("Somebody here is already called {name}. Add an initial.")
_READ_ONLY = N_("this folder cannot be written to.")


class Progress:
    """One progress file. Changes that cannot be written wait in memory, and are tried again."""

    def __init__(self, path: Path) -> None:
        self.path = _usable(path)
        self.watchers: list[Callable[[], None]] = []  # called when work has been noted
        self.followers: list[Callable[[], None]] = []  # called when the learner has changed
        self._waiting: list[Callable[[Register], None]] = []
        self._stranger = secrets.token_hex(8)  # the id for a learner who is not yet in the file
        self._trouble = self._set_aside = ""

    @property
    def notice(self) -> str:
        """What a learner should know about their stars; usually nothing."""
        if not self._trouble and os.access(self.path.parent, os.W_OK):
            return self._set_aside
        cause = self._trouble or _(_READ_ONLY)
        warning = _("Stars are not kept here: {cause} Download them before you leave.", cause=cause)
        return f"{self._set_aside} {warning}".strip()

    @property
    def may_be_wiped(self) -> bool:
        """Whether the file is only in a browser's storage, as on the website."""
        return sys.platform == "emscripten"

    def read(self) -> Register:
        """Everybody's work as it stands."""
        return self._sync()

    def learner(self) -> Learner:
        """Whoever is learning now."""
        return self._current(self._sync())

    def note(
        self,
        key: str,
        idea: str,
        event: dict[str, int | str],
        *,
        practice: bool = False,
        who: str | None = None,
    ) -> Learner:
        """Add a `wrong` answer with its `slip`, `hints` or `solutions` used, or `stars` won.

        It goes to the id `who`, by default the current one, or for "" to the learner with no name.
        """
        key, idea = stars.printable(key), stars.printable(idea)[:80].strip()
        who = self.read().current if who is None else who
        spare = secrets.token_hex(8)

        def owner(register: Register) -> Learner:
            if who:
                return register.find(who)
            return register.called("") or register.find(
                spare if register.learners else self._stranger
            )

        def change(register: Register) -> None:
            learner = owner(register)
            register.current = register.current or learner.id
            work = (learner.practice if practice else learner.challenges).setdefault(key, Work())
            work.idea = idea
            work.add(event, practice)

        register = self._sync(change)
        for watcher in self.watchers:
            watcher()
        return owner(register)

    def sign_in(
        self, name: str, *, claims: bool | None = None, loaded: Learner | None = None
    ) -> None:
        """Go on as the learner of this name, with the work of a `loaded` record added.

        `claims` says whether the work done so far with no name is theirs. Unless it is given,
        that work goes to a name that is new.
        """
        name, new_id = clean_text(name, _("A name")), secrets.token_hex(8)
        if loaded and len(stars.dumps(Register([*self.read().learners, loaded])).encode()) > FULL:
            raise FileError(
                "{file} has no room for so many stars. Nothing was loaded.", file=self.path.name
            )

        def change(register: Register) -> None:
            current = self._current(register)
            is_free = not current.name and claims is not False
            learner = register.called(name) or (current if is_free else register.find(new_id))
            if is_free and claims and learner is not current:
                learner.take_in(current)
                register.learners.remove(current)
            if loaded:
                learner.take_in(loaded)
            learner.name, register.current = learner.name or name, learner.id

        self._hand_over(change)

    def switch(self, id: str) -> None:
        """Go on as a learner who is in the file."""
        self._hand_over(lambda register: setattr(register, "current", register.find(id).id))

    def rename(self, name: str) -> None:
        """Correct the name of whoever is learning now."""
        name, register = clean_text(name, _("A name")), self.read()
        who, namesake = self._current(register).id, register.called(name)
        if namesake and namesake.id != who:
            raise DominoError(TAKEN, name=name)
        self._hand_over(lambda register: setattr(register.find(who), "name", name))

    def hand_in(self) -> tuple[str, str]:
        """A file's name and text, with the work of whoever is learning now and nobody else's."""
        learner = self.learner()
        name = re.sub(r"\W+", "-", learner.name).strip("-")[:40]
        text = stars.dumps(Register([learner], learner.id))
        return f"domino-stars{'-' * bool(name)}{name}.json", text

    def _current(self, register: Register) -> Learner:
        return register.find(register.current or self._stranger)

    def _hand_over(self, change: Callable[[Register], None]) -> None:
        self._sync(change)
        for follower in self.followers:
            follower()

    def _sync(self, *changes: Callable[[Register], None]) -> Register:
        """Read the file, make the changes that are due, and write it back if there were any."""
        self._waiting += changes
        self.path, self._trouble, register = _usable(self.path), "", Register()
        try:
            with self._lock() as is_locked:
                register = self._load(may_move=is_locked)
                if self._waiting and is_locked:
                    changed = self._changed(stars.loads(stars.dumps(register)))
                    write_whole(self.path, stars.dumps(changed))
                    self._waiting, register = [], changed
        except FileError as error:
            cause = isinstance(error.__cause__, OSError) and cause_of(error)
            unusable = _("{file} cannot be used ({cause}).", file=self.path.name, cause=cause)
            self._trouble = unusable if cause else str(error)
        return self._changed(register)

    def _changed(self, register: Register) -> Register:
        for change in self._waiting:
            change(register)
        return register

    @contextmanager
    def _lock(self) -> Iterator[bool]:
        """Keep other notebooks out. It gives False if the file may only be read."""
        with ExitStack() as stack:
            if sys.platform != "emscripten" and (self._waiting or os.path.exists(self.path)):
                import filelock  # a browser's Python has no locks

                lock = filelock.FileLock(_lock_file(self.path))
                try:
                    with suppress(NotImplementedError):  # nor have some network drives
                        stack.enter_context(lock.acquire(timeout=PATIENCE))
                except filelock.Timeout:
                    self._trouble = _("another notebook is holding the file.")
                except OSError:
                    self._trouble = _(_READ_ONLY)
            yield not self._trouble

    def _load(self, may_move: bool) -> Register:
        if not os.path.exists(self.path):
            return Register()
        name = self.path.name
        try:
            return stars.loads(read_text(self.path, LARGEST))
        except NewerFile as error:
            raise FileError("{file} is left alone: {cause}", file=name, cause=error) from None
        except FileError as error:
            if isinstance(error, OSError):
                raise  # it may be perfectly good
            if not may_move:
                raise FileError("{file} is damaged.", file=name) from None
        names = (self.path.with_name(f"{self.path.stem}-damaged-{n}.json") for n in count(1))
        aside = next(path for path in names if not path.exists())
        try:
            self.path.rename(aside)
        except OSError:
            raise FileError("{file} is damaged, and cannot be moved.", file=name) from None
        told = N_("{file} was damaged, so it is set aside as {aside} and the stars begin afresh.")
        self._set_aside = _(told, file=name, aside=aside.name)
        return Register()


def progress() -> Progress:
    """The file in the notebook's folder, or the one that DOMINO_PROGRESS names."""
    return _progress(Path(os.environ.get("DOMINO_PROGRESS") or FILE).expanduser().absolute())


@cache
def _progress(path: Path) -> Progress:
    return Progress(path)


def _lock_file(path: Path) -> Path:
    return path.with_name(f".{path.name}.lock")


def _usable(path: Path) -> Path:
    """The file; or where another account's files bar the way, one for this account beside it."""
    if sys.platform == "win32" or sys.platform == "emscripten":
        return path
    account, folder = os.getuid(), path.parent

    def bars(file: Path, needed: int) -> bool:
        with suppress(OSError):
            is_sticky = folder.stat().st_mode & stat.S_ISVTX  # there, only its owner may replace it
            return file.stat().st_uid != account and bool(is_sticky or not os.access(file, needed))
        return False

    mark = f"-account-{account}"
    own = path.with_name(f"{path.stem.removesuffix(mark)}{mark}{path.suffix}")
    is_barred = bars(path, os.R_OK) or bars(_lock_file(path), os.R_OK | os.W_OK)
    return own if os.path.exists(own) or (is_barred and os.access(folder, os.W_OK)) else path
