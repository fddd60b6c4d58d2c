"""Bots, the simulator and the coach."""
