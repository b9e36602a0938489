"""The party's purse and things."""

from stolik.core import Actor, Button, Game, Part, Seat, State, Words, joined, msg, panel
from stolik.core.notebook.purse import (
    CoreAddThing,
    CoreMoveMoney,
    CorePutThing,
    CoreTakeThing,
    CoreThing,
    counted_name,
    party_money,
)

_MOST_IN_SIGHT = 8


class Thing(Part):
    id: str
    name: Words
    taking: Part


class Purse(Part):
    """The latest `things` are in sight, and any `more` are folded. `contents` is all of it in a line."""

    contents: Words
    money: Words
    things: tuple[Thing, ...]
    more: tuple[Thing, ...]
    paying: Part
    adding: Part


class MoneyForm(Part):
    """`heroes` are each an id, a name and what they hold."""

    put: Button
    take: Button
    coins: tuple[tuple[int, Words], ...]
    heroes: tuple[tuple[str, Words, Words], ...]
    hero: str | None


class TakingForm(Part):
    id: str
    count: int
    takers: tuple[Button, ...]
    gone: Button


class Offering(Part):
    """What one hero could put in. `divisible` says that there are several of something."""

    id: str
    name: Words
    things: tuple[Button, ...]
    divisible: bool


class AddingForm(Part):
    command: CoreAddThing
    offerings: tuple[Offering, ...]


def _heroes(state: State, seat: Seat, *fields: str) -> list[Actor]:
    mine = [hero for hero in state.seen(Actor, seat) if hero.playable and hero.run_by(seat)]
    return [hero for hero in mine if any(hasattr(hero, field) for field in fields)]


def _paying(state: State, seat: Seat, game: Game) -> MoneyForm:
    belongings = game.party_belongings
    heroes = _heroes(state, seat, belongings.money)
    return MoneyForm(
        put=Button(label=msg("purse-put"), command=CoreMoveMoney(amount=1)),
        take=Button(label=msg("purse-take"), command=CoreMoveMoney(amount=1, take=True)),
        coins=belongings.coins,
        heroes=tuple([(it.id, it.name, belongings.sum(getattr(it, belongings.money))) for it in heroes]),
        hero=heroes[0].id if heroes and not seat.is_gm else None,
    )


def _taking(state: State, seat: Seat, game: Game, thing_id: str) -> TakingForm:
    takers = [
        Button(label=msg("purse-give", name=hero.name), command=CoreTakeThing(thing=thing_id, hero=hero.id))
        for hero in _heroes(state, seat, *game.party_belongings.things)
    ]
    return TakingForm(
        id=thing_id,
        count=state.get(CoreThing, thing_id).count,
        takers=tuple(takers),
        gone=Button(label=msg("purse-gone"), command=CoreTakeThing(thing=thing_id)),
    )


def _offering(game: Game, hero: Actor) -> Offering:
    belongings, things, divisible = game.party_belongings, [], False
    for field in belongings.things:
        for place, line in enumerate(getattr(hero, field, ())):
            count = line.count if field in belongings.counted else 1
            if count and (name := belongings.name(line)) is not None:
                command = CorePutThing(hero=hero.id, field=field, place=place)
                things.append(Button(label=counted_name(name, count), command=command))
                divisible = divisible or count > 1
    return Offering(id=hero.id, name=hero.name, things=tuple(things), divisible=divisible)


def _adding(state: State, seat: Seat, game: Game) -> AddingForm:
    offerings = [_offering(game, hero) for hero in _heroes(state, seat, *game.party_belongings.things)]
    return AddingForm(command=CoreAddThing(name="?"), offerings=tuple([it for it in offerings if it.things]))


def purse(state: State, seat: Seat, game: Game) -> Purse:
    things = [
        Thing(
            id=it.id,
            name=counted_name(it.name, it.count),
            taking=panel(f"thing-{it.id}", it.name, _taking, game, it.id),
        )
        for it in state.all(CoreThing)
    ]
    money = game.party_belongings.sum(party_money(state))
    contents = [money] * bool(party_money(state)) + [it.name for it in things[: -_MOST_IN_SIGHT - 1 : -1]]
    return Purse(
        contents=joined(contents) if contents else "",
        money=money,
        things=tuple(things[-_MOST_IN_SIGHT:]),
        more=tuple(things[:-_MOST_IN_SIGHT]),
        paying=panel("purse-money", msg("purse-money"), _paying, game),
        adding=panel("purse-thing", msg("purse-add"), _adding, game),
    )
