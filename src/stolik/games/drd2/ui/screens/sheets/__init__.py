"""The parts that show, make and edit a sheet."""
