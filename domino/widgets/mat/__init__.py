"""Loose tiles."""


class Mat:
    """Loose tiles."""
