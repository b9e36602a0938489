"""A table's pictures and long texts, as its seats may have them."""

import threading
from collections import OrderedDict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import IO

from stolik.core import Forbidden, Record, Refusal, Seat, State, msg
from stolik.core.actions.effects import Effect
from stolik.core.commands.base import Request
from stolik.core.commands.together import command_within
from stolik.core.model.blobs import Blob, BlobKind, blob_fields, blobs_named
from stolik.core.model.pictures import may_see_picture
from stolik.pictures import Picture, PictureReader, Size, read_picture
from stolik.storage.blobs import Blobs, no_such_picture
from stolik.storage.store import StorageError, Store, TableInfo

_CACHED_CHARACTERS = 8_000_000


def picture_in_size(blobs: Blobs, owner: str, picture: str, size: Size) -> bytes:
    if size != "large" and (data := blobs.rendition(owner, picture, size)):
        return data
    if (blob := blobs.get(owner, picture)) is None or blob.kind != "picture":
        raise no_such_picture()
    if size == "large":
        return blob.data
    # A picture from a file or the library gets its smaller sizes when one is first wanted.
    with PictureReader() as reader:
        renditions = reader.renditions(blob.data)
    with suppress(StorageError):
        blobs.add_renditions(owner, picture, renditions)
    return renditions[size]


class _TextCache:
    """The texts that were read or written lately, by table and id. A text never changes."""

    def __init__(self) -> None:
        self._texts: OrderedDict[tuple[str, str], str] = OrderedDict()
        self._length = 0
        self._lock = threading.Lock()

    def get(self, table: str, text_id: str) -> str | None:
        with self._lock:
            if (text := self._texts.get((table, text_id))) is not None:
                self._texts.move_to_end((table, text_id))
            return text

    def add(self, table: str, text_id: str, text: str) -> None:
        with self._lock:
            if (table, text_id) not in self._texts:
                self._texts[table, text_id] = text
                self._length += len(text) + 200
            while self._length > _CACHED_CHARACTERS:
                self._length -= len(self._texts.popitem(last=False)[1]) + 200


_texts = _TextCache()


def remember_texts(table: str, blobs: Iterable[Blob]) -> None:
    for blob in blobs:
        _texts.add(table, blob.id, blob.data.decode())


def newly_named(before: State, after: State, effects: Sequence[Effect]) -> dict[str, BlobKind]:
    """The blobs that the changed records name, and did not."""
    named: dict[str, BlobKind] = {}
    for key in {effect.record for effect in effects}:
        if (record := after.maybe(Record, key)) and blob_fields(type(record)):
            known = blobs_named(old) if (old := before.maybe(Record, key)) else {}
            named |= {blob: kind for blob, kind in blobs_named(record).items() if blob not in known}
    return named


class SeatBlobs:
    """One seat's way to the blobs of a table at one moment. All but `text_if_held` may wait for the store."""

    def __init__(self, store: Store, info: TableInfo, state: State, seat: Seat) -> None:
        self._blobs = store.blobs
        self._info = info
        self._state = state
        self._seat = seat

    def text_if_held(self, text_id: str) -> str | None:
        return _texts.get(self._info.id, text_id) if text_id else ""

    def texts(self, ids: Iterable[str]) -> dict[str, str]:
        """Texts that the state names. Whether the seat may read them is for the caller to know."""
        held = {text_id: self.text_if_held(text_id) for text_id in ids}
        missing = [text_id for text_id, text in held.items() if text is None]
        read = self._blobs.texts(self._info.id, missing)
        if len(read) < len(missing):
            raise StorageError(msg("storage-damaged", detail="a text is missing"))
        for text_id, text in read.items():
            _texts.add(self._info.id, text_id, text)
        return {text_id: read[text_id] if text is None else text for text_id, text in held.items()}

    def text(self, text_id: str) -> str:
        return self.texts([text_id])[text_id]

    def named(self, blob_id: str) -> Blob:
        """A blob that the state names. Whether the seat may have it is for the caller to know."""
        return self._blobs.named(self._info.id, blob_id)

    def check_picture(self, picture: str) -> None:
        """Refuse, as missing, a picture that the seat neither sent nor may see."""
        seen = may_see_picture(self._state, self._seat, picture)
        if not (seen or self._blobs.was_sent_by(self._info.id, self._seat.id, picture)):
            raise no_such_picture()

    def check_named(self, request: Request) -> None:
        for blob_id, kind in blobs_named(command_within(request)).items():
            if kind == "picture":
                self.check_picture(blob_id)

    def picture(self, picture: str, size: Size = "large") -> bytes:
        self.check_picture(picture)
        return picture_in_size(self._blobs, self._info.id, picture, size)

    def check_may_send(self) -> None:
        if not (self._seat.is_gm or self._seat.is_player):
            raise Forbidden(msg("error-gm-only"))
        if self._info.archived:
            raise Refusal(msg("error-archived"))

    def send_picture(self, file: IO[bytes]) -> Picture:
        """Read a user's file, and store it as sent by this seat."""
        self.check_may_send()
        picture = read_picture(file)
        self._blobs.add_picture(self._info.id, self._seat.id, picture.blob, picture.renditions)
        return picture

    def check_room(self, lengths: Mapping[str, int]) -> None:
        """Refuse pictures with these ids and lengths, if they would pass a quota."""
        if lengths:
            self._blobs.check_room(self._info.id, self._seat.id, lengths)

    def bring_picture(self, blob: Blob) -> None:
        """Store a picture that has been read already, so that this seat's next command can name it."""
        self.check_may_send()
        self._blobs.add_picture(self._info.id, self._seat.id, blob)
