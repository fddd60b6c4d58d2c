"""Outcomes, events and their probabilities, to press."""

from domino.widgets.activities.events.event import Event as Event
from domino.widgets.activities.events.long_run import LongRun as LongRun
from domino.widgets.activities.events.scale import ChanceScale as ChanceScale
from domino.widgets.activities.events.two_draws import TwoDraws as TwoDraws
from domino.widgets.activities.events.two_draws import TwoPlaces as TwoPlaces
