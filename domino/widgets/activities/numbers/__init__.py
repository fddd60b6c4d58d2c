"""Number games for those who cannot read yet."""


class NumberGame:
    """A game."""
