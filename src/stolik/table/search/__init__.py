"""One search over a table's pages, scenes, characters, notes and log, as far as a seat may know them."""

from stolik.table.search.hits import Hit, Hits, find_pages, search

__all__ = ["Hit", "Hits", "find_pages", "search"]
