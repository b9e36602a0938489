"""The chance to react: the GM's blows, which wait for a Defence."""

from typing import Annotated

from msgspec import Meta

from stolik.core import GmCommand, Id, Refusal, Seat, State, Turn, msg
from stolik.games.vazhno.characters.sheet import Mover
from stolik.games.vazhno.gm_moves.opponents import Opponent, standing_opponent
from stolik.games.vazhno.player_moves.defence import announce_blow, land_blow
from stolik.games.vazhno.records import Doubt, Ids
from stolik.games.vazhno.roll.intent import Blow
from stolik.games.vazhno.roll.open_rolls import threaten
from stolik.games.vazhno.roll.who_rolls import check_able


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
                land_blow(turn, self.blow, mover)
            else:
                threaten(turn, mover, self.blow, opponent, doubt)
