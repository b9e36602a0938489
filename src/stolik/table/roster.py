"""Who sits at a table, and the requests that change it."""

import unicodedata
from abc import abstractmethod
from functools import cache
from typing import ClassVar

from msgspec.structs import replace

from stolik.core import GM, ONLOOKER, BadInput, Forbidden, Id, Name, NotFound, Refusal, Seat, Words, msg
from stolik.core.commands.base import Request
from stolik.i18n import LANGUAGES, Language, say
from stolik.i18n.invisible import visible
from stolik.i18n.search import searchable
from stolik.storage.store import Knock, SeatInfo, TableInfo
from stolik.table.tokens import NotLetIn, Unauthorized, digest, new_token, same

SEAT_LIMIT = 100
DEVICE_LIMIT = 16
KNOCK_LIMIT = 20

_OTHER_GM_NAMES = ("The GM", "Game Master", "ГМ", "Ведущая", "ゲームマスター")
_LOOKALIKES = str.maketrans("авекмнорстухμ", "abekmhopctyxm")


class NameTaken(Refusal):
    """A seat has this name. Its owner can knock to be let back in."""


class WrongInvitation(Forbidden):
    """The invitation is not this table's, or not any more."""


def active_seats(info: TableInfo) -> list[SeatInfo]:
    return [seat for seat in info.seats if not seat.removed]


def seat_name(info: TableInfo, seat_id: str) -> Words:
    if seat_id == GM:
        return msg("the-gm")
    return next((seat.name for seat in info.seats if seat.id == seat_id), msg("a-player"))


def player(info: TableInfo, seat_id: str) -> SeatInfo:
    for seat in active_seats(info):
        if seat.id == seat_id != GM:
            return seat
    raise NotFound(msg("error-no-such-seat"))


def authenticate(info: TableInfo, token: str) -> Seat:
    key = digest(token)
    for seat in info.seats:
        if not seat.removed and any(same(key, known) for known in seat.keys):
            return Seat(seat.id)
    if same(token, info.screen):
        return ONLOOKER
    if any(same(key, knock.key) for knock in info.knocks):
        raise NotLetIn(msg("error-not-let-in"))
    raise Unauthorized(msg("error-wrong-token"))


def check_invitation(info: TableInfo, invite: str) -> None:
    if not same(invite, info.invite):
        raise WrongInvitation(msg("error-wrong-invitation"))


def _folded(name: str) -> str:
    """Without case, width, spare spaces, and characters that show as nothing."""
    return " ".join(
        unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible(name)).casefold()).split()
    )


def _letters(name: str) -> str:
    """Also without accents and punctuation, and with the Cyrillic letters that look Latin as Latin."""
    return "".join(filter(str.isalnum, searchable(_folded(name)))).translate(_LOOKALIKES)


@cache
def _names_of_the_gm() -> set[str]:
    return {
        *(_letters(say(msg("the-gm"), language)) for language in LANGUAGES),
        *map(_letters, _OTHER_GM_NAMES),
    }


def _check_free(info: TableInfo, name: str, own: SeatInfo | None = None) -> None:
    if _letters(name) in _names_of_the_gm():
        raise BadInput(msg("error-name-of-gm", name=name))
    if _named(info, name) not in (None, own):
        raise NameTaken(msg("error-name-taken", name=name))


def _named(info: TableInfo, name: str) -> SeatInfo | None:
    wanted = _folded(name)
    alike = [seat for seat in active_seats(info) if seat.id != GM and _folded(seat.name) == wanted]
    # A stored table may have two that look alike, and each must be able to knock.
    return min(alike, key=lambda seat: seat.name != name, default=None)


def _changed(info: TableInfo, seat: SeatInfo) -> TableInfo:
    return replace(info, seats=tuple(seat if old.id == seat.id else old for old in info.seats))


def with_seat(info: TableInfo, seat_id: str, name: str, token: str) -> TableInfo:
    _check_free(info, name)
    if len(active_seats(info)) > SEAT_LIMIT:
        raise Refusal(msg("error-too-many-seats", limit=SEAT_LIMIT))
    return replace(info, seats=(*info.seats, SeatInfo(id=seat_id, name=name, keys=(digest(token),))))


def with_device(info: TableInfo, seat: SeatInfo, key: str) -> TableInfo:
    """The seat's first token lasts for good; of the others, the latest do."""
    return _changed(info, replace(seat, keys=(*seat.keys[:1], *(*seat.keys[1:], key)[1 - DEVICE_LIMIT :])))


def with_knock(info: TableInfo, knock_id: str, name: str, token: str) -> TableInfo:
    """A seat has one knock at a time, so that the GM's tap cannot let in an earlier, stray one."""
    seat = _named(info, name)
    if seat is None:
        raise NotFound(msg("error-no-such-seat"))
    others = [knock for knock in info.knocks if knock.seat != seat.id]
    knock = Knock(id=knock_id, seat=seat.id, key=digest(token))
    return replace(info, knocks=(*others, knock)[-KNOCK_LIMIT:])


class RosterRequest(Request):
    """A request that changes who sits at the table, and not the game. Undo does not reach it."""

    gm_only: ClassVar[bool] = True

    @abstractmethod
    def change(self, info: TableInfo, sender: Seat) -> TableInfo: ...


class RenameSeat(RosterRequest):
    """Rename a player. The GM renames any, and a player themselves."""

    gm_only: ClassVar[bool] = False

    seat: Id
    name: Name

    def change(self, info: TableInfo, sender: Seat) -> TableInfo:
        if not sender.speaks_for(self.seat):
            raise Forbidden(msg("error-gm-only"))
        seat = player(info, self.seat)
        _check_free(info, self.name, seat)
        return _changed(info, replace(seat, name=self.name))


class RemoveSeat(RosterRequest):
    """Remove a player. Their tokens and streams end at once, and their characters sit out.

    Whoever holds the invitation can take a new seat, so `new_invite` does what `new-invite` does as well.
    """

    seat: Id
    new_invite: bool = False

    def change(self, info: TableInfo, sender: Seat) -> TableInfo:
        info = _changed(info, replace(player(info, self.seat), keys=(), removed=True))
        if self.new_invite:
            return NewInvite().change(info, sender)
        return replace(info, knocks=tuple(knock for knock in info.knocks if knock.seat != self.seat))


class NewInvite(RosterRequest):
    """Replace the invitation, and the shared screen's link, which shows it. The old ones stop working."""

    def change(self, info: TableInfo, sender: Seat) -> TableInfo:
        return replace(info, invite=new_token(), screen=new_token(), knocks=())


class LetIn(RosterRequest):
    """Let a device that knocked into its old seat, or turn it away."""

    knock: Id
    allow: bool = True

    def change(self, info: TableInfo, sender: Seat) -> TableInfo:
        knock = next((knock for knock in info.knocks if knock.id == self.knock), None)
        if knock is None:
            raise Refusal(msg("error-answered"))
        info = replace(info, knocks=tuple(other for other in info.knocks if other != knock))
        return with_device(info, player(info, knock.seat), knock.key) if self.allow else info


class SetLanguage(RosterRequest):
    """Set the sender's own language. With `null` it follows the browser."""

    gm_only: ClassVar[bool] = False

    language: Language | None

    def change(self, info: TableInfo, sender: Seat) -> TableInfo:
        for seat in info.seats:
            if seat.id == sender.id:
                return _changed(info, replace(seat, language=self.language))
        raise BadInput(msg("error-no-such-seat"))


ROSTER_REQUESTS = (RenameSeat, RemoveSeat, NewInvite, LetIn, SetLanguage)
