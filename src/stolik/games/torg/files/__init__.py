"""Characters in spreadsheets and in other programs' files."""
