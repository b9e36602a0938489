"""What a roll costs: difficulty, exhaustion, the ways to pay, and what cancelling gives back."""
