"""Loose tiles, for a teacher at the projector."""

from domino.widgets.mat.mat import Mat as Mat
