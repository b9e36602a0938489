"""The search index: derived from what a store holds, kept beside it, and no part of its format."""

from stolik.storage.search.index import Document, Index, Section, Update
from stolik.storage.search.terms import Query

__all__ = ["Document", "Index", "Query", "Section", "Update"]
