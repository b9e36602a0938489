"""What was put into a roll, which comes back if the roll is cancelled before it has any result."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Self

from stolik.core import Data, Id, OpenRoll, State, Term, Turn, Words, give_back, replace
from stolik.games.torg.arms.ammunition import Fired
from stolik.games.torg.cards import destiny_deck
from stolik.games.torg.cards.destiny_deck import Played
from stolik.games.torg.characters.character import Character
from stolik.games.torg.records import EFFECTS, Destiny, Effect, clock_of, options_of


class Stake(Data, omit_defaults=True):
    """What was spent on a roll: the actor's Possibilities and rounds, and anybody's cards."""

    actor: Id
    possibilities: int = 0
    cards: tuple[Played, ...] = ()
    fired: tuple[Fired, ...] = ()

    def give_back(self, turn: Turn) -> None:
        give_back(turn, turn.state.get(Character, self.actor), Character.possibilities, self.possibilities)
        for played in self.cards:
            destiny_deck.unplay(turn, played)
        for fired in self.fired:
            fired.give_back(turn, turn.state.get(Character, self.actor))


class FollowUp(OpenRoll):
    """A question that a roll or a card led to. All of those share one `stake`, until one is settled."""

    stake: Stake | None = None

    def without_stake(self, turn: Turn) -> Self:
        if self.stake is None:
            return self
        for roll in self._sharers(turn.state):
            turn.set(roll, FollowUp.stake, None)
        return replace(self, stake=None)

    def on_cancelled(self, turn: Turn) -> None:
        # While another is open, the stake may yet buy something.
        if self.stake and all(roll.id == self.id for roll in self._sharers(turn.state)):
            self.stake.give_back(turn)

    def _sharers(self, state: State) -> list["FollowUp"]:
        return [
            roll for roll in state.all(FollowUp) if (roll.action, roll.stake) == (self.action, self.stake)
        ]


def cards_answered(state: State, roll: OpenRoll, named: Iterable[Term] = ()) -> Iterator[Played]:
    """The cards on a roll that was saved with no account of them. Its answers name only their effects."""
    titles = [term.label for term in named]
    for who, key in roll.answers:
        verb, _, which = key.partition(":")
        for effect in EFFECTS if verb == "card" else ():
            if effect == which.partition(":")[0] and effect != "glory":
                yield likeliest_card(state, who, effect, titles)


def likeliest_card(state: State, hero: str, effect: Effect, titles: Sequence[Words] = ()) -> Played:
    designs = [] if options_of(state).real_cards else [c for c in state.all(Destiny) if c.effect == effect]
    card = max(designs, key=lambda card: (card.title in titles, card.discarded > 0), default=None)
    return Played(hero=hero, effect=effect, card=card.id if card else None, pooled=clock_of(state).round > 0)
