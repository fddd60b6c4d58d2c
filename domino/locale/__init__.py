"""A folder for each language: its gettext catalogues, and what it needs besides sentences."""
