"""The members of an export that hold texts and pictures."""

import base64
import io
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from tempfile import gettempdir
from typing import Any

from stolik.core.errors import BadInput
from stolik.core.model.blobs import Blob, BlobKind, blob_of
from stolik.i18n import msg
from stolik.pictures import BlobSpool, PictureReader
from stolik.storage.blobs import MEGABYTE, TABLE_QUOTA
from stolik.storage.files import writing_in
from stolik.storage.library import GUEST_BYTES
from stolik.storage.reader import Malformed
from stolik.storage.store import Store

MEMBERS: dict[str, BlobKind] = {"texts": "text", "pictures": "picture"}
LIBRARY_MEMBERS: dict[str, BlobKind] = {"library_texts": "text", "library_pictures": "picture"}
COUNT_LIMIT = 500_000


def members(store: Store, table: str, in_use: Mapping[str, BlobKind]) -> dict[str, Iterator[Any]]:
    ids = {member: [key for key in in_use if in_use[key] == kind] for member, kind in MEMBERS.items()}
    return {member: (as_value(store.blobs.named(table, key)) for key in keys) for member, keys in ids.items()}


def as_value(blob: Blob) -> dict[str, str]:
    data = blob.data if blob.kind == "text" else base64.b64encode(blob.data)
    return {"id": blob.id, "data": data.decode()}


def spool_member(member: str, values: Iterable[Any], spool: BlobSpool) -> None:
    kind, size = (MEMBERS | LIBRARY_MEMBERS)[member], 0
    room = TABLE_QUOTA if member in MEMBERS else GUEST_BYTES
    for count, value in enumerate(values, 1):
        if count > COUNT_LIMIT:
            raise BadInput(msg("export-too-many", part=member, limit=COUNT_LIMIT))
        if (
            not isinstance(value, dict)
            or value.keys() != {"id", "data"}
            or not isinstance(value["data"], str)
        ):
            raise Malformed
        try:
            data = (
                value["data"].encode() if kind == "text" else base64.b64decode(value["data"], validate=True)
            )
        except ValueError:
            raise Malformed from None
        if (blob := blob_of(kind, data)).id != value["id"]:
            raise Malformed
        size += len(data)
        if kind == "picture" and size > room:
            raise BadInput(msg("export-too-many-pictures", limit=room // MEGABYTE))
        with writing_in(Path(gettempdir())):
            spool.add(blob)


def check_pictures(spool: BlobSpool) -> None:
    """A checksum is anyone's to write. Each picture must decode, and be just as Stolik stores one."""
    with PictureReader() as reader:
        for picture in (blob_id for blob_id, kind in spool.kinds.items() if kind == "picture"):
            try:
                sound = reader.read(io.BytesIO(spool[picture].data), keep=True).blob.id == picture
            except BadInput:
                sound = False
            if not sound:
                raise BadInput(msg("export-bad-picture", id=picture))
