"""The parts for attacks' circumstances and for gear."""
