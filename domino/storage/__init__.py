"""Files: text as people save it, checked fields, spreadsheet rows and saved games."""
