"""The parts of the pages. Each module is drawn by the template of its name."""
