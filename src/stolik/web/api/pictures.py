"""Routes for pictures."""

from typing import Any

from litestar import Response

from stolik.core import Data, msg
from stolik.core.formats.decoding import convert
from stolik.pictures import FILE_LIMIT, MEDIA_TYPE, Size
from stolik.table.snapshot import Seated
from stolik.web.api.routing import api
from stolik.web.guards import seated_of
from stolik.web.limits import TooLarge
from stolik.web.site import Request, site_of
from stolik.web.uploads import received


class PictureMade(Data):
    """A picture as it is stored: upright, and scaled down if it was large."""

    id: str
    width: int
    height: int


class _Wanted(Data):
    size: Size


@api("POST", "/tables/{id}/pictures", "seat", takes="image/*", gives=PictureMade, status=201, heavy=True)
async def add_picture(request: Request) -> PictureMade:
    """Store a JPEG, PNG, WebP or GIF, for a command to name. One that none names is removed after a day."""
    site, seated = site_of(request), seated_of(request)
    seated.blobs.check_may_send()
    try:
        async with received(request, FILE_LIMIT) as file, site.reading_pictures.turn_of(seated.table.id):
            picture = await site.blocking(seated.blobs.send_picture, file)
    except TooLarge:
        raise TooLarge(msg("picture-too-large", limit=FILE_LIMIT // 1024**2)) from None
    return PictureMade(id=picture.blob.id, width=picture.width, height=picture.height)


_SIZE = {"size": "`small` for a portrait, `medium` for a phone, or `large`, the default."}


@api("GET", "/tables/{id}/pictures/{picture}", "seat", gives=MEDIA_TYPE, query=_SIZE)
async def get_picture(request: Request) -> Response[Any]:
    """A picture that the seat sent, or that is on something which it may see."""
    return await picture_response(request, seated_of(request), "authorization")


async def picture_response(request: Request, seated: Seated, credentials: str) -> Response[Any]:
    site = site_of(request)
    size = convert({"size": request.query_params.get("size", "large")}, _Wanted).size
    async with site.sending_pictures.turn_of(seated.table.id):
        data = await site.blocking(seated.blobs.picture, request.path_params["picture"], size)
    return picture_to_keep(data, credentials)


def picture_to_keep(data: bytes, credentials: str) -> Response[bytes]:
    """A browser keeps it for good, but only for the same value of the header that holds the `credentials`."""
    headers = {"cache-control": "private, max-age=31536000, immutable", "vary": credentials}
    return Response(data, media_type=MEDIA_TYPE, headers=headers)
