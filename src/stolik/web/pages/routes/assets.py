"""Styles, scripts and icons, served from memory under an address that changes whenever they do."""

import gzip
import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from litestar import Response, get
from litestar.exceptions import NotFoundException

from stolik.core.game import Game
from stolik.web.site import Request, site_of

_OWN = Path(__file__).parents[2] / "static"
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


@get(["/static/{edition:str}/{name:str}", "/static/{edition:str}/{game:str}/{name:str}"])
async def serve_asset(request: Request) -> Response[bytes]:
    named = request.path_params
    game = site_of(request).tables.load_game(named["game"]) if "game" in named else None
    asset = assets(game).get(named["name"])
    if asset is None:
        raise NotFoundException
    headers = {"vary": "accept-encoding"}
    if named["edition"] == _edition(game):
        headers["cache-control"] = "max-age=31536000, immutable"
    if accepts_gzip(request):
        return Response(
            asset.zipped, media_type=asset.media_type, headers=headers | {"content-encoding": "gzip"}
        )
    return Response(asset.plain, media_type=asset.media_type, headers=headers)


@get("/static/themes/{file:str}")
async def serve_scoped_theme(request: Request) -> Response[bytes]:
    """A game's theme for one element, so that the host's page can wear several."""
    game = site_of(request).tables.load_game(request.path_params["file"].removesuffix(".css"))
    if "theme.css" not in assets(game):
        raise NotFoundException
    theme = assets(game)["theme.css"].plain.replace(b":root", f'[data-theme="{game.id}"]'.encode())
    return Response(theme, media_type="text/css")


def accepts_gzip(request: Request) -> bool:
    return "gzip" in request.headers.get("accept-encoding", "")


routes = [serve_asset, serve_scoped_theme]
