"""Every file that a class handed in, from a folder or a zip, and the records that each holds."""

import os
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from domino.challenges.progress import stars
from domino.challenges.progress.file import LARGEST
from domino.challenges.progress.stars import Learner, printable
from domino.course.report.names import words
from domino.course.report.outputs import is_report
from domino.course.report.zips import Unpacking, is_litter, is_zip
from domino.errors import DominoError, FileError
from domino.storage.files import read_bytes
from domino.text import _, ngettext, normalized

# What zips from older Windows are written in. Nothing in a zip says which.
CODE_PAGES = (437, 850, 852, 857, 866, 737, 1251, 1252, 932, 936, 949)
FEW = 5  # files of other homework are named one by one
_MARK = re.compile(rb"format\W{1,12}" + stars.FORMAT.encode())


class Paper(NamedTuple):
    """A file by its path, with its records, or else its `fault`."""

    name: str
    learners: list[Learner]
    fault: str = ""
    is_other: bool = False  # whether it is plainly something else, such as an essay


def read_papers(source: Path, known: Iterable[str], but: Collection[Path] = ()) -> list[Paper]:
    """All in a folder or a zip, at any depth. The `known` names help to make the paths legible."""
    if not source.exists():
        raise DominoError("{folder} does not exist.", folder=source)
    try:
        papers = list(_in_folder(source, but) if source.is_dir() else _in_zip(source))
    except FileError as error:
        refusal = _("{file} is not read: {cause}", file=source, cause=error)
        advice = _("Download it again, or put the progress files in a folder and give that.")
        raise FileError(f"{refusal} {advice}") from error
    typed = [learner.name for paper in papers for learner in paper.learners]
    names = _legible([paper.name for paper in papers], [*known, *typed])
    return [paper._replace(name=name) for paper, name in zip(papers, names, strict=True)]


def read_paper(name: str, content: bytes | FileError) -> Paper:
    """One file, from its content or from the reason why it has none."""
    is_likely = bool(
        re.search(r"(?i)domino-(stars|progress)|\.(json|zip|rar|7z)$", name.rpartition("/")[2])
    )
    if isinstance(content, FileError):
        return Paper(name, [], str(content), not is_likely)
    is_likely = is_likely or bool(_MARK.search(content[:LARGEST].replace(b"\0", b"")))
    if not is_likely or len(content) > LARGEST:
        return Paper(name, [], _("it is not a progress file."), not is_likely)
    try:
        return Paper(name, stars.loads(content).learners)
    except FileError as error:
        return Paper(name, [], str(error))


def left_out(papers: list[Paper]) -> list[str]:
    """A line on each file that could not be read, and one for a heap of other homework."""
    others = [paper.name for paper in papers if paper.is_other]
    is_heap = len(others) > FEW
    notes = [
        _("{file} is left out: {cause}", file=paper.name, cause=paper.fault)
        for paper in papers
        if paper.fault and not (paper.is_other and is_heap)
    ]
    heap = ngettext(
        "{n} file of another kind is left out, such as {file}.",
        "{n} files of other kinds are left out, such as {file}.",
        len(others),
        file="".join(others[:1]),
    )
    return notes + [heap] * is_heap


def _in_folder(folder: Path, but: Collection[Path]) -> Iterator[Paper]:
    skipped = set(map(os.path.realpath, but))
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if path.is_dir() or is_litter(name) or os.path.realpath(path) in skipped:
            continue
        try:
            if is_zip(name) and path.is_file():
                yield from [each._replace(name=f"{name}/{each.name}") for each in _in_zip(path)]
            elif not is_report(content := read_bytes(path, LARGEST)):
                yield read_paper(name, content)
        except FileError as error:
            yield read_paper(name, error)


def _in_zip(path: Path) -> Iterator[Paper]:
    return (read_paper(name, content) for name, content in Unpacking().files(path))


def _legible(paths: list[str], names: list[str]) -> list[str]:
    """Paths in the code page that spells the most words of the names. With none, `?` stays."""
    known = {word for name in names for word in words(name, accents=True) if not word.isascii()}
    odd = {part for path in paths for part in path.split("/") if re.search("[\udc80-\udcff]", part)}

    def read_as(page: int) -> dict[str, str]:
        read = {}
        for part in odd:
            with suppress(UnicodeError):
                read[part] = part.encode("utf-8", "surrogateescape").decode(f"cp{page}")
        return read

    def spelt(read: dict[str, str]) -> int:
        return len(known & {word for part in read.values() for word in words(part, accents=True)})

    best = max([{}, *map(read_as, CODE_PAGES)], key=spelt)
    parts = ((best.get(part, part) for part in path.split("/")) for path in paths)
    return [printable(normalized("NFC", "/".join(each))) for each in parts]
