"""The parts for using, reading and writing a power."""
