"""Seats, permissions, and the one service that pages, the API and the command line call."""

from stolik.table.in_memory import Table

__all__ = ["Table"]
