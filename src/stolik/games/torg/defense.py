"""Active defense."""

from collections.abc import Iterator
from typing import ClassVar

from stolik.core import (
    Command,
    Forecast,
    Id,
    Option,
    Outcome,
    Refusal,
    Seat,
    State,
    Term,
    Turn,
    Words,
    Working,
    msg,
)
from stolik.games.torg import decks, steps
from stolik.games.torg.characters import Character, Hero, tell_numbers
from stolik.games.torg.forecasts import PARRY_OUTCOMES, Parry, Reading
from stolik.games.torg.parts import Basis, Part
from stolik.games.torg.records import clock_of, options_of
from stolik.games.torg.trial import Trial
from stolik.games.torg.turns import (
    acting_side,
    action_unspent,
    end_turn,
    fatigue_of,
    shock_price,
    spend_action,
    standing,
)
from stolik.games.torg.workings import bonus_term, named

_BARE_BONUS = Part(
    basis=Basis(label=msg("torg-rule-active-defense"), attribute="dexterity", terms=()), value=0
)


class Defense(Trial):
    """`needs` is the bonus that makes the attack that it answers miss, if all may know that."""

    slugs: ClassVar[tuple[str, ...]] = ("active-defense",)
    can_mishap: ClassVar[bool] = False

    needs: int | None = None

    @classmethod
    def of(cls, state: State, defender: str, needs: int | None = None) -> "Defense":
        return cls(actor=defender, parts=(_BARE_BONUS,), turn_of=clock_of(state).round, needs=needs)

    @property
    def guard(self) -> int:
        return steps.guard_of(self.die, self.card_bonus)

    def result(self, state: State) -> int | str:
        return self.guard if self.needs is None else Parry(needs=self.needs)(self.die, self.card_bonus)

    def falls_short(self, state: State) -> bool:
        return self.result(state) == "hits"

    def reading(self, state: State, seat: Seat, fresh: bool) -> tuple[Reading, int, tuple[Outcome, ...]]:
        if self.needs is None:
            return steps.guard_of, self.card_bonus, ()
        return Parry(needs=self.needs), self.card_bonus, PARRY_OUTCOMES

    def title(self, state: State, seat: Seat) -> Words:
        return msg("torg-defends", name=state.get(Character, self.actor).name_for(seat))

    def working(self, state: State, part: Part, seat: Seat) -> Working:
        guard = self.guard
        lift: tuple[Term, ...] = named(
            (msg("torg-minimum-one"), guard - steps.bonus(self.die) - self.card_bonus)
        )
        return Working(
            title=msg("torg-counter-guard"),
            terms=(bonus_term(self.die), *self.plus, *lift),
            total=guard,
            outcome=next((each for each in PARRY_OUTCOMES if each.key == self.result(state)), None),
        )

    def conclude(self, turn: Turn, option: Option) -> None:
        defender, clock = turn.state.get(Character, self.actor), clock_of(turn.state)
        if self.turn_of != clock.round:
            return
        turn.add(defender, Character.guard, self.guard - defender.guard)
        tell_numbers(turn, defender, "torg-guards", guard=turn.fresh(defender).guard)
        if isinstance(defender, Hero) and clock.card.approves("defend"):
            if options_of(turn.state).approved_draw == "on-attempt":
                decks.earn_card(turn, defender)
            else:
                turn.set(defender, Hero.guard_earns_card, True)
        if defender.side != clock.card.first and acting_side(turn.state) == clock.card.first:
            turn.set(defender, Character.defended_early, spend_action(turn, defender))
        else:
            end_turn(turn, defender, self.turn_of)


def can_defend(state: State, character: Character) -> bool:
    clock = clock_of(state)
    return clock.round > 0 and not character.guard and action_unspent(state, character, clock)


def attack_missed(turn: Turn, target: Character) -> None:
    if isinstance(target, Hero) and target.guard_earns_card:
        turn.set(target, Hero.guard_earns_card, False)
        decks.earn_card(turn, target)


class Defend(Command):
    """Spend this round's action on an active defense. It need not wait for one's side."""

    repeatable: ClassVar[bool] = True

    actor: Id

    def check(self, state: State, seat: Seat) -> None:
        if not can_defend(state, standing(state, self.actor, seat)):
            raise Refusal(msg("torg-cannot-defend"), rule="active-defense")

    def price_tag(self, state: State, seat: Seat) -> Iterator[Term]:
        yield shock_price(fatigue_of(state, state.get(Character, self.actor)))

    def run(self, turn: Turn) -> None:
        defense = Defense.of(turn.state, self.actor)
        turn.note(lambda seat: defense.title(turn.state, seat))
        defense.begin(turn)

    def forecast(self, state: State, seat: Seat) -> Forecast:
        return Defense.of(state, self.actor).prospect(state, seat)
