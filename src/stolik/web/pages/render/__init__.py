"""Drawing pages from a seat's view."""
