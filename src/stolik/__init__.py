"""Stolik: a rules-aware table for tabletop role-playing games."""

from typing import Any


def __getattr__(name: str) -> Any:
    if name == "__version__":
        from importlib.metadata import version

        return version("stolik")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
