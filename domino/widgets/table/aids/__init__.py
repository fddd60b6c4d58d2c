"""The aids that a table has."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from domino.errors import DominoError
from domino.text import quote
from domino.widgets.table.aids.aid import Aid
from domino.widgets.table.aids.challenge import SaveChallenge
from domino.widgets.table.aids.hint import Hints
from domino.widgets.table.aids.odds import DrawOdds, Triangles
from domino.widgets.table.aids.review import Reviews
from domino.widgets.table.aids.saving import Saving

if TYPE_CHECKING:
    from domino.widgets.table.table import Table

AIDS: tuple[type[Aid], ...] = (DrawOdds, Triangles, Hints, Reviews, SaveChallenge, Saving)


def aids_for(table: Table, show: str | Iterable[str]) -> dict[str, Aid]:
    """One of each aid for a table, with those named in `show` open."""
    aids = {kind.name: kind(table) for kind in AIDS}
    openable = [name for name, aid in aids.items() if aid.can_start_open]
    for name in show if isinstance(show, list | tuple | set) else [show]:
        if name not in openable:
            raise DominoError(f"show takes {', '.join(openable)}, not {quote(name)}.")
        aids[str(name)].is_open = True
    return aids
