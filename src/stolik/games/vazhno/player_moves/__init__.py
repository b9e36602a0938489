"""The players' moves."""
