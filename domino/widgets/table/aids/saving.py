"""Saving the game on the table beside the notebook, and opening it again."""

from pathlib import Path

from domino.drawing import CONTROLS
from domino.errors import FileError
from domino.text import _
from domino.widgets.table.aids.aid import Aid
from domino.widgets.table.bare import BareTable
from domino.widgets.table.sitting import stored
from domino.widgets.table.sitting.saves import open_saved, save, saved_games
from domino.widgets.table.sitting.shelf import Shelf, newest_first
from domino.widgets.table.sitting.state import Sitting
from domino.widgets.table.sitting.words import date, summary


class Saving(Aid):
    """The list holds every saved game, and those that tables have kept by themselves."""

    name = "saving"

    def __init__(self, table: BareTable, shelf: Shelf) -> None:
        super().__init__(table)
        self._shelf, self.said = shelf, ""
        self.rows: list[list[str]] = []

    def on_save(self, _value: str) -> None:
        """Save the whole match under a new name, whichever position is in sight."""
        name = save(self.table.sitting).stem
        self._say(
            _("Saved as {name}. “Open a saved game” brings it back, on any table.", name=name)
        )

    def on_list(self, _value: str) -> None:
        """Offer the games, the newest first."""
        files = newest_first([*saved_games(), *self._shelf.others(any_table=True)])
        which = _("Which one? The newest is first.")
        self._say(which if files else _("No game has been saved here."))
        self.rows = [*map(self._row, files)]

    def on_open(self, name: str) -> None:
        """Go on with a saved game."""
        file = Path(Path(name).name)
        self.table.take_up(self.table.sitting.joined(self._read(file)))
        saved = _("{name} is on the table.", name=file.stem)
        self._say(saved if _is_saved(file) else _("Your game is on the table."))

    def _read(self, file: Path) -> Sitting:
        if _is_saved(file):
            return open_saved(file, self.table.seats)
        return stored.read(self._shelf.folder / file.name).at_last_played()

    def _row(self, file: Path) -> list[str]:
        try:
            cells = summary(self._read(file).branch)
        except FileError as error:
            cells = str(error), "", ""
        label = file.stem if _is_saved(file) else _("kept for you")
        opener = CONTROLS.button(label, f"saving.open:{file.name}")
        return [opener, *cells, date(file)]

    def _say(self, words: str) -> None:
        self.said, self.rows = words, []
        self.table.announce(words)


def _is_saved(file: Path) -> bool:
    return file.suffix == ".toml"
