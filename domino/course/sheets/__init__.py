"""The sheets that `domino print` makes."""
