"""The GM asks for a roll, or calls doubt for the next one."""

from typing import Literal

from stolik.core import GmCommand, Refusal, Seat, State, Turn, joined, msg
from stolik.games.vazhno.characters.sheet import Hero, Mover
from stolik.games.vazhno.records import Doubt, Ids, World, world_of
from stolik.games.vazhno.roll.intent import Intent, move_label
from stolik.games.vazhno.roll.level import doubt_label
from stolik.games.vazhno.roll.open_rolls import Call
from stolik.games.vazhno.roll.who_rolls import check_able


class AskRoll(GmCommand):
    """Ask those `actors`, or else every hero who can act, for a roll."""

    actors: Ids = ()
    move: Literal["act", "influence", "talk", "rest"] = "act"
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
