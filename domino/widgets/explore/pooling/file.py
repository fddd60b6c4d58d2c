"""The file in which an explorer keeps its class's grid, and the grids that were put away."""

import json
import os
from collections.abc import Callable
from typing import Any

from domino.chance.columns import Columns
from domino.chance.distribution import Distribution
from domino.errors import FileError, cause_of
from domino.storage.fields import Fields, field, list_of, parse_json, within
from domino.storage.files import read_text, write_whole
from domino.text import N_, _
from domino.widgets.explore.pooling.grid import LONGEST_BOX, MOST_PAIRS, TallyGrid
from domino.widgets.table.sitting.shelf import kept_folder, make_folder

FORMAT, VERSION = "domino-tallies", 1
GRIDS_KEPT = 10


class GridFile:
    """`grids` has the one in use first. They stay in memory if the file cannot be written."""

    def __init__(self, name: str, odds: Callable[..., Distribution], usual: Fields) -> None:
        parts = [name, *(str(int(value)) for value in usual.values())]
        self.path = kept_folder() / f"tallies-{'_'.join(parts)}.json"
        self.grids: list[TallyGrid] = []
        self.trouble = self._text = ""
        self._odds, self._usual, self._is_unreadable = odds, usual, False

    def look(self) -> bool:
        """Take up what another tab has written, and say whether it has."""
        try:
            if os.path.exists(self.path) and (text := read_text(self.path)) != self._text:
                self.grids, self._text = self._read(text), text
                self.trouble, self._is_unreadable = "", False
                return True
        except FileError as error:
            words = N_("The grid that was kept cannot be read, and will be set aside. {cause}")
            self.trouble, self._is_unreadable = _(words, cause=error), True
        return False

    def keep(self, grids: list[TallyGrid]) -> None:
        """Make these the grids, and write them if they have changed."""
        grids = [*grids[:1], *(grid for grid in grids[1:] if grid.is_begun)][:GRIDS_KEPT]
        if grids == self.grids:
            return
        self.grids, self.trouble = grids, ""
        each = [{"settings": g.settings, "starts": g.columns.starts, "rows": g.rows} for g in grids]
        text = json.dumps({"format": FORMAT, "version": VERSION, "grids": each})
        try:
            make_folder(self.path.parent)
            if self._is_unreadable:
                os.replace(self.path, self.path.with_suffix(".unread.json"))
            write_whole(self.path, text)
            self._text, self._is_unreadable = text, False
        except OSError as error:
            cause = cause_of(error)
            words = N_("This grid cannot be kept ({cause}). A reload would empty it.")
            self.trouble = _(words, cause=cause)

    def _read(self, text: str) -> list[TallyGrid]:
        with within(self.path.name):
            file = parse_json(text, FORMAT, VERSION, _("it is not a class's grid."))
            return [self._grid(each) for each in list_of(file, "grids", dict)[:GRIDS_KEPT]]

    def _grid(self, stored: Fields) -> TallyGrid:
        given = field(stored, "settings", dict)
        settings = {name: field(given, name, type(value)) for name, value in self._usual.items()}
        results, starts = tuple(self._odds(**settings)), list_of(stored, "starts", int)
        if starts[:1] != [0] or starts != sorted(set(starts)) or starts[-1] >= len(results):
            raise FileError("its columns do not fit its question.")
        rows: list[Any] = [list_of({"rows": r}, "rows", str) for r in list_of(stored, "rows", list)]
        if len(rows) > MOST_PAIRS or any(len(row) != len(starts) + 1 for row in rows):
            raise FileError("its rows do not fit its columns.")
        boxes = (tuple(box[:LONGEST_BOX] for box in row) for row in rows)
        return TallyGrid(settings, Columns(results, tuple(starts)), tuple(boxes))
