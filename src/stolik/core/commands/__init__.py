"""The base of all commands, and the commands that every game has."""
