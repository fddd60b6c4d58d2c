"""Reading files as people's editors leave them, and writing them whole or not at all."""

import codecs
import contextlib
import errno
import os
import re
import secrets
import sys
import time
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import TypeAlias

from domino.errors import DiskError, FileError, cause_of
from domino.text import _, ngettext, quote

PathLike: TypeAlias = str | os.PathLike[str]
LARGEST_FILE = 1_000_000

_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6)  # seconds between tries at a file that somebody holds
_ABANDONED = 3600  # seconds after which a draft is litter, if its writer cannot be asked
_UNIX = sys.platform not in ("win32", "emscripten")
_COMPUTER = f"{zlib.crc32(os.fsencode(os.uname().nodename)):08x}" if _UNIX else "0"
_cleared: set[Path] = set()

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def as_path(path: PathLike) -> Path:
    """A file's path, with `~` for the home folder understood."""
    if not isinstance(path, str | os.PathLike) or not Path(path).name or "\0" in str(path):
        raise FileError('{path} is not the name of a file, such as "game.toml".', path=quote(path))
    return Path(os.path.expanduser(path))


def read_bytes(path: PathLike, limit: int = LARGEST_FILE) -> bytes:
    """A file's bytes. One over the limit is refused without being read."""
    file = as_path(path)
    try:
        if file.exists() and not file.is_file():
            raise DiskError("{file} is a folder or a device, not a file.", file=file)
        with file.open("rb") as stream:
            size = os.fstat(stream.fileno()).st_size
            if size > limit:
                raise FileError(
                    ngettext(
                        "{name} is too large: {n} byte, and the limit is {limit:g} MB.",
                        "{name} is too large: {n} bytes, and the limit is {limit:g} MB.",
                        size,
                        name=file.name,
                        limit=limit / 1_000_000,
                    )
                )
            return stream.read(limit)
    except FileError:
        raise
    except FileNotFoundError:
        raise DiskError("There is no file {file}.", file=file) from None
    except OSError as error:
        raise DiskError(
            "{file} cannot be read: {cause}.", file=file, cause=cause_of(error)
        ) from error


def read_text(path: PathLike, limit: int = LARGEST_FILE) -> str:
    """A file's text, in any of Notepad's encodings, with plain line ends."""
    return as_text(read_bytes(path, limit), as_path(path).name)


def as_text(data: bytes, name: str) -> str:
    """The same for a file that is already in memory, such as an upload."""
    try:
        text = _decode(data)
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise FileError(
            "{name}, line {line}: this is not text in an encoding that can be recognised. "
            "If it is the right file, save it again as UTF-8.",
            name=name,
            line=line,
        ) from None
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding).lstrip("\ufeff")
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        # Notepad's "ANSI". Russian words are all high bytes; Western ones have one here and there.
        words = [w for w in re.findall(rb"[A-Za-z\xa8\xb8\xc0-\xff]{2,}", data) if not w.isascii()]
        russian = [word for word in words if min(word) > 127]
        if re.search(rb"[\xc3\xd0\xd1][\x80-\x90\xa1-\xa7\xb0-\xb7]", data):
            raise  # UTF-8 with some bytes damaged
        if russian and len(russian) < len(words):
            raise
        return data.decode("cp1251" if russian else "cp1252")


def write_whole(path: PathLike, content: str | bytes) -> None:
    """Write a file in one step, so that a failure leaves the old one as it was."""
    file, data = as_path(path), content.encode() if isinstance(content, str) else content
    target = Path(os.path.realpath(file) if os.path.islink(file) else file)
    draft = target.with_name(f".domino-{_COMPUTER}-{os.getpid()}-{secrets.token_hex(4)}.tmp")
    try:
        if (folder := target.parent.absolute()) not in _cleared:
            _cleared.add(folder)
            clear_drafts(folder)
        _write_draft(draft, target, data)
        for pause in _PAUSES:
            try:
                return os.replace(draft, target)
            except FileNotFoundError:  # another computer took the draft for litter
                _write_draft(draft, target, data)
            except OSError as error:
                if error.errno not in (errno.EACCES, errno.EBUSY):
                    raise
                time.sleep(pause)  # OneDrive and virus scanners hold a file for a moment
        os.replace(draft, target)
    except BaseException as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        if not isinstance(error, OSError):
            raise
        has_folder = os.path.isdir(target.parent)
        cause = cause_of(error) if has_folder else _("its folder does not exist")
        said = [_("{file} could not be written: {cause}.", file=file, cause=cause)]
        if os.path.isfile(target):
            said.append(_("The old file is as it was."))
        raise DiskError(" ".join(said)) from error


def reserve(names: Iterable[Path], failure: str) -> Path:
    """The first free name of endless ones, taken at once: a whole class may be saving here.

    If the folder refuses, the `failure` is said with its `cause`.
    """
    try:
        for file in names:
            with contextlib.suppress(FileExistsError):
                file.touch(exist_ok=False)
                break
    except OSError as error:
        raise DiskError(failure, cause=cause_of(error)) from error
    return file


def _write_draft(draft: Path, target: Path, data: bytes) -> None:
    with draft.open("xb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
    if _UNIX:
        with contextlib.suppress(OSError):
            draft.chmod(target.stat().st_mode)


def clear_drafts(folder: Path) -> None:
    """Remove what killed writes have left in a folder. Whatever cannot be removed stays."""
    with contextlib.suppress(OSError):
        for name in os.listdir(folder):
            with contextlib.suppress(OSError):
                if _is_litter(folder, name):
                    (folder / name).unlink()


def _is_litter(folder: Path, name: str) -> bool:
    """A draft's name tells its computer and its process, so that a live writer keeps its own."""
    found = re.fullmatch(r"\.domino-(?:(\w+)-([0-9]{1,9})-)?\w+\.tmp", name)
    if not found:
        return False
    if not _UNIX or found[1] != _COMPUTER:
        return time.time() - (folder / name).stat().st_mtime > _ABANDONED
    try:
        os.kill(int(found[2]), 0)  # this sends nothing: it asks whether the process is there
    except ProcessLookupError:
        return True
    return False
