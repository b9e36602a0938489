"""Talk and loose dice: entries of the log that change nothing, and that undo passes over."""

from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from stolik.core import GM, Forbidden, Id, Refusal, Report, Seat, State, msg
from stolik.core.actions.dice import Chance
from stolik.core.commands.base import Request
from stolik.core.engine import faces_for
from stolik.core.errors import Stale
from stolik.core.history.journal import Entry
from stolik.core.model.reports import Note
from stolik.core.model.seats import EVERYONE
from stolik.core.model.values import PROSE_LIMIT
from stolik.notation import roll_in_chat
from stolik.storage.store import Logged, TableInfo
from stolik.table.roster import player

Said = Annotated[str, Meta(max_length=PROSE_LIMIT, pattern=r"\S")]


class Say(Request):
    """Say something `to` `all` or `gm`; the GM may give a seat's id. The GM's to `gm` is a private note."""

    text: Said
    to: Id = EVERYONE

    def as_sent(self) -> dict[str, Any]:
        """The text is in the entry's note already."""
        return {"type": "say", "to": self.to}


class Roll(Request):
    """Roll a dice expression or a dice-bot command into the log. `to` is as for `say`.

    `3#` or `x3 ` before it repeats it. `S` before it turns `all` into `gm`.
    """

    expression: Said
    to: Id = EVERYONE


class CoreWithdraw(Request):
    """Take a line of chat out of every log: one's own, or for the GM anyone's. `entry` is its `id`.

    Only the GM withdraws a `roll`, and a mark stays in its place. Undo does not reach a withdrawal.
    """

    entry: Id


def chat_entry(request: Say | Roll, info: TableInfo, state: State, seat: Seat, chance: Chance) -> Entry:
    audience = _audience(request.to, info, seat)
    with faces_for(request, state, seat, chance) as faces:
        if isinstance(request, Say):
            reports: tuple[Report, ...] = (Report(title=request.text),)
        else:
            reports, secret = roll_in_chat(request.expression, faces)
            if secret and request.to == EVERYONE:
                request, audience = replace(request, to=GM), _audience(GM, info, seat)
    entry_id = chance.new_id()
    return Entry(
        id=entry_id,
        action=entry_id,
        kind="chat",
        seat=seat.id,
        command=request.as_sent(),
        notes=tuple(Note(report, audience) for report in reports),
    )


def withdrawal(request: CoreWithdraw, line: Logged, seat: Seat, chance: Chance) -> Entry:
    """`line` is the entry that the request names, which the seat may read."""
    said = line.entry
    if said.kind != "chat" or said.takes:
        raise Refusal(msg("error-not-chat"))
    if not may_withdraw(seat, said.seat, rolled=said.command.get("type") == "roll"):
        raise Forbidden(msg("error-withdraw-roll" if said.seat == seat.id else "error-withdraw-others"))
    if line.undone:
        raise Stale(msg("error-withdrawn"))
    entry_id = chance.new_id()
    # Nobody is shown the note. It brings the entry to the logs of those who had the line, and to no others.
    note = Note(Report(title=""), tuple(sorted(said.audiences)))
    return Entry(
        id=entry_id,
        action=entry_id,
        kind="chat",
        seat=seat.id,
        command=request.as_sent(),
        notes=(note,),
        takes=(said.id,),
    )


def may_withdraw(seat: Seat, author: str, rolled: bool) -> bool:
    """A player who could withdraw a roll could roll until they liked it."""
    return seat.is_gm or (seat.id == author and not rolled)


def _audience(to: str, info: TableInfo, seat: Seat) -> tuple[str, ...]:
    if to == EVERYONE:
        return (EVERYONE,)
    if to == GM:
        return (GM,) if seat.is_gm else (GM, seat.id)
    if not seat.is_gm:
        raise Forbidden(msg("error-whisper"))
    return (GM, player(info, to).id)
