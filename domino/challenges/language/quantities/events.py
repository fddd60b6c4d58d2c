"""Quantities of events, in one draw or two."""
