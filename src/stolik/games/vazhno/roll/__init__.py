"""The roll: which dice are rolled, how they are read, and what may happen before the result stands."""
