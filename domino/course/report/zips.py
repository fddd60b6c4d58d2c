"""The files in a zip, and in the zips inside it, read in memory and within a limit."""

import copy
import io
import re
import sys
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from domino.errors import FileError, cause_of
from domino.text import figure

LARGEST_ZIP = 500_000_000  # bytes unpacked, with all the zips inside it
LARGEST_MEMBER = 100_000_000  # of a longer one, no more is kept
MOST_FILES, DEEPEST, LONGEST_PATH = 20_000, 3, 1000
_PIECE = 65_536
_LOCKED, _UTF8 = 0x1, 0x800  # among a member's flags
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    ValueError,
    OverflowError,
    NotImplementedError,
)


def is_litter(name: str) -> bool:
    """Whether a path is hidden, or one that a system leaves about."""
    return bool(re.search(r"(^|/)(\.[^./]|__MACOSX/|Thumbs\.db$|desktop\.ini$)", name))


def is_zip(name: str) -> bool:
    """Documents are zips too, so the name decides."""
    return name.lower().endswith(".zip")


class Unpacking:
    """One zip's allowance. What really comes out is counted, whatever the headers say."""

    def __init__(self) -> None:
        self.bytes_left, self.files_left = LARGEST_ZIP, MOST_FILES

    def files(
        self, source: Path | io.BytesIO, depth: int = 1
    ) -> Iterator[tuple[str, bytes | FileError]]:
        """Each file's path, and its content or why there is none. An error begins "it is"."""
        if depth > DEEPEST:
            raise FileError("it lies inside too many other zips.")
        try:
            packed = zipfile.ZipFile(source)
        except _DAMAGE as error:
            if cause := isinstance(error, PermissionError) and cause_of(error):
                raise FileError("it cannot be read: {cause}.", cause=cause) from error
            raise FileError("it is not a zip, or it is damaged or cut short.") from error
        with packed:
            members = packed.infolist()
            if sum(member.file_size for member in members) > self.bytes_left:
                raise _too_large()
            if len(members) > self.files_left:
                raise FileError("it holds too many files: the limit is {n}.", n=figure(MOST_FILES))
            self.files_left -= len(members)
            for name, member in sorted(((_name(m), m) for m in members), key=lambda pair: pair[0]):
                if not name.endswith("/") and not is_litter(name):
                    yield from self._opened(name, packed, member, depth)

    def _opened(
        self, name: str, packed: zipfile.ZipFile, member: zipfile.ZipInfo, depth: int
    ) -> Iterator[tuple[str, bytes | FileError]]:
        """One member, or all that it holds. Only a spent allowance stops the rest."""
        try:
            content = self._content(packed, member)
            if not is_zip(name):
                yield name, content
            elif len(content) > LARGEST_MEMBER:
                raise FileError("it is too large to open inside another zip.")
            else:
                inside = self.files(io.BytesIO(content), depth + 1)
                yield from ((f"{name}/{inner}", found) for inner, found in inside)
        except FileError as error:
            if self.bytes_left < 0:
                raise
            yield name, error

    def _content(self, packed: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
        if member.flag_bits & _LOCKED:
            raise FileError("it is locked with a password.")
        # The other methods cannot be unpacked a measured piece at a time.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise FileError("it is packed in an unusual way. Unpack it into a folder first.")
        member, kept = copy.copy(member), io.BytesIO()
        member.file_size = sys.maxsize  # or `zipfile` would stop where the header says
        try:
            with packed.open(member) as stream:
                while self.bytes_left >= 0 and (piece := stream.read(_PIECE)):
                    self.bytes_left -= len(piece)
                    kept.write(piece if kept.tell() <= LARGEST_MEMBER else b"")
        except _DAMAGE as error:
            self.bytes_left -= _PIECE  # the piece that failed is not free
            if self.bytes_left >= 0:
                raise FileError("it is damaged.") from error
        if self.bytes_left < 0:
            raise _too_large()
        return kept.getvalue()


def _too_large() -> FileError:
    return FileError("it unpacks past the limit of {most:g} MB.", most=LARGEST_ZIP / 1_000_000)


def _name(member: zipfile.ZipInfo) -> str:
    """Bytes that are not UTF-8 stay as surrogates, as they do in a folder's names."""
    name = member.filename
    if not member.flag_bits & _UTF8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8", "surrogateescape")
    return name.replace("\\", "/")[-LONGEST_PATH:]
