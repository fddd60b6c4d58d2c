"""An add-on to the table, such as hints. Each keeps its own state and draws its own part."""

from typing import ClassVar, Literal

from markupsafe import Markup

from domino.drawing import Macros
from domino.engine import Move
from domino.errors import DominoError
from domino.support import require
from domino.widgets.table.bare import BareTable


class Aid:
    """An element with `data-act="<name>.<verb>:value"` calls the aid's `on_<verb>(value)`.

    The template beside its module has a macro for each place that it fills: `above` the table,
    `first` in the talk or later `beside` the felt, `below` the talk, among the `buttons`, or in the
    drawer of `settings`.
    While a round is on, an aid that advises the learner reads only `table.view`.
    """

    name: ClassVar[str]

    def __init__(self, table: BareTable) -> None:
        self.table = table
        self.is_open = False
        self.macros = Macros(f"widgets/table/aids/{self.__module__.rpartition('.')[2]}.html")

    def html(self, place: str) -> Markup:
        """What it adds to one place."""
        macro = getattr(self.macros, place, None)
        return macro(self, self.table).strip() if macro else Markup()

    def arrow(self) -> Move | None:
        """A move to point at on the felt."""
        return None

    def excuse(self, part: Literal["coach", "odds"]) -> str:
        """Why the coach or the odds cannot help in this game; no words if they can."""
        try:
            require(part, self.table.game.rules)
        except DominoError as error:
            return str(error)
        return ""
