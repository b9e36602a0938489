"""Crafting: making items and traps, and repairing gear."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import ClassVar, Self

from stolik.core import (
    Clause,
    Command,
    Forbidden,
    Forecast,
    Id,
    Label,
    Refusal,
    Seat,
    State,
    Term,
    Turn,
    Words,
    give_back,
    line_at,
    msg,
    replace,
)
from stolik.games.drd2.abilities.tags import Occasion
from stolik.games.drd2.actions import reports
from stolik.games.drd2.actions.attempt import (
    attempt_price,
    by_name,
    pay_and_roll,
    plan_laden_test,
    without_extras,
)
from stolik.games.drd2.actions.contest import Contest, check_not_engaged
from stolik.games.drd2.actions.reports import StoryLine
from stolik.games.drd2.actions.sides import Approach, Circumstances, ContestSide
from stolik.games.drd2.characters.editing import check_new_line
from stolik.games.drd2.characters.presence import active_character
from stolik.games.drd2.characters.sheet_lines import MOST_LINES, Item, Place, line_key
from stolik.games.drd2.characters.sheets import Character, Hero
from stolik.games.drd2.equipment.damage import damaged_place, repair_item
from stolik.games.drd2.equipment.money import check_materials, check_money, purse_price
from stolik.games.drd2.equipment.trap_effects import PROPERTIES
from stolik.games.drd2.equipment.traps import TrapDesign
from stolik.games.drd2.terms import GROSCHEN, Small, coins, word

_MOST_IMPROVISED = 99


class Making(Contest):
    """A test of crafting. Its materials, `worth` so many haléře, are paid, and come back if it fails."""

    ends_with = "conflict"

    item: Item | None = None
    trap: TrapDesign | None = None
    worth: int = 0

    def title(self, state: State, seat: Seat) -> Words:
        thing = self.item.name if self.item else msg("drd2-record-trap")
        return msg("drd2-makes", name=reports.name_of(state, self.actor.who, seat), thing=thing)

    @property
    def slugs(self) -> tuple[str, ...]:
        return ("crafting", "trap-making", "test") if self.trap else ("crafting", "test")

    def conclude(self, turn: Turn) -> Self:
        maker = turn.state.get(Hero, self.actor.who)
        if not self.landed:
            for counter, amount in _put_in(self.worth):
                turn.add(maker, counter, amount)
            return self.with_story(StoryLine(who=maker.id, what=msg("drd2-not-made")))
        if self.item and len(maker.items) < MOST_LINES:
            turn.set(maker, Character.items, (*maker.items, self.item))
        if self.trap:
            turn.put(self.trap.built(maker=maker.id))
        return self.with_story(StoryLine(who=maker.id, what=msg("drd2-made", worth=coins(self.worth))))

    def on_cancelled(self, turn: Turn) -> None:
        super().on_cancelled(turn)
        for counter, amount in _put_in(self.worth) if self.refundable is None else ():
            give_back(turn, turn.state.get(Hero, self.actor.who), counter, amount)


def _put_in(worth: int) -> tuple[tuple[int, int], ...]:
    """A material is worth a groš, and the odd haléře come from the purse."""
    return (Hero.materials, worth // GROSCHEN), (Hero.money, worth % GROSCHEN)


class Repairing(Contest):
    """A test of repair. The item is the repairer's own, unless it has another `owner`."""

    ends_with = "conflict"
    slugs = ("item-damage", "test")

    item: Item
    owner: Id | None = None

    def title(self, state: State, seat: Seat) -> Words:
        return msg("drd2-repairs", name=reports.name_of(state, self.actor.who, seat), thing=self.item.name)

    def is_moot(self, state: State) -> bool:
        return super().is_moot(state) or damaged_place(self._owner(state), line_key(self.item.name)) is None

    def conclude(self, turn: Turn) -> Self:
        owner = self._owner(turn.state)
        said = repair_item(turn, owner, line_key(self.item.name)) if self.landed else None
        return self.with_story(StoryLine(who=owner.id, what=said)) if said else self

    def _owner(self, state: State) -> Character:
        return state.get(Character, self.owner or self.actor.who)


class _Work(Command):
    repeatable: ClassVar[bool] = True

    maker: Id
    how: Approach = Approach(skill="soul")
    difficulty: Small = 0

    def forecast(self, state: State, seat: Seat) -> Forecast:
        return self._plan(state, seat).test_forecast

    def price_tag(self, state: State, seat: Seat) -> Iterable[Term]:
        return attempt_price(state, self._plan(state, seat), self.how)

    def with_names(self, state: State) -> Self:
        return replace(self, how=by_name(state, self.maker, self.how))

    def as_repeated(self, state: State) -> Self | None:
        if state.maybe(Character, self.maker) is None:
            return None
        return replace(self, how=without_extras(state, self.maker, self.how))

    def _given(self) -> Circumstances:
        return Circumstances(difficulty=self.difficulty, occasion=Occasion(("test",)))

    def _plan(self, state: State, seat: Seat | None = None) -> ContestSide:
        return plan_laden_test(state, self.maker, self.how, self._given(), seat)

    def _begin(self, turn: Turn, work: Contest) -> None:
        turn.amendable("difficulty", msg("drd2-difficulty"), self.difficulty, 0, 9)
        side, story = pay_and_roll(turn, work.actor, self.how)
        rolled = replace(work, actor=side, story=story)
        turn.outcome(rolled.tested.key)
        # Work that is settled at once has logged its whole card.
        if following := rolled.go_on(turn):
            turn.note(lambda seat: rolled.title(turn.state, seat))
            turn.open(following)


class Repair(_Work):
    """A test, which takes no materials. The item is the maker's own, or that of an `owner` on their side.

    With an `item_name`, the item is found by that, wherever it stands on the sheet.
    """

    item: Place
    owner: Id | None = None
    item_name: Label = ""

    def check(self, state: State, seat: Seat) -> None:
        maker = active_character(state, self.maker, seat)
        owner = state.target(Character, self.owner or self.maker, seat)
        if not owner.run_by(seat) and not (
            owner.with_party == maker.with_party and owner.shows_numbers_to(seat)
        ):
            raise Forbidden(msg("error-not-yours", name=owner.name))
        self._item(state)
        check_not_engaged(state, seat, owner, "item-damage")
        self._plan(state, seat)

    def run(self, turn: Turn) -> None:
        side, item = self._plan(turn.state), self._item(turn.state)
        self._begin(turn, Repairing(stage="third", actor=side, item=item, owner=self.owner))

    def with_names(self, state: State) -> Self:
        return replace(super().with_names(state), item_name=line_key(self._item(state).name))

    def as_repeated(self, state: State) -> Self | None:
        return super().as_repeated(state) if self.item_name else None

    def _item(self, state: State) -> Item:
        owner = state.get(Character, self.owner or self.maker)
        place = damaged_place(owner, self.item_name) if self.item_name else self.item
        if place is None or not line_at(owner.items, place).damaged:
            raise Refusal(msg("drd2-error-not-damaged"), rule="item-damage")
        return owner.items[place]


class _Manufacture(_Work):
    """Work that takes materials, and on which the rules of the moment `crafting` bear."""

    @abstractmethod
    def _full_worth(self, given: set[str]) -> int:
        """Of the materials for the real thing, in haléře, less the properties that are `given`."""

    @property
    @abstractmethod
    def _is_makeshift(self) -> bool: ...

    def price_tag(self, state: State, seat: Seat) -> Iterable[Term]:
        side = self._plan(state, seat)
        materials, hellers = divmod(self._worth(side), GROSCHEN)
        return (*attempt_price(state, side, self.how), *purse_price(hellers, materials))

    def _making(self, product: str, name: Words, properties: Iterable[str]) -> Circumstances:
        occasion = Occasion(("test",), about=name, tags=(f"product:{product}",))
        improvable = ("improvise" if self._is_makeshift else "save-materials", *properties)
        return Circumstances(difficulty=self.difficulty, occasion=occasion, improvable=improvable)

    def _plan(self, state: State, seat: Seat | None = None) -> ContestSide:
        """Makeshift materials that count as real are a fee of their own, at 1 Duše each."""
        side = super()._plan(state, seat)
        for boon, deed in side.deeds("improvise")[:1]:
            if (count := -(-self._full_worth(_properties_given(side)) // GROSCHEN)) > _MOST_IMPROVISED:
                raise Refusal(msg("drd2-error-cannot-pay", amount=count, of=word("soul")), rule="abilities")
            fee = Clause(on="crafting", do=(deed,), cost=count, pay="soul")
            side = replace(side, boons=(*side.boons, replace(boon, rule=fee, standing="due")))
            attempt_price(state, side, self.how)
        return side

    def _stays_makeshift(self, side: ContestSide) -> bool:
        return self._is_makeshift and not side.deeds("improvise")

    def _worth(self, side: ContestSide) -> int:
        """Of the materials that go in, in haléře."""
        saved = side.most("save-materials") * GROSCHEN
        return 0 if self._is_makeshift else max(0, self._full_worth(_properties_given(side)) - saved)

    def _check(self, state: State, seat: Seat, rule: str) -> None:
        maker = state.actor(Hero, self.maker, seat)
        active_character(state, maker.id, seat)
        side = self._plan(state, seat)
        materials, hellers = divmod(self._worth(side), GROSCHEN)
        fees = [
            boon.rule.cost for boon in side.boons if boon.standing == "due" and boon.rule.pay == "materials"
        ]
        check_materials(
            maker, materials + sum(fees) + (side.way.spell.materials if side.way.spell else 0), rule
        )
        check_money(maker, hellers)

    def _make(
        self, turn: Turn, side: ContestSide, item: Item | None = None, trap: TrapDesign | None = None
    ) -> None:
        worth = self._worth(side)
        for counter, amount in _put_in(worth):
            turn.pay(turn.state.get(Hero, self.maker), counter, amount)
        self._begin(turn, Making(stage="third", actor=side, item=item, trap=trap, worth=worth))


def _properties_given(side: ContestSide) -> set[str]:
    return {deed.what for _, deed in side.deeds("add-property")}


class Craft(_Manufacture):
    """Make an item from materials worth half its price; a `makeshift` one takes none."""

    item: Item

    @property
    def _is_makeshift(self) -> bool:
        return self.item.makeshift

    def _full_worth(self, given: set[str]) -> int:
        return -(-self.item.price // 2)

    def _given(self) -> Circumstances:
        return self._making("item", self.item.name, () if self.item.quality else ("quality",))

    def check(self, state: State, seat: Seat) -> None:
        check_new_line(state.actor(Hero, self.maker, seat).items, self.item)
        self._check(state, seat, "crafting")

    def run(self, turn: Turn) -> None:
        side = self._plan(turn.state)
        quality = self.item.quality or "quality" in _properties_given(side)
        self._make(
            turn, side, item=replace(self.item, quality=quality, makeshift=self._stays_makeshift(side))
        )


class MakeTrap(_Manufacture):
    """Make a trap. `properties` counts special ones beyond its design's. A `makeshift` one is free."""

    trap: TrapDesign
    properties: Small = 0
    makeshift: bool = False

    @property
    def _is_makeshift(self) -> bool:
        return self.makeshift

    def _full_worth(self, given: set[str]) -> int:
        special = self.properties + len(set(self.trap.properties) - given)
        return (self.trap.strength * (1 + special) + (self.trap.many and "many" not in given)) * GROSCHEN

    def _given(self) -> Circumstances:
        return self._making("trap", self.trap.name, ("many", *PROPERTIES))

    def check(self, state: State, seat: Seat) -> None:
        maker = state.actor(Hero, self.maker, seat)
        if self.trap.strength > maker.limit("soul") and not self._stays_makeshift(self._plan(state, seat)):
            raise Refusal(msg("drd2-error-over-soul", limit=maker.limit("soul")), rule="trap-making")
        self._check(state, seat, "trap-making")

    def run(self, turn: Turn) -> None:
        side = self._plan(turn.state)
        trap = replace(self.trap, strength=1, properties=()) if self._stays_makeshift(side) else self.trap
        given = _properties_given(side)
        special = tuple([each for each in PROPERTIES if each in given or each in trap.properties])
        self._make(turn, side, trap=replace(trap, many=trap.many or "many" in given, properties=special))
