"""Exact odds, chains of tiles, and who may hold what."""
