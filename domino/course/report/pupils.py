"""The pupils in some files: each record once, however often it was handed in."""

from collections import defaultdict
from dataclasses import dataclass

from domino.challenges.progress.stars import Learner, folded
from domino.course.report.handed_in import Paper
from domino.text import _, ngettext


@dataclass(eq=False)
class Pupil:
    """A row of the report: a record and the files that it came in. With no file, just a name."""

    learner: Learner
    papers: list[Paper]
    listed: str = ""  # their name on the class list
    remark: str = ""  # why they have no work, or why this work has no place on the list

    @property
    def file(self) -> str:
        """The first file that they came in."""
        return self.papers[0].name if self.papers else ""

    @property
    def name(self) -> str:
        """Their name on the list, or as they typed it; for one who gave none, the file's."""
        return self.listed or self.learner.name or _("(no name) {file}", file=self.file)

    def take_in(self, copy: "Pupil") -> str:
        """Add another copy of their record, and say so."""
        self.learner.take_in(copy.learner)
        self.papers += copy.papers
        gaps = {"copy": copy.file, "name": self.name, "file": self.file}
        return _("{copy} repeats {name} from {file}: counted once.", **gaps)


def gathered(papers: list[Paper]) -> tuple[list[Pupil], list[str]]:
    """The pupils by name, and a line on each record that came more than once."""
    known: dict[tuple[str, str], Pupil] = {}  # by their name, and each id that they have had
    notes = []
    for paper in papers:
        for learner in paper.learners:
            if not learner.name and not learner.works and paper.learners[1:]:
                continue
            pupil, name = Pupil(learner, [paper]), folded(learner.name)
            repeated = (known[name, id] for id in sorted(learner.ids) if (name, id) in known)
            for earlier in dict.fromkeys(repeated):
                notes.append(earlier.take_in(pupil))
                pupil = earlier
            known |= {(name, id): pupil for id in pupil.learner.ids}
    found = _without_earlier_selves(list(dict.fromkeys(known.values())), notes)
    return sorted(found, key=lambda pupil: (folded(pupil.name), pupil.file)), notes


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


def namesakes(pupils: list[Pupil]) -> list[str]:
    """A line on each name that several records bear."""
    by_name = defaultdict(list)
    for pupil in pupils:
        by_name[folded(pupil.name)].append(pupil)
    return [
        ngettext(
            "{n} separate record is signed {name}: {files}.",
            "{n} separate records are signed {name}. Their rows are in this order: {files}.",
            len(same),
            name=same[0].name,
            files=", ".join(pupil.file for pupil in same),
        )
        for same in by_name.values()
        if same[1:]
    ]
