"""A table's state as one immutable value, and the files that keep it."""
