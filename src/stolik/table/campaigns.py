"""Whole campaigns, and files of content, brought to a table."""

from typing import Any, BinaryIO

from stolik.content import Reading, read_character, read_file
from stolik.core import Actor, Command, Turn, Words, add_pack, msg, note_on
from stolik.core.codec import decode_state
from stolik.core.packs import Pack
from stolik.core.piece_commands import hand_over
from stolik.storage.export import read_export
from stolik.table.service import Opened, Tables
from stolik.table.snapshot import Seated


def import_table(tables: Tables, file: BinaryIO) -> Opened:
    """Always a new table, with new tokens. Players come back to their seats by knocking."""
    campaign = read_export(file, tables.load_game)
    state = decode_state(campaign.game, campaign.state)
    return tables.adopt(campaign.game, campaign.name, state, campaign.seats[1:], campaign.entries)


def read_for(seated: Seated, data: bytes, name: str) -> Reading:
    """The GM may bring any file, and a player one character."""
    if not seated.seat.is_player:
        seated.require_gm()
    return (read_file if seated.seat.is_gm else read_character)(data, name, seated.game)


class AddFile(Command):
    """Built by the server from a file that has passed every check. No seat can send it."""

    pack: Pack
    title: Words

    def as_sent(self) -> dict[str, Any]:
        """The records are in the journal already, as effects."""
        return {"type": "add-file"}

    def run(self, turn: Turn) -> None:
        known = {actor.id for actor in turn.state.all(Actor)}
        if turn.seat.is_gm:
            # First, since the first note is the action's title.
            turn.note(msg("piece-prepared", name=self.title), to=())
            add_pack(turn, self.pack)
            return
        add_pack(turn, self.pack)
        for hero in turn.state.all(Actor):
            if hero.id not in known:
                hand_over(turn, hero, turn.seat.id)
                note_on(turn, hero, msg("actor-back", name=hero.name))
