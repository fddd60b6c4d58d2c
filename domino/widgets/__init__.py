"""Everything that can be clicked: the table, challenges and explorers."""
