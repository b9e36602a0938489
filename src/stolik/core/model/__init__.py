"""The state and what it is made of: records, seats, reports and bounded values."""
