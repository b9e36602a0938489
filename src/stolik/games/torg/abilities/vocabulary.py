"""Torg's words for abilities: the moments, what each of them allows, and the lines that have rules."""

from typing import Final

from stolik.core import Home, Moment, Refusal, State, Vocabulary, Words, msg
from stolik.games.torg.abilities.deeds import CHANGES, CURRENCIES, DEEDS, WHOM
from stolik.games.torg.abilities.editor.line_fields import OF_ARMOUR, OF_ITEMS, OF_POWERS, OF_WEAPONS
from stolik.games.torg.abilities.editor.patterns import PATTERNS
from stolik.games.torg.abilities.implied import perk_rules
from stolik.games.torg.abilities.on_open_rolls import ON_THE_HIT
from stolik.games.torg.abilities.tags import OWN_ROLLS, SUCCESS_LEVELS, TAGS
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Armour, Gear, Item, Perk, Power, Weapon
from stolik.games.torg.growth.belongings import use_up
from stolik.games.torg.growth.racial_traits import SWITCHES, racial_traits
from stolik.games.torg.powers.durations import as_played
from stolik.games.torg.reality.axioms import AXIOMS
from stolik.games.torg.records import clock_of, zone_of

_ALONE: Final = ("self", "zone", *(f"{axiom}-below" for axiom in AXIOMS))
_FACING: Final = ("target", "target-effect", *_ALONE)
_ACTION: Final = ("skill", "attribute", "action", "manner", "damage", "trait")
_TEST: Final = (*_ACTION, *_FACING)
_RESULT: Final = ("outcome", *_TEST)
_ANYONE: Final = ("self", "target", *WHOM)
_HARM: Final = ("extra-wounds", "extra-shock", "no-harm")
_STRINGS: Final = ("condition", "effect", "end-effect", "remind")
"""What may come with a choice on an open roll."""
_UNOPPOSED: Final = tuple(f"action:{roll}" for roll in OWN_ROLLS)
_BY_ATTACK: Final = ("outcome:success", "action:attack")
_NO_HIT: Final = ("outcome:no-success", "action:interaction", "action:test", *_UNOPPOSED)
"""Not `_BY_ATTACK`'s opposite, since a fall or an ability hits with no roll at all."""

MOMENTS: Final = (
    Moment("test", tags=_TEST, deeds=("add", "ignore", "favor", "up", "remind"), spends=True),
    Moment("rolled", tags=_RESULT, deeds=("add", "reroll", "die", *ON_THE_HIT, *_STRINGS), optional="always"),
    Moment("watched", tags=_RESULT, deeds=("add", "reroll", "die", "fail", *_STRINGS), optional="always"),
    Moment(
        "outcome", tags=_RESULT, deeds=CHANGES, to=_ANYONE, optional="may", spends=True, levels=SUCCESS_LEVELS
    ),
    Moment(
        "defense", tags=("defense", *_TEST), deeds=("add", "repel", "remind"), spends=True, never=_UNOPPOSED
    ),
    Moment(
        "attacked",
        tags=("defense", *_RESULT),
        never=_UNOPPOSED,
        deeds=CHANGES,
        to=_ANYONE,
        optional="may",
        spends=True,
    ),
    Moment(
        "dealt",
        tags=_RESULT,
        given=_BY_ATTACK,
        deeds=(*ON_THE_HIT, "trait", "remind"),
        spends=True,
        levels=SUCCESS_LEVELS,
    ),
    Moment(
        "taken",
        tags=_RESULT,
        never=_NO_HIT,
        deeds=("toughness", "damage", "bonus-die", *_HARM, "remind"),
        spends=True,
    ),
    Moment("struck", tags=_RESULT, never=_NO_HIT, deeds=(*_HARM, "pass-on", *_STRINGS), optional="always"),
    Moment(
        "harms",
        tags=("harm", *_RESULT),
        given=_BY_ATTACK,
        deeds=CHANGES,
        to=_ANYONE,
        optional="may",
        spends=True,
    ),
    Moment(
        "hurt", tags=("harm", *_RESULT), never=_NO_HIT, deeds=CHANGES, to=_ANYONE, optional="may", spends=True
    ),
    Moment(
        "numbers", tags=_ALONE, deeds=("raise", "natural-armour", "immune", "fly", "dread", "concentrate")
    ),
    Moment("turn-end", tags=_ALONE, deeds=CHANGES, to=("self", *WHOM), optional="may", spends=True),
    Moment(
        "seen",
        tags=_FACING,
        given=("target:enemy", "target:standing", "self:standing"),
        deeds=CHANGES,
        to=("target", "self"),
        spends=True,
        uses_for_each=True,
    ),
    Moment("use", tags=_FACING, deeds=CHANGES, to=_ANYONE, optional="always", given=("self:standing",)),
)

_WIELDED: Final = ("test", "rolled", "outcome", "dealt", "harms")
_OF_THINGS: Final = tuple(moment.key for moment in MOMENTS if moment.key not in ("watched", "seen"))


def _barred(state: State, one: Character, gear: Gear) -> Words | None:
    if gear.stowed:
        return msg("torg-barred-stowed")
    if type(gear) is Weapon and gear.broken:
        return msg("torg-barred-broken")
    if type(gear) is Item and not gear.count:
        return msg("torg-barred-none-left")
    if one.disconnected and one.contradiction(gear, zone_of(state)):
        return msg("torg-barred-disconnected")
    return None


def _may_use(state: State, one: Character) -> None:
    if one.status != "standing":
        raise Refusal(msg("torg-is-down", name=one.name), rule="shock")


HOMES: Final = (
    Home("perks", implied=perk_rules, barred=_barred, new=lambda name: Perk(name=name), intangible=True),
    Home(
        "powers",
        barred=_barred,
        in_use=_WIELDED,
        # A new rule starts at the first, and a power's are mostly its results.
        moments=tuple(dict.fromkeys(("outcome", *_OF_THINGS))),
        new=lambda name: Power(name=name),
        fields=OF_POWERS,
        as_played=as_played,
    ),
    Home(
        "weapons",
        barred=_barred,
        in_use=_WIELDED,
        moments=_OF_THINGS,
        new=lambda name: Weapon(name=name),
        fields=OF_WEAPONS,
    ),
    Home("armour", barred=_barred, moments=_OF_THINGS, new=lambda name: Armour(name=name), fields=OF_ARMOUR),
    Home(
        "items",
        barred=_barred,
        moments=_OF_THINGS,
        new=lambda name: Item(name=name),
        fields=OF_ITEMS,
        after_use=use_up,
    ),
)

VOCABULARY: Final = Vocabulary(
    game="torg",
    moments=MOMENTS,
    tags=TAGS,
    deeds=DEEDS,
    currencies=CURRENCIES,
    homes=HOMES,
    patterns=PATTERNS,
    whom=WHOM,
    innate=racial_traits,
    innate_fields=("race",),
    may_use=_may_use,
    switches=SWITCHES,
    in_rounds=lambda state: clock_of(state).round > 0,
)
