"""Combat: rounds, actions, and what comes of them."""
