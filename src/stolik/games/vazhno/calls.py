"""The GM calls for a roll: by doubt, by asking, or by a blow that waits for a Defence."""

from typing import Annotated, Literal

from msgspec import Meta

from stolik.core import (
    GmCommand,
    Id,
    Refusal,
    Seat,
    State,
    Turn,
    joined,
    msg,
)
from stolik.games.vazhno.attempts import Call, threaten
from stolik.games.vazhno.characters import Hero, Mover, Opponent
from stolik.games.vazhno.efforts import (
    Blow,
    Intent,
    move_label,
)
from stolik.games.vazhno.reckoning import Doubt, doubt_label
from stolik.games.vazhno.results import announce_blow, land
from stolik.games.vazhno.story import Ids, World, world_of
from stolik.games.vazhno.tokens import check_able

AskedMove = Literal["act", "influence", "talk", "rest"]


def standing_opponent(state: State, opponent_id: str, seat: Seat) -> Opponent:
    opponent = state.target(Opponent, opponent_id, seat)
    if not opponent.tokens:
        raise Refusal(msg("vazhno-error-defeated", name=opponent.name), rule="gm-opponent")
    return opponent


class Strike(GmCommand):
    """Threaten harm or a weakening, from an opponent or from the world. `doubt` is for the Defence."""

    targets: Annotated[Ids, Meta(min_length=1)]
    opponent: Id | None = None
    blow: Blow = "harm"
    doubt: Doubt | None = None
    unavoidable: bool = False

    def check(self, state: State, seat: Seat) -> None:
        movers = [state.target(Mover, target, seat) for target in self.targets]
        for mover in movers:
            check_able(mover)
        if self.opponent is not None:
            opponent = standing_opponent(state, self.opponent, seat)
            if self.unavoidable and any(map(opponent.owes_a_chance, movers)):
                raise Refusal(msg("vazhno-error-opening-blow", name=opponent.name), rule="gm-chance-to-react")

    def run(self, turn: Turn) -> None:
        opponent = turn.state.maybe(Opponent, self.opponent)
        doubt = self.doubt if self.doubt is not None else opponent.doubt if opponent else 0
        if not self.unavoidable:
            turn.amendable("doubt", msg("vazhno-counter-doubt"), doubt, 0, 3)
        for mover in [turn.state.get(Mover, target) for target in dict.fromkeys(self.targets)]:
            if self.unavoidable:
                announce_blow(turn, mover, self.blow, opponent)
                turn.note(msg("vazhno-unavoidable"))
                land(turn, self.blow, mover)
            else:
                threaten(turn, mover, self.blow, opponent, doubt)


class AskRoll(GmCommand):
    """Ask those `actors`, or else every hero who can act, for a roll."""

    actors: Ids = ()
    move: AskedMove = "act"
    doubt: Doubt = 0

    def _asked(self, state: State, seat: Seat) -> list[Mover]:
        named = [state.target(Mover, actor, seat) for actor in dict.fromkeys(self.actors)]
        return named or [hero for hero in state.present(Hero) if hero.can_move]

    def check(self, state: State, seat: Seat) -> None:
        if not (asked := self._asked(state, seat)):
            raise Refusal(msg("error-nobody"))
        for mover in asked:
            check_able(mover)

    def run(self, turn: Turn) -> None:
        asked, move = self._asked(turn.state, turn.seat), move_label(self.move)
        turn.amendable("doubt", msg("vazhno-counter-doubt"), self.doubt, 0, 3)
        turn.note(lambda seat: msg("vazhno-asks", names=joined(m.name_for(seat) for m in asked), move=move))
        for mover in asked:
            turn.open(Call(intent=Intent(actor=mover.id, move=self.move, doubt=self.doubt)))


class CallDoubt(GmCommand):
    """Set the doubt of the next roll, whoever makes it."""

    doubt: Doubt

    def run(self, turn: Turn) -> None:
        world = world_of(turn.state)
        turn.add(world, World.doubt, self.doubt - world.doubt)
        turn.note(msg("vazhno-next-roll", doubt=doubt_label(self.doubt)))
