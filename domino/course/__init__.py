"""The `domino` command and what it makes: folders, sites, sheets and reports."""
