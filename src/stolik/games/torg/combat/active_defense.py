"""Active defense."""

from collections.abc import Iterator
from typing import ClassVar, Final

from stolik.core import Data, Message, Option, Outcome, Refusal, Seat, State, Term, Turn, Working, msg
from stolik.games.torg.cards.approved_actions import earn_card
from stolik.games.torg.characters.character import Character, Hero, tell_numbers
from stolik.games.torg.combat.shock import shock_price
from stolik.games.torg.combat.turns import (
    acting_side,
    action_unspent,
    end_turn,
    fatigue_of,
    spend_action,
    standing_actor,
)
from stolik.games.torg.records import clock_of, options_of
from stolik.games.torg.skill_tests.action_total import Basis, Part, plain_part
from stolik.games.torg.skill_tests.charts import Level, bonus, bonus_term
from stolik.games.torg.skill_tests.modifiers import nonzero_terms
from stolik.games.torg.skill_tests.odds import Reading
from stolik.games.torg.skill_tests.open_test import OpenTest
from stolik.games.torg.skill_tests.starting import RollCommand

DEFENSE_OUTCOMES: Final = (
    Outcome("hits", Message("torg-still-hits"), "bad"),
    Outcome("misses", Message("torg-misses"), "good"),
)

_BARE_BONUS = plain_part(Basis(label=msg("torg-rule-active-defense"), attribute="dexterity", terms=()))


def guard_of(die: int, plus: int) -> int:
    """The bonus of an active defense."""
    return max(1, bonus(die) + plus)


class DefenseReading(Data):
    """A `Reading` of an active defense, against an attack that misses if the bonus is `needs` or more."""

    needs: int

    def __call__(self, die: int, plus: int) -> str:
        return "misses" if guard_of(die, plus) >= self.needs else "hits"


class Defense(OpenTest):
    """An active defense. `needs` is the bonus that makes the attack miss, if all may know that."""

    slugs: ClassVar[tuple[str, ...]] = ("active-defense",)
    title_id: ClassVar[str] = "torg-defends"
    can_mishap: ClassVar[bool] = False
    occasion: ClassVar[tuple[str, ...]] = ("action:defense",)

    needs: int | None = None

    @classmethod
    def of(cls, state: State, defender: str, needs: int | None = None) -> "Defense":
        return cls(actor=defender, parts=(_BARE_BONUS,), turn_of=clock_of(state).round, needs=needs)

    @property
    def card_bonus(self) -> int:
        """With what abilities add."""
        return super().card_bonus + self.parts[0].value

    def verdict(self, state: State, part: Part) -> Level:
        return "failure" if self.falls_short(state) else "standard"

    @property
    def guard(self) -> int:
        return guard_of(self.die, self.card_bonus)

    def result(self, state: State) -> int | str:
        return (
            self.guard if self.needs is None else DefenseReading(needs=self.needs)(self.die, self.card_bonus)
        )

    def falls_short(self, state: State) -> bool:
        return self.result(state) == "hits"

    def reading(self, state: State, seat: Seat, fresh: bool) -> tuple[Reading, int, tuple[Outcome, ...]]:
        if self.needs is None:
            return guard_of, self.card_bonus, ()
        return DefenseReading(needs=self.needs), self.card_bonus, DEFENSE_OUTCOMES

    def working(self, state: State, part: Part, seat: Seat) -> Working:
        guard = self.guard
        lift = nonzero_terms((msg("torg-minimum-one"), guard - bonus(self.die) - self.card_bonus))
        return Working(
            title=msg("torg-counter-guard"),
            terms=(bonus_term(self.die), *part.basis.terms, *part.more, *self.plus, *lift),
            total=guard,
            outcome=next((each for each in DEFENSE_OUTCOMES if each.key == self.result(state)), None),
        )

    def conclude(self, turn: Turn, option: Option) -> None:
        defender, clock = turn.state.get(Character, self.actor), clock_of(turn.state)
        if self.turn_of != clock.round:
            return
        turn.add(defender, Character.guard, self.guard - defender.guard)
        tell_numbers(turn, defender, "torg-guards", guard=turn.fresh(defender).guard)
        if isinstance(defender, Hero) and clock.card.approves("defend"):
            if options_of(turn.state).approved_draw == "on-attempt":
                earn_card(turn, defender)
            else:
                turn.set(defender, Hero.guard_earns_card, True)
        if defender.side != clock.card.first and acting_side(turn.state) == clock.card.first:
            turn.set(defender, Character.defended_early, spend_action(turn, turn.fresh(defender), clock))
        else:
            end_turn(turn, defender, self.turn_of)


def can_defend(state: State, character: Character) -> bool:
    clock = clock_of(state)
    return clock.round > 0 and not character.guard and action_unspent(state, character, clock)


def attack_missed(turn: Turn, target: Character) -> None:
    if isinstance(target, Hero) and target.guard_earns_card:
        turn.set(target, Hero.guard_earns_card, False)
        earn_card(turn, target)


class Defend(RollCommand):
    """Spend this round's action on an active defense. It need not wait for one's side."""

    def check(self, state: State, seat: Seat) -> None:
        if not can_defend(state, standing_actor(state, self.actor, seat)):
            raise Refusal(msg("torg-cannot-defend"), rule="active-defense")

    def price_tag(self, state: State, seat: Seat) -> Iterator[Term]:
        yield shock_price(fatigue_of(state, state.get(Character, self.actor)))

    def test(self, state: State) -> Defense:
        return Defense.of(state, self.actor)
