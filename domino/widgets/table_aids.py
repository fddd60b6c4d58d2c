"""The aids that a table has."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from domino.engine.errors import DominoError
from domino.engine.tiles import quote
from domino.widgets.aid import Aid
from domino.widgets.aid_hint import Hints
from domino.widgets.aid_odds import DrawOdds, Triangles
from domino.widgets.aid_review import Reviews
from domino.widgets.aid_saving import Saving
from domino.widgets.challenge_aid import SaveChallenge

if TYPE_CHECKING:
    from domino.widgets.table import Table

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
