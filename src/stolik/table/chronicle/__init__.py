"""The story of a table, evening by evening, put together from its journal."""
