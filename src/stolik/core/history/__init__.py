"""The journal, and taking back what is in it."""
