"""Records and texts to and from JSON, packs, spreadsheets' cells and plain text."""
