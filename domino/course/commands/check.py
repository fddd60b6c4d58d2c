"""`domino check`: prove that challenges can be solved, and that their answers are the engine's."""

import argparse
import glob
from importlib import import_module
from pathlib import Path

from domino.challenges.attempt import solution
from domino.challenges.language.facts import TOPICS, quantity
from domino.challenges.language.goals import goal
from domino.challenges.model import Challenge, ChallengeFile
from domino.challenges.proof import prove
from domino.challenges.reader import Section, file_id, find, read_challenge, read_sections
from domino.challenges.syllabus import LESSONS, SHIPPED
from domino.course.commands import update
from domino.course.folder import default_folder, full_path
from domino.errors import DominoError, FileError
from domino.text import _, listed, ngettext, translated

OURS = [lesson.challenges for lesson in LESSONS.values()]
# The key at which a challenge of each kind is faulted, if it is not "answer".
MAIN_KEYS = {"move": "goal", "plan": "goal", "choice": "choices"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", metavar="FILE", help=_("files or folders; by default the course's own")
    )
    update.add_arguments(parser)
    parser.add_argument(
        "--answers", action="store_true", help=_("print each worked solution, and the usual slips")
    )
    parser.add_argument("--phrases", action="store_true", help=_("list every goal and quantity"))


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
            sections = read_sections(path)[1]
        except DominoError as error:
            print(error)
            unread += 1
            continue
        for section in sections:
            try:
                challenge = _proved(section)
            except DominoError as error:
                print(" ".join(str(error).split()))
                failed += 1
                continue
            stated += challenge.is_stated
            proved += not challenge.is_stated
            if args.answers:
                print(_answer(path, challenge))
    files = ngettext("{n} file could not be read.", "{n} files could not be read.", unread)
    print(_summary(proved, stated, failed), *([files] if unread else []))
    return 1 if failed or unread or not proved + stated else 0


def read_proved(name: str, folder: Path) -> ChallengeFile:
    """A file's challenges, wherever it is found. The first that fails is an error."""
    path = _locate(name, folder)
    title, sections = read_sections(path)
    return ChallengeFile(file_id(path), title, tuple(map(_proved, sections)))


def _proved(section: Section) -> Challenge:
    challenge = read_challenge(section)
    with section.at(MAIN_KEYS.get(challenge.kind, "answer")):
        prove(challenge)
    return challenge


def phrases() -> str:
    """Every goal and quantity, with what it means."""
    for topic in TOPICS:
        import_module(f"domino.challenges.language.quantities.{topic}")
    lines = []
    for heading, book in (
        (_("Goals (a part in [brackets] may be left out)"), goal),
        (_("Quantities (a part in [brackets] may be left out)"), quantity),
    ):
        lines.append(heading)
        lines += [f"  {shown:<38} {meaning}" for shown, meaning in book.meanings().items()]
    return "\n".join(lines)


def _files(names: list[str], folder: Path) -> list[Path | str]:
    """The files named, each folder's too. Windows leaves `*.toml` for us to expand."""
    if not names and folder == default_folder():
        return [*OURS]
    if not names:
        return [*_inside(folder, folder / "challenges")]
    files: list[Path | str] = []
    for name in names:
        if Path(name).is_dir():
            files += _inside(Path(name))
        elif (folder / name).is_dir():
            print(_("Checking {path}.", path=folder / name))
            files += _inside(folder / name)
        else:
            matches = "*" in name and (glob.glob(name) or glob.glob(name, root_dir=folder))
            files += sorted(matches or [name])
    return files


def _inside(*folders: Path) -> list[Path]:
    files = (file for folder in folders if folder.is_dir() for file in sorted(folder.iterdir()))
    found = [f for f in files if f.suffix.lower() == ".toml" and f.resolve().parent != SHIPPED]
    if not found:
        print(_("The folder {path} holds no .toml file.", path=folders[0]))
    return found


def _locate(name: str, folder: Path) -> Path:
    """A file in the current folder, or else the lessons folder, or else the course. Says which."""
    if Path(name).is_absolute():
        return find(name)
    places, found = dict.fromkeys([full_path(Path()), folder]), []
    for place in places:
        try:
            found.append(find(name, place))
        except FileError as error:
            missing = error
    if not found:
        raise FileError(" ".join([str(missing), _("Looked in {places}.", places=listed(places))]))
    own = [path for path in dict.fromkeys(found) if path not in OURS]
    if own[1:]:
        print(_("Checking {path}, and not {other}.", path=own[0], other=own[1]))
    elif own and own[0].is_relative_to(folder):
        print(_("Checking {path}.", path=own[0]))
    return (own or found)[0]


def _answer(path: Path, challenge: Challenge) -> str:
    lines = [f"{path.name}, {challenge.id}: {challenge.task}", solution(challenge).text]
    if challenge.kind in ("move", "plan"):
        search, game = challenge.search, challenge.scene.game
        for move in search.choices(game):
            works = search.on_track(search.after(game, move))
            lines.append(_("right: {move}", move=move) if works else _("wrong: {move}", move=move))
    elif challenge.kind == "number" and challenge.fact:
        for slip in challenge.fact.slips:
            lines.append(_("wrong: {number} ({slip})", number=slip.value, slip=translated(slip.id)))
    return "\n    ".join(" ".join(line.split()) for line in lines)


def _summary(proved: int, stated: int, failed: int) -> str:
    """It starts with plain digits, which a script may read."""
    total, parts = proved + stated + failed, [_("{count} proved by the engine", count=proved)]
    if stated:
        parts.append(_("{count} resting on stated facts that it cannot prove", count=stated))
    parts.append(_("{count} failed", count=failed))
    gaps = {"total": total, "parts": ", ".join(parts)}
    return ngettext(
        "{total} challenge checked: {parts}.", "{total} challenges checked: {parts}.", total, **gaps
    )
