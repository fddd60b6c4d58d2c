"""`domino print`: tiles, cards, worksheets, quizzes and tournaments, as pages for a browser."""

import argparse
import os
import re
import sys
import webbrowser
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

from tqdm import tqdm

from domino.arguments import whole_number
from domino.course.commands.check import read_proved
from domino.course.folder import default_folder, full_path
from domino.course.sheets import kit
from domino.course.sheets.choosing import choose
from domino.course.sheets.class_list import MOST_PUPILS, read_class
from domino.course.sheets.tournament import USUAL_MATCHES
from domino.course.sheets.worksheets import LEVELS
from domino.drawing.own_pictures import pictures
from domino.engine import Rules
from domino.errors import DiskError, DominoError, RulesError
from domino.storage import my_rules
from domino.storage.files import write_whole
from domino.storage.options import typed_options
from domino.text import _, ngettext, quote

USUAL_CLASS = 30
_BAR = "{l_bar}{bar}| {n_fmt}/{total_fmt}"
_CHALLENGE_FILE = re.compile(r"\.toml(\.txt)?$", re.IGNORECASE)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, who = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    sheets = _(
        "tiles, pictures, cards, scores, worksheets, a theme (fruit), a game (muggins), rules "
        "that you have kept or a lesson's number (7); by default, all these. Or: quiz 3 5 7; "
        "challenges 3; mine.toml; tournament kozel"
    )
    add("sheets", nargs="*", metavar="SHEET", help=sheets)
    pupils = _("how many worksheets (default {usual})", usual=USUAL_CLASS)
    who("--pupils", type=int, metavar="N", help=pupils)
    names = _("a class list (.txt, .csv or .xlsx): one worksheet each")
    who("--names", "--class", metavar="FILE", help=names)
    add("--column", metavar="HEADING", help=_("the column of the class list that holds the names"))
    levels = _("of worksheets and quizzes; one or several (default core)")
    add("--level", nargs="+", action="extend", type=str.lower, choices=LEVELS, help=levels)
    add("--questions", type=int, metavar="N", help=_("in a quiz; by default, two pages"))
    matches = _("in a tournament, for each pupil (default {usual})", usual=USUAL_MATCHES)
    add("--matches", type=int, metavar="N", help=matches)
    add("--seed", type=int, default=1, metavar="N", help=_("another number gives other questions"))
    paper = _("by default, either")
    add("--paper", type=str.lower, choices=kit.PAPERS, default="either", help=paper)
    add("--rules", nargs="+", default=[], metavar="OPTION=VALUE", help=_("house rules: target=100"))
    own = _("seven emoji or image files of your own")
    add("--pictures", nargs="+", metavar="PICTURE", help=own)
    add("--out", default="domino-sheets", metavar="DIR", help=_("the folder (default %(default)s)"))
    add("--folder", type=Path, metavar="DIR", help=_("your lessons, where your rules are kept"))
    add("--no-browser", action="store_true", help=_("do not open the list of sheets"))


def run(args: argparse.Namespace) -> int:
    """Make the sheets that were asked for, and a page that lists them."""
    own = args.pictures or []
    named = [*dict.fromkeys(filter(_CHALLENGE_FILE.search, args.sheets))]
    words = [word for word in args.sheets if word not in named] + ["own"] * bool(own)
    lessons = full_path(args.folder) if args.folder else None
    proved = [read_proved(name, lessons or default_folder()) for name in named]
    items = choose(words, bool(own), proved, _kept_rules(lessons))
    _refuse_idle_options(args, items)
    names, options = _names(args), _house_rules(" ".join(args.rules), items)
    own_pictures = pictures(own[0] if len(own) == 1 else own) if own else None
    work = [*dict.fromkeys(args.level or ["core"])], args.questions, args.matches
    order = kit.Order(names, args.seed, args.paper, options, own_pictures, *work)
    folder = Path(os.path.abspath(os.path.expanduser(args.out)))
    if folder.exists() and not folder.is_dir():
        raise DiskError("{out} is a file, not a folder. Choose another with --out.", out=folder)
    # All are made before any is written, so that a mistake leaves nothing half done.
    made = _make(items, order)
    folder.mkdir(parents=True, exist_ok=True)
    written = {item: _write(folder, files) for item, files in made.items()}
    index = folder / _write(folder, [kit.contents(written, order)])[0].name

    files = [file for together in written.values() for file in together]
    many = ngettext("{n} file", "{n} files", len(files))
    print(_("{files} to print, in {folder}", files=many, folder=folder))
    for file in files:
        if file.copy > 1:
            old = file._replace(copy=1).name
            print(_("Your {old} is kept. The new one is {new}.", old=old, new=file.name))
    print(_("Open {file} in a browser, choose a sheet and press Print.", file=index))
    if not args.no_browser and sys.stdout.isatty():
        webbrowser.open(index.as_uri())
    return 0


def _kept_rules(lessons: Path | None) -> list[Rules]:
    """Those in the folder that was named; or else in this one, and then in the usual one."""
    if lessons and not lessons.is_dir():
        raise DiskError("There is no folder {folder}.", folder=lessons)
    is_named = lessons or os.environ.get("DOMINO_PROGRESS")
    kept: dict[str, Rules] = {}
    for folder in [lessons] if is_named else dict.fromkeys([full_path(Path()), default_folder()]):
        kept = my_rules.kept(folder) | kept
        for trouble in my_rules.troubles(folder):
            print(_("A file is left alone. {cause}", cause=trouble))
    return [*kept.values()]


def _refuse_idle_options(args: argparse.Namespace, items: Sequence[kit.Item]) -> None:
    """An option that changes nothing is a sign that something else was meant."""
    asked = {word for item in items for word in item.words}
    for option, is_used, example in (
        ("column", args.names, "--names class.csv --column Name"),
        ("level", asked & {"worksheet", "quiz"}, "7 --level stretch"),
        ("questions", "quiz" in asked, "quiz 3 5 7 --questions 6"),
        ("matches", "tournament" in asked, "tournament --matches 3"),
    ):
        if getattr(args, option) is not None and not is_used:
            gaps = {"option": f"--{option}", "example": f"domino print {example}"}
            raise DominoError("{option} changes nothing here. It is used so: {example}", **gaps)


def _names(args: argparse.Namespace) -> list[str]:
    if args.names is None:
        pupils = USUAL_CLASS if args.pupils is None else args.pupils
        return [""] * whole_number(pupils, "--pupils", 1, MOST_PUPILS)
    read = read_class(args.names, args.column)
    names = read.names
    print(ngettext("{n} pupil: {names}", "{n} pupils: {names}", len(names), names="; ".join(names)))
    for note in read.notes:
        print(note)
    return names


def _house_rules(text: str, items: Sequence[kit.Item]) -> dict[str, Any]:
    """The options that were typed, once they are known to change something that was asked for."""
    example = "domino print muggins --rules target=100"
    if stray := re.sub(r"\w+ ?= ?[\w-]+|,", " ", text).split():
        wrong = _("--rules takes options such as target=100, not {word}.", word=quote(stray[0]))
        advice = _("Name the sheets before it: {example}", example=example)
        raise DominoError(f"{wrong} {advice}")
    options = typed_options(text)
    if options and not any(_follows(item, options) for item in items):
        wrong = _("--rules changes rules cards and score sheets, and highest=N the tiles too.")
        advice = _("Name a game: {example}", example=example)
        raise DominoError(f"{wrong} {advice}")
    return options


def _follows(item: kit.Item, options: dict[str, Any]) -> bool:
    """Whether all these house rules have a bearing on an item."""
    is_game = item.group == "games" or "tournament" in item.words
    return is_game or ("tile" in item.words and options.keys() == {"highest"})


def _make(items: Sequence[kit.Item], order: kit.Order) -> dict[kit.Item, list[kit.File]]:
    """The items that can take the house rules, with their files. Says which were left out."""
    made, reasons = {}, []
    for item in tqdm(items, _("Making sheets"), bar_format=_BAR, leave=False, disable=None):
        try:
            made[item] = item.make(order)
        except RulesError as error:
            if item.group == "work":
                raise
            reasons.append(str(error))
    if reasons and not any(_follows(item, order.options) for item in made):
        raise RulesError(reasons[0])
    for reason in dict.fromkeys(reasons):
        print(reason, _("Its card and score sheet are left out."))
    return made


def _write(folder: Path, files: Sequence[kit.File]) -> list[kit.File]:
    """Write files that belong together under the first number that overwrites nothing."""
    for copy in count(1):
        files = [file._replace(copy=copy) for file in files]
        paths = {folder / file.name: file.html.encode() for file in files}
        taken = [path for path in paths if os.path.lexists(path)]
        if all(path.is_file() and path.read_bytes() == paths[path] for path in taken):
            break
    for path in paths.keys() - taken:
        write_whole(path, paths[path])
    return list(files)
