"""A class's results, as they are typed or pasted from a spreadsheet or a form."""
