"""`domino check`: prove that challenges can be solved, and that their answers are the engine's."""

from __future__ import annotations

import argparse
import glob
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from domino.challenges.attempt import solution
from domino.challenges.language.facts import TOPICS, quantity
from domino.challenges.language.goals import goal
from domino.challenges.language.slips import slip_label
from domino.challenges.model import Challenge
from domino.challenges.proof import prove
from domino.challenges.reader import course_files, find, read_challenge, read_sections
from domino.challenges.syllabus import SYLLABUS
from domino.course.commands import update
from domino.course.folder import default_folder, full_path
from domino.errors import DominoError, FileError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The command's arguments."""
    parser.add_argument(
        "files", nargs="*", metavar="FILE", help="files or folders; by default the course's own"
    )
    update.add_arguments(parser)
    parser.add_argument(
        "--answers", action="store_true", help="print each worked solution, and the usual slips"
    )
    parser.add_argument("--phrases", action="store_true", help="list every goal and quantity")


def run(args: argparse.Namespace) -> int:
    """Check the files. The last line starts with the number of challenges checked."""
    if args.phrases:
        print(phrases())
        return 0
    proved = stated = failed = unread = 0
    folder = full_path(args.folder)
    for name in _files(args.files, folder):
        try:
            path = name if isinstance(name, Path) else _locate(name, folder)
            _, sections = read_sections(path)
        except DominoError as error:
            print(error)
            unread += 1
            continue
        for section in sections:
            try:
                challenge = read_challenge(section)
                with section.at(_main_key(challenge)):
                    prove(challenge)
            except DominoError as error:
                print(" ".join(str(error).split()))
                failed += 1
                continue
            stated += challenge.is_stated
            proved += not challenge.is_stated
            if args.answers:
                print(_answer(path, challenge))
    print(_summary(proved, stated, failed, unread))
    return 1 if failed or unread or not proved + stated else 0


def phrases() -> str:
    """Every goal and quantity, with what it means."""
    for topic in TOPICS:
        import_module(f"domino.challenges.language.quantities.{topic}")
    lines = []
    for heading, book in (("Goals", goal), ("Quantities", quantity)):
        lines.append(f"{heading} (a part in [brackets] may be left out)")
        lines += [f"  {shown:<38} {meaning}" for shown, meaning in book.meanings().items()]
    return "\n".join(lines)


def _files(names: list[str], folder: Path) -> list[Path | str]:
    """The files named, each folder's too. Windows leaves `*.toml` for us to expand."""
    if not names and folder == default_folder():
        return [*course_files()]
    if not names:
        return [*_inside(folder, folder / "challenges")]
    files: list[Path | str] = []
    for name in names:
        if Path(name).is_dir():
            files += _inside(Path(name))
        elif (folder / name).is_dir():
            print(f"Checking {folder / name}.")
            files += _inside(folder / name)
        else:
            matches = "*" in name and (glob.glob(name) or glob.glob(name, root_dir=folder))
            files += sorted(matches or [name])
    return files


def _inside(*folders: Path) -> list[Path]:
    files = (file for folder in folders if folder.is_dir() for file in sorted(folder.iterdir()))
    found = [
        file for file in files if file.suffix.lower() == ".toml" and file.resolve() != SYLLABUS
    ]
    if not found:
        print(f"The folder {folders[0]} holds no .toml file.")
    return found


def _locate(name: str, folder: Path) -> Path:
    """A file in the current folder, or else the lessons folder, or else the course. Says which."""
    if Path(name).is_absolute():
        return find(name)
    places, found = dict.fromkeys([full_path(Path()), folder]), []
    for place in places:
        with suppress(FileError):
            found.append(find(name, place))
    if not found:
        try:
            return find(name)
        except FileError as error:
            raise FileError(f"{error} Looked in {' and in '.join(map(str, places))}.") from error
    own = [path for path in dict.fromkeys(found) if path not in course_files()]
    if own[1:]:
        print(f"Checking {own[0]}, and not {own[1]}.")
    elif own and own[0].is_relative_to(folder):
        print(f"Checking {own[0]}.")
    return (own or found)[0]


def _main_key(challenge: Challenge) -> str:
    return {"move": "goal", "plan": "goal", "choice": "choices"}.get(challenge.kind, "answer")


def _answer(path: Path, challenge: Challenge) -> str:
    lines = [f"{path.name}, {challenge.id}: {challenge.task}", solution(challenge).text]
    if challenge.kind in ("move", "plan"):
        search, game = challenge.search, challenge.scene.game
        for move in search.choices(game):
            works = search.on_track(search.after(game, move))
            lines.append(f"{'right' if works else 'wrong'}: {move}")
    elif challenge.kind == "number" and challenge.fact:
        lines += [f"wrong: {slip.value} ({slip_label(slip.id)})" for slip in challenge.fact.slips]
    return "\n    ".join(" ".join(line.split()) for line in lines)


def _summary(proved: int, stated: int, failed: int, unread: int) -> str:
    total = proved + stated + failed
    parts = [f"{proved} proved by the engine"]
    if stated:
        parts.append(f"{stated} resting on stated facts that it cannot prove")
    parts.append(f"{failed} failed")
    files = f" {unread} {'file' if unread == 1 else 'files'} could not be read." if unread else ""
    return (
        f"{total} {'challenge' if total == 1 else 'challenges'} checked: {', '.join(parts)}.{files}"
    )
