"""What each seat is shown: its view, its offers, and the parts of its pages."""
