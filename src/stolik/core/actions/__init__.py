"""What happens within an action: the turn and its effects, dice, open rolls and their answers."""
