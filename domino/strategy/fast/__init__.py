"""The fast path: many rounds at once in NumPy, with hands as bit masks."""
