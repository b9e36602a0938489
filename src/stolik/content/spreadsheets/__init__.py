"""Tables of creatures, in CSV and xlsx."""
