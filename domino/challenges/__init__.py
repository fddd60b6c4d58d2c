"""Challenges as data, their judge, endless practice, and a learner's stars."""
