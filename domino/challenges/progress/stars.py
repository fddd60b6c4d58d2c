"""What is kept of each learner's work, and its form as JSON."""

from __future__ import annotations

import json
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field

from domino.arguments import clean_text, whole_number
from domino.errors import FileError
from domino.storage import fields
from domino.storage.files import as_text
from domino.text import _, normalized

FORMAT, VERSION = "domino-progress", 1
COUNTS = ("stars", "solved", "unaided", "wrong", "hints", "solutions")
# How a challenge stands. The last is for one that was solved on one computer and had its solution
# shown on another, in an order that nobody knows.
UNSOLVED, ALONE, GUIDED, UNCLEAR = "unsolved", "alone", "after-solution", "unclear"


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
    how: str = ""  # GUIDED or UNCLEAR, for a solved challenge whose solution was shown

    @property
    def outcome(self) -> str:
        """Whether a challenge was first solved before or after seeing its solution, if at all."""
        return UNSOLVED if not self.stars else self.how or ALONE

    def add(self, event: dict[str, int | str], practice: bool) -> None:
        """A challenge that is played again can win more stars, and changes nothing else."""
        won = int(event.get("stars", 0))
        if practice or not self.solved:
            self.solved += bool(won)
            was_helped = self.wrong or self.hints or self.solutions
            self.unaided += won == 3 and (practice or not was_helped)
            for name in ("wrong", "hints", "solutions"):
                setattr(self, name, getattr(self, name) + int(event.get(name, 0)))
            self.slips.update([str(event["slip"])] if event.get("slip") else [])
            self.how = GUIDED if won and self.solutions and not practice else ""
        self.stars = 0 if practice else max(self.stars, won)

    def merged(self, other: Work) -> Work:
        """Two copies as one. Counts only grow, so the larger of each is the later."""
        counts = {name: max(getattr(self, name), getattr(other, name)) for name in COUNTS}
        work = Work(self.idea or other.idea, slips=self.slips | other.slips, how="", **counts)
        if work.stars and work.solutions:
            work.how = GUIDED if {self.outcome, other.outcome} <= {GUIDED, UNSOLVED} else UNCLEAR
        return work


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
    def works(self) -> list[Work]:
        """All that was tried, in challenges and in practice."""
        return [*self.challenges.values(), *self.practice.values()]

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
    learners = [
        {"id": each.id, "name": each.name}
        | ({"also": each.also} if each.also else {})
        | {"challenges": _written(each.challenges), "practice": _written(each.practice)}
        for each in register.learners
    ]
    file = {"format": FORMAT, "version": VERSION, "current": register.current, "learners": learners}
    return json.dumps(file, ensure_ascii=False, indent=1) + "\n"


def _written(works: dict[str, Work]) -> fields.Fields:
    return {key: {k: v for k, v in vars(work).items() if v} for key, work in works.items()}


def loads(content: str | bytes) -> Register:
    """A register from JSON. An error's text says what the file is, as in "it is empty"."""
    foreign = _("it is not a progress file.")
    try:
        text = content if isinstance(content, str) else as_text(content, "")
    except FileError:
        raise FileError(foreign) from None
    file = fields.parse_json(text, FORMAT, VERSION, foreign)
    with fields.within(_("it is damaged")):
        learners = [*map(_learner, fields.list_of(file, "learners", dict))]
        return Register(learners, printable(fields.field(file, "current", str)))


def _name(text: str) -> str:
    return clean_text(normalized("NFC", text), _("A name")) if text.strip() else ""


def _learner(table: fields.Fields) -> Learner:
    ids = [fields.field(table, "id", str), *fields.list_of(table, "also", str, [])]
    id, *also = (clean_text(id, _("An id")) for id in ids)
    challenges, practice = (
        {printable(key): _work(fields.field(works, key, dict), bool(also)) for key in works}
        for works in (fields.field(table, part, dict) for part in ("challenges", "practice"))
    )
    return Learner(id, _name(fields.field(table, "name", str)), challenges, practice, also)


def _work(table: fields.Fields, is_merged: bool) -> Work:
    counts = {
        name: whole_number(table.get(name, 0), name, 0, 3 if name == "stars" else 10**9)
        for name in COUNTS
    }
    if counts["unaided"] > counts["solved"]:
        raise FileError("more challenges are solved unaided than are solved at all.")
    slips = {
        _name(slip): whole_number(times, _("A slip's count"), 0, 10**9)
        for slip, times in fields.field(table, "slips", dict, {}).items()
    }
    idea, how = _name(fields.field(table, "idea", str, "")), table.get("how")
    work = Work(idea, slips=Counter(slips), how="", **counts)
    if work.stars and work.solutions:
        work.how = how if how in (GUIDED, UNCLEAR) else _worked_out(work, is_merged)
    return work


def _worked_out(work: Work, is_merged: bool) -> str:
    """What the counts prove in a file that does not say `how`.

    In one record, a solution that is counted came before the solving. In two that were merged,
    only a lone star shows it, where the mistakes and hints would have left two.
    """
    is_proven = not is_merged or (work.stars == 1 and work.wrong + work.hints <= 2)
    return GUIDED if is_proven and not work.unaided else UNCLEAR
