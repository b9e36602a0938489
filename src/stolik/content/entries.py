"""What the library keeps: pieces, lines of sheets, scenes and adventures, each as a pack of its own."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, Final, Literal, NamedTuple, get_args

import msgspec
from msgspec.structs import replace

from stolik.content.contents import pack_of
from stolik.content.exports import lone_pack, preparation_pack
from stolik.core.abilities.carrying import carried
from stolik.core.abilities.copying import lines_of
from stolik.core.abilities.index import line_name
from stolik.core.abilities.sentences import as_played, sentence
from stolik.core.errors import Refusal
from stolik.core.formats.codec import to_record
from stolik.core.formats.decoding import convert
from stolik.core.formats.migrations import migrate_record, migrating, version_of
from stolik.core.formats.packs import PARTY, Header, Pack
from stolik.core.game import Game
from stolik.core.model.acts import CoreAct
from stolik.core.model.groups import stem_of
from stolik.core.model.records import LIBRARY, Actor, Piece, Record, Scene
from stolik.core.model.references import references
from stolik.core.model.state import State
from stolik.core.notebook.pages import CorePage
from stolik.i18n import Message, Text, Words, joined, msg, translated

Kind = Literal["foe", "character", "gear", "ability", "power", "scene", "adventure", "other"]
KINDS: Final[tuple[Kind, ...]] = get_args(Kind)
PIECES: Final = ("foe", "character", "other")
LINES: Final = ("gear", "ability", "power")

_COUNTED = {"acts": CoreAct, "scenes": Scene, "foes": Actor, "pages": CorePage}


class Entry(NamedTuple):
    """A thing for the library. A line of a sheet is the first in the `home` of its pack's one piece."""

    kind: Kind
    name: Text
    pack: Pack
    home: str = ""

    @property
    def counts(self) -> tuple[tuple[str, int], ...]:
        records = () if self.kind in (*PIECES, *LINES) else self.pack.records
        found = Counter(
            sort
            for sort, kind in _COUNTED.items()
            for r in records
            if isinstance(r, kind) and not _is_hero(r)
        )
        return tuple(each for each in found.items() if each != ("scenes", 1) or self.kind != "scene")


def _is_hero(record: Record) -> bool:
    return isinstance(record, Actor) and record.playable


def _text(name: Words) -> Text:
    return translated(name) if isinstance(name, Message) else name


def piece_entry(game: Game, piece: Piece) -> Entry:
    """One of a numbered group in a scene stands for them all."""
    numbered = piece.scene not in (None, LIBRARY, PARTY) and isinstance(piece, Actor) and not piece.playable
    name = stem_of(piece.name) if numbered else piece.name
    alone = replace(piece, name=name, scene=None, hidden=False, core_zone=msgspec.UNSET)
    kind: Kind = "character" if _is_hero(piece) else "foe" if isinstance(piece, Actor) else "other"
    return Entry(kind, name, lone_pack(game, alone))


def line_entry(game: Game, piece: Piece, home: str, line: Any) -> Entry:
    """It is kept on a blank sheet, which the game's migrations know how to bring up to date."""
    assert game.vocabulary is not None
    name, files = _text(line_name(line)), game.files
    needed: dict[str, Any] = {
        field.name: getattr(piece, field.name) for field in msgspec.structs.fields(piece) if field.required
    }
    needed["name"] = name
    sheet = carried(game.vocabulary, files.handed_on, piece, home, line, type(piece)(**needed))
    kind: Kind = "power" if files.is_power(line) else "gear" if home in files.gear else "ability"
    return Entry(kind, name, pack_of(game, [sheet]), home)


def scene_entry(game: Game, state: State, scene: Scene) -> Entry:
    """With its pieces, and all else that belongs to it or to them, such as handouts."""
    own: list[Record] = [scene, *(each for each in state.placed(Piece, scene.id) if not _is_hero(each))]
    ids = {record.id for record in own}
    others = (r for r in state.records() if r.packable and not isinstance(r, Scene | Piece | CoreAct))
    own += [r for r in others if any(name in ids and len(path) == 1 for path, name in references(r))]
    titled = replace(scene, title=_text(scene.label))
    return Entry("scene", _text(scene.label), preparation_pack(game, State([titled, *own[1:]])))


def preparation_entry(game: Game, state: State, title: str) -> Entry:
    pack = preparation_pack(game, state, title)
    if not pack.records:
        raise Refusal(msg("library-nothing-prepared"))
    return Entry("adventure", title, pack)


def entries_in(game: Game, pack: Pack, name: str) -> Iterator[Entry]:
    """Each foe and character, and the characters' lines. If that is not all of the pack, the whole too."""
    whole = False
    for record in pack.records:
        tied = any(path[0] not in ("scene", "seat") for path, _ in references(record))
        whole = whole or tied or not isinstance(record, Piece)
        if isinstance(record, Actor) or (isinstance(record, Piece) and not tied and not record.scene):
            yield piece_entry(game, record)
        if game.vocabulary and isinstance(record, Actor) and record.playable:
            yield from (line_entry(game, record, *each) for each in lines_of(game.vocabulary, record))
        elif isinstance(record, Piece) and not isinstance(record, Actor) and record.scene:
            whole = True
    if whole:
        yield Entry("adventure", pack.header.title or name or translated(msg("library-kind-adventure")), pack)


def pack_from(game: Game, body: bytes) -> Pack:
    """A stored pack, in the game's current version."""
    plain = msgspec.json.decode(body)
    header = convert(plain["header"], Header)
    with migrating(game, header.game_version):
        records = [to_record(game, migrate_record(game, header.game_version, r)) for r in plain["records"]]
    header = replace(header, game_version=version_of(game))
    return Pack(header=header, records=tuple(records), texts=plain.get("texts", {}))


def numbers_of(game: Game, piece: Piece, home: str = "") -> Words:
    """The line that the library lists for a piece, or for the first line in its `home`."""
    thing, numbers = getattr(piece, home)[0] if home else piece, game.files.numbers
    said = list(numbers(thing)) if numbers else []
    if home and (words := game.vocabulary):
        rules = (*as_played(words._home[home], thing), *(words._home[home].implied or _none)(thing))
        said += [sentence(words, rule, piece) for rule in rules[:2]] or filter(
            None, [getattr(thing, "text", "")]
        )
    elif not said:
        said = [joined((game.counter_label(key), str(getattr(piece, key))), " ") for key in piece.bounds()]
    return joined(said, " · ")


def _none(line: Any) -> tuple[()]:
    return ()
