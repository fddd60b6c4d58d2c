"""The report as rows: lined up for a terminal, or as CSV for a spreadsheet."""

import csv
import io
import unicodedata
from collections.abc import Sequence
from typing import TypeAlias

from domino.challenges.progress.stars import printable
from domino.challenges.syllabus import LESSONS
from domino.course.report.marks import Markbook, Score, ideas, score
from domino.storage.rows import as_text
from domino.text import N_, _

Row: TypeAlias = Sequence[str | int]
WAYS = (N_("Solved alone"), N_("After the solution"), N_("Cannot tell"))


def pupil_rows(book: Markbook) -> list[Row]:
    """A heading, and a row for each pupil. One with no work has empty cells, and not zeros."""
    head = [_("Name"), _("Solved"), _("Stars")]
    for id, size in book.lessons.items():
        solved = N_("{lesson} solved (of {size})") if size else N_("{lesson} solved")
        head.append(_(solved, lesson=id, size=size))
    head += [_("Wrong tries"), _("Hints"), _("Practice solved"), _("Found hard"), _("File")]
    head += [*map(_, WAYS), *(_("{lesson} alone", lesson=id) for id in book.lessons)]
    rows: list[Row] = [[*head, _("Name typed"), _("Remark")]]
    for pupil in book.pupils:
        learner, own, lessons = pupil.learner, ideas([pupil]), book.by_lesson(pupil)
        total = score(learner.challenges.values())
        row: list[str | int] = [total.solved, learner.total, *(each.solved for each in lessons)]
        row += [sum(idea.wrong for idea in own), sum(idea.hints for idea in own)]
        row += [sum(work.solved for work in learner.practice.values())]
        row += [", ".join(idea.name for idea in own[:3] if idea.first_time <= 50), pupil.file]
        row += [*total[:3], *(each.alone for each in lessons), learner.name]
        rows.append([pupil.name, *(row if pupil.papers else [""] * len(row)), pupil.remark])
    return rows


def idea_rows(book: Markbook) -> list[Row]:
    """A heading, and a row for each idea, the hardest first."""
    head = [_("Idea"), _("Pupils"), _("Right first time (%)"), _("Wrong"), _("Hints")]
    rows: list[Row] = [[*head, _("Usual slip"), *map(_, WAYS)]]
    for idea in book.ideas:
        counts = idea.pupils, idea.first_time, idea.wrong, idea.hints
        rows.append([idea.name, *counts, idea.usual_slip, *idea.score[:3]])
    return rows


def on_screen(book: Markbook) -> str:
    """The pupils by lesson, those with no work by the reason, and then the ideas."""
    ways, present = 2 + book.has_unclear, [pupil for pupil in book.pupils if pupil.papers]
    heads = [_("L{n}", n=LESSONS[id].number) if id in LESSONS else id for id in book.lessons]
    titles = [_(way) for way in WAYS[:ways]]
    tops, _gaps, feet = zip(*(title.rpartition(" ") for title in titles), strict=True)
    rows: list[Row] = [["", "", "", *tops, *[""] * len(heads), ""]]  # two lines, to keep it narrow
    rows.append([_("Name"), _("Solved"), _("Stars"), *feet, *heads, ""])
    for pupil in present:
        total, lessons = score(pupil.learner.challenges.values()), book.by_lesson(pupil)
        counts = total.solved, pupil.learner.total, *total[:ways]
        rows.append([pupil.name, *counts, *map(_sum, lessons), pupil.remark])
    if any(book.lessons.values()):
        sizes = (size or "" for size in book.lessons.values())
        rows.append([_("(out of)"), *[""] * (2 + ways), *sizes, ""])
    title = _("Challenges solved, by lesson: 9+4 is 9 alone and 4 after seeing the solution.")
    unclear = [_("With a ?, the file cannot tell which.")] * book.has_unclear
    parts = [
        "\n".join([book.headcount, title, *unclear]),
        _aligned(rows, range(1, len(rows[0]) - 1)),
    ]
    if absent := [[pupil.name, pupil.remark] for pupil in book.pupils if not pupil.papers]:
        parts += [_("On the list, with no stars:"), _aligned(absent, ())]
    if book.ideas:
        hard = _aligned([row[:6] for row in idea_rows(book)], range(1, 5))
        parts += [_("Ideas, the hardest first:"), hard]
    return "\n\n".join(parts)


def _sum(lesson: Score) -> str:
    guided, unclear = f"+{lesson.guided}", f"+{lesson.unclear}?"
    return f"{lesson.alone}{guided * bool(lesson.guided)}{unclear * bool(lesson.unclear)}"


def _aligned(rows: Sequence[Row], figures: Sequence[int]) -> str:
    """The columns of `figures` to the right, and the rest to the left."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        cells = []
        for at, (cell, width) in enumerate(zip(row, widths, strict=True)):
            gap = " " * (width - _width(cell))
            cells.append(f"{gap}{cell}" if at in figures else f"{cell}{gap}")
        lines.append(printable("  ".join(cells).rstrip()))
    return "\n".join(lines)


def _width(cell: str | int) -> int:
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in str(cell))


def as_csv(rows: list[Row], separator: str = ",") -> bytes:
    """CSV as Excel wants it: a byte-order mark, CRLF, and no text that it would calculate."""
    stream = io.StringIO()
    writer = csv.writer(stream, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(
        [as_text(printable(c)) if isinstance(c, str) else c for c in row] for row in rows
    )
    return stream.getvalue().encode("utf-8-sig")
