"""The library as one of its users has it: what they may see, and what they may change."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Annotated, Final, NamedTuple
from urllib.parse import unquote

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from stolik.content import ParsedFile
from stolik.content.entries import KINDS, LINES, PIECES, Entry, Kind, entries_in, numbers_of, pack_from
from stolik.core import BadInput, Data, Forbidden, Key, Name, NotFound, Piece, Words, joined, msg
from stolik.core.commands.editing import keep_translations
from stolik.core.formats.cells import quoted, tidy
from stolik.core.formats.packs import Pack
from stolik.core.model.blobs import Blob, blobs_named
from stolik.i18n import say
from stolik.storage.blobs import LIBRARY_OWNER, no_such_picture
from stolik.storage.library import HOST, Filter, Item, NewItem, id_of_item, label
from stolik.storage.store import StorageError
from stolik.table.blobs import picture_in_size
from stolik.table.service import Tables

MOST_TAGS: Final = 20
TAG_LENGTH: Final = 40
_MOST_CHOSEN = 100_000

Tags = Annotated[tuple[Key, ...], Meta(max_length=100)] | Annotated[str, Meta(max_length=2000)]
"""A list, or one text with commas between them."""


class Selection(Data):
    """Some of the items: those of any of the `kinds`, with that `tag`, that the `search` finds."""

    kinds: tuple[Kind, ...] = ()
    tag: Key = ""
    search: Key = ""


class Changes(Data):
    """An item's name and tags. What is left out stays as it is."""

    name: Name | None = None
    tags: Tags | None = None


class Saved(NamedTuple):
    """The `items` that stand for what was saved, of which so many were `added` and the rest were there."""

    items: list[Item]
    added: int

    @property
    def message(self) -> Words:
        if len(self.items) == 1:
            return msg("library-saved" if self.added else "library-has", name=self.items[0].name)
        return msg("library-saved-many", added=self.added, had=len(self.items) - self.added)


class Summary(NamedTuple):
    """An item's line of `numbers`, or why it cannot be read; and the `piece`, if that is what it is."""

    numbers: Words
    piece: Piece | None = None


def tidy_tags(tags: Tags) -> tuple[str, ...]:
    typed = tags if isinstance(tags, str) else ",".join(tags)
    words = (
        " ".join(each.split())
        for each in tidy(typed).lower().replace("、", ",").replace("，", ",").split(",")
    )
    kept = tuple(dict.fromkeys(filter(None, words)))
    if len(kept) > MOST_TAGS or any(len(tag) > TAG_LENGTH for tag in kept):
        raise BadInput(msg("library-too-many-tags", count=MOST_TAGS, length=TAG_LENGTH))
    return kept


def new_item(entry: Entry, owner: str, blob: Callable[[str], Blob], tags: tuple[str, ...]) -> NewItem:
    named = {key: kind for record in entry.pack.records for key, kind in blobs_named(record).items()}
    held = entry.pack.texts
    texts = {key: held.get(key) or blob(key).data.decode() for key, kind in named.items() if kind == "text"}
    body = msgspec.json.encode(replace(entry.pack, texts=texts), order="deterministic")
    item = Item(
        id=id_of_item(owner, entry.kind, entry.home, body),
        game=entry.pack.header.game,
        kind=entry.kind,
        name=entry.name,
        owner=owner,
        tags=tags,
        home=entry.home,
        counts=entry.counts,
    )
    return NewItem(item, body, [key for key in named if key not in texts])


class Catalogue:
    """It holds the items that pass `seen`. Whoever is not the host changes only those of that `owner`."""

    def __init__(
        self, tables: Tables, seen: Filter = (), owner: str = HOST, *, knows_tags: bool = True
    ) -> None:
        self._tables, self._stored = tables, tables.store.library
        self._seen, self._owner, self._knows_tags = seen, owner, knows_tags
        self._listed_bodies: dict[str, bytes] = {}

    @classmethod
    def of_host(cls, tables: Tables, game: str = "") -> "Catalogue":
        return cls(tables, ((label("game", game),),) if game else ())

    def may_change(self, item: Item) -> bool:
        return self._owner in (HOST, item.owner)

    def item(self, item_id: str) -> Item:
        """One that may not be seen is refused in the words for a missing one."""
        for item in self._stored.items([item_id]):
            if item.passes(self._seen):
                return item
        raise NotFound(msg("library-no-such-item", id=quoted(item_id)))

    def _ids(
        self, chosen: Selection, start: int = 0, limit: int = _MOST_CHOSEN, more: Filter = ()
    ) -> list[str]:
        if chosen.tag and not self._knows_tags:
            raise Forbidden(msg("error-gm-only"))
        kinds = tuple(label("kind", kind) for kind in chosen.kinds)
        tags = [(label("tag", tag),) for tag in tidy_tags(chosen.tag)]
        # The rarest labels first, since a store tries them in this order.
        wanted = (*more, *tags, *filter(None, [kinds]), *self._seen)
        return self._stored.find(wanted, chosen.search, start, limit, by_tags=self._knows_tags)

    def page(self, chosen: Selection, start: int, size: int) -> tuple[list[Item], bool]:
        """So many items, and whether there are more. What their lines of numbers need is read in one go."""
        ids = self._ids(chosen, start, size + 1)
        items = [item for item in self._stored.items(ids[:size]) if item.passes(self._seen)]
        with suppress(StorageError):  # Each is then read by itself, and only a damaged one fails.
            self._listed_bodies = self._stored.bodies([it.id for it in items if it.kind in (*PIECES, *LINES)])
        return items, len(ids) > size

    def counts(self, sort: str) -> dict[str, int]:
        """How many items there are of each `game` or `kind`, or with each `tag`."""
        labels = (
            (each.partition(":"), count) for each, count in self._stored.label_counts(self._seen).items()
        )
        found = {unquote(value): count for (its_sort, _, value), count in labels if its_sort == sort}
        order = [kind for kind in KINDS if kind in found] if sort == "kind" else sorted(found)
        return {value: found[value] for value in order}

    def pack(self, item: Item) -> Pack:
        """Its records, in the game's current version and under the item's name."""
        body = self._listed_bodies.get(item.id) or self._stored.bodies([item.id]).get(item.id)
        if body is None:
            raise NotFound(msg("library-no-such-item", id=item.id))
        pack = pack_from(self._tables.load_game(item.game), body)
        first, *others = pack.records
        if item.home:
            line, *needed = getattr(first, item.home)
            first = replace(first, **{item.home: (replace(line, name=item.name), *needed)})
        elif item.kind != "adventure":
            first = replace(first, **{"title" if item.kind == "scene" else "name": item.name})
        return replace(pack, records=(first, *others))

    def numbers(self, item: Item) -> Words:
        return self.summary(item).numbers

    def summary(self, item: Item) -> Summary:
        if item.kind not in (*PIECES, *LINES):
            counts = [msg(f"library-count-{sort}", count=count) for sort, count in item.counts]
            return Summary(joined(counts, " · "))
        try:
            piece = self.pack(item).records[0]
        except (BadInput, NotFound, StorageError) as error:
            return Summary(error.message)
        assert isinstance(piece, Piece)
        numbers = numbers_of(self._tables.load_game(item.game), piece, item.home)
        return Summary(numbers, None if item.home else piece)

    def portrait(self, item_id: str) -> bytes:
        """In the small size."""
        piece = self.summary(self.item(item_id)).piece
        if not (piece and piece.core_portrait):
            raise no_such_picture()
        return picture_in_size(self._tables.store.blobs, LIBRARY_OWNER, piece.core_portrait, "small")

    def save(self, entries: Iterable[Entry], blob: Callable[[str], Blob], tags: Sequence[str] = ()) -> Saved:
        """All or none. An item is known by what it holds, so the same again adds nothing."""
        made = [new_item(entry, self._owner, blob, tuple(tags)) for entry in entries]
        pictures = dict.fromkeys(picture for new in made for picture in new.pictures)
        added = self._stored.add(made, map(blob, pictures))
        return Saved(self._stored.items(list(dict.fromkeys(new.item.id for new in made))), len(added))

    def save_file(self, reading: ParsedFile, name: str, tags: Tags = ()) -> Saved:
        """An adventure's title is a tag on all that comes with it."""
        entries, title = list(entries_in(reading.game, reading.pack, name)), reading.pack.header.title
        if title and entries[-1].kind == "adventure":
            tags = (*tidy_tags(tags), " ".join(say(title).replace(",", " ").split())[:TAG_LENGTH])
        return self.save(entries, reading.pictures.__getitem__, tidy_tags(tags))

    def _own(self, item_id: str) -> Item:
        if not self.may_change(item := self.item(item_id)):
            raise Forbidden(msg("library-not-yours", name=item.name))
        return item

    def edit(self, item_id: str, name: str | None, tags: Tags | None) -> Item:
        new_tags = None if tags is None else tidy_tags(tags)

        def changed(item: Item) -> Item:
            item = item if name is None else replace(item, name=keep_translations(item.name, name.strip()))
            return item if new_tags is None else replace(item, tags=new_tags)

        self._stored.change([self._own(item_id).id], changed)
        return self.item(item_id)

    def remove(self, item_id: str) -> Item:
        self._stored.remove([(item := self._own(item_id)).id])
        return item

    def remove_all(self, chosen: Selection) -> int:
        ids = self._ids(chosen, more=() if self._owner == HOST else ((label("owner", self._owner),),))
        self._stored.remove(ids)
        return len(ids)

    def open(self, chosen: str | Selection, table: str, *, is_open: bool) -> int:
        """Open gear, abilities and powers to a table's players, or close them. Returns how many."""
        if isinstance(chosen, Selection):
            ids = self._ids(chosen, more=(tuple(label("kind", kind) for kind in LINES),))
        elif (one := self.item(chosen)).kind in LINES:
            ids = [one.id]
        else:
            raise BadInput(msg("library-not-for-players", name=one.name))

        def changed(item: Item) -> Item:
            opened, lent = ({*tables} - {table} for tables in (item.opened, item.lent))
            if is_open:
                opened.add(table)
            # Only the host's word lets a table see an item, or takes that back.
            if is_open if self._owner == HOST else table in item.lent:
                lent.add(table)
            return replace(item, opened=tuple(sorted(opened)), lent=tuple(sorted(lent)))

        self._stored.change(ids, changed)
        return len(ids)
