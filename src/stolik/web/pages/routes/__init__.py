"""The routes that serve pages and their parts."""
