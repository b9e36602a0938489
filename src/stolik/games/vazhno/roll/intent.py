"""What a roll is for: who makes which move at whom, and whether a token has strengthened it."""

from typing import Literal

from stolik.core import Data, Id, Message, Piece, Seat, State, Words, joined, msg
from stolik.games.vazhno.characters.sheet import Mover
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.records import Doubt, Ids, World, world_of

MoveName = Literal["act", "attack", "defend", "help", "influence", "talk", "boost", "weaken", "rest"]
Blow = Literal["harm", "weaken"]


def move_label(move: MoveName) -> Message:
    return msg(f"vazhno-move-{move}")


class Intent(Data, omit_defaults=True):
    """Who does what to whom. `doubt` was called for this very roll; `blow` is what a Defence holds off.

    A total defence holds off the defender's own `blows` instead, and `covers` the calls of blows at others.
    """

    actor: Id
    move: MoveName
    targets: Ids = ()
    amplified: bool = False
    doubt: Doubt = 0
    blow: Blow = "harm"
    blows: tuple[Blow, ...] | None = None
    covers: tuple[Id, ...] = ()

    @property
    def blows_at_stake(self) -> tuple[Blow, ...]:
        """What lands on the defender if a Defence fails."""
        return (self.blow,) if self.blows is None else self.blows

    @property
    def is_wide(self) -> bool:
        """Whether it does what only a token allows: several targets, or more than one blow of one's own."""
        if self.move != "defend":
            return len(self.targets) > 1
        # A total defence that was saved without its blows took them all as one.
        return self.amplified and (self.blows is None or len(self.blows) > 1 or bool(self.covers))

    @property
    def harm(self) -> int:
        """What an attack does to each target."""
        return 2 if self.amplified and not self.is_wide else 1

    @property
    def buys_greater_effect(self) -> bool:
        return self.amplified and not self.is_wide and self.move != "attack"

    def title(self, state: State, seat: Seat) -> Words:
        what: Words = move_label(self.move)
        if self.targets:
            names = joined(state.get(Piece, target).name_for(seat) for target in self.targets)
            what = msg("vazhno-move-on", move=what, targets=names)
        return msg("about", name=state.get(Mover, self.actor).name_for(seat), what=what)

    def opponents(self, state: State) -> list[Opponent]:
        opponents = []
        for target in self.targets:
            if found := state.maybe(Opponent, target):
                opponents.append(found)
        return opponents

    def called_doubt(self, state: State) -> int:
        return self.doubt_among(world_of(state), self.opponents(state))

    def doubt_among(self, world: World, opponents: list[Opponent]) -> int:
        """The most that was called: for this roll, for the next one, or on any opponent that it is at."""
        doubt = self.doubt if self.doubt > world.doubt else world.doubt
        for foe in opponents:
            if foe.doubt > doubt:
                doubt = foe.doubt
        return doubt
