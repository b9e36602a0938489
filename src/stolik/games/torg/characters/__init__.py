"""Heroes and threats, and their sheets."""
