"""Helpers and networks of contacts, and the Bond that holds them to a hero."""

from collections.abc import Iterable
from typing import Final

from stolik.core import (
    Command,
    GmCommand,
    Id,
    Label,
    Name,
    Prose,
    Refusal,
    Seat,
    State,
    Term,
    Translations,
    Turn,
    msg,
    note_about,
)
from stolik.games.drd2.actions.contest import check_not_engaged
from stolik.games.drd2.characters.creature_skills import skill_list
from stolik.games.drd2.characters.sheets import Creature, Hero
from stolik.games.drd2.equipment.money import check_money, purse_price
from stolik.games.drd2.terms import GROSCHEN, Level, Limit, Money

STARTING_BOND: Final = 3
PAYMENTS_PER_POINT: Final = 5
NETWORK_POINTS: Final = 12


class BindHelper(GmCommand):
    """A creature that a hero has won over. It takes a `wage` in haléře, or a `payment` in kind."""

    creature: Id
    hero: Id
    payment: Label = ""
    wage: Money = 0

    def check(self, state: State, seat: Seat) -> None:
        creature, hero = state.target(Creature, self.creature, seat), state.target(Hero, self.hero, seat)
        if creature.master is not None or not hero.limit("influence"):
            raise Refusal(msg("drd2-error-no-binding"), rule="helpers")

    def run(self, turn: Turn) -> None:
        creature, hero = turn.state.get(Creature, self.creature), turn.state.get(Hero, self.hero)
        bond = min(STARTING_BOND, hero.limit("influence"))
        joins = {"master": hero.id, "following": None, "scene": None, "hidden": False, "masked": False}
        bound = {"out": False, "bond_limit": bond, "bond_scars": 0, "bond": bond}
        for field, value in {**joins, **bound, "payment": self.payment, "wage": self.wage}.items():
            turn.set_named(creature.id, field, value)
        turn.note(lambda seat: msg("drd2-bound", helper=creature.name, name=hero.name_for(seat), bond=bond))


class FoundNetwork(Command):
    """Its one skill is the `listed_skill`, or else whatever `skill` describes, in Vliv."""

    hero: Id
    name: Name | Translations
    skill: Prose = ""
    characteristic: Level = 1
    body: Limit = 4
    soul: Limit = 4
    influence: Limit = 4
    listed_skill: Label = ""

    def check(self, state: State, seat: Seat) -> None:
        state.actor(Hero, self.hero, seat)
        if self.body + self.soul + self.influence != NETWORK_POINTS and not seat.is_gm:
            raise Refusal(msg("drd2-error-network-points", count=NETWORK_POINTS), rule="networks")

    def run(self, turn: Turn) -> None:
        hero = turn.state.get(Hero, self.hero)
        network = Creature(
            name=self.name,
            master=hero.id,
            network=True,
            skills=self.skill,
            listed_skills=skill_list([self.listed_skill]),
            characteristic=self.characteristic,
            body=self.body,
            soul=self.soul,
            influence=self.influence,
            sudba=0,
        )
        turn.put(network)
        turn.note(lambda seat: msg("drd2-bound", helper=self.name, name=hero.name_for(seat), bond=0))


def wage_of(helper: Creature) -> int:
    return helper.characteristic * GROSCHEN if helper.network else helper.wage


class PayHelper(Command):
    """One payment refills a point of Bond. With `strengthen`, five heal a scarred point, or else add one."""

    helper: Id
    strengthen: bool = False

    def check(self, state: State, seat: Seat) -> None:
        helper = state.own(Creature, self.helper, seat)
        if (hero := state.maybe(Hero, helper.master)) is None:
            raise Refusal(msg("drd2-error-no-bond"), rule="helpers")
        most = hero.limit("influence")
        if (helper.scarred_bond if self.strengthen else helper.bond) >= most:
            raise Refusal(msg("drd2-error-bond-over-influence", limit=most), rule="helpers")
        if not self.strengthen and helper.bond >= helper.scarred_bond:
            raise Refusal(msg("drd2-error-bond-full"), rule="helpers")
        check_not_engaged(state, seat, helper, "helpers")
        check_money(hero, self._price(helper))

    def price_tag(self, state: State, seat: Seat) -> Iterable[Term]:
        return purse_price(self._price(state.get(Creature, self.helper)))

    def run(self, turn: Turn) -> None:
        helper = turn.state.get(Creature, self.helper)
        turn.add(turn.state.get(Hero, helper.master or ""), Hero.money, -self._price(helper))
        if self.strengthen and helper.bond_scars:
            turn.add(helper, Creature.bond_scars, -1)
        elif self.strengthen:
            turn.add(helper, Creature.bond_limit, 1)
        turn.add(helper, Creature.bond, 1)
        helper = turn.fresh(helper)
        said = msg("drd2-helper-paid", count=self._payments, bond=helper.bond, limit=helper.scarred_bond)
        note_about(turn, helper, said, numbers=True)

    @property
    def _payments(self) -> int:
        return PAYMENTS_PER_POINT if self.strengthen else 1

    def _price(self, helper: Creature) -> int:
        return wage_of(helper) * self._payments
