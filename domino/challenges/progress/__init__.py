"""Learners' stars, and the file that keeps them on a computer."""
