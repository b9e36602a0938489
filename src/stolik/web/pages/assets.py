"""Styles, scripts and icons, served from memory under an address that changes whenever they do."""

import gzip
import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from stolik.core.game import Game

_OWN = Path(__file__).parent.parent / "static"
# Not `mimetypes`: on Windows it reads the registry, which may call a script plain text.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
}


class Asset(NamedTuple):
    media_type: str
    plain: bytes
    zipped: bytes


@cache
def assets(game: Game | None) -> dict[str, Asset]:
    folder = game.folder / "static" if game else _OWN
    contents = {file: file.read_bytes() for file in sorted(folder.glob("*")) if file.suffix in _MEDIA_TYPES}
    return {
        file.name: Asset(_MEDIA_TYPES[file.suffix], content, gzip.compress(content))
        for file, content in contents.items()
    }


@cache
def _edition(game: Game | None) -> str:
    return hashlib.sha256(b"".join(asset.plain for asset in assets(game).values())).hexdigest()[:8]


def asset_url(name: str, game: Game | None = None) -> str:
    """Empty if there is no such file."""
    if name not in assets(game):
        return ""
    return f"/static/{_edition(game)}/{game.id}/{name}" if game else f"/static/{_edition(game)}/{name}"
