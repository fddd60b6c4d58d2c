"""House rules that a learner has named, to be chosen wherever a game is.

Each set has a file of its own beside the stars, such as `my-rules-our-kozel.json`. So two windows
cannot lose each other's, and a file that cannot be read is simply left alone.
"""

import json
import os
import re
from itertools import count
from pathlib import Path

from domino.arguments import clean_text
from domino.engine import PRESETS, Rules, as_rules, game_name
from domino.errors import DiskError, FileError, RulesError, cause_of
from domino.storage.fields import field, parse_json, within
from domino.storage.files import LARGEST_FILE, read_text, write_whole
from domino.storage.options import newest_version, read_rules, rules_table, version_for
from domino.text import _, normalized

FORMAT = "domino-rules"
FILES = "my-rules-*.json"
LONGEST_NAME = 30  # characters, so that it fits a menu on a phone


class NameTaken(RulesError):
    """Other rules are kept under this name."""


def games() -> dict[str, Rules]:
    """Every game that can be chosen, by its id: the presets, and then the kept rules."""
    return PRESETS | kept()


def kept(folder: Path | None = None) -> dict[str, Rules]:
    """The kept rules by their ids, in alphabetical order."""
    found = {id_of(rules.name): rules for rules in _look(folder)[0].values()}
    return dict(sorted(found.items()))


def troubles(folder: Path | None = None) -> list[str]:
    """What is wrong with each file that cannot be read."""
    return _look(folder)[1]


def id_of(name: str) -> str:
    """A name with no regard to letter case, hyphens or spacing, as a preset's is read."""
    return " ".join(re.sub("[_-]", " ", normalized("NFKC", name).casefold()).split())


def named(rules: Rules | str) -> Rules:
    """Rules as they are, or a preset or kept rules by name."""
    try:
        return as_rules(rules)
    except RulesError as error:
        mine = kept()
        if isinstance(rules, str) and id_of(rules) in mine:
            return mine[id_of(rules)]
        names = ", ".join(each.name for each in mine.values())
        yours = [_("Your own are {games}.", games=names)] if mine else []
        raise RulesError(" ".join([str(error), *yours, *troubles()])) from None


def keep(name: str, rules: Rules | str, *, replace: bool = False) -> Rules:
    """Keep rules under a name, and return them so named. To `replace` others must be asked for."""
    rules = named(rules).replace(name=_checked(name, is_new=True)).as_preset()
    taken = _holding(rules.name)
    if not replace and any(other != rules for other in taken.values()):
        raise NameTaken(
            _("Other rules are already kept as “{name}”.", name=rules.name),
            in_code=_("Add {option}.", option="replace=True"),
        )
    table = rules_table(rules)
    file = {"format": FORMAT, "version": version_for(table), "rules": table}
    text = json.dumps(file, ensure_ascii=False, indent=1) + "\n"
    if len(text.encode()) > LARGEST_FILE:
        raise FileError("These pictures are too large to keep: the limit is 1 MB.")
    for path in taken or [_free_path(rules.name)]:
        write_whole(path, text)
    return rules


def forget(name: str) -> None:
    """Forget the rules of this name, if any are kept. A saved game has its own copy of them."""
    for path in _holding(clean_text(name, _("A game's name"))):
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            gaps = {"file": path.name, "cause": cause_of(error)}
            raise DiskError("{file} could not be removed: {cause}.", **gaps) from error


def read(path: Path) -> Rules:
    """The rules in one file."""
    text = read_text(path)
    with within(path.name):
        file = parse_json(text, FORMAT, newest_version(), _("it is not a set of house rules."))
        rules = read_rules(field(file, "rules", dict))
        return rules.replace(name=_checked(rules.name)).as_preset()


def _checked(name: str, *, is_new: bool = False) -> str:
    """A fit name. One that was kept stays good in a language where a preset has it too."""
    name = clean_text(name, _("A game's name"))
    if len(name) > LONGEST_NAME:
        raise RulesError("That name is too long: {most} characters is the most.", most=LONGEST_NAME)
    if not id_of(name) or re.search("[{}]", name):
        raise RulesError("A name cannot have curly brackets, or be only dashes.")
    for preset in PRESETS.values():
        if id_of(name) in (id_of(preset.name), is_new and id_of(game_name(preset))):
            raise RulesError(
                "{game} is one of the course’s own games. Choose another name.",
                game=game_name(preset),
            )
    return name


def _folder() -> Path:
    """The notebook's folder, or that of the file which DOMINO_PROGRESS names."""
    stars = os.environ.get("DOMINO_PROGRESS")
    return Path(stars).expanduser().parent if stars else Path()


def _look(folder: Path | None = None) -> tuple[dict[Path, Rules], list[str]]:
    """The rules in each file that can be read, and what is wrong with the others."""
    found, wrong = {}, []
    try:
        for path in sorted((folder or _folder()).glob(FILES)):
            try:
                found[path] = read(path)
            except FileError as error:
                wrong.append(str(error))
    except OSError as error:
        wrong.append(_("Kept rules cannot be looked for: {cause}.", cause=cause_of(error)))
    return found, wrong


def _holding(name: str) -> dict[Path, Rules]:
    """The files that hold this name. There is one, unless somebody has copied it."""
    return {path: each for path, each in _look()[0].items() if id_of(each.name) == id_of(name)}


def _free_path(name: str) -> Path:
    words = re.findall(r"\w+", id_of(name)[:LONGEST_NAME])
    stems = ("-".join([*words, str(n)] if n > 1 or not words else words) for n in count(1))
    paths = (_folder() / FILES.replace("*", stem) for stem in stems)
    return next(path for path in paths if not os.path.lexists(path))
