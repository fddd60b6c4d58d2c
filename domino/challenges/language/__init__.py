"""The short phrases in which a challenge states its goal or its question."""

from domino.challenges.language.facts import Fact, quantity, work_out
from domino.challenges.language.numbers import Number, written
from domino.challenges.language.phrases import Range, joined
from domino.challenges.language.slips import Slip
