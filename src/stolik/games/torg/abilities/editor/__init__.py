"""What the editor of abilities offers for Torg: patterns, and the fields of a line."""
