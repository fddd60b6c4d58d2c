"""Questions on a page go two to a row, but a wide one has a row to itself."""

from collections.abc import Iterable
from typing import Protocol, TypeVar


class _Boxed(Protocol):
    @property
    def is_wide(self) -> bool: ...


T = TypeVar("T", bound=_Boxed)


def in_rows(questions: Iterable[T]) -> list[list[T]]:
    """The rows, with the questions still in their order."""
    rows: list[list[T]] = []
    for each in questions:
        if rows and len(rows[-1]) == 1 and not (each.is_wide or rows[-1][0].is_wide):
            rows[-1].append(each)
        else:
            rows.append([each])
    return rows
