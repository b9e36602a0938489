"""A character's resources, Threat and passing states: on the phone's band, the desk's line and the TV."""

from typing import Final, Literal

from stolik.core import Data, Part, Piece, Seat, State, Words, joined, msg
from stolik.games.drd2.characters.sheets import Character, Creature, Hero
from stolik.games.drd2.equipment.traps import Trap
from stolik.games.drd2.magic.sigils import Sigil
from stolik.games.drd2.terms import ATTRIBUTES, word
from stolik.games.drd2.ui.view import Sheet, sheet_for

_SERIOUS_THREAT: Final = 4

Layout = Literal["band", "card", "face", "list"]


class Gauge(Data):
    """A row of boxes: those `left`, then the spent ones, then the `scarred`. `tone` names its colour."""

    tone: str
    label: Words
    size: int
    left: int
    scarred: int
    text: str


class Seal(Data):
    """Threat, as it is shown."""

    threat: int
    name: Words
    grave: bool


class Mark(Data):
    """A passing state. Where there is no room for its `label`, its `icon` and `count` stand for it."""

    label: Words
    icon: str
    tone: str
    count: int | None = None


class Figure(Data):
    label: Words
    value: int
    spent: int = 0


class Vitals(Part):
    layout: Layout
    gauges: tuple[Gauge, ...]
    seal: Seal | None
    marks: tuple[Mark, ...]


class PieceLine(Part):
    """The numbers in a piece's line on the desk. A creature has `limits` where a hero has `gauges`."""

    marks: tuple[Mark, ...] = ()
    figure: Figure | None = None
    gauges: tuple[Gauge, ...] = ()
    limits: tuple[Gauge, ...] = ()
    seal: Seal | None = None
    out: bool = False


class Counter(Part):
    """`id` is its name."""

    piece: str
    id: str
    value: int
    most: int | None = None


class Numbers(Part):
    counters: tuple[Counter, ...]


def top(state: State, seat: Seat, who: str) -> Vitals | None:
    return vitals(state, seat, who, "band")


def face(state: State, seat: Seat, who: str) -> Vitals | None:
    return vitals(state, seat, who, "face")


def vitals(state: State, seat: Seat, who: str, layout: Layout) -> Vitals | None:
    if (character := state.maybe(Character, who)) is None:
        return None
    sheet = sheet_for(state, seat, who)
    out = (Mark(label=msg("drd2-is-out"), icon="flag", tone="bad"),) if character.out else ()
    if sheet is None:
        return Vitals(layout=layout, gauges=(), seal=None, marks=out)
    bond = _bond(sheet) or _own_sudba(character)
    return Vitals(
        layout=layout,
        gauges=bond if bond and layout == "face" else (*bond, *attribute_gauges(sheet)),
        seal=_seal(sheet),
        marks=() if layout == "card" else (*out, *marks_of(sheet)),
    )


def piece(state: State, seat: Seat, who: str) -> PieceLine | None:
    found = state.get(Piece, who)
    if not found.shows_numbers_to(seat):
        return None
    if isinstance(found, Trap):
        return PieceLine(figure=Figure(label=msg("drd2-counter-strength"), value=found.strength))
    if isinstance(found, Sigil):
        return PieceLine(figure=Figure(label=msg("drd2-counter-resources"), value=found.resources))
    if not isinstance(found, Character) or (sheet := sheet_for(state, seat, who)) is None:
        return None
    if found.out:
        return PieceLine(out=True)
    marks, gauges, seal = _brief_marks(found, sheet), attribute_gauges(sheet), _seal(sheet)
    if not isinstance(found, Creature):
        return PieceLine(marks=marks, gauges=gauges, seal=seal)
    sudba = Figure(label=msg("drd2-counter-sudba"), value=found.sudba, spent=found.spent)
    bond = _bond(sheet)
    return PieceLine(marks=marks, figure=None if bond else sudba, gauges=bond, limits=gauges, seal=seal)


def numbers(state: State, seat: Seat, who: str) -> Numbers | None:
    found = state.get(Piece, who)
    if not seat.is_gm:
        return None
    if isinstance(found, Hero):
        counters = [
            Counter(piece=who, id=f"{a}_left", value=found.left(a), most=found.limit(a)) for a in ATTRIBUTES
        ]
        counters.append(Counter(piece=who, id="threat", value=found.threat))
    elif isinstance(found, Creature):
        counters = [Counter(piece=who, id="threat", value=found.threat)]
        if found.with_party:
            counters.append(Counter(piece=who, id="bond", value=found.bond, most=found.scarred_bond))
        else:
            counters += [
                Counter(piece=who, id="sudba", value=found.sudba),
                Counter(piece=who, id="spent", value=found.spent),
            ]
    else:
        counters = [Counter(piece=who, id=name, value=getattr(found, name)) for name in found.bounds()]
    return Numbers(counters=tuple(counters))


def attribute_gauges(sheet: Sheet) -> tuple[Gauge, ...]:
    """A creature has no resources of its own: its limit caps what it pays at once."""
    gauges = []
    for track in sheet.tracks:
        scarred = min(track.scarred, track.limit)
        gauges.append(
            Gauge(
                tone=track.attribute,
                label=word(track.attribute),
                size=track.limit,
                left=track.left or 0,
                scarred=scarred,
                text=f"≤{track.limit}" if track.left is None else f"{track.left}/{track.limit - scarred}",
            )
        )
    return tuple(gauges)


def marks_of(sheet: Sheet) -> tuple[Mark, ...]:
    lasting = [msg("drd2-effect-laid", effect=each.name, until=word(each.until)) for each in sheet.effects]
    return (*_boons(sheet), *[Mark(label=each, icon="clock", tone="accent") for each in lasting])


def _boons(sheet: Sheet) -> list[Mark]:
    return [
        Mark(label=msg(said, size=size), icon=icon, tone="good", count=size)
        for said, size, icon in (
            ("drd2-offer-advantage", sheet.advantage, "star"),
            ("drd2-offer-ease", sheet.ease, "bolt"),
        )
        if size
    ]


def _brief_marks(character: Character, sheet: Sheet) -> tuple[Mark, ...]:
    """One for all the effects, so that a line never outgrows its place."""
    marks = _boons(sheet)
    if effects := [each.name for each in sheet.effects]:
        marks.append(Mark(label=joined(effects), icon="clock", tone="accent", count=len(effects)))
    if sheet.creature and (levels := sum([scar.level for scar in sheet.scars])):
        said = msg("about", name=msg("drd2-spent-scars"), what=str(levels))
        marks.append(Mark(label=said, icon="heart", tone="bad", count=levels))
    if character.footing and character.footing.held and not character.footing.acted:
        marks.append(Mark(label=msg("drd2-holds"), icon="shield", tone="plain"))
    return tuple(marks)


def _bond(sheet: Sheet) -> tuple[Gauge, ...]:
    if not (bond := sheet.creature.bond if sheet.creature else None):
        return ()
    label, text = msg("drd2-counter-bond"), f"{bond.left}/{bond.limit - bond.scarred}"
    return (
        Gauge(tone="bond", label=label, size=bond.limit, left=bond.left, scarred=bond.scarred, text=text),
    )


def _own_sudba(character: Character) -> tuple[Gauge, ...]:
    """What a creature pays from while a player controls it."""
    if not (isinstance(character, Creature) and character.handed_to and character.pays_alone):
        return ()
    size, left = character.sudba, max(0, character.sudba - character.spent)
    label = msg("drd2-counter-sudba")
    return (Gauge(tone="bond", label=label, size=size, left=left, scarred=0, text=f"{left}/{size}"),)


def _seal(sheet: Sheet) -> Seal:
    return Seal(threat=sheet.threat, name=sheet.threat_name, grave=sheet.threat >= _SERIOUS_THREAT)
