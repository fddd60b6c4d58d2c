"""Who on the class list handed in what. Work goes to a pupil only if it can be nobody else's."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from domino.challenges.progress.stars import Learner
from domino.course.report.handed_in import Paper
from domino.course.report.names import Roll, is_within, words
from domino.course.report.pupils import Pupil
from domino.course.report.senders import senders
from domino.text import N_, _, either, ngettext

FEW = 4  # readings of one file are named
ADVICE = N_("To settle whose a file is, put it in a folder named as the pupil is on the list.")


class Owner(NamedTuple):
    """Whose a record could be, by their places on the list."""

    places: set[int]
    is_sure: bool = False
    is_sent: bool = False  # whether it came under that pupil's name, and was signed by no other


class RollCall:
    """`rows` has the class list in its order, and then the work that found no place on it."""

    def __init__(self, names: Sequence[str], pupils: list[Pupil], papers: list[Paper]) -> None:
        self.notes: list[str] = []
        self._roll = Roll(names)
        self._senders = senders(papers, self._roll)
        self._owners = {pupil: self._owner(pupil) for pupil in pupils}
        placed = self._placed()
        strays = [pupil for pupil in pupils if not pupil.listed]
        self._sent = {
            at for sender in self._senders.values() if len(sender.named) == 1 for at in sender.named
        }
        self._doubtful: set[int] = set()
        # Whether some file could be anybody's. A name off the list may be misspelt.
        self._has_ownerless = any(
            path.official and not path.named for path in self._senders.values()
        )
        for pupil in strays:
            self._set_aside(pupil)
        for paper in papers:
            if not paper.learners:
                self._unread(paper)
        self.rows = [placed.get(at) or self._absent(at) for at in range(len(names))] + strays
        self.notes += [_(ADVICE)] * bool(strays)

    def _owner(self, pupil: Pupil) -> Owner:
        """The typed name and the paths must agree. In a shared file, a path speaks for only one."""
        roll, typed = self._roll, pupil.learner.name
        signed, named = roll.readings(typed), set[int]()
        for paper in pupil.papers:
            sent = self._senders[paper.name].named
            named |= sent & signed if paper.learners[1:] else sent
        if both := named & signed:
            return Owner(both, len(both) == 1, is_sent=True)
        if named:
            return Owner(named | signed, len(named) == 1 and not signed, is_sent=not typed)
        is_doubted = any(self._names_another(paper, typed, signed) for paper in pupil.papers)
        return Owner(signed, roll.is_clear(typed, signed) and not is_doubted)

    def _names_another(self, paper: Paper, typed: str, signed: set[int]) -> bool:
        """Whether a path tells against a typed name: Ada Stone, where the list has Ada Quill."""
        path = self._senders[paper.name]
        fuller = [label for label in path.labels if is_within(words(typed), words(label))]
        names = filter(None, (path.official, *fuller))
        return any(not self._roll.readings(name) & signed for name in names)

    def _placed(self) -> dict[int, Pupil]:
        """A pupil's several records are added up only if all came from that pupil's account."""
        rivals, placed = defaultdict(list), {}
        for pupil, owner in self._owners.items():
            if owner.is_sure:
                rivals[min(owner.places)].append(pupil)
        for at, records in rivals.items():
            own = [each for each in records if self._owners[each].is_sent or not records[1:]]
            paths = [self._senders[each.file] for each in own]
            is_shared = len({id(each.papers[0]) for each in own}) < len(own)
            if is_shared or len({(path.account, path.official) for path in paths}) != 1:
                continue
            placed[at] = first = own[0]
            for each in own:
                each.listed = self._roll.names[at]
            self.notes += [first.take_in(each) for each in own[1:]]
            if first.learner.name and at not in self._roll.readings(first.learner.name):
                gaps = {"file": first.file, "typed": first.learner.name, "name": first.listed}
                self.notes.append(
                    _("{file} is signed “{typed}”. It counts for {name}, who handed it in.", **gaps)
                )
        return placed

    def _set_aside(self, pupil: Pupil) -> None:
        places = sorted(self._owners[pupil].places)
        self._doubtful.update(places)
        self._has_ownerless |= not places
        if not places:
            pupil.remark = _("matches nobody on the list")
        elif len(places) <= FEW:
            names = [_("“{name}”", name=self._roll.names[at]) for at in places]
            pupil.remark = _("could be {names}", names=either(names))
        else:
            pupil.remark = ngettext("could be {n} pupil", "could be any of {n} pupils", len(places))
        gaps = {
            "file": pupil.file,
            "typed": pupil.learner.name or _("No name"),
            "why": pupil.remark,
        }
        self.notes.append(_("{file} ({typed}) is listed apart: {why}.", **gaps))

    def _unread(self, paper: Paper) -> None:
        """A file with no stars to show still means that somebody handed something in."""
        path, readings = self._senders[paper.name], self._roll.readings
        if path.named:
            self._doubtful |= path.named if len(path.named) > 1 else set()
            return
        typed = re.search(r"domino-stars-([^/.(]+)[^/]*$", paper.name)
        signed = readings(typed[1]) if typed else set()
        self._doubtful.update(signed, *map(readings, path.labels))
        self._has_ownerless |= not signed and not paper.is_other

    def _absent(self, at: int) -> Pupil:
        if at in self._doubtful:
            remark = _("not sure: one of the files could be theirs")
        elif at in self._sent:
            remark = _("handed in a file, but not their stars")
        elif self._has_ownerless:
            remark = _("nothing found, but a file matches nobody")
        else:
            remark = _("handed in nothing")
        return Pupil(Learner(""), [], self._roll.names[at], remark)
