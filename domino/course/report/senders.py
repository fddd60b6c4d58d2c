"""What a file's path says of who handed it in. Each school system has a way of its own."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from domino.course.report.handed_in import Paper
from domino.course.report.names import Roll, words

_MOODLE = re.compile(r"(?P<name>.+?)_(?:(?P<id>\d+)_)?assignsubmission_(?:file_?)?")
_CANVAS = re.compile(r"(?P<name>[^\s\d_A-Z]+)_(?:(?i:late)_)?(?P<id>\d{3,})_\d{3,}_")
_DRIVE = re.compile(r"(?P<name>\S+ .+?) - domino-|domino-.*? - (?P<after>\S+ [^.(]+)")
_OWN_FILE = re.compile(r"(?i)domino-(?:stars|progress)(?:(?! - ).)*")
_FILLER = re.compile(r"(?i)\(\d+\)|\.\w{1,5}$|\b(?:domino(?:e?s)?|stars|homework|copy)\b")


class Sender(NamedTuple):
    """The names in one path."""

    named: set[int]  # the pupils that it names in full, or that the school's name for it can mean
    official: str  # the name that it was handed in under, on the list or not
    account: str  # that system's number for the pupil
    labels: list[str]  # all else that could be a name


def senders(papers: list[Paper], roll: Roll) -> dict[str, Sender]:
    """By path. Where most folders are pupils', as in Teams, those beside them are pupils' too."""
    folders = {folder for paper in papers for folder in _folders(paper.name)}
    beside = Counter(parent for parent, _name in folders)
    listed = Counter(parent for parent, name in folders if roll.whole(name))
    shelves = {parent for parent in listed if 2 * listed[parent] > beside[parent]}
    return {paper.name: _sender(paper.name, roll, shelves) for paper in papers}


def _folders(path: str) -> Iterator[tuple[str, str]]:
    """Each folder on the way to a file, after the path of the one that holds it."""
    *parts, _file = path.split("/")
    return (("/".join(parts[:depth]), part) for depth, part in enumerate(parts))


def _sender(path: str, roll: Roll, shelves: set[str]) -> Sender:
    """The outermost name is the official one: what lies inside it, the pupil named."""
    folders, found, labels = list(_folders(path)), [], []
    for depth, part in enumerate(path.split("/")):
        if depth < len(folders) and roll.whole(part):
            found.append((part, ""))
        elif prefix := _MOODLE.match(part) or _CANVAS.match(part):
            name, part = prefix["name"], part[prefix.end() :]
            if prefix.re is _CANVAS or words(name)[1:]:  # Moodle may say only "Participant"
                found.append((name, prefix["id"] or ""))
        elif drive := _DRIVE.match(part):
            found.append((drive["name"] or drive["after"], ""))
        labels += re.split(r" - |_\d+(?:_|$)", _FILLER.sub(" ", _OWN_FILE.sub("", part)))
    found += [(name, "") for parent, name in folders if parent in shelves and words(name)[1:]]
    (official, account), labels = found[0] if found else ("", ""), list(filter(words, labels))
    named = roll.whole(official) or roll.readings(official)
    if len(named) == 1 and not roll.is_clear(official, named):
        named = set()
    if not official:
        named = {at for label in labels for at in roll.whole(label)}
    return Sender(named, official, account, labels)
