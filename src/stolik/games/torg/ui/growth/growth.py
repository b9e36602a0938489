"""Experience, money and race: on a sheet, in its editor, and among the GM's moves."""

from collections.abc import Iterator, Sequence
from typing import get_args

from stolik.core import (
    Button,
    Data,
    Part,
    RuleText,
    Seat,
    State,
    Text,
    Words,
    button,
    disclosure,
    joined,
    msg,
    panel,
    rule_texts,
)
from stolik.games.torg.cards.destiny_deck import party
from stolik.games.torg.characters.character import Character, Hero
from stolik.games.torg.characters.races import RACE_NAMES, Race, race_named
from stolik.games.torg.characters.strikes import Size
from stolik.games.torg.characters.traits import ATTRIBUTES, Own, label_of
from stolik.games.torg.growth.belongings import CountItem, CountMoney
from stolik.games.torg.growth.campaign import SetCampaign, campaign_of
from stolik.games.torg.growth.experience import (
    AwardExperience,
    BuyPerk,
    BuyTrait,
    SetExperience,
    bought_so_far,
    most_of,
    perk_cost,
    trait_cost,
)
from stolik.games.torg.growth.origins import SetRace
from stolik.games.torg.growth.racial_traits import racial_traits
from stolik.games.torg.reality.cosms import COSM_LABELS
from stolik.games.torg.ui.growth.views import ExperienceView, experience_view
from stolik.games.torg.ui.parts.controls import Remark, stack


def origin_of(one: Character) -> Words | None:
    named = [
        *([race_named(one.race).name] if one.race else []),
        *([COSM_LABELS[one.cosm]] if one.cosm else []),
    ]
    return joined(named, " · ") if named else None


class Experience(Part):
    has: ExperienceView
    shop: Part | None


class ItemLine(Data):
    name: Text
    text: Text
    needs: Words | None
    count: int
    fewer: Button | None
    more: Button | None
    rules: tuple[RuleText, ...]


class Belongings(Part):
    money: int
    purse: Part
    items: tuple[ItemLine, ...]


def on_sheet(state: State, seat: Seat, one: Character) -> Iterator[Part]:
    """Only what the sheet has something of."""
    if racial_traits(one):
        traits = msg("about", name=race_named(one.race).name, what=msg(f"torg-race-{one.race}.text"))
        yield Remark(id="race", text=traits, rule="races")
    if one.money or one.items:
        purse = panel("purse", msg("torg-money"), _purse, one.id)
        yield Belongings(money=one.money, purse=purse, items=tuple(_items(state, seat, one)))
    if isinstance(one, Hero) and (one.xp_earned or one.xp):
        shop = panel("spend-xp", msg("torg-ui-spend-xp"), _shop, one.id) if one.xp else None
        yield Experience(has=experience_view(one), shop=shop)


def _items(state: State, seat: Seat, one: Character) -> Iterator[ItemLine]:
    for index, item in enumerate(one.items):
        fewer, more = (
            button(
                state, seat, joined((item.name, sign), " "), CountItem(character=one.id, index=index, by=by)
            )
            for sign, by in (("−1", -1), ("+1", 1))
        )
        needs = joined((msg(f"torg-axiom-{item.axiom}"), str(item.level)), " ") if item.level else None
        yield ItemLine(
            name=item.name,
            text=item.text,
            needs=needs,
            count=item.count,
            fewer=fewer,
            more=more,
            rules=rule_texts(state, seat, one, item),
        )


class Purse(Part):
    money: int
    command: CountMoney
    ways: tuple[Button, ...]


def _purse(state: State, seat: Seat, piece: str) -> Part:
    ways = [
        button(state, seat, label, CountMoney(character=piece, amount=1, spend=spend))
        for label, spend in ((msg("torg-ui-pay"), True), (msg("torg-ui-receive"), False))
    ]
    return Purse(
        money=state.get(Character, piece).money,
        command=CountMoney(character=piece, amount=1),
        ways=tuple(filter(None, ways)),
    )


class Ware(Data):
    """One more point of a trait. At its most it has no `price`, and with too little experience no `buy`."""

    label: Words
    has: int
    is_skill: bool
    price: int | None
    buy: Button | None


class Wares(Part):
    id: str
    title: Words | None
    wares: tuple[Ware, ...]


def _wares(state: State, seat: Seat, hero: Hero, traits: Sequence[str | Own]) -> Iterator[Ware]:
    for trait in traits:
        has, price = bought_so_far(hero, trait), trait_cost(state, hero, trait)
        purchase = BuyTrait(hero=hero.id, trait=trait, price=price)  # type: ignore[arg-type]
        yield Ware(
            label=label_of(trait),
            has=has,
            is_skill=trait not in ATTRIBUTES,
            price=price if has < most_of(hero, trait) else None,
            buy=button(state, seat, label_of(trait), purchase),
        )


class Unspent(Part):
    xp: int


def _shop(state: State, seat: Seat, piece: str) -> Part:
    hero = state.get(Hero, piece)
    known: list[str | Own] = [
        *filter(hero.adds_in, hero.listed_skills()),
        *(Own(own=own.name) for own in hero.own_skills),
    ]
    perk = msg("torg-ui-for-xp", what=msg("torg-ui-new-perk"), price=perk_cost(state, hero))
    parts = (
        Unspent(xp=hero.xp),
        Wares(id="skills", title=msg("torg-ui-skills"), wares=tuple(_wares(state, seat, hero, known))),
        disclosure("new-skills", msg("torg-ui-new-skill"), _new_skills, piece),
        disclosure("new-perk", perk, _new_perk, piece),
        Wares(
            id="attributes",
            title=msg("torg-ui-attributes"),
            wares=tuple(_wares(state, seat, hero, ATTRIBUTES)),
        ),
    )
    return stack(piece, parts)


def _new_skills(state: State, seat: Seat, piece: str) -> Part:
    hero = state.get(Hero, piece)
    lacking = [skill for skill in hero.listed_skills() if not hero.adds_in(skill)]
    return Wares(id="new", title=None, wares=tuple(_wares(state, seat, hero, lacking)))


class PerkForm(Part):
    """`written` are the perks on the sheet, any of which can be paid for as it is."""

    buy: Button | None
    short: Words
    written: tuple[Text, ...]


def _new_perk(state: State, seat: Seat, piece: str) -> Part:
    hero = state.get(Hero, piece)
    price, written = perk_cost(state, hero), tuple([perk.name for perk in hero.perks])
    buy = BuyPerk(hero=piece, name=written[0] if written else "", price=price)
    return PerkForm(
        buy=button(state, seat, msg("torg-ui-buy"), buy),
        short=msg("torg-too-little-xp", price=price, unspent=hero.xp),
        written=written,
    )


def in_editor(one: Character) -> Iterator[Part]:
    yield disclosure("race", msg("torg-ui-race"), _race, one.id)
    yield disclosure("money", msg("torg-money"), _purse, one.id)
    if isinstance(one, Hero):
        yield disclosure("experience", msg("torg-rule-experience"), _experience, one.id)


class RaceForms(Part):
    """`race` has the numbers of the one that it is, and `own` is where a race of the group's own starts."""

    command: SetRace
    race: Race
    choices: tuple[tuple[str | Race, Words], ...]
    own: SetRace
    attributes: tuple[str, ...] = ATTRIBUTES
    sizes: tuple[str, ...] = get_args(Size)


def _race(state: State, seat: Seat, piece: str) -> Part:
    race = state.get(Character, piece).race
    choices: list[tuple[str | Race, Words]] = [(name, race_named(name).name) for name in RACE_NAMES]
    return RaceForms(
        command=SetRace(character=piece, race=race),
        race=race_named(race),
        choices=(*choices, *([(race, race.name)] if isinstance(race, Race) else [])),
        own=SetRace(character=piece, race=race if isinstance(race, Race) else Race(name="")),
    )


class ExperienceForm(Part):
    command: SetExperience


def _experience(state: State, seat: Seat, piece: str) -> Part:
    hero = state.get(Hero, piece)
    return ExperienceForm(
        command=SetExperience(
            hero=piece, xp=hero.xp, xp_earned=hero.xp_earned, perks_bought=hero.perks_bought
        )
    )


class AwardForms(Part):
    awards: tuple[Button, ...]
    prices: SetCampaign


def awarding(state: State, seat: Seat) -> Part:
    prices = campaign_of(state).prices
    whom: list[tuple[Words, tuple[str, ...]]] = [(hero.name, (hero.id,)) for hero in party(state)]
    awards = [
        button(state, seat, label, AwardExperience(heroes=heroes, amount=prices.per_act))
        for label, heroes in ((msg("torg-ui-everyone"), ()), *whom)
    ]
    return AwardForms(awards=tuple(filter(None, awards)), prices=SetCampaign(prices=prices))
