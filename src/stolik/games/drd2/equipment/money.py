"""Money and materials, and buying with them."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from stolik.core import Command, Id, Refusal, Seat, State, Term, Turn, joined, msg, note_about
from stolik.games.drd2.characters.editing import check_new_line
from stolik.games.drd2.characters.sheet_lines import Item
from stolik.games.drd2.characters.sheets import Character, Hero
from stolik.games.drd2.terms import DUCAT, GROSCHEN, coins

Coins = Annotated[int, Meta(ge=0, le=99_999)]


def purse_price(hellers: int = 0, materials: int = 0) -> tuple[Term, Term]:
    return Term(msg("drd2-coin-hellers"), hellers), Term(msg("drd2-counter-materials"), materials)


def check_money(hero: Hero, price: int) -> None:
    if hero.money < price:
        raise Refusal(msg("drd2-error-money", price=coins(price)), rule="money")


def check_materials(hero: Hero, count: int, rule: str) -> None:
    if hero.materials < count:
        raise Refusal(msg("drd2-error-materials", count=count), rule=rule)


class Trade(Command):
    """Pay out coins and materials, or with `gain` take them in."""

    hero: Id
    gain: bool = False
    ducats: Coins = 0
    groschen: Coins = 0
    hellers: Coins = 0
    materials: Annotated[int, Meta(ge=0, le=9999)] = 0

    @property
    def sum(self) -> int:
        return self.ducats * DUCAT + self.groschen * GROSCHEN + self.hellers

    def check(self, state: State, seat: Seat) -> None:
        hero = state.own(Hero, self.hero, seat)
        if not self.gain:
            check_money(hero, self.sum)
            check_materials(hero, self.materials, "money")

    def price_tag(self, state: State, seat: Seat) -> Iterable[Term]:
        return () if self.gain else purse_price(self.sum, self.materials)

    def run(self, turn: Turn) -> None:
        hero, sign = turn.state.get(Hero, self.hero), 1 if self.gain else -1
        turn.add(hero, Hero.money, sign * self.sum)
        turn.add(hero, Hero.materials, sign * self.materials)
        _note_purse(turn, hero)


class BuyMaterials(Command):
    """At a groš each."""

    hero: Id
    count: Annotated[int, Meta(ge=1, le=9999)] = 1

    def check(self, state: State, seat: Seat) -> None:
        check_money(state.own(Hero, self.hero, seat), self.count * GROSCHEN)

    def price_tag(self, state: State, seat: Seat) -> Iterable[Term]:
        return purse_price(self.count * GROSCHEN)

    def run(self, turn: Turn) -> None:
        hero = turn.state.get(Hero, self.hero)
        turn.add(hero, Hero.money, -GROSCHEN * turn.add(hero, Hero.materials, self.count))
        _note_purse(turn, hero)


def _note_purse(turn: Turn, before: Hero) -> None:
    after = turn.fresh(before)
    changes = [
        msg("adjusted", counter=msg("drd2-rule-money"), before=coins(before.money), after=coins(after.money))
    ]
    if after.materials != before.materials:
        materials = msg("drd2-counter-materials")
        changes.append(msg("adjusted", counter=materials, before=before.materials, after=after.materials))
    note_about(turn, after, joined(changes), numbers=True)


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
        said = msg("drd2-buys", item=self.item.name, price=coins(self.item.price))
        note_about(turn, hero, said, numbers=True)
