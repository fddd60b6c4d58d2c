"""`domino print`: tiles, rules cards, score sheets and worksheets, as pages for a browser."""

from __future__ import annotations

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
from domino.challenges.language.facts import typed_options
from domino.chance.distribution import counted
from domino.course.sheets import kit
from domino.course.sheets.class_list import MOST_PUPILS, read_names
from domino.course.sheets.page import PAPERS
from domino.drawing.own_pictures import pictures
from domino.engine.rules import Rules
from domino.errors import DiskError, DominoError, RulesError
from domino.storage.files import write_whole
from domino.text import quote

USUAL_CLASS = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The command's arguments."""
    add = parser.add_argument
    add(
        "sheets",
        nargs="*",
        metavar="SHEET",
        help="tiles, pictures, cards, scores, worksheets, a theme (fruit), a game (muggins) or a "
        "lesson's number (7); by default, everything",
    )
    who = parser.add_mutually_exclusive_group().add_argument
    who("--pupils", type=int, metavar="N", help=f"how many worksheets (default {USUAL_CLASS})")
    who(
        "--names",
        "--class",
        metavar="FILE",
        help="a class list (.txt, .csv or .xlsx): one worksheet each",
    )
    add("--seed", type=int, default=1, metavar="N", help="another number gives other questions")
    add("--paper", type=str.lower, choices=PAPERS, default="either", help="by default, either")
    add("--rules", nargs="+", default=[], metavar="OPTION=VALUE", help="house rules: target=100")
    add("--pictures", nargs="+", metavar="PICTURE", help="seven emoji or image files of your own")
    add("--out", default="domino-sheets", metavar="DIR", help="the folder (default %(default)s)")
    add("--no-browser", action="store_true", help="do not open the list of sheets")


def run(args: argparse.Namespace) -> int:
    """Make the sheets that were asked for, and a page that lists them."""
    items = kit.choose([*args.sheets, *["own"] * bool(args.pictures)], bool(args.pictures))
    order = kit.Order(
        names=_names(args),
        seed=args.seed,
        paper=args.paper,
        options=_house_rules(" ".join(args.rules), items),
        own_pictures=_own_pictures(args.pictures),
    )
    folder = Path(os.path.abspath(os.path.expanduser(args.out)))
    if folder.exists() and not folder.is_dir():
        raise DiskError(f"{folder} is a file, not a folder. Choose another with --out.")
    # All are made before any is written, so that a mistake leaves nothing half done.
    items, made = _make(items, order)
    folder.mkdir(parents=True, exist_ok=True)
    names = [_write(folder, files) for files in made]
    contents = kit.File("index", "", kit.contents(list(zip(items, names, strict=True)), order))
    index = folder / _write(folder, [contents])[""]

    print(f"{counted(sum(map(len, made)), 'file')} to print, in {folder}")
    for files, written in zip(made, names, strict=True):
        for file in files:
            if written[file.link] != f"{file.stem}.html":
                print(f"Your {file.stem}.html is kept. The new one is {written[file.link]}.")
    print(f"Open {index} in a browser, choose a sheet and press Print.")
    if not args.no_browser and sys.stdout.isatty():
        webbrowser.open(index.as_uri())
    return 0


def _names(args: argparse.Namespace) -> list[str]:
    if args.names is None:
        pupils = USUAL_CLASS if args.pupils is None else args.pupils
        return [""] * whole_number(pupils, "--pupils", 1, MOST_PUPILS)
    names = read_names(args.names)
    print(f"{counted(len(names), 'pupil')}: {'; '.join(names)}")
    return names


def _house_rules(text: str, items: Sequence[kit.Item]) -> dict[str, Any]:
    """The options that were typed, once they are known to change something that was asked for."""
    if stray := re.sub(r"\w+ ?= ?[\w-]+|,", " ", text).split():
        raise DominoError(
            f"--rules takes options such as target=100, not {quote(stray[0])}. "
            "Name the sheets before it: domino print muggins --rules target=100"
        )
    options = typed_options(text)
    if options and not any(_follows(item, options) for item in items):
        raise DominoError(
            "--rules changes rules cards and score sheets, and highest=N the tiles too. "
            "Name a game: domino print muggins --rules target=100"
        )
    return options


def _follows(item: kit.Item, options: dict[str, Any]) -> bool:
    """Whether all these house rules have a bearing on an item."""
    kinds = {"card", "score", "tile"} if options.keys() == {"highest"} else {"card", "score"}
    return bool(item.words & kinds)


def _make(
    items: Sequence[kit.Item], order: kit.Order
) -> tuple[list[kit.Item], list[list[kit.File]]]:
    """The items that can take the house rules, and their files. Says which were left out."""
    made: dict[kit.Item, list[kit.File]] = {}
    reasons: dict[str, str] = {}
    for item in tqdm(items, desc="Making sheets", unit="sheet", leave=False, disable=None):
        try:
            made[item] = item.make(order)
        except RulesError as error:
            reasons[item.title] = str(error)
    if reasons and not any(_follows(item, order.options) for item in made):
        raise RulesError(next(iter(reasons.values())))
    for reason in reasons.values():
        print(f"{reason} Its card and score sheet are left out.")
    return list(made), list(made.values())


def _own_pictures(given: list[str] | None) -> Rules | None:
    if not given:
        return None
    return pictures(given[0] if len(given) == 1 else given)


def _write(folder: Path, files: Sequence[kit.File]) -> dict[str, str]:
    """Write files that belong together under the first names that overwrite nothing.

    Returns the names, by link. A worksheet and its answers always get the same number.
    """
    for attempt in count(1):
        suffix = "" if attempt == 1 else f"-{attempt}"
        paths = {folder / f"{file.stem}{suffix}.html": file.html.encode() for file in files}
        taken = [path for path in paths if os.path.lexists(path)]
        if all(path.is_file() and path.read_bytes() == paths[path] for path in taken):
            break
    for path in paths.keys() - taken:
        write_whole(path, paths[path])
    return {file.link: path.name for file, path in zip(files, paths, strict=True)}
