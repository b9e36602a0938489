"""One module for each command, whose `run` takes its arguments and options."""
