"""Add-ons to the table, such as hints. Each keeps its own state and draws its own part."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from domino.engine.moves import Move

if TYPE_CHECKING:
    from domino.widgets.table.table import Table


class Aid:
    """An element with `data-act="<name>.<verb>:value"` calls the aid's `on_<verb>(value)`.

    While a round is on, an aid that advises the learner reads only `table.view`.
    """

    name: ClassVar[str]
    can_start_open: ClassVar[bool] = False  # whether `Table(show=name)` may set `is_open`

    def __init__(self, table: Table) -> None:
        self.table = table
        self.is_open = False

    def buttons(self) -> str:
        """HTML for the bar under the felt."""
        return ""

    def beside(self) -> str:
        """HTML for the narrow column of explanations."""
        return ""

    def below(self) -> str:
        """HTML for the full width under the table."""
        return ""

    def settings(self) -> str:
        """HTML for the folded "More" section."""
        return ""

    def arrow(self) -> Move | None:
        """A move to point at on the felt."""
        return None
