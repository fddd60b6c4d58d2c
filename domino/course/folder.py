"""The learner's own copy of the lessons: filled, updated and reset without losing their work.

A record in the folder holds a fingerprint of each file as it was handed out. A file that still
matches its fingerprint may be replaced by a newer one; any other is the learner's. The record
names a file as `coming` before it is written, so it stays true wherever the work is cut short.
"""

import contextlib
import hashlib
import itertools
import json
import os
from pathlib import Path

from domino.challenges.syllabus import HOME, LESSONS, PLAY, SHIPPED
from domino.errors import DiskError, DominoError, FileError, cause_of
from domino.locale.languages import ENGLISH, edition, languages
from domino.storage.files import clear_drafts, write_whole
from domino.text import _, either, language, ngettext

FIRST_LESSON = next(iter(LESSONS.values())).file
NOTEBOOKS, CHALLENGES = "[0-9][0-9]-*.ipynb", "challenges/*.toml"
RECORD = ".domino-lessons.json"
RECORD_FORMAT = 1
OLD_COPIES = "old-copies"


def full_path(path: Path) -> Path:
    """A path as typed, made absolute. Unlike pathlib's, these two accept any `~name` or link."""
    return Path(os.path.realpath(os.path.expanduser(path)))


def course_files(course: Path) -> list[str]:
    """The notebooks in every language, and the challenges, as paths inside `course`."""
    pages = (each.notebook(page) for page in (HOME, PLAY) for each in languages().values())
    patterns = NOTEBOOKS, *pages, CHALLENGES
    found = (path for pattern in patterns for path in sorted(course.glob(pattern)))
    return [path.relative_to(course).as_posix() for path in found]


def fingerprint(path: Path) -> str:
    """A digest of what was typed into a file. Running a lesson and saving it leaves it the same."""
    content = path.read_bytes().replace(b"\r\n", b"\n")
    if path.suffix == ".ipynb":
        try:
            cells = [
                [cell["cell_type"], "".join(cell["source"]), cell.get("attachments") or {}]
                for cell in json.loads(content)["cells"]
            ]
            content = json.dumps(cells, sort_keys=True).encode()
        except (ValueError, LookupError, TypeError, RecursionError):
            pass  # A damaged notebook is told apart by its bytes.
    return hashlib.sha256(content).hexdigest()[:16]


def find_file(name: str, files: list[str]) -> str:
    """The one of `files` that `name` means: "3", "03", "classic" or "03-classic.ipynb".

    A file's own name means that file, and anything shorter the reader's edition of it.
    """
    wanted = name.strip().lower().replace("\\", "/").replace(" ", "-")
    if named := [file for file in files if wanted in (file, file.removesuffix(".ipynb"))]:
        return named[0]
    notebooks = [file for file in files if file.endswith(".ipynb") and edition(file)[1] is ENGLISH]
    for file in notebooks:
        number, dash, title = file.removesuffix(".ipynb").partition("-")
        if dash and wanted in (number, number.removeprefix("0"), title):
            return language().notebook(file) if language().notebook(file) in files else file
    names = either(file.removesuffix(".ipynb") for file in notebooks)
    raise DominoError(
        "There is no lesson {name}. Give a number or a name: {all}.", name=repr(name), all=names
    )


class LearnersFolder:
    """A folder that holds, or will hold, a copy of the `course`."""

    def __init__(self, path: Path, course: Path | None = None) -> None:
        self.path = full_path(path)
        self.course = course or SHIPPED
        if os.path.lexists(self.path) and not self.path.is_dir():
            raise FileError("{path} is a file. The lessons need a folder.", path=self.path)

    def update(self) -> list[str]:
        """Copy in what is missing or newer, and say what the learner should know."""
        if self.path == self.course:
            return []
        for part in (".", "challenges", OLD_COPIES):
            clear_drafts(self.path / part)
        record, is_settled = self._read_record()
        before = dict(record)
        added, replaced, kept = [], [], []
        try:
            for name in course_files(self.course):
                mine, newest = self.path / name, fingerprint(self.course / name)
                if not mine.exists():
                    self._hand_out(name, record)
                    added.append(name)
                elif (found := fingerprint(mine)) == newest:
                    record[name] = newest
                elif found == record.get(name):
                    self._hand_out(name, record)
                    replaced.append(name)
                elif record.get(name) != newest:
                    kept.append(name)
            if added or record != before or not is_settled:
                self._write_record(record)
        except OSError as error:
            cause = f"{error.filename}: {cause_of(error)}." if error.filename else str(error)
            done = len(added + replaced)
            stopped = ngettext(
                "The update stopped after {n} file. The next one will go on from there.",
                "The update stopped after {n} files. The next one will go on from there.",
                done,
            )
            raise DiskError(f"{cause} {stopped}" if done else cause) from error
        news = [_("Updated {file}.", file=name) for name in replaced]
        if before:
            news += [_("Added {file}.", file=name) for name in added]
        elif added:
            news.append(_("Copied the lessons to {path}.", path=self.path))
        return news + [self._newer(name) for name in kept]

    def reset(self, name: str) -> Path | None:
        """Put back the course's own file. Returns where the learner's copy is now, if any."""
        path = self.path
        if path == self.course:
            raise DominoError("{path} is the course's own folder, not a copy of it.", path=path)
        if not (path / RECORD).is_file() and not course_files(path):
            raise DominoError(
                "There are no lessons in {path}. Name yours with --folder.", path=path
            )
        record, _is_settled = self._read_record()
        mine, old_copy = self.path / name, None
        if mine.exists():
            names = (f"{mine.stem}-{number}{mine.suffix}" for number in itertools.count(1))
            places = (self.path / OLD_COPIES / name for name in names)
            old_copy = next(place for place in places if not place.exists())
            old_copy.parent.mkdir(exist_ok=True)
            write_whole(old_copy, mine.read_bytes())
        self._hand_out(name, record)
        with contextlib.suppress(DiskError):  # the reset is done, and on record as coming
            self._write_record(record)
        return old_copy

    def _hand_out(self, name: str, record: dict[str, str]) -> None:
        """Copy in one of the course's files, and note it in the `record`."""
        newest = fingerprint(self.course / name)
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        self._write_record(record, coming={name: newest})
        write_whole(self.path / name, (self.course / name).read_bytes())
        record[name] = newest

    def _newer(self, name: str) -> str:
        option = "" if self.path == default_folder() else f' --folder "{self.path}"'
        command = os.environ.get("DOMINO_COMMAND", "domino")  # start.py names itself here
        command += f" reset {name.removesuffix('.ipynb')}{option}"
        return _(
            "There is a newer {file}. You changed yours, so it is left as it is; "
            "`{command}` brings the new one and keeps your copy.",
            file=name,
            command=command,
        )

    def _read_record(self) -> tuple[dict[str, str], bool]:
        """The fingerprints, and whether the last change to the folder was finished.

        With the record lost or damaged, every file that differs counts as the learner's.
        """
        try:
            record = json.loads((self.path / RECORD).read_bytes())
            is_newer = record["format"] > RECORD_FORMAT
            if not is_newer:
                files, coming = {**record["files"]}, {**record.get("coming", {})}
        except (FileNotFoundError, ValueError, LookupError, TypeError, RecursionError):
            return {}, True
        if is_newer:
            raise FileError(
                "The lessons in {path} come from a newer version of Domino.", path=self.path
            )
        for name in coming.keys() & course_files(self.path):
            if fingerprint(self.path / name) == coming[name]:
                files[name] = coming[name]
        return {name: mark for name, mark in files.items() if isinstance(mark, str)}, not coming

    def _write_record(self, files: dict[str, str], coming: dict[str, str] | None = None) -> None:
        record = {"format": RECORD_FORMAT, "files": files} | ({"coming": coming} if coming else {})
        write_whole(self.path / RECORD, json.dumps(record, indent=1, sort_keys=True) + "\n")


def default_folder() -> Path:
    """Where the lessons go unless the learner names a folder."""
    return full_path(Path("~/domino-lessons"))
