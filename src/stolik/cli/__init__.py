"""The `stolik` command. Each of its commands is a module in `commands`, imported only when it is named."""

from stolik.cli.program import main

__all__ = ["main"]
