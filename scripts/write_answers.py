"""Write the answers to each lesson's challenges at the end of its notes in docs/teaching/.

Run it after changing a challenge file. The engine works out every answer.
"""

import re
from pathlib import Path

from domino.challenges.key import answer, working
from domino.challenges.reader import read_challenges
from domino.challenges.syllabus import LESSONS

NOTES = Path(__file__).parent.parent / "docs" / "teaching"
HEADING = "## Answers to the challenges"


def cell(text: str) -> str:
    """Text that stays text in a Markdown table."""
    return re.sub(r"([|*_<`\[])", r"\\\1", " ".join(text.split()))


def answers(lesson: str) -> str:
    """The last section of a lesson's notes."""
    lines = [HEADING, "", "<!-- Written by scripts/write_answers.py -->"]
    challenges = read_challenges(lesson).challenges
    for where, try_it in (("In the text", True), ("Closing challenges", False)):
        rows = [
            f"| **{cell(each.title)}** {cell(each.task)} | {cell(answer(each))} "
            f"| {cell(working(each))} |"
            for each in challenges
            if each.try_it == try_it
        ]
        if rows:
            lines += ["", f"| {where} | Answer | Why |", "| --- | --- | --- |", *rows]
    return "\n".join([*lines, ""])


def main() -> None:
    """Bring every lesson's notes up to date."""
    for lesson in LESSONS:
        notes = NOTES / f"{lesson}.md"
        old = notes.read_text(encoding="utf-8")
        new = old.partition(HEADING)[0] + answers(lesson)
        if new != old:
            notes.write_text(new, encoding="utf-8", newline="\n")
            print(f"Rewrote the answers in {notes.name}")


if __name__ == "__main__":
    main()
