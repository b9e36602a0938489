"""The parts of the frame of each screen. A module here is drawn by its namesake in `templates/parts/`."""
