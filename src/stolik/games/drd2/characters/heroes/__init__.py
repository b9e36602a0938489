"""What only heroes have: races, professions, creation and experience."""
