"""Quantities of counting and number bonds."""
