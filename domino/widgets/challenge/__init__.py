"""Challenges, practice and the map of the course."""
