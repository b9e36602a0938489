"""The party's shared money and things, and their way to and from a hero's sheet."""

from typing import Annotated, Any, Final

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from stolik.core.actions.notes import note_about
from stolik.core.actions.turn import Turn
from stolik.core.commands.base import Command
from stolik.core.commands.editing import line_at
from stolik.core.errors import BadInput, Refusal
from stolik.core.formats.decoding import convert, in_field, parse_json
from stolik.core.model.memo import remembered
from stolik.core.model.records import Actor, Record
from stolik.core.model.seats import Seat
from stolik.core.model.state import State
from stolik.core.model.values import Data, Id, Key, Name
from stolik.core.notebook.belongings import Belongings
from stolik.i18n import Text, Translations, Words, msg

PURSE: Final = "core-purse"
THING_LIMIT = 200
MONEY_LIMIT = 1_000_000_000

Positive = Annotated[int, Meta(ge=1, le=MONEY_LIMIT)]
Amount = Annotated[int, Meta(ge=0, le=MONEY_LIMIT)]


class CorePurse(Record):
    """The party's money. It is no counter, so undoing a payment takes those that followed it too."""

    money: Amount = 0


class CoreThing(Record, omit_defaults=True):
    """A thing of the party's. One that came from a sheet's `field` has that `line`, whole, as JSON."""

    name: Name | Translations
    count: Amount = 1
    field: Key = ""
    line: str = ""


class ThingView(Data):
    id: str
    name: Text
    count: int


class PurseView(Data):
    """`money` is in the game's smallest coin."""

    money: int = 0
    things: tuple[ThingView, ...] = ()


def party_money(state: State) -> int:
    return purse.money if (purse := state.maybe(CorePurse, PURSE)) else 0


@remembered
def purse_view(state: State) -> PurseView:
    things = [ThingView(id=each.id, name=each.name, count=each.count) for each in state.all(CoreThing)]
    return PurseView(money=party_money(state), things=tuple(things))


def counted_name(name: Words, count: int) -> Words:
    return name if count == 1 else msg("several", name=name, count=count)


def _hero(state: State, seat: Seat, hero_id: str) -> Actor:
    hero = state.own(Actor, hero_id, seat)
    if not hero.playable:
        raise Refusal(msg("purse-error-no-place", name=hero.name))
    return hero


def _holds(hero: Actor, field: str, value: object) -> bool:
    """Whether the sheet's own limits allow that value."""
    try:
        convert(msgspec.to_builtins(replace(hero, **{field: value})), type(hero))
    except BadInput:
        return False
    return True


def _tell(turn: Turn, hero: Actor | None, told: Words) -> None:
    if hero:
        note_about(turn, hero, told)
    else:
        turn.note(told)


class CoreMoveMoney(Command):
    """Put `amount` coins, each of that `worth`, into the party's purse; or `take` them out.

    They come from the sheet of `hero`, or go to it. With no hero, the party finds or spends them.
    """

    amount: Positive
    worth: Positive = 1
    take: bool = False
    hero: Id | None = None

    def check(self, state: State, seat: Seat) -> None:
        if self.hero is not None:
            _hero(state, seat, self.hero)

    def run(self, turn: Turn) -> None:
        belongings, held, amount = (
            turn.game.party_belongings,
            party_money(turn.state),
            self.amount * self.worth,
        )
        gained = -amount if self.take else amount
        if held + gained < 0:
            raise Refusal(msg("purse-error-too-little", name=msg("purse"), sum=belongings.sum(held)))
        if held + gained > MONEY_LIMIT:
            raise Refusal(msg("purse-error-full", name=msg("purse")))
        if hero := turn.state.maybe(Actor, self.hero):
            _pay(turn, belongings, hero, gained)
        purse = turn.state.maybe(CorePurse, PURSE) or turn.put(CorePurse(id=PURSE))
        turn.set(purse, CorePurse.money, held + gained)
        if self.take:
            said = "purse-money-taken" if hero else "purse-money-spent"
        else:
            said = "purse-money-put" if hero else "purse-money-gained"
        _tell(turn, hero, msg(said, sum=belongings.sum(amount), left=belongings.sum(held + gained)))


def _pay(turn: Turn, belongings: Belongings, hero: Actor, amount: int) -> None:
    field = belongings.money
    if not hasattr(hero, field):
        raise Refusal(msg("purse-error-no-place", name=hero.name))
    held = getattr(hero, field)
    if held < amount:
        raise Refusal(msg("purse-error-too-little", name=hero.name, sum=belongings.sum(held)))
    if not _holds(hero, field, held - amount):
        raise Refusal(msg("purse-error-full", name=hero.name))
    turn.set_named(hero.id, field, held - amount)


class CoreAddThing(Command):
    """Write down a thing that the party has found."""

    name: Name
    count: Positive = 1

    def run(self, turn: Turn) -> None:
        _keep(turn, CoreThing(name=self.name, count=self.count))
        turn.note(msg("purse-thing-gained", thing=counted_name(self.name, self.count)))


def _keep(turn: Turn, thing: CoreThing) -> None:
    things = turn.state.all(CoreThing)
    if same := next((t for t in things if replace(t, id="", count=thing.count) == thing), None):
        if same.count + thing.count > MONEY_LIMIT:
            raise Refusal(msg("purse-error-full", name=msg("purse")))
        turn.set(same, CoreThing.count, same.count + thing.count)
    elif len(things) < THING_LIMIT:
        turn.put(thing)
    else:
        raise Refusal(msg("purse-error-too-many", limit=THING_LIMIT))


def _how_many(asked: int | None, name: Text, held: int) -> int:
    if asked is not None and asked > held:
        raise Refusal(msg("purse-error-too-little", name=name, sum=str(held)))
    return held if asked is None else asked


class CorePutThing(Command):
    """Move the line at that `place` of a hero's `field` to the party: all of it, or that `count`."""

    hero: Id
    field: Key
    place: Annotated[int, Meta(ge=0)]
    count: Positive | None = None

    def check(self, state: State, seat: Seat) -> None:
        _hero(state, seat, self.hero)

    def run(self, turn: Turn) -> None:
        belongings, hero = turn.game.party_belongings, turn.state.get(Actor, self.hero)
        if self.field not in belongings.things or not hasattr(hero, self.field):
            raise in_field("field", msg("fault-unknown", value=self.field))
        line: Any = line_at(getattr(hero, self.field), self.place)
        if (name := belongings.name(line)) is None:
            raise Refusal(msg("purse-error-not-a-thing"))
        divides = self.field in belongings.counted
        held = line.count if divides else 1
        count = _how_many(self.count, name, held)
        left = replace(line, count=held - count) if count < held else None
        belongings.write(turn, hero, self.field, self.place, left)
        one = msgspec.json.encode(replace(line, count=1) if divides else line).decode()
        _keep(turn, CoreThing(name=name, count=count, field=self.field, line=one))
        note_about(turn, hero, msg("purse-thing-put", thing=counted_name(name, count)))


class CoreTakeThing(Command):
    """Move a thing of the party's to a hero's sheet: all of it, or that `count`. With no hero, it is gone."""

    thing: Id
    hero: Id | None = None
    count: Positive | None = None

    def check(self, state: State, seat: Seat) -> None:
        thing = state.find(CoreThing, self.thing, seat)
        _how_many(self.count, thing.name, thing.count)
        if self.hero is not None:
            _hero(state, seat, self.hero)

    def run(self, turn: Turn) -> None:
        thing = turn.state.get(CoreThing, self.thing)
        count = _how_many(self.count, thing.name, thing.count)
        if hero := turn.state.maybe(Actor, self.hero):
            _hand_over(turn, hero, thing, count)
        if count < thing.count:
            turn.set(thing, CoreThing.count, thing.count - count)
        else:
            turn.drop(thing)
        said = "purse-thing-taken" if hero else "purse-thing-gone"
        _tell(turn, hero, msg(said, thing=counted_name(thing.name, count)))


def _hand_over(turn: Turn, hero: Actor, thing: CoreThing, count: int) -> None:
    belongings = turn.game.party_belongings
    field = thing.field or next(iter(belongings.things), "")
    if field not in belongings.things or not hasattr(hero, field):
        raise Refusal(msg("purse-error-no-place", name=hero.name))
    line = _line_of(thing, hero, field) if thing.line else belongings.new(thing.name)
    divides = field in belongings.counted
    # A sheet that does not count has a line for each, and is full long before this could take long.
    for _ in range(1 if divides else count):
        hero = turn.fresh(hero)
        lines = getattr(hero, field)
        place, new = len(lines), line
        if divides:
            place = next((at for at, old in enumerate(lines) if replace(old, count=1) == line), place)
            new = replace(line, count=count + sum(old.count for old in lines[place : place + 1]))
        if not _holds(hero, field, (*lines[:place], new, *lines[place + 1 :])):
            raise Refusal(msg("purse-error-full", name=hero.name))
        belongings.write(turn, hero, field, place, new)


def _line_of(thing: CoreThing, hero: Actor, field: str) -> Any:
    declared = next(each.type for each in msgspec.structs.fields(hero) if each.name == field)
    return convert([parse_json(thing.line.encode())], declared)[0]
