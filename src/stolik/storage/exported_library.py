"""The members of an export that hold what the table's own GM has saved to the host's library."""

from collections.abc import Container, Iterator
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from stolik.core.model.blobs import Blob, blob_of
from stolik.core.model.values import Data, Key
from stolik.i18n import Text
from stolik.storage.blobs import LIBRARY_OWNER
from stolik.storage.exported_blobs import as_value
from stolik.storage.library import GUEST_ITEMS, Item, label
from stolik.storage.store import Store


class ExportedItem(Data, omit_defaults=True):
    """`pack` is without its texts, which are blobs like the table's. It is `open` to the table's players."""

    id: Key
    kind: Key
    name: Text
    pack: dict[str, Any]
    tags: Annotated[tuple[Key, ...], Meta(max_length=100)] = ()
    home: Key = ""
    open: bool = False


def members(store: Store, table: str, in_use: Container[str]) -> dict[str, Iterator[Any]]:
    """Each one's values, if the table has any items. The blobs `in_use` at the table are not given again."""
    ids = store.library.find(((label("owner", table),),), "", 0, GUEST_ITEMS, by_tags=True)
    if not (items := store.library.items(ids[::-1])):
        return {}
    pictures = (picture for picture in store.library.pictures_of(table) if picture not in in_use)
    return {
        "library": (_exported(item, pack) for item, pack in _packs(store, items)),
        "library_texts": map(as_value, _texts(store, items, in_use)),
        "library_pictures": (as_value(store.blobs.named(LIBRARY_OWNER, picture)) for picture in pictures),
    }


def _packs(store: Store, items: list[Item]) -> Iterator[tuple[Item, dict[str, Any]]]:
    """One at a time, since an adventure can be large."""
    for item in items:
        for body in store.library.bodies([item.id]).values():
            yield item, msgspec.json.decode(body)


def _exported(item: Item, pack: dict[str, Any]) -> Any:
    pack.pop("texts", None)
    return msgspec.to_builtins(
        ExportedItem(
            id=item.id,
            kind=item.kind,
            name=item.name,
            pack=pack,
            tags=item.tags,
            home=item.home,
            open=item.owner in item.opened,
        )
    )


def _texts(store: Store, items: list[Item], in_use: Container[str]) -> Iterator[Blob]:
    given = set()
    for _, pack in _packs(store, items):
        for key, text in pack.get("texts", {}).items():
            if key not in in_use and key not in given:
                given.add(key)
                yield blob_of("text", text.encode())
