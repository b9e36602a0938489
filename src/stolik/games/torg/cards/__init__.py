"""The Drama and Destiny decks."""
