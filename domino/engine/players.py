"""Players' names."""

from collections.abc import Iterable

from domino.arguments import clean_text
from domino.errors import RulesError
from domino.text import _, ngettext, quote


def seat_names(names: Iterable[str] | None, players: int) -> tuple[str, ...]:
    """A name for each seat: those given, or else A, B, C and D."""
    if names is None:
        return tuple("ABCD"[:players])
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise RulesError(
            'Give the names as a list, such as ["Ada", "Boris"], not {names}.', names=quote(names)
        )
    cleaned = tuple(clean_text(name, _("A player's name")) for name in names)
    if len(cleaned) != players:
        raise RulesError(
            ngettext(
                "{n} player needs {n} name, not {given}.",
                "{n} players need {n} names, not {given}.",
                players,
                given=len(cleaned),
            )
        )
    return cleaned
