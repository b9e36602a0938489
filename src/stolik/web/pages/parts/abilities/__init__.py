"""What the frame shows of abilities: the editor, ready ones, timed effects and switches."""
