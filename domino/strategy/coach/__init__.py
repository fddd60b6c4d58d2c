"""A coach that never peeks: it sees what the player sees, and nothing else.

>>> from domino import MUGGINS, Round
>>> game = Round.from_hands(MUGGINS, ["3-1", "5-5 2-0"], table="1-1")
>>> hint(game.view(0)).options[0].reasons
('It empties your hand, which wins the round.', 'It scores 5 at once.')
"""

from domino.strategy.coach.hints import hint
from domino.strategy.coach.reviews import review

__all__ = ["hint", "review"]
