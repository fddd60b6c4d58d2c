"""Outcomes, events and their probabilities, to press."""


class ChanceScale:
    """A widget."""


class Event:
    """A widget."""


class LongRun:
    """A widget."""


class TwoDraws:
    """A widget."""


class TwoPlaces:
    """A widget."""
