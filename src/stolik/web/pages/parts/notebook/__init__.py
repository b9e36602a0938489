"""The parts of the Notebook tab."""
