"""Any position, laid out by hand and asked about."""

from domino.widgets.editor.editor import PositionEditor

__all__ = ["PositionEditor"]
