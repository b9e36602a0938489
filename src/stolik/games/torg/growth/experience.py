"""Experience: earning it, clearance, and buying attributes, adds and perks."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Final

from msgspec import Meta

from stolik.core import (
    BadInput,
    Command,
    Count,
    GmCommand,
    Id,
    Name,
    Refusal,
    Seat,
    State,
    Term,
    Translations,
    Turn,
    Words,
    joined,
    msg,
    replace,
    set_given,
)
from stolik.games.torg.cards.destiny_deck import party
from stolik.games.torg.characters.character import MOST_ENTRIES, MOST_XP, Hero, Xp, tell, tell_numbers
from stolik.games.torg.characters.gear import Blurb, Perk
from stolik.games.torg.characters.races import race_named
from stolik.games.torg.characters.traits import ATTRIBUTES, MOST_ADDS, AnyTrait, Own, label_of, same_name
from stolik.games.torg.growth.campaign import campaign_of

CLEARANCES: Final = (("alpha", 0), ("beta", 50), ("gamma", 200), ("delta", 500), ("omega", 1000))
XP: Final = msg("torg-xp")


def clearance_of(hero: Hero) -> str:
    return [name for name, needed in CLEARANCES if hero.xp_earned >= needed][-1]


def award(turn: Turn, heroes: Iterable[Hero], amount: int) -> None:
    for hero in heroes:
        turn.set(hero, Hero.xp, min(MOST_XP, hero.xp + amount))
        after = turn.set(hero, Hero.xp_earned, min(MOST_XP, hero.xp_earned + amount))
        tell(turn, hero, "torg-earns-xp", count=amount)
        if (clearance := clearance_of(after)) != clearance_of(hero):
            tell_numbers(turn, hero, "torg-new-clearance", clearance=msg(f"torg-clearance-{clearance}"))


class AwardExperience(GmCommand):
    """Give experience to `heroes`, or to all the living ones who are here. By default, that of an act."""

    heroes: Annotated[tuple[Id, ...], Meta(max_length=20)] = ()
    amount: Annotated[int, Meta(ge=1, le=1000)] | None = None

    def check(self, state: State, seat: Seat) -> None:
        if not self._earners(state, seat):
            raise Refusal(msg("torg-ui-nobody-here"), rule="experience")

    def run(self, turn: Turn) -> None:
        award(
            turn, self._earners(turn.state, turn.seat), self.amount or campaign_of(turn.state).prices.per_act
        )

    def _earners(self, state: State, seat: Seat) -> list[Hero]:
        return [state.own(Hero, hero, seat) for hero in dict.fromkeys(self.heroes)] or party(state)


class SetExperience(Command):
    """Write a hero's experience down as it stands. `xp` is what is unspent."""

    hero: Id
    xp: Xp | None = None
    xp_earned: Xp | None = None
    perks_bought: Count | None = None

    def check(self, state: State, seat: Seat) -> None:
        state.own(Hero, self.hero, seat)

    def run(self, turn: Turn) -> None:
        hero = set_given(turn, turn.state.get(Hero, self.hero), self, "xp", "xp_earned", "perks_bought")
        if hero.xp > hero.xp_earned:
            raise BadInput(msg("torg-xp-above-earned"))
        tell_numbers(turn, hero, "torg-xp-stands", unspent=hero.xp, earned=hero.xp_earned)


class Purchase(Command):
    """Something bought with experience. With `price`, only if that is still what it costs."""

    hero: Id
    price: Xp | None = None

    @abstractmethod
    def cost(self, state: State, hero: Hero) -> int:
        """Raises if it cannot be had at any price."""

    @abstractmethod
    def deliver(self, turn: Turn, hero: Hero) -> Words: ...

    def check(self, state: State, seat: Seat) -> None:
        hero = state.own(Hero, self.hero, seat)
        cost = self.cost(state, hero)
        if self.price not in (None, cost):
            raise Refusal(msg("torg-price-changed", price=cost), rule="experience")
        if cost > hero.xp:
            raise Refusal(msg("torg-too-little-xp", price=cost, unspent=hero.xp), rule="experience")

    def price_tag(self, state: State, seat: Seat) -> Iterator[Term]:
        yield Term(XP, self.cost(state, state.get(Hero, self.hero)))

    def run(self, turn: Turn) -> None:
        hero = turn.state.get(Hero, self.hero)
        cost = self.cost(turn.state, hero)
        turn.set(hero, Hero.xp, hero.xp - cost)
        tell_numbers(turn, hero, "torg-buys", what=self.deliver(turn, hero), price=cost)


def bought_so_far(hero: Hero, trait: str | Own) -> int:
    """A skill's adds, or an attribute without the injuries that will heal."""
    if isinstance(trait, Own):
        return hero.rating(trait).adds or 0
    if trait in ATTRIBUTES:
        value: int = getattr(hero, trait)
        return value + hero.injuries.count(trait)
    return hero.adds_in(trait)


def trait_cost(state: State, hero: Hero, trait: str | Own) -> int:
    prices = campaign_of(state).prices
    return (prices.attribute if trait in ATTRIBUTES else prices.add) * (bought_so_far(hero, trait) + 1)


def most_of(hero: Hero, trait: str | Own) -> int:
    return (
        getattr(race_named(hero.race), trait) if isinstance(trait, str) and trait in ATTRIBUTES else MOST_ADDS
    )


class BuyTrait(Purchase):
    """Raise an attribute by 1, or buy one more add in a skill."""

    trait: AnyTrait

    def cost(self, state: State, hero: Hero) -> int:
        trait = self.trait
        if isinstance(trait, Own) and not any(trait.is_called(own.name) for own in hero.own_skills):
            raise BadInput(msg("torg-no-such-entry", entry=trait.own))
        if bought_so_far(hero, trait) >= (most := most_of(hero, trait)):
            at_most = msg("torg-at-most", trait=label_of(trait), most=most)
            raise Refusal(at_most, rule="races" if trait in ATTRIBUTES else "experience")
        return trait_cost(state, hero, trait)

    def deliver(self, turn: Turn, hero: Hero) -> Words:
        trait, new = self.trait, bought_so_far(hero, self.trait) + 1
        if isinstance(trait, Own):
            raised = [replace(own, adds=new) if trait.is_called(own.name) else own for own in hero.own_skills]
            turn.set(hero, Hero.own_skills, tuple(raised))
        elif trait in ATTRIBUTES:
            turn.set_named(hero.id, trait, getattr(hero, trait) + 1)
        else:
            skills: dict[Any, int] = {**hero.skills, trait: new}
            turn.set(hero, Hero.skills, skills)
        return raised_to(trait, new)


def raised_to(trait: str | Own, new: int) -> Words:
    return joined((label_of(trait), str(new) if trait in ATTRIBUTES else f"+{new}"), " ")


def perk_cost(state: State, hero: Hero) -> int:
    prices = campaign_of(state).prices
    return prices.first_perk + prices.next_perk * hero.perks_bought


class BuyPerk(Purchase):
    """Pay for a perk. It is written on the sheet, unless one of that name is there already."""

    name: Name | Translations
    text: Blurb | Translations = ""

    def _is_written(self, hero: Hero) -> bool:
        return any(same_name(perk.name, self.name) for perk in hero.perks)

    def cost(self, state: State, hero: Hero) -> int:
        if len(hero.perks) >= MOST_ENTRIES and not self._is_written(hero):
            raise BadInput(msg("fault-too-many", value=MOST_ENTRIES))
        return perk_cost(state, hero)

    def deliver(self, turn: Turn, hero: Hero) -> Words:
        turn.set(hero, Hero.perks_bought, min(99, hero.perks_bought + 1))
        if not self._is_written(hero):
            turn.set(hero, Hero.perks, (*hero.perks, Perk(name=self.name, text=self.text)))
        return self.name
