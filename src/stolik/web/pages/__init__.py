"""The pages: Jinja on the server, patched in by one script."""
