"""The presets of an attack's panel, the buttons that ready a weapon, and the table's own numbers."""

from collections.abc import Iterator

from stolik.core import Data, Part, Seat, State, Words, joined, msg, signed
from stolik.games.torg.arms.ammunition import ammo_for, is_counted, load_words
from stolik.games.torg.arms.circumstances import (
    BANDS,
    DARKNESS,
    FIRING,
    PENALTIES,
    VITAL_DAMAGE,
    bands_of,
    bursts_of,
    is_blast,
    range_penalty,
)
from stolik.games.torg.arms.house_numbers import USUAL, SetAttackNumbers, attack_numbers
from stolik.games.torg.arms.readying import ClearJam, Reload, ways_to_ready
from stolik.games.torg.arms.weapon_use import jams_up_to
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import BURSTS, Power, Weapon
from stolik.games.torg.records import zone_of
from stolik.games.torg.ui.parts.controls import Control, Look, Style, sender

Preset = tuple[int | None, Words, Words | None]
"""A value of a field, with its label and its note."""


class Pick(Data):
    field: str
    label: Words
    presets: tuple[Preset, ...]
    usual: int | None = 0


class Tick(Data):
    field: str
    label: Words
    note: Words


class Picks(Data):
    """The circumstances that an attack with one weapon or power can have."""

    picks: tuple[Pick, ...]
    ticks: tuple[Tick, ...]


def _numbers(field: str, slug: str, *numbers: int) -> Pick:
    presets = [(number, signed(number), None) for number in dict.fromkeys(numbers) if number]
    return Pick(
        field=field, label=msg(f"torg-rule-{slug}"), presets=((0, msg("torg-ui-none"), None), *presets)
    )


def _bursts(state: State, gear: Weapon) -> Iterator[Preset]:
    yield 0, msg("torg-ui-single-shot"), None
    for grade, burst in enumerate(BURSTS, 1):
        bonus, rounds = FIRING[burst]
        if burst in gear.bursts and (rounds <= gear.rounds or not is_counted(state, gear)):
            note = msg("torg-ui-burst", bonus=signed(bonus), rounds=rounds, jam=jams_up_to(state, burst))
            yield grade, msg(f"torg-burst-{burst}"), note


def _bands(state: State, bands: dict[int, int]) -> Iterator[Preset]:
    for band, metres in bands.items():
        label = msg("torg-ui-up-to", metres=metres) if metres else msg(f"torg-ui-band-{BANDS[band - 1]}")
        penalty = range_penalty(state, band)
        yield 0 if band == min(bands) else band, label, signed(penalty) if penalty else None


def _picks(state: State, gear: Weapon | Power) -> Iterator[Pick]:
    numbers, light = attack_numbers(state), zone_of(state).light
    if isinstance(gear, Weapon) and bursts_of(gear):
        yield Pick(field="burst", label=msg("torg-rule-bursts"), presets=tuple(_bursts(state, gear)))
    if bands := bands_of(gear):
        yield Pick(field="band", label=msg("torg-rule-range"), presets=tuple(_bands(state, bands)))
    cover = _numbers("cover", "cover", numbers.light_cover, numbers.solid_cover, numbers.heavy_cover)
    yield Pick(field="cover", label=msg("torg-ui-cover"), presets=cover.presets)
    yield _numbers("concealment", "concealment", *PENALTIES)
    # The scene's own light sends nothing, so that "Again" follows it.
    lights = [
        (None if each == light else penalty, signed(penalty) if penalty else msg("torg-ui-none"), None)
        for each, penalty in DARKNESS.items()
    ]
    yield Pick(field="darkness", label=msg("torg-rule-darkness"), presets=tuple(lights), usual=None)
    if not is_blast(gear):
        yield _numbers("called_shot", "called-shot", *PENALTIES)


def picks_for(state: State, gear: Weapon | Power) -> Picks:
    usual = signed(attack_numbers(state).vital_area)
    ticks = (
        Tick(
            field="vital",
            label=msg("torg-rule-vital-area"),
            note=msg("torg-ui-vital", count=VITAL_DAMAGE, penalty=usual),
        ),
        Tick(field="bare", label=msg("torg-bare"), note=msg("torg-ui-bare", penalty=usual)),
    )
    count = 0 if is_blast(gear) else 1 + attack_numbers(state).gaps_in_armour
    return Picks(picks=tuple(_picks(state, gear)), ticks=ticks[:count])


def light_note(state: State) -> Words | None:
    light = zone_of(state).light
    return joined((msg(f"torg-light-{light}"), signed(DARKNESS[light])), " ") if DARKNESS[light] else None


def blast_note(state: State, gear: Weapon | Power) -> Words | None:
    if gear.blast:
        return msg("torg-ui-blast", metres=attack_numbers(state).radius(gear.blast))
    return None


def _ready_note(state: State, one: Character, weapon: Weapon, way: Reload | ClearJam) -> Words:
    words = [weapon.label]
    if isinstance(way, Reload):
        left = way.actions_left(state)
        words += [load_words(weapon)] if is_counted(state, weapon) else []
        # Where rounds are taken now, the price names them.
        priced = way.ammo and left <= 1 and is_counted(state, weapon)
        if not priced and ammo_for(one, weapon):
            words.append(way.ammo or msg("torg-ui-ordinary"))
        words += [msg("torg-ui-actions", count=left) if left else msg("torg-ui-move-note")]
    return joined(words, " · ")


def ready_controls(
    state: State, seat: Seat, one: Character, using: str | None = None, style: Style = ""
) -> Iterator[Control | None]:
    """For that weapon, or for all."""
    for weapon, way in ways_to_ready(state, one):
        # A jammed weapon's own buttons put the jam first, and reloading after it.
        hidden = using is not None and weapon.jammed and isinstance(way, Reload)
        if using in (None, way.using) and not hidden and way.allowed(state, seat):
            yield sender(
                state, seat, way.label, way, Look(note=_ready_note(state, one, weapon, way), style=style)
            )


class NumberField(Data):
    name: str
    label: Words
    value: int
    usual: int


class NumbersForm(Part):
    command: SetAttackNumbers
    fields: tuple[NumberField, ...]
    rules: tuple[NumberField, ...]


def numbers_form(state: State, seat: Seat) -> Part:
    own = attack_numbers(state)
    fields = [
        NumberField(
            name=name, label=msg(f"torg-number-{name}"), value=getattr(own, name), usual=getattr(USUAL, name)
        )
        for name in USUAL.__struct_fields__
    ]
    rules = tuple([each for each in fields if isinstance(each.usual, bool)])
    return NumbersForm(
        command=SetAttackNumbers(), fields=tuple([each for each in fields if each not in rules]), rules=rules
    )
