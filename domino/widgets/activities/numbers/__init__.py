"""Number games for those who cannot read yet."""

from domino.widgets.activities.numbers.game import NumberGame as NumberGame
