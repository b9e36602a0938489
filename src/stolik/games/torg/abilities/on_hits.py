"""Rules on a hit: its attacker's on the damage dealt, and its victim's on the damage taken."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from stolik.core import (
    Applied,
    Data,
    Found,
    Id,
    Seat,
    State,
    Term,
    Words,
    by_identity,
    has_rules,
    joined,
    msg,
    replace,
    signed,
)
from stolik.games.torg.abilities.asking import NO_RULES, ask, is_implied, line_about, shows
from stolik.games.torg.abilities.numbers import gains, lasting, toughness_gains
from stolik.games.torg.abilities.tags import trait_tags
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Armour
from stolik.games.torg.characters.strikes import HIT_TRAITS, Strike
from stolik.games.torg.combat.damage_table import BY_THE_TABLE, Impact
from stolik.games.torg.records import zone_of
from stolik.games.torg.skill_tests.action_total import Boon


class Cause(Data, omit_defaults=True):
    """The attack behind a hit, as rules see it. `boons` are those that were chosen on its open roll.

    One that is `by_ability` came from a rule's deed, and not from an attack.
    """

    attacker: Id | None = None
    tags: tuple[str, ...] = ()
    using: Words | None = None
    boons: tuple[Boon, ...] = ()
    by_ability: bool = False


NO_CAUSE = Cause()
MOST_BONUS_DICE = 12


class Reckoned(Struct, frozen=True):
    """What rules make of one hit. A perk's plain `bonus` is part of the base damage, and so `folded`."""

    boons: list[Boon]
    folded: int
    strike: Strike
    toughness: int
    dealt: Found
    taken: Found

    @property
    def more_damage(self) -> int:
        return total(self.boons, "damage") if self.boons else 0

    def dice(self, earned: int) -> int:
        return min(MOST_BONUS_DICE, max(0, earned + total(self.boons, "bonus-die"))) if self.boons else earned

    def impact(self, target: Character) -> Impact:
        """What the hit's traits, its victim's armour and the rules make of its harm."""
        traits, impact = self.strike.traits, BY_THE_TABLE
        chafes = _chafes(target.armour) if target.armour else False
        if traits or chafes:
            impact = Impact(
                dazing="dazing" in traits,
                painful=chafes or "painful" in traits,
                stagger="stagger" in traits,
                non_lethal="non-lethal" in traits,
            )
        return with_boons(impact, self.boons) if self.boons else impact


@by_identity
def _chafes(armour: tuple[Armour, ...]) -> bool:
    return any(piece.painful and not piece.stowed for piece in armour)


def boons_of(rules: Iterable[Applied]) -> list[Boon]:
    return [
        Boon(label=applied.label, deed=deed.deed, amount=deed.amount, what=deed.what)
        for applied in rules
        for deed in applied.deeds
        if deed.deed in _SAID
    ]


def total(boons: Sequence[Boon], deed: str) -> int:
    return sum([boon.amount for boon in boons if boon.deed == deed]) if boons else 0


def changes_hits(state: State, attacker: Character | None, target: Character) -> bool:
    """Whether either has a rule that `reckon` would ask."""
    return _has_any(state, target, "taken") or (attacker is not None and _has_any(state, attacker, "dealt"))


def _has_any(state: State, one: Character, moment: str) -> bool:
    return has_rules(state, one, moment, "numbers") and (
        has_rules(state, one, moment) or lasting(state, one).on_hits
    )


def reckon(
    state: State, cause: Cause, target: Character, piercing: int, strike: Strike, seat: Seat | None = None
) -> Reckoned:
    """With a `seat`, from what it may know."""
    zone, attacker = zone_of(state), state.maybe(Character, cause.attacker)
    boons, dealt, folded = list(cause.boons), NO_RULES, 0
    if attacker and cause.tags and _has_any(state, attacker, "dealt"):
        dealt = ask(state, attacker, "dealt", cause.tags, other=target, using=cause.using, seat=seat)
        for applied in dealt.applied:
            if is_implied(applied):
                folded += applied.total("damage")
            else:
                boons += boons_of((applied,))
        if "action:close" in cause.tags and "action:power" not in cause.tags:
            stronger = gains(state, attacker, lambda one: one.attribute("strength", zone), ("strength",))
            boons += [Boon(label=term.label, deed="damage", amount=term.value or 0) for _, term in stronger]
    if boons:
        boons = [boon for boon in boons if boon.deed != "trait" or boon.what not in strike.traits]
        if more := {boon.what for boon in boons if boon.deed == "trait"}:
            strike = replace(strike, traits=tuple([t for t in HIT_TRAITS if t in more or t in strike.traits]))
    taken = NO_RULES
    if guarded := _has_any(state, target, "taken"):
        taken = ask(state, target, "taken", lambda: hit_tags(cause, strike), other=attacker, seat=seat)
        boons += boons_of(taken.applied)
        boons += [
            Boon(label=applied.label, deed="no-harm", what=deed.what)
            for applied, deed in lasting(state, target).immunities
            if deed.what in ("shock", "wounds")
        ]
    if seat is not None and not seat.is_gm:
        boons = [boon for boon in boons if shows(state, seat, boon.label)]
    piercing = max(0, piercing + total(boons, "pierce"))
    for term in toughness_gains(state, target, piercing, strike) if guarded else ():
        if seat is None or seat.is_gm or shows(state, seat, term.label):
            boons.append(Boon(label=term.label, deed="toughness", amount=term.value or 0))
    toughness = target.toughness(zone, piercing, strike) + total(boons, "toughness")
    return Reckoned(boons, folded, strike, toughness, dealt, taken)


def hit_tags(cause: Cause, strike: Strike) -> tuple[str, ...]:
    return (*cause.tags, *trait_tags(strike.traits))


def with_boons(impact: Impact, boons: list[Boon]) -> Impact:
    if not boons:
        return impact
    spared = {boon.what for boon in boons if boon.deed == "no-harm"}
    return replace(
        impact,
        wounds=impact.wounds + total(boons, "extra-wounds"),
        shock=impact.shock + total(boons, "extra-shock"),
        no_wounds=impact.no_wounds or "wounds" in spared or "all" in spared,
        no_shock=impact.no_shock or "shock" in spared or "all" in spared,
    )


_SAID = {
    "damage": "torg-damage",
    "toughness": "torg-toughness",
    "pierce": "torg-deed-pierce",
    "bonus-die": "torg-rule-bonus-die",
    "extra-wounds": "torg-counter-wounds",
    "extra-shock": "torg-counter-shock",
    "trait": "torg-trait-",
    "no-harm": "torg-spared-",
}


def damage_terms(boons: Iterable[Boon]) -> list[Term]:
    return [Term(boon.label, boon.amount) for boon in boons if boon.deed == "damage"]


def boon_line(boon: Boon) -> Words:
    """What it did, marked for `shown_to`."""
    said = msg(_SAID[boon.deed] + boon.what)
    return line_about(boon.label, said if boon.what else joined((said, signed(boon.amount)), " "))
