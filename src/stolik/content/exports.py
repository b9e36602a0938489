"""Files to download: a table's preparation, one character, and creatures as a spreadsheet."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator
from typing import Literal, NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from stolik.content.contents import pack_of
from stolik.content.packs.fits import can_be_fitted
from stolik.content.packs.pages import is_a_players_page, page_for_a_pack
from stolik.content.packs.writer import pack_text
from stolik.content.packs.zips import write_pack_zip
from stolik.content.spreadsheets.creatures import creature_rows
from stolik.content.spreadsheets.csv_files import write_csv
from stolik.core.actions.dice import Chance
from stolik.core.errors import NotFound
from stolik.core.formats.packs import PARTY, SAMPLE, Pack, built_in_pack, built_in_packs, table_fields
from stolik.core.game import Game
from stolik.core.history.pruning import is_gone
from stolik.core.model.acts import is_arranged, running_order
from stolik.core.model.blobs import Blob, BlobKind, blobs_named, map_blobs
from stolik.core.model.fits import CoreFit, as_written
from stolik.core.model.records import LIBRARY, Actor, Piece, Record, Scene
from stolik.core.model.references import map_references, references
from stolik.core.model.seats import Seat
from stolik.core.model.state import State
from stolik.core.model.values import NAME_LIMIT
from stolik.core.notebook.pages import CorePage
from stolik.core.play import new_state
from stolik.i18n import Text, Words, msg, say

SheetFormat = Literal["csv", "xlsx"]

BlobReader = Callable[[str], Blob]
"""Gives a picture or a long text by its id."""

_MEDIA_TYPES = {
    "toml": "application/toml",
    "zip": "application/zip",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_TEMPLATE_ROWS = 3


class Download(NamedTuple):
    """A file to download. Its `name` is safe on any system, and may have letters of any script.

    It is `data` and then `rest`, which only a pack with pictures has, and which can be read once.
    """

    name: str
    media_type: str
    data: bytes
    rest: Iterable[bytes] = ()

    def chunks(self) -> Iterator[bytes]:
        yield self.data
        yield from self.rest


def _no_blobs(blob_id: str) -> Blob:
    raise NotFound(msg("error-no-such-thing", id=blob_id))


def write_preparation(game: Game, state: State, title: str = "", blobs: BlobReader = _no_blobs) -> Download:
    """The table's scenes, pieces and own decks as a pack. It holds the GM's secrets."""
    return write_pack(preparation_pack(game, state, title), title or game.id, blobs)


def preparation_pack(game: Game, state: State, title: str = "") -> Pack:
    kept = {each.id: each for each in as_written(state).records() if each.packable and not is_gone(each)}
    kept = {key: each for key, each in kept.items() if not is_a_players_page(each)}
    records = [_prepared(game, record, kept) for record in _in_running_order(state, kept)]
    # A foe that has gone, or has joined the party, leaves its fit behind.
    foes = {record.id for record in records if can_be_fitted(record)}
    records = [record for record in records if not isinstance(record, CoreFit) or record.foe in foes]
    records = _without_stock(game, records)
    used = {record.scene for record in records if isinstance(record, (Piece, CorePage))}
    records = [r for r in records if not isinstance(r, Scene) or r.id in used or _is_written(r)]
    opening = next((record.id for record in records if isinstance(record, Scene)), None)
    fight = next(
        (scene.id for scene in state.all(Scene)[::-1] if scene.main_fight and scene.id in used), None
    )
    pack = pack_of(game, records, title=title.strip()[:NAME_LIMIT] or None, opening=opening, main_fight=fight)
    return _with_readable_ids(pack)


def lone_pack(game: Game, piece: Piece, title: Text | None = None) -> Pack:
    """One piece as new, with no ties to any other."""
    return _with_readable_ids(pack_of(game, [_for_a_pack(game, piece)], title=title))


def _is_written(scene: Scene) -> bool:
    return any((scene.title, scene.text, scene.notes, scene.core_backdrop, scene.core_zones))


def write_character(
    game: Game, state: State, seat: Seat, actor_id: str, language: str = "en", blobs: BlobReader = _no_blobs
) -> Download:
    """A pack of one actor that the seat runs, with no more than the seat is shown of it."""
    actor = state.own(Actor, actor_id, seat)
    notes = actor.notes if seat.is_gm or actor.seat == seat.id else ""
    actor = replace(actor, core_zone=UNSET)
    saved = replace(actor, notes=notes, gm_notes="", scene=None, hidden=False, masked=False)
    return write_pack(lone_pack(game, saved, actor.name), say(actor.name, language), blobs)


def write_pack(pack: Pack, title: str, blobs: BlobReader) -> Download:
    """Plain TOML with the long texts in it; or, if the pack names pictures, a zip of that and them."""
    texts, files, taken = dict(pack.texts), dict[str, str](), Counter[str]()
    for record in pack.records:
        for blob_id, kind in blobs_named(record).items():
            if kind == "text" and blob_id not in texts:
                texts[blob_id] = blobs(blob_id).data.decode()
            elif kind == "picture" and blob_id not in files:
                files[blob_id] = f"pictures/{_readable_name(record, taken)}.webp"

    def as_file(kind: BlobKind, blob_id: str) -> str:
        return files.get(blob_id, blob_id)

    records = tuple(map_blobs(record, as_file) for record in pack.records)
    plain = _download(title, "toml", pack_text(replace(pack, records=records, texts=texts)).encode())
    if not files:
        return plain
    chunks = write_pack_zip(plain.name, plain.data, files, blobs)
    return _download(title, "zip", next(chunks))._replace(rest=chunks)


def write_creatures(game: Game, state: State, sheet_format: SheetFormat, language: str = "en") -> Download:
    """All the GM's creatures, hidden and prepared ones too."""
    creatures = [piece.as_new() for piece in as_written(state).all(Piece) if not piece.gone]
    return _spreadsheet(game, creatures, sheet_format, language, msg("file-name-creatures"))


def write_template(game: Game, sheet_format: SheetFormat, language: str = "en") -> Download:
    """A spreadsheet to fill in. Its first rows are examples, from the game's sample."""
    records = built_in_pack(game, SAMPLE).records if SAMPLE in built_in_packs(game) else ()
    pieces = [replace(record, notes="") for record in records if isinstance(record, Piece)]
    examples = {repr(replace(piece, id="", name="", scene=None)): piece for piece in pieces}.values()
    return _spreadsheet(game, examples, sheet_format, language, msg("file-name-template"), _TEMPLATE_ROWS)


def _spreadsheet(
    game: Game,
    pieces: Iterable[Piece],
    sheet_format: SheetFormat,
    language: str,
    title: Words,
    most: int | None = None,
) -> Download:
    table = game.files.creatures
    if table is None:
        raise NotFound(msg("file-no-spreadsheets", game=game.title))
    rows = creature_rows(
        game, table, [piece for piece in pieces if isinstance(piece, table.kind)][:most], language
    )
    if sheet_format == "csv":
        data = write_csv(rows, language)
    else:
        from stolik.content.spreadsheets.xlsx_files import write_xlsx

        data = write_xlsx(rows)
    return _download(f"{game.id} {say(title, language)}", sheet_format, data)


def _download(title: str, extension: str, data: bytes) -> Download:
    return Download(f"{file_stem(title) or 'stolik'}.{extension}", _MEDIA_TYPES[extension], data)


def file_stem(text: str) -> str:
    """The text's letters and digits, joined by hyphens. It may be empty."""
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).lower()))[:40].strip("-")


def _in_running_order(state: State, kept: dict[str, Record]) -> list[Record]:
    """A pack's order is that of its records."""
    runs = running_order(state) if is_arranged(state) else []
    first: list[Record] = [run.act for run in runs if run.act]
    first += [scene for run in runs for scene in run.scenes]
    return list(({record.id: record for record in first} | kept).values())


def _without_stock(game: Game, records: list[Record]) -> list[Record]:
    """Leave out each kind, such as a deck, that is just as every new table has it."""
    stock = [_for_a_pack(game, record) for record in new_state(game, Chance()).records() if record.packable]
    for kind in {type(record) for record in stock}:
        if [r for r in records if type(r) is kind] == [r for r in stock if type(r) is kind]:
            records = [record for record in records if type(record) is not kind]
    return records


def _for_a_pack(game: Game, record: Record) -> Record:
    record = replace(record, **table_fields(game, type(record)))
    if not isinstance(record, Piece):
        return record
    piece = record.as_new()
    return replace(piece, away=False) if isinstance(piece, Actor) and not piece.scene else piece


def _prepared(game: Game, record: Record, kept: Container[str]) -> Record:
    """Unlike a piece that travels alone, it keeps its place and its ties to the others."""
    new = _for_a_pack(game, record)
    if isinstance(new, CorePage):
        return page_for_a_pack(new, kept)
    prefix = f"{record.__struct_config__.tag}."
    ties = [tie.removeprefix(prefix) for tie in game.files.ties if tie.startswith(prefix)]
    if ties and any(path[0] in ties and name in kept for path, name in references(record)):
        new = replace(new, **{field: getattr(record, field) for field in ties})
    if isinstance(new, Actor) and new.playable:
        return replace(new, away=False)
    if isinstance(new, Piece) and new.scene in (None, LIBRARY):
        return replace(new, scene=None if new.scene else PARTY)
    return new


def _with_readable_ids(pack: Pack) -> Pack:
    """Only what is referred to keeps an id, made from its name. References to nothing are dropped."""
    scenes = {"opening": pack.header.opening, "main_fight": pack.header.main_fight}
    named = {*scenes.values(), *(name for record in pack.records for _, name in references(record))}
    ids = {PARTY: PARTY, LIBRARY: LIBRARY}
    taken: Counter[str] = Counter()
    for record in pack.records:
        if record.id in named:
            ids[record.id] = _readable_name(record, taken)
    records = [map_references(record, ids.get) for record in pack.records]
    header = replace(pack.header, **{key: ids.get(scene or "") for key, scene in scenes.items()})
    return replace(pack, header=header, records=tuple(records))


def _readable_name(record: Record, taken: Counter[str]) -> str:
    name = getattr(record, "name", None) or getattr(record, "title", None) or ""
    stem = f"{record.__struct_config__.tag}-{file_stem(say(name))}".strip("-")
    taken[stem] += 1
    return stem if taken[stem] == 1 else f"{stem}_{taken[stem]}"
