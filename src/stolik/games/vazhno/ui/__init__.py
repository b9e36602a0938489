"""What the pages are given: each seat's view and its offers."""
