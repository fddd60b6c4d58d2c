"""Pooling a class's results: the grid, its file, a paste, and the page that shows them."""
