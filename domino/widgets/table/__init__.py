"""The table: whole matches against bots or people."""
