"""Seats, which say who is asking, and the names of audiences."""

from typing import Final

from stolik.structs import Frozen

GM: Final = "gm"
PLAYERS: Final = "players"
"""As an audience, all but the GM. As an owner or a chooser, any player."""

EVERYONE: Final = "all"
_ONLOOKER: Final = "onlooker"


class Seat(Frozen):
    id: str

    @property
    def is_gm(self) -> bool:
        return self.id == GM

    @property
    def is_player(self) -> bool:
        return self.id not in (GM, _ONLOOKER)

    @property
    def audiences(self) -> tuple[str, ...]:
        """The audiences that this seat is part of."""
        return (EVERYONE, GM) if self.id == GM else (EVERYONE, PLAYERS, self.id)

    def hears(self, audience: tuple[str, ...]) -> bool:
        return EVERYONE in audience or self.id in audience or (PLAYERS in audience and self.id != GM)

    def speaks_for(self, owner: str | None) -> bool:
        return self.id in (GM, owner) or (owner == PLAYERS and self.id != _ONLOOKER)


GM_SEAT: Final = Seat(GM)
ONLOOKER: Final = Seat(_ONLOOKER)
"""Knows what every player knows, and may do nothing: the shared screen, and the public log."""
