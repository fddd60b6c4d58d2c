"""What is kept of each learner's work, and its form as JSON."""

from __future__ import annotations

import json
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from domino.arguments import clean_text, whole_number
from domino.errors import DominoError, FileError
from domino.text import normalized

FORMAT, VERSION = "domino-progress", 1
COUNTS = ("stars", "solved", "unaided", "wrong", "hints", "solutions")


class NewerFile(FileError):
    """A progress file that a later Domino wrote."""


@dataclass
class Work:
    """One learner's record on one challenge up to its first solving, or on a topic of practice."""

    idea: str = ""
    stars: int = 0  # the best so far
    solved: int = 0
    unaided: int = 0  # of those, how many with no mistake, hint or solution
    wrong: int = 0
    hints: int = 0
    solutions: int = 0
    slips: Counter[str] = field(default_factory=Counter)

    @property
    def is_troubled(self) -> bool:
        """Whether there was a mistake, or help."""
        return bool(self.wrong or self.hints or self.solutions)

    def merged(self, other: Work) -> Work:
        """Two copies as one. Counts only grow, so the larger of each is the later."""
        counts = {name: max(getattr(self, name), getattr(other, name)) for name in COUNTS}
        return Work(self.idea or other.idea, slips=self.slips | other.slips, **counts)


@dataclass
class Learner:
    """A learner's work, by `file/id` and by topic. The `id` outlasts a change of name."""

    id: str
    name: str = ""
    challenges: dict[str, Work] = field(default_factory=dict)
    practice: dict[str, Work] = field(default_factory=dict)
    also: list[str] = field(default_factory=list)  # the ids of the records that were taken in

    @property
    def ids(self) -> set[str]:
        """Two records that share one of these have a past in common."""
        return {self.id, *self.also}

    @property
    def has_work(self) -> bool:
        """Whether anything was tried."""
        return bool(self.challenges or self.practice)

    @property
    def total(self) -> int:
        """All the stars."""
        return sum(work.stars for work in self.challenges.values())

    def stars(self, key: str) -> int:
        """The stars for one challenge."""
        return self.challenges[key].stars if key in self.challenges else 0

    def take_in(self, other: Learner) -> None:
        """Add another record of the same person. Doing it again changes nothing.

        Practice stays under `topic@id` of the record that it was done in, so that it adds up.
        """
        for key, work in other.challenges.items():
            self.challenges[key] = self.challenges.get(key, Work()).merged(work)
        for key, work in other.practice.items():
            key = (key if "@" in key else f"{key}@{other.id}").removesuffix(f"@{self.id}")
            self.practice[key] = self.practice.get(key, Work()).merged(work)
        self.also = sorted((self.ids | other.ids) - {self.id})


@dataclass
class Register:
    """All who use one folder, and the id of the one who is learning now."""

    learners: list[Learner] = field(default_factory=list)
    current: str = ""

    def find(self, id: str) -> Learner:
        """A learner, who is added if new."""
        own = [each for each in self.learners if each.id == id]
        if found := own or [each for each in self.learners if id in each.also]:
            return found[0]
        self.learners.append(Learner(id))
        return self.learners[-1]

    def called(self, name: str) -> Learner | None:
        """The learner of this name, if there is one."""
        return next((each for each in self.learners if folded(each.name) == folded(name)), None)


def printable(text: str) -> str:
    """Text with a `?` for each character that could not be saved, or would upset a terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", "?", text)


def folded(name: str) -> str:
    """A name in the form in which names are compared."""
    return unicodedata.normalize("NFKC", name).casefold()


def dumps(register: Register) -> str:
    """A register as JSON."""
    learners = [
        {"id": each.id, "name": each.name}
        | ({"also": each.also} if each.also else {})
        | {"challenges": _written(each.challenges), "practice": _written(each.practice)}
        for each in register.learners
    ]
    file = {"format": FORMAT, "version": VERSION, "current": register.current, "learners": learners}
    return json.dumps(file, ensure_ascii=False, indent=1) + "\n"


def _written(works: dict[str, Work]) -> dict[str, dict[str, Any]]:
    return {key: {k: v for k, v in vars(work).items() if v} for key, work in works.items()}


def loads(text: str) -> Register:
    """A register from JSON. An error's text says what the file is, as in "it is empty"."""
    try:
        file = json.loads(text)
    except (ValueError, RecursionError) as error:
        if FORMAT in text or (text.strip() and f'{{"format":"{FORMAT}'.startswith(_tight(text))):
            line = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
            raise FileError(f"it is damaged or cut short{line}.") from None
        raise FileError("it is not a progress file." if text.strip() else "it is empty.") from None
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise FileError("it is not a progress file.")
    try:
        if (version := whole_number(file["version"], "version", 1)) <= VERSION:
            learners = [*map(_learner, _a(list, file["learners"]))]
            return Register(learners, printable(_a(str, file["current"])))
    except RecursionError:
        raise FileError("it is damaged: a value in it is too deep.") from None
    except KeyError as error:
        raise FileError(f"it is damaged: {error} is missing.") from None
    except DominoError as error:
        raise FileError(f"it is damaged: {error}") from None
    raise NewerFile(f"it comes from a newer Domino (format version {version}). Update Domino.")


def _tight(text: str) -> str:
    return "".join(text.split())


def _a(kind: type, value: Any) -> Any:
    if not isinstance(value, kind):
        wanted = {"str": "some text", "list": "a list", "dict": "a record"}[kind.__name__]
        raise FileError(f"{json.dumps(value)[:40]} stands where {wanted} belongs.")
    return value


def _text(value: Any) -> str:
    return clean_text(normalized("NFC", value), "A name") if _a(str, value).strip() else ""


def _learner(table: Any) -> Learner:
    challenges, practice = (
        {printable(key): _work(work) for key, work in _a(dict, _a(dict, table)[part]).items()}
        for part in ("challenges", "practice")
    )
    id, *also = (clean_text(id, "An id") for id in [table["id"], *_a(list, table.get("also", []))])
    return Learner(id, _text(table["name"]), challenges, practice, also)


def _work(table: Any) -> Work:
    counts = {
        name: whole_number(_a(dict, table).get(name, 0), name, 0, 3 if name == "stars" else 10**9)
        for name in COUNTS
    }
    if counts["unaided"] > counts["solved"]:
        raise FileError("more challenges are solved unaided than are solved at all.")
    slips = {
        _text(name): whole_number(times, "A slip's count", 0, 10**9)
        for name, times in _a(dict, table.get("slips", {})).items()
    }
    return Work(_text(table.get("idea", "")), slips=Counter(slips), **counts)
