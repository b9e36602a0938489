"""What a hit is like besides its number: its kinds of damage, its traits, and what stands in its way."""

from typing import Annotated, Final, Literal, get_args

from msgspec import Meta

from stolik.core import Count, Data, Words, joined, msg, signed

WardedKind = Literal["energy", "fire", "force", "ice", "lightning"]
DamageKind = Literal[WardedKind, "psychic"]
HitTrait = Literal[DamageKind, "dazing", "painful", "stagger", "non-lethal"]
Size = Literal["tiny", "very-small", "small", "normal", "large", "very-large"]
HitTraits = Annotated[tuple[HitTrait, ...], Meta(max_length=10)]

WARDED_KINDS: Final[tuple[WardedKind, ...]] = get_args(WardedKind)
DAMAGE_KINDS: Final[tuple[DamageKind, ...]] = get_args(DamageKind)
HIT_TRAITS: Final[tuple[HitTrait, ...]] = get_args(HitTrait)


class Strike(Data, omit_defaults=True):
    """One that `ignores_armour` ignores `cover` too. A `bare` one is a called shot at a gap in the armour."""

    traits: HitTraits = ()
    cover: Count = 0
    ignores_armour: bool = False
    bare: bool = False


PLAIN: Final = Strike()


def trait_label(trait: str) -> Words:
    """The name of a hit's trait, or of a weapon's."""
    return msg(f"torg-trait-{trait}")


def strike_words(strike: Strike) -> tuple[Words, ...]:
    """One line that says what the hit is like, or none for a plain one."""
    words = list(map(trait_label, strike.traits))
    if strike.ignores_armour:
        words.append(msg("torg-ignores-armour"))
    else:
        words += [msg("torg-bare")] if strike.bare else []
        words += [joined((msg("torg-rule-cover"), signed(strike.cover)), " ")] if strike.cover else []
    return (joined(words, " · "),) if words else ()


def strike_rules(strike: Strike) -> tuple[str, ...]:
    """The slugs of the rules that it brings in."""
    slugs = ["damage-kinds" if trait in DAMAGE_KINDS else trait for trait in strike.traits]
    slugs += ["damage-order"] if {"dazing", "painful", "stagger"}.intersection(slugs) else []
    slugs += ["cover"] if strike.cover else []
    return tuple(dict.fromkeys([*slugs, "called-shot"] if strike.bare else slugs))


class Wards(Data, omit_defaults=True):
    """A number against each kind of damage."""

    energy: Count = 0
    fire: Count = 0
    force: Count = 0
    ice: Count = 0
    lightning: Count = 0

    @property
    def given(self) -> tuple[tuple[WardedKind, int], ...]:
        return tuple([(kind, number) for kind in WARDED_KINDS if (number := getattr(self, kind))])

    def against(self, strike: Strike) -> int:
        """Damage of several kinds meets the best of them."""
        if not strike.traits:
            return 0
        return max([number for kind, number in self.given if kind in strike.traits], default=0)


NO_WARDS: Final = Wards()
