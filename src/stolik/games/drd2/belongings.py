"""Using what is on a sheet outside a roll: buying an item, taking a consumable, activating an ability."""

from collections.abc import Iterable

from stolik.core import (
    Command,
    Id,
    Refusal,
    Seat,
    State,
    Term,
    Turn,
    Words,
    joined,
    line_at,
    msg,
    note_about,
    replace,
    with_line,
)
from stolik.games.drd2.entries import Effect, Item, Place
from stolik.games.drd2.magic import lay_effect
from stolik.games.drd2.money import check_money, purse_price
from stolik.games.drd2.records import Character, Hero, quick_game
from stolik.games.drd2.resources import can_pay, pay, reserve_name, shares
from stolik.games.drd2.sheets import check_new_line
from stolik.games.drd2.terms import Attribute, coins, word


class Buy(Command):
    """Take an item, and pay its price."""

    hero: Id
    item: Item

    def check(self, state: State, seat: Seat) -> None:
        hero = state.own(Hero, self.hero, seat)
        check_new_line(hero.items, self.item)
        check_money(hero, self.item.price)

    def price_tag(self, state: State, seat: Seat) -> Iterable[Term]:
        return purse_price(self.item.price)

    def run(self, turn: Turn) -> None:
        hero = turn.state.get(Hero, self.hero)
        turn.add(hero, Hero.money, -self.item.price)
        turn.set(hero, Character.items, (*hero.items, self.item))
        note_about(
            turn, hero, msg("drd2-buys", item=self.item.name, price=coins(self.item.price)), numbers=True
        )


class Consume(Command):
    """A consumable refills its attribute as far as it can, and what it grants lasts until dusk or dawn."""

    character: Id
    item: Place

    def check(self, state: State, seat: Seat) -> None:
        character = state.actor(Character, self.character, seat)
        item = line_at(character.items, self.item)
        if (
            item.kind != "consumable"
            or not item.works
            or not (_refill(character, item) or item.grants != "none")
        ):
            raise Refusal(msg("drd2-error-no-use", item=item.name), rule="items")

    def run(self, turn: Turn) -> None:
        character = turn.state.get(Character, self.character)
        item = character.items[self.item]
        said: list[Words] = [msg("drd2-uses", what=item.name)]
        if refill := _refill(character, item):
            turn.add_named(character.id, f"{item.attribute}_left", refill)
            said.append(msg("drd2-regains", amount=refill, attribute=word(item.attribute)))
        if item.grants != "none":
            said.append(lay_effect(turn, character, Effect(name=item.name, grants=item.grants)))
        rest = replace(item, amount=item.amount - refill, grants="none") if item.amount > refill else None
        turn.set(character, Character.items, with_line(character.items, self.item, rest))
        note_about(turn, character, joined(said), numbers=True)


def _refill(character: Character, item: Item) -> int:
    if not isinstance(character, Hero):
        return 0
    return min(item.amount, character.limit(item.attribute) - character.left(item.attribute))


class Activate(Command):
    """Pay for an ability whose effect is all in its text."""

    character: Id
    ability: Place
    attribute: Attribute = "soul"

    def check(self, state: State, seat: Seat) -> None:
        character = state.actor(Character, self.character, seat)
        cost = line_at(character.abilities, self.ability).cost
        if quick_game(state):
            raise Refusal(msg("drd2-error-quick-game"), rule="quick-game")
        if not can_pay(state, character, self.attribute, cost):
            reserve = reserve_name(character, self.attribute)
            raise Refusal(msg("drd2-error-cannot-pay", amount=cost, of=reserve), rule="abilities")

    def price_tag(self, state: State, seat: Seat) -> Iterable[Term]:
        character = state.get(Character, self.character)
        return shares(character, self.attribute, character.abilities[self.ability].cost)

    def run(self, turn: Turn) -> None:
        character = turn.state.get(Character, self.character)
        ability = character.abilities[self.ability]
        said: Words = msg("drd2-uses", what=ability.name)
        if ability.cost:
            said = msg("drd2-costing", what=said, paid=pay(turn, character, self.attribute, ability.cost))
        note_about(turn, character, said, numbers=True)
