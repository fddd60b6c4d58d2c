"""Saving the game on the table beside the notebook, and opening it again."""

from __future__ import annotations

from itertools import count
from pathlib import Path

from domino.engine.round import Round
from domino.engine.saved import load
from domino.widgets.aid import Aid
from domino.widgets.html import button, notice

OFFERED = 12


class Saving(Aid):
    """A saved match holds finished rounds, so a round in play goes into a file beside it."""

    name = "saving"
    _said = ""
    _files: tuple[Path, ...] = ()

    def settings(self) -> str:
        """The two buttons, and under them what they answered."""
        files = "".join(button(file.stem, f"saving.open:{file.name}") for file in self._files)
        answer = notice(self._said, extra=f'<div class="bar">{files}</div>')
        return (
            button("Save this game", "saving.save", once=True)
            + button("Open a saved game", "saving.list")
            + (f'<div class="whole-row" data-reveal>{answer}</div>' if answer else "")
        )

    def on_save(self, _: str) -> None:
        """Save the position in sight, with the rounds before it, under a new name."""
        table, sheet = self.table, self.table.match
        names = (Path(f"saved-game-{number}.toml") for number in count(1))
        file = next(name for name in names if not (name.exists() or _in_play(name).exists()))
        if sheet.rounds and not table.is_settled:
            table.game.save(_in_play(file))
        (sheet if sheet.rounds else table.game).save(file)
        self._say(f"Saved as {file.stem}. “Open a saved game” brings it back, on any table.")

    def on_list(self, _: str) -> None:
        """Offer the latest saved games."""
        files = [file for file in Path().glob("saved-game-*.toml") if ".round" not in file.suffixes]
        files.sort(key=lambda file: file.stat().st_mtime, reverse=True)
        self._say("Which one? The newest is first." if files else "No game has been saved here.")
        self._files = tuple(files[:OFFERED])

    def on_open(self, name: str) -> None:
        """Go on with a saved game."""
        file = Path(Path(name).name)
        start = load(file)
        playing = load(_in_play(file)) if _in_play(file).exists() else None
        self.table.session.open(start, playing if isinstance(playing, Round) else None)
        self.table.go_to(self.table.session.at)
        self._say(f"{file.stem} is on the table.")

    def _say(self, words: str) -> None:
        self._said, self._files = words, ()
        self.table.announce(words)


def _in_play(file: Path) -> Path:
    return file.with_suffix(".round.toml")
