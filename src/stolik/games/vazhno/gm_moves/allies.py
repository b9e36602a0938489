"""Allies and extras."""

from typing import Annotated, Self

from msgspec import Meta

from stolik.core import GM, PLAYERS, Bounds, GmCommand, Id, Seat, State, Text, Turn, msg, note_about, replace
from stolik.games.vazhno.characters.lines import Line
from stolik.games.vazhno.characters.sheet import MOVER_BOUNDS, TOKEN_LIMIT, Mover, pool_of
from stolik.games.vazhno.gm_moves.new_pieces import AddsCharacter

_ALLY_BOUNDS = MOVER_BOUNDS | {"extra_pool": (-TOKEN_LIMIT, TOKEN_LIMIT)}


class Ally(Mover):
    """A friend for whom any player rolls, or with no lines an extra. `extra_pool` is added to its words."""

    seat: Id | None = PLAYERS
    extra_pool: Annotated[int, Meta(ge=-TOKEN_LIMIT, le=TOKEN_LIMIT)] = 0

    def bounds(self) -> Bounds:
        return _ALLY_BOUNDS

    @property
    def pool(self) -> int:
        return pool_of(self.lines, self.extra_pool) if self.lines else 0

    @property
    def is_extra(self) -> bool:
        return not self.lines

    @property
    def has_a_voice(self) -> bool:
        return not self.is_extra

    @property
    def chooser(self) -> str:
        return GM if self.hidden else self.id

    def run_by(self, seat: Seat) -> bool:
        return seat.is_gm or (not self.hidden and super().run_by(seat))

    def as_new(self) -> Self:
        return replace(super().as_new(), seat=PLAYERS)

    def completed(self) -> Self:
        """With a full pool, unless its tokens were given."""
        return replace(self, tokens=self.tokens or self.pool)


def new_ally(name: Text) -> Ally:
    """An ally whose name is also its one line."""
    return Ally(name=name, lines=(Line(words=(name,)),)).completed()


class AddAlly(AddsCharacter):
    """Add an ally, or with no lines an extra."""

    def run(self, turn: Turn) -> None:
        self.place(turn, Ally(name=self.name, lines=self.written(), tokens=self.tokens).completed())


class Accompany(GmCommand):
    """An ally goes `along` with the party from scene to scene, or stays in this one."""

    ally: Id
    along: bool = True

    def check(self, state: State, seat: Seat) -> None:
        state.target(Ally, self.ally, seat)

    def run(self, turn: Turn) -> None:
        ally = turn.state.get(Ally, self.ally)
        ally = turn.set(ally, Ally.scene, None if self.along else turn.state.scene.id)
        note_about(turn, ally, msg("vazhno-comes-along") if self.along else msg("vazhno-stays-here"))
