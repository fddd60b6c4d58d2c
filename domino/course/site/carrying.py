"""A site on plain http: the kernel cannot see the browser's files, so the page carries them.

The course's extension calls these, with each file as its name, its text and when it was written.
"""

import json
import os
from pathlib import Path

from domino.challenges.progress.file import FILE
from domino.storage import my_rules

PATTERNS = (FILE, my_rules.FILES, "saved-game-*", ".domino-games/*.json")

_carried: dict[str, str] = {}  # the text of each file that the browser has too


def take(files: str) -> None:
    """Write what the browser holds, but not over a change that it has yet to fetch."""
    here = _files()
    for name, text, seconds in json.loads(files):
        if here.get(name) == _carried.get(name):
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(text, encoding="utf-8")
            os.utime(name, (seconds, seconds))
            _carried[name] = text


def give() -> str:
    """The files that have changed since they were carried. One that is gone has no text."""
    here = _files()
    changed = {n: here.get(n) for n in {*here, *_carried} if here.get(n) != _carried.get(n)}
    _carried.clear()
    _carried.update(here)
    return json.dumps(changed)


def _files() -> dict[str, str]:
    found = (file for pattern in PATTERNS for file in Path().glob(pattern))
    return {file.as_posix(): file.read_text(encoding="utf-8") for file in found}
