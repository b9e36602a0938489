"""Crafting: making items and traps, and repairing gear."""

from collections.abc import Iterable
from typing import ClassVar, Self

from stolik.core import (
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
from stolik.games.drd2.actions.sides import Approach, ContestSide
from stolik.games.drd2.characters.editing import check_new_line
from stolik.games.drd2.characters.presence import active_character
from stolik.games.drd2.characters.sheet_lines import MOST_LINES, Item, Place, line_key
from stolik.games.drd2.characters.sheets import Character, Hero
from stolik.games.drd2.equipment.damage import damaged_place, repair_item
from stolik.games.drd2.equipment.money import check_materials, check_money, purse_price
from stolik.games.drd2.equipment.traps import TrapDesign
from stolik.games.drd2.terms import GROSCHEN, Small, coins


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

    @property
    def worth(self) -> int:
        """Of the materials that go in, in haléře."""
        return 0

    def forecast(self, state: State, seat: Seat) -> Forecast:
        return self._plan(state).test_forecast

    def price_tag(self, state: State, seat: Seat) -> Iterable[Term]:
        materials, hellers = divmod(self.worth, GROSCHEN)
        return (*attempt_price(state, self._plan(state), self.how), *purse_price(hellers, materials))

    def with_names(self, state: State) -> Self:
        return replace(self, how=by_name(state, self.maker, self.how))

    def as_repeated(self, state: State) -> Self | None:
        if state.maybe(Character, self.maker) is None:
            return None
        return replace(self, how=without_extras(state, self.maker, self.how))

    def _plan(self, state: State) -> ContestSide:
        return plan_laden_test(state, self.maker, self.how, self.difficulty)

    def _check(self, state: State, seat: Seat, rule: str) -> None:
        maker = state.actor(Hero, self.maker, seat)
        active_character(state, maker.id, seat)
        spell = self._plan(state).way.spell
        check_materials(maker, self.worth // GROSCHEN + (spell.materials if spell else 0), rule)
        check_money(maker, self.worth % GROSCHEN)

    def _make(self, turn: Turn, item: Item | None = None, trap: TrapDesign | None = None) -> None:
        side = self._plan(turn.state)
        for counter, amount in _put_in(self.worth):
            turn.pay(turn.state.get(Hero, self.maker), counter, amount)
        self._begin(turn, Making(stage="third", actor=side, item=item, trap=trap, worth=self.worth))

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
        self._plan(state)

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


class Craft(_Work):
    """Make an item from materials worth half its price; a `makeshift` one takes none."""

    item: Item

    @property
    def worth(self) -> int:
        return 0 if self.item.makeshift else -(-self.item.price // 2)

    def check(self, state: State, seat: Seat) -> None:
        check_new_line(state.actor(Hero, self.maker, seat).items, self.item)
        self._check(state, seat, "crafting")

    def run(self, turn: Turn) -> None:
        self._make(turn, item=self.item)


class MakeTrap(_Work):
    """Make a trap. `properties` counts special ones, such as a poison's speed. A `makeshift` one is free."""

    trap: TrapDesign
    properties: Small = 0
    makeshift: bool = False

    @property
    def worth(self) -> int:
        materials = self.trap.strength * (1 + self.properties) + self.trap.many
        return 0 if self.makeshift else materials * GROSCHEN

    def check(self, state: State, seat: Seat) -> None:
        maker = state.actor(Hero, self.maker, seat)
        if self.trap.strength > maker.limit("soul") and not self.makeshift:
            raise Refusal(msg("drd2-error-over-soul", limit=maker.limit("soul")), rule="trap-making")
        self._check(state, seat, "trap-making")

    def run(self, turn: Turn) -> None:
        self._make(turn, trap=replace(self.trap, strength=1) if self.makeshift else self.trap)
