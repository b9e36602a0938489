"""Making items and traps, and repairing gear."""

from typing import ClassVar, Self

from stolik.core import (
    Command,
    Forecast,
    Id,
    Refusal,
    Seat,
    State,
    Turn,
    Words,
    line_at,
    msg,
    replace,
    with_line,
)
from stolik.games.drd2 import cards
from stolik.games.drd2.attempts import Circumstances, enter, plan, way_for
from stolik.games.drd2.cards import Line
from stolik.games.drd2.challenges import forecast_test
from stolik.games.drd2.contests import Contest, start
from stolik.games.drd2.entries import MOST_LINES, Item, Place
from stolik.games.drd2.money import check_materials, check_money
from stolik.games.drd2.records import Character, Hero
from stolik.games.drd2.sheets import check_new_line
from stolik.games.drd2.sides import Approach, Side
from stolik.games.drd2.terms import GROSCHEN, Small, coins
from stolik.games.drd2.traps import Design


class Making(Contest):
    """The materials, `worth` so many haléře, have gone in already. They come back if the work fails."""

    item: Item | None = None
    trap: Design | None = None
    worth: int = 0

    def title(self, state: State, seat: Seat) -> Words:
        thing = self.item.name if self.item else msg("drd2-record-trap")
        return msg("drd2-makes", name=cards.name_of(state, self.actor.who, seat), thing=thing)

    def slugs(self) -> tuple[str, ...]:
        return ("crafting", "trap-making", "test") if self.trap else ("crafting", "test")

    def conclude(self, turn: Turn) -> Self:
        maker = turn.state.get(Hero, self.actor.who)
        if not self.landed:
            _move_materials(turn, maker, self.worth, 1)
            return self.telling(Line(who=maker.id, what=msg("drd2-not-made")))
        if self.item and len(maker.items) < MOST_LINES:
            turn.set(maker, Character.items, (*maker.items, self.item))
        if self.trap:
            turn.put(self.trap.built(maker=maker.id))
        return self.telling(Line(who=maker.id, what=msg("drd2-made", worth=coins(self.worth))))


def _move_materials(turn: Turn, maker: Hero, worth: int, sign: int) -> None:
    """A material is worth a groš, and the odd haléře come from the purse."""
    turn.add(maker, Hero.materials, sign * (worth // GROSCHEN))
    turn.add(maker, Hero.money, sign * (worth % GROSCHEN))


class Repairing(Contest):
    item: Item

    def title(self, state: State, seat: Seat) -> Words:
        return msg("drd2-repairs", name=cards.name_of(state, self.actor.who, seat), thing=self.item.name)

    def slugs(self) -> tuple[str, ...]:
        return ("item-damage", "test")

    def conclude(self, turn: Turn) -> Self:
        owner = turn.state.get(Hero, self.actor.who)
        if not self.landed or self.item not in owner.items:
            return self
        whole = replace(self.item, damaged=False)
        turn.set(owner, Character.items, with_line(owner.items, owner.items.index(self.item), whole))
        return self.telling(Line(who=owner.id, what=msg("drd2-repaired", item=whole.name)))


class _Work(Command):
    repeatable: ClassVar[bool] = True

    maker: Id
    how: Approach = Approach(skill="soul")
    difficulty: Small = 0

    def forecast(self, state: State, seat: Seat) -> Forecast:
        return forecast_test(self._plan(state))

    def _plan(self, state: State) -> Side:
        maker, how = state.get(Hero, self.maker), replace(self.how, laden=True, finish=False)
        return plan(state, maker, way_for(maker, how), how, Circumstances(difficulty=self.difficulty))

    def _check(self, state: State, maker: Hero, worth: int, rule: str) -> None:
        check_materials(maker, worth // GROSCHEN, rule)
        check_money(maker, worth % GROSCHEN)
        self._plan(state)

    def _make(self, turn: Turn, worth: int, item: Item | None = None, trap: Design | None = None) -> None:
        side = self._plan(turn.state)
        _move_materials(turn, turn.state.get(Hero, self.maker), worth, -1)
        self._begin(turn, Making(stage="third", actor=side, item=item, trap=trap, worth=worth))

    def _begin(self, turn: Turn, work: Contest) -> None:
        turn.amendable("difficulty", msg("drd2-difficulty"), self.difficulty, 0, 9)
        side, story = enter(turn, work.actor, self.how)
        rolled = replace(work, actor=side, story=story)
        turn.outcome(rolled.tested.key)
        turn.note(lambda seat: rolled.title(turn.state, seat))
        start(turn, rolled)


class Repair(_Work):
    """A test, which takes no materials."""

    item: Place

    def check(self, state: State, seat: Seat) -> None:
        if not line_at(state.actor(Hero, self.maker, seat).items, self.item).damaged:
            raise Refusal(msg("drd2-error-not-damaged"), rule="item-damage")
        self._plan(state)

    def run(self, turn: Turn) -> None:
        item = turn.state.get(Hero, self.maker).items[self.item]
        self._begin(turn, Repairing(stage="third", actor=self._plan(turn.state), item=item))


class Craft(_Work):
    """Make an item from materials worth half its price; a `makeshift` one takes none."""

    item: Item

    @property
    def worth(self) -> int:
        return 0 if self.item.makeshift else -(-self.item.price // 2)

    def check(self, state: State, seat: Seat) -> None:
        maker = state.actor(Hero, self.maker, seat)
        check_new_line(maker.items, self.item)
        self._check(state, maker, self.worth, "crafting")

    def run(self, turn: Turn) -> None:
        self._make(turn, self.worth, item=self.item)


class MakeTrap(_Work):
    """`properties` counts special ones, such as a poison's speed. A `makeshift` trap is free."""

    trap: Design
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
        self._check(state, maker, self.worth, "trap-making")

    def run(self, turn: Turn) -> None:
        self._make(turn, self.worth, trap=replace(self.trap, strength=1) if self.makeshift else self.trap)
