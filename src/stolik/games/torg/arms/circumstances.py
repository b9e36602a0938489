"""An attack's circumstances: cover, concealment, light, size, range, called shots, lying prone and bursts."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Annotated, Any, Final, Literal, NamedTuple

from msgspec import Meta

from stolik.core import Data, Refusal, State, Term, Turn, Words, joined, msg, replace, signed
from stolik.games.torg.arms.house_numbers import Gain, Penalty, attack_numbers
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import BURSTS, NO_RANGE, Ammo, Burst, Power, Weapon
from stolik.games.torg.characters.strikes import HIT_TRAITS, PLAIN, Size, Strike
from stolik.games.torg.records import Light, zone_of

Grade = Annotated[int, Meta(ge=0, le=3)]
Hindrance = Literal["concealment", "darkness", "size", "range", "called-shot", "prone"]
"""What changes the roll to hit, by the slug of its rule."""

BANDS: Final = ("short", "medium", "long")
PENALTIES: Final = (-2, -4, -6)
VITAL_DAMAGE: Final = 4
DARKNESS: Final[dict[Light, int]] = {"lit": 0, "dim": -2, "dark": -4, "pitch-black": -6}
SIZES: Final[dict[Size, int]] = {
    "tiny": -6,
    "very-small": -4,
    "small": -2,
    "normal": 0,
    "large": 2,
    "very-large": 4,
}


class Firing(NamedTuple):
    """A way to fire: its bonus, and its rounds for each target."""

    bonus: int
    rounds: int


FIRING: Final[dict[Burst | None, Firing]] = {
    None: Firing(0, 1),
    "short": Firing(2, 3),
    "long": Firing(4, 7),
    "heavy": Firing(6, 50),
}


class Circumstances(Data, omit_defaults=True):
    """What is picked for one attack, and holds for all its targets.

    With no `darkness` the scene's light counts. `band` is 1 to 3 for short to long range, or 0 for the
    weapon's nearest. `burst` is 1 to 3 for short to heavy. A `vital` or a `bare` shot, at a gap in the
    armour, is a called shot, at the table's usual penalty if `called_shot` gives none.
    """

    cover: Gain = 0
    concealment: Penalty = 0
    darkness: Penalty | None = None
    band: Grade = 0
    called_shot: Penalty = 0
    vital: bool = False
    bare: bool = False
    burst: Grade = 0

    @property
    def burst_kind(self) -> Burst | None:
        return BURSTS[self.burst - 1] if self.burst else None

    @property
    def is_called(self) -> bool:
        return bool(self.called_shot or self.vital or self.bare)


ORDINARY: Final = Circumstances()
_FIELDS: Final = Circumstances.__struct_fields__
_VALUES: Final = attrgetter(*_FIELDS)
_ORDINARY_VALUES: Final = _VALUES(ORDINARY)


def laid_flat(source: object) -> dict[str, Any]:
    """The fields of `Circumstances`, from those or from a command that has them."""
    return {field: getattr(source, field) for field in _FIELDS}


def circumstances_of(command: object) -> Circumstances:
    return ORDINARY if _VALUES(command) == _ORDINARY_VALUES else Circumstances(**laid_flat(command))


def is_blast(gear: Weapon | Power | None) -> bool:
    return gear is not None and gear.blast is not None


def is_close(gear: Weapon | Power) -> bool:
    return isinstance(gear, Weapon) and gear.close


def bursts_of(gear: Weapon | Power) -> tuple[Burst, ...]:
    return gear.bursts if isinstance(gear, Weapon) and not (gear.blast or gear.close) else ()


def bands_of(gear: Weapon | Power) -> dict[int, int]:
    """The bands that it can attack in, each with its metres. One that lists none has all three, with 0.

    A power that names its range reaches that far with no penalty, and has no bands.
    """
    if is_close(gear) or (isinstance(gear, Power) and gear.range):
        return {}
    if not isinstance(gear, Weapon) or gear.range == NO_RANGE:
        return {1: 0, 2: 0, 3: 0}
    return {band: metres for band, metres in enumerate(gear.range.metres, 1) if metres}


def band_in_force(gear: Weapon | Power, how: Circumstances) -> int:
    return how.band or min(bands_of(gear), default=0)


def range_penalty(state: State, band: int) -> int:
    numbers = attack_numbers(state)
    return (0, 0, numbers.medium_range, numbers.long_range)[band]


def darkness_in_force(state: State, how: Circumstances) -> int:
    return DARKNESS[zone_of(state).light] if how.darkness is None else how.darkness


def check_circumstances(state: State, gear: Weapon | Power, how: Circumstances) -> None:
    if how.band and how.band not in bands_of(gear):
        raise Refusal(msg("torg-no-such-band", gear=gear.label), rule="range")
    if how.burst and how.burst_kind not in bursts_of(gear):
        raise Refusal(msg("torg-no-such-burst", gear=gear.label), rule="bursts")
    if how.is_called and is_blast(gear):
        raise Refusal(msg("torg-blast-is-not-called"), rule="blast")
    if how.bare and not attack_numbers(state).gaps_in_armour:
        raise Refusal(msg("torg-no-gaps"), rule="called-shot")


def hindrances(
    state: State, attacker: Character, gear: Weapon | Power, how: Circumstances, target: Character
) -> Iterator[tuple[Hindrance, Term]]:
    """Each term that the circumstances add to the roll against that target, with the rule behind it."""
    lacks_short = isinstance(gear, Weapon) and not gear.range.short and gear.range != NO_RANGE
    if (how.band or lacks_short) and (band := band_in_force(gear, how)) > 1:
        yield "range", Term(band_label(band), range_penalty(state, band))
    if how.concealment:
        yield "concealment", Term(msg("torg-rule-concealment"), how.concealment)
    if darkness := darkness_in_force(state, how):
        yield "darkness", Term(msg("torg-rule-darkness"), darkness)
    if how.is_called:
        label = msg("torg-rule-vital-area" if how.vital else "torg-rule-called-shot")
        yield "called-shot", Term(label, how.called_shot or attack_numbers(state).vital_area)
    if target.size != "normal" and (isinstance(gear, Weapon) or gear.uses_size):
        yield "size", Term(size_label(target.size), SIZES[target.size])
    if target.prone:
        numbers = attack_numbers(state)
        gain = numbers.prone_from_close if is_close(gear) else numbers.prone_from_afar
        yield "prone", Term(msg("torg-target-prone"), gain)
    if attacker.prone and is_close(gear):
        yield "prone", Term(msg("torg-rule-prone"), attack_numbers(state).prone_attacker)


def band_label(band: int) -> Words:
    return msg(f"torg-band-{BANDS[band - 1]}")


def size_label(size: Size) -> Words:
    return msg("about", name=msg("torg-rule-size"), what=msg(f"torg-size-{size}"))


def burst_terms(how: Circumstances) -> list[Term]:
    burst = how.burst_kind
    return [Term(msg(f"torg-burst-{burst}"), FIRING[burst].bonus)] if burst else []


def strike_of(gear: Weapon | Power, ammo: Ammo | None, how: Circumstances) -> Strike:
    """With the traits of what it is loaded with."""
    strike = Strike(cover=how.cover, bare=how.bare) if how.cover or how.bare else PLAIN
    if isinstance(gear, Power) and gear.ignores_armour:
        strike = replace(strike, ignores_armour=True)
    if not (gear.traits or ammo):
        return strike
    traits = (*gear.traits, *(ammo.traits if ammo else ()))
    return replace(strike, traits=tuple([trait for trait in HIT_TRAITS if trait in traits]))


def picked(state: State, how: Circumstances) -> Iterator[Words]:
    """All that was picked, in words, for the title of the roll."""
    if burst := how.burst_kind:
        yield msg(f"torg-burst-{burst}")
    if how.band > 1:
        yield band_label(how.band)
    if how.vital:
        yield joined((msg("torg-rule-vital-area"), msg("torg-more-damage", count=VITAL_DAMAGE)), " ")
    if how.bare:
        yield msg("torg-bare")
    if how.called_shot and not (how.vital or how.bare):
        yield msg("torg-rule-called-shot")
    for slug, number in (("cover", how.cover), ("concealment", how.concealment)):
        if number:
            yield joined((msg(f"torg-rule-{slug}"), signed(number)), " ")
    if how.darkness is not None and how.darkness != darkness_in_force(state, ORDINARY):
        yield joined((msg("torg-rule-darkness"), signed(how.darkness)), " ")


def amend_circumstances(turn: Turn, gear: Weapon | Power, how: Circumstances) -> None:
    """Let the GM amend those that an attack with that gear can have."""
    if bursts_of(gear):
        turn.amendable("burst", msg("torg-amend-burst"), how.burst, 0, 3)
    if bands := bands_of(gear):
        turn.amendable("band", msg("torg-amend-band"), band_in_force(gear, how), min(bands), max(bands))
    turn.amendable("cover", msg("torg-rule-cover"), how.cover, 0, 20)
    turn.amendable("concealment", msg("torg-rule-concealment"), how.concealment, -20, 0)
    turn.amendable("darkness", msg("torg-rule-darkness"), darkness_in_force(turn.state, how), -20, 0)
    if not is_blast(gear):
        turn.amendable("called_shot", msg("torg-rule-called-shot"), how.called_shot, -20, 0)
        turn.amendable("vital", msg("torg-rule-vital-area"), how.vital)
    if not is_blast(gear) and attack_numbers(turn.state).gaps_in_armour:
        turn.amendable("bare", msg("torg-bare"), how.bare)
