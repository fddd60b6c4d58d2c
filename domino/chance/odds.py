"""Exact odds of a deal or a draw, as fractions.

>>> doubles()[0]
Fraction(323, 3289)
>>> draws(fitting=3, boneyard=14).mean
Fraction(15, 4)
"""

from domino.chance.bazaar import draws, tree
from domino.chance.counting import chance, distribution, estimate, hands
from domino.chance.deals import doubles, fitting, numbers, opener, pips, reply
from domino.chance.hidden.holders import holders, sample_deals
from domino.chance.hidden.holding import holding

__all__ = [
    "chance",
    "distribution",
    "doubles",
    "draws",
    "estimate",
    "fitting",
    "hands",
    "holders",
    "holding",
    "numbers",
    "opener",
    "pips",
    "reply",
    "sample_deals",
    "tree",
]
