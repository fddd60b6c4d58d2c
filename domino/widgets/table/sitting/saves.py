"""Games that a learner saves beside the notebook.

`saved-game-1.toml` holds the finished rounds, for `domino.load`, and `saved-game-1.round.toml` the
round in play after them. Every release reads those. `saved-game-1.table.json` adds all the rest.
"""

from dataclasses import replace
from itertools import count
from pathlib import Path

from domino.engine import Match, Round, Standing
from domino.errors import FileError
from domino.storage.files import reserve
from domino.storage.games import load
from domino.text import N_, _
from domino.widgets.table.sitting import stored
from domino.widgets.table.sitting.branch import Branch, Seats, blank
from domino.widgets.table.sitting.shelf import discard
from domino.widgets.table.sitting.state import Sitting


def saved_games() -> list[Path]:
    """The main file of each."""
    return [file for file in Path().glob("saved-game-*.toml") if ".round" not in file.suffixes]


def save(sitting: Sitting) -> Path:
    """Save a sitting under a new name. The main file comes last, so a listed game is whole."""
    file, branch = _new_name(), sitting.branch
    sheet = branch.sheet
    try:
        stored.write(sitting, _table(file))
        if sheet.rounds and not branch.is_settled:
            playing = branch.latest  # its totals are in the main file, but may change its points
            (playing if sheet.rules.exact else playing.after_totals(Standing())).save(
                _in_play(file)
            )
        (sheet if sheet.rounds else branch.latest).save(file)
    except FileError:
        discard([_table(file), _in_play(file)])
        raise
    return file


def open_saved(file: Path, seats: Seats) -> Sitting:
    """A saved game. One that has no record of its seats, or was edited since, gets these."""
    start = load(file)
    like = blank(start)
    rounds = start.rounds if isinstance(start, Match) else (start,)
    if isinstance(start, Match) and not start.is_over and _in_play(file).exists():
        playing = load(_in_play(file))
        rounds += (playing,) if isinstance(playing, Round) and playing.rules == like.rules else ()
    if _table(file).exists():
        try:
            sitting = stored.read(_table(file))
        except FileError as error:
            way_on = _("Without that file, {name} opens by itself.", name=file.name)
            raise FileError(f"{error} {way_on}") from error
        if sitting.branch.rounds == rounds:
            return sitting
    branch = Branch.of(rounds or (like.deal(),), like, seats)
    # Such a save does not say whether a claim was still due, so the player gets the chance.
    return Sitting(replace(branch, waiting="claim") if branch.calling_bot is not None else branch)


def _new_name() -> Path:
    """A free name, which its table's file holds until the main one is written."""
    names = (Path(f"saved-game-{number}.toml") for number in count(1))
    free = (_table(file) for file in names if not (file.exists() or _in_play(file).exists()))
    table = reserve(free, N_("The game cannot be saved here: {cause}."))
    return table.with_suffix("").with_suffix(".toml")


def _in_play(file: Path) -> Path:
    return file.with_suffix(".round.toml")


def _table(file: Path) -> Path:
    return file.with_suffix(".table.json")
