"""Quantities of chance."""
