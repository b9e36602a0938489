"""Whole campaigns, and files of content, brought to a table."""

from pathlib import Path
from tempfile import gettempdir
from typing import IO, Any, BinaryIO

from stolik.content import ParsedFile, read_character, read_file
from stolik.content.limits import ANY_FILE_LIMITS, CHARACTER_LIMITS, FileLimits
from stolik.core import (
    LIBRARY,
    Actor,
    Command,
    Piece,
    Scene,
    State,
    Turn,
    Words,
    add_pack,
    msg,
    note_on,
    replace,
)
from stolik.core.commands.pieces import hand_over
from stolik.core.commands.placing import check_place, note_arrival, told_apart
from stolik.core.formats.codec import decode_state
from stolik.core.formats.packs import Pack
from stolik.storage.export import read_export
from stolik.storage.files import writing_in
from stolik.table.library.importing import with_own_items
from stolik.table.service import Opened, Tables
from stolik.table.snapshot import Seated


def import_table(tables: Tables, file: BinaryIO, encoding: str = "") -> Opened:
    """Always a new table, with new tokens. Players come back to their seats by knocking."""
    campaign = read_export(file, tables.load_game, encoding)
    state = decode_state(campaign.game, campaign.state)
    with with_own_items(tables, campaign, table := tables.new_id()):
        return tables.create_from(
            campaign.game, campaign.name, state, campaign.seats[1:], campaign.entries, campaign.blobs, table
        )


def size_limit_for(seated: Seated) -> FileLimits:
    """How large a file the seat may bring."""
    return ANY_FILE_LIMITS if seated.seat.is_gm else CHARACTER_LIMITS


def read_for(seated: Seated, data: bytes | IO[bytes], name: str, encoding: str = "") -> ParsedFile:
    """The GM may bring any file, and a player one character."""
    if not seated.seat.is_player:
        seated.require_gm()
    with writing_in(Path(gettempdir())):
        reading = (read_file if seated.seat.is_gm else read_character)(data, name, seated.game, encoding)
    seated.blobs.check_room(reading.pictures.lengths)
    return reading


def where_it_goes(seated: Seated, reading: ParsedFile) -> list[Words]:
    """Where to find a file's records once they are added."""
    records = reading.pack.records
    if not seated.seat.is_gm:
        return [msg("actor-back", name=reading.name_of(records[0]))]
    heroes = sum(isinstance(record, Actor) and record.playable for record in records)
    loose = (each for each in records if isinstance(each, Piece) and each.scene in (None, LIBRARY))
    counts = {
        "library": sum(not (isinstance(piece, Actor) and piece.playable) for piece in loose),
        "scenes": sum(isinstance(record, Scene) for record in records),
        "heroes": heroes,
    }
    return [msg(f"file-added-{place}", count=count) for place, count in counts.items() if count]


class AddFile(Command):
    """Built by the server from a file that has passed every check. No seat can send it."""

    pack: Pack
    title: Words
    scene: str | None = None

    def as_sent(self) -> dict[str, Any]:
        """The records are in the journal already, as effects."""
        return {"type": "add-file"}

    def _placed(self, state: State) -> Pack:
        """With each foe that has no scene put in this one."""
        check_place(state, self.scene)
        records = list(self.pack.records)
        for place, foe in enumerate(records):
            if isinstance(foe, Actor) and not foe.playable and foe.scene is None:
                records[place] = told_apart(state, replace(foe, scene=self.scene))
        return replace(self.pack, records=tuple(records))

    def run(self, turn: Turn) -> None:
        known = {actor.id for actor in turn.state.all(Actor)}
        if turn.seat.is_gm:
            # First, since the first note is the action's title.
            turn.note(msg("piece-prepared", name=self.title), to=())
            add_pack(turn, self._placed(turn.state) if self.scene else self.pack)
            for foe in turn.state.here(Actor) if self.scene else ():
                if foe.id not in known and foe.scene == self.scene:
                    note_arrival(turn, foe)
            return
        add_pack(turn, self.pack)
        for hero in turn.state.all(Actor):
            if hero.id not in known:
                hand_over(turn, hero, turn.seat.id)
                note_on(turn, hero, msg("actor-back", name=hero.name))
