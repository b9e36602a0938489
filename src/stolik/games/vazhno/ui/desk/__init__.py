"""The parts that only the GM is shown."""
