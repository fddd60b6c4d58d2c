"""Saving the game on the table beside the notebook, and opening it again."""

from __future__ import annotations

from html import escape
from pathlib import Path

from domino.errors import FileError
from domino.widgets.panel.controls import button, notice
from domino.widgets.table.aids.aid import Aid
from domino.widgets.table.sitting import stored
from domino.widgets.table.sitting.saves import open_saved, save, saved_games
from domino.widgets.table.sitting.shelf import newest_first, written_at
from domino.widgets.table.sitting.state import Sitting
from domino.widgets.table.sitting.words import date, summary

_HEADINGS = ("Open", "Game", "Players", "Score", "Date")


class Saving(Aid):
    """The list holds every saved game, and those that tables have kept by themselves."""

    name = "saving"
    _said = _list = ""

    def settings(self) -> str:
        """The two buttons, and under them what they answered."""
        answer = notice(self._said) + self._list
        return (
            button("Save this game", "saving.save")
            + button("Open a saved game", "saving.list")
            + (f'<div class="whole-row stack" data-reveal>{answer}</div>' if answer else "")
        )

    def on_save(self, _: str) -> None:
        """Save the whole match under a new name, whichever position is in sight."""
        file = save(self.table.sitting)
        self._say(f"Saved as {file.stem}. “Open a saved game” brings it back, on any table.")

    def on_list(self, _: str) -> None:
        """Offer the games, the newest first."""
        files = newest_first([*saved_games(), *self.table.keeping.shelf.others(any_table=True)])
        self._say("Which one? The newest is first." if files else "No game has been saved here.")
        if files:
            heads = "".join(f'<th scope="col">{each}</th>' for each in _HEADINGS)
            self._list = (
                f'<div class="saves" data-group><table><thead><tr>{heads}</tr></thead>'
                f"<tbody>{''.join(map(self._row, files))}</tbody></table></div>"
            )

    def on_open(self, name: str) -> None:
        """Go on with a saved game."""
        file = Path(Path(name).name)
        self.table.take_up(self.table.sitting.joined(self._read(file)))
        self._say(f"{file.stem if _is_saved(file) else 'Your game'} is on the table.")

    def _read(self, file: Path) -> Sitting:
        if _is_saved(file):
            return open_saved(file, self.table.seats)
        return stored.read(self.table.keeping.shelf.folder / file.name).at_last_played()

    def _row(self, file: Path) -> str:
        try:
            cells = "".join(f"<td>{escape(each)}</td>" for each in summary(self._read(file).branch))
        except FileError as error:
            cells = f'<td colspan="3">{escape(str(error))}</td>'
        label = file.stem if _is_saved(file) else "kept for you"
        opener = button(label, f"saving.open:{file.name}")
        return f'<tr><th scope="row">{opener}</th>{cells}<td>{date(written_at(file))}</td></tr>'

    def _say(self, words: str) -> None:
        self._said, self._list = words, ""
        self.table.announce(words)


def _is_saved(file: Path) -> bool:
    return file.suffix == ".toml"
