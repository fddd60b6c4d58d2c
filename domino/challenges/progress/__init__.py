"""Learners' stars: one file for a computer, and a class's files read together."""
