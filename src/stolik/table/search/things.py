"""A table's pages, scenes and pieces as documents of the search index."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from stolik.core import GM, LIBRARY, PLAYERS, Actor, Game, Piece, Record, Scene, Seat, State
from stolik.core.actions.effects import Put
from stolik.core.history.journal import Entry
from stolik.core.model.seats import EVERYONE
from stolik.core.notebook.pages import CorePage
from stolik.i18n import say
from stolik.storage.schema import BATCH
from stolik.storage.search import Document, Section, Update
from stolik.table.snapshot import Snapshot

PAGE = "page"

_KINDS = (CorePage, Scene, Piece)
_PARTY = ""


def audiences_of(state: State, seat: Seat) -> tuple[str, ...]:
    """What a player knows goes with the open scene, so a change of scene changes no document."""
    if seat.is_gm:
        return seat.audiences
    whom = (seat.id, PLAYERS) if seat.is_player else ()
    places = (_at(place, who) for place in (_PARTY, state.scene.id) for who in whom)
    return (*seat.audiences, _at(state.scene.id, EVERYONE), *places)


def _at(place: str, who: str) -> str:
    return EVERYONE if (place, who) == (_PARTY, EVERYONE) else f"{who} in {place}"


def put_all(update: Update, snapshot: Snapshot, language: str) -> None:
    update.put(_documents(snapshot, snapshot.state.records(), language))


def put_changed(update: Update, snapshot: Snapshot, entries: Iterable[Entry], language: str) -> None:
    """What is made anew goes last, so the order of hits does not hang on when anybody searched."""
    changed: dict[str, bool] = {}
    for effect in (effect for entry in entries for effect in entry.effects):
        if type(effect) is Put and effect.before is None:
            changed.pop(effect.record, None)
            changed[effect.record] = True
        else:
            changed.setdefault(effect.record, False)
    records = {key: snapshot.state.maybe(Record, key) for key in changed}
    update.remove(update.get([key for key, is_new in changed.items() if is_new or not records[key]]))
    update.put(_documents(snapshot, [record for record in records.values() if record], language))


def _documents(snapshot: Snapshot, records: Sequence[Record], language: str) -> Iterator[Document]:
    records = [record for record in records if isinstance(record, _KINDS)]
    for start in range(0, len(records), BATCH):
        some = records[start : start + BATCH]
        pages = [record for record in some if isinstance(record, CorePage)]
        ids = {text for page in pages for text in (page.text, page.gm_text) if text}
        texts = snapshot.store.blobs.texts(snapshot.info.id, ids)
        for record in some:
            if isinstance(record, CorePage):
                yield _page(record, texts)
            elif isinstance(record, Scene):
                yield _document(record, () if record.gone else _of_scene(record, language))
            elif isinstance(record, Piece):
                yield _document(record, () if record.gone else _of_piece(snapshot.game, record, language))


def _document(record: Record, sections: Iterable[Section], labels: tuple[str, ...] = ()) -> Document:
    return Document(record.id, tuple([each for each in sections if each.title or each.text]), labels)


def _page(page: CorePage, texts: Mapping[str, str]) -> Document:
    text = "\n".join(filter(None, (texts.get(page.text), " ".join(page.tags))))
    sections = (
        Section(page.title, text, (EVERYONE,) if EVERYONE in page.audience else page.audience),
        Section(text=texts.get(page.gm_text, ""), to=(GM,)),
    )
    return _document(page, sections, (PAGE,))


def _of_scene(scene: Scene, language: str) -> Iterator[Section]:
    yield Section(say(scene.title or "", language), say(scene.text, language), (GM, _at(scene.id, EVERYONE)))
    yield Section(text=say(scene.notes, language), to=(GM,))


def _of_piece(game: Game, piece: Piece, language: str) -> Iterator[Section]:
    place, describe = piece.scene or _PARTY, game.chronicle.description
    seat = piece.seat if isinstance(piece, Actor) and place != LIBRARY else None
    runners = (_at(place, seat),) if seat and piece.run_by(Seat(seat)) else ()
    knowers = runners if piece.hidden or place == LIBRARY else (_at(place, EVERYONE),)
    yield Section(
        say(piece.name, language), say(describe(piece), language) if describe else "", (GM, *knowers)
    )
    yield Section(text=say(piece.notes, language), to=(GM,) if seat == PLAYERS else (GM, *runners))
    yield Section(text=say(piece.gm_notes, language), to=(GM,))
