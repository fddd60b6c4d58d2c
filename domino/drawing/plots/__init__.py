"""Plots, drawn by Matplotlib."""
