"""A class's progress files, read together: who has done what, and which ideas were hard."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from domino.challenges.model import OTHER
from domino.challenges.progress import stars
from domino.challenges.progress.file import LARGEST
from domino.challenges.progress.stars import Learner, Work
from domino.errors import FileError
from domino.storage.files import read_bytes
from domino.text import _, ngettext, translated


class Pupil(NamedTuple):
    """A learner, and the file that they came in."""

    learner: Learner
    file: str

    @property
    def name(self) -> str:
        """Their name; for one who gave none, the file's."""
        return self.learner.name or _("(no name) {file}", file=self.file)

    def take_in(self, copy: "Pupil") -> str:
        """Add another copy of their record, and say so."""
        self.learner.take_in(copy.learner)
        gaps = {"copy": copy.file, "name": self.name, "file": self.file}
        return _("{copy} repeats {name} from {file}: counted once.", **gaps)


class Idea(NamedTuple):
    """How a class got on with one idea. A go is one pupil at one challenge or practice question."""

    name: str
    pupils: int
    first_time: int  # the percentage of goes that were right with no mistake and no help
    wrong: int
    hints: int
    slips: Counter[str]


def read_class(files: Iterable[Path], folder: Path) -> tuple[list[Pupil], list[str]]:
    """The pupils in some files, by name, and a line on each file that was not simply read."""
    pupils: list[Pupil] = []
    notes = []
    for path in files:
        name = path.relative_to(folder).as_posix()
        try:
            learners = stars.loads(read_bytes(path, LARGEST)).learners
        except FileError as error:
            is_archive = path.suffix.lower() == ".zip"
            cause = _("it is an archive. Unpack it into the folder.") if is_archive else error
            notes.append(_("{file} is left out: {cause}", file=name, cause=cause))
            continue
        for learner in learners:
            pupil = Pupil(learner, name)
            if not learner.name and not learner.works and len(learners) > 1:
                continue
            for earlier in [each for each in pupils if _repeats(learner, each.learner)]:
                notes.append(earlier.take_in(pupil))
                pupils.remove(earlier)
                pupil = earlier
            pupils.append(pupil)
    found = _without_earlier_selves(pupils, notes)
    by_name = defaultdict(list)
    for pupil in found:
        by_name[stars.folded(pupil.name)].append(pupil)
    for same in (same for same in by_name.values() if same[1:]):
        note = ngettext(
            "{name} began {n} separate record, each listed: {files}.",
            "{name} began {n} separate records, each listed: {files}.",
            len(same),
            name=same[0].name,
            files=", ".join(pupil.file for pupil in same),
        )
        notes.append(note)
    return sorted(found, key=lambda pupil: (stars.folded(pupil.name), pupil.file)), notes


def _repeats(learner: Learner, other: Learner) -> bool:
    return stars.folded(learner.name) == stars.folded(other.name) and bool(learner.ids & other.ids)


def _without_earlier_selves(pupils: list[Pupil], notes: list[str]) -> list[Pupil]:
    """A record handed in with no name and again with one is one pupil. Two names are two."""
    named = {id: pupil for pupil in pupils if pupil.learner.name for id in pupil.learner.ids}
    first: dict[str, Pupil] = {}
    kept = []
    for pupil in pupils:
        id = pupil.learner.id
        if not pupil.learner.name and id in named:
            notes.append(named[id].take_in(pupil))
            continue
        if first.setdefault(id, pupil) is not pupil:
            one, other = (f"{each.file} ({each.name})" for each in (pupil, first[id]))
            gaps = {"one": one, "other": other}
            notes.append(_("{one} began as the same record as {other}. Both are listed.", **gaps))
        kept.append(pupil)
    return kept


def ideas(pupils: Iterable[Pupil]) -> list[Idea]:
    """The ideas that were tried, the hardest first."""
    tried = defaultdict(list)
    for number, pupil in enumerate(pupils):
        for work in pupil.learner.works:
            tried[stars.folded(work.idea).rstrip(".")].append((number, work))
    found = [_idea(*zip(*pairs, strict=True)) for pairs in tried.values()]
    return sorted(found, key=lambda idea: (idea.first_time, -idea.wrong, idea.name))


def _idea(pupils: Iterable[int], works: Sequence[Work]) -> Idea:
    goes = sum(max(work.solved, 1) for work in works)
    return Idea(
        translated(works[0].idea or OTHER),
        len(set(pupils)),
        round(100 * sum(work.unaided for work in works) / goes),
        sum(work.wrong for work in works),
        sum(work.hints + work.solutions for work in works),
        sum((work.slips for work in works), Counter[str]()),
    )
