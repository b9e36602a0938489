"""The forms that make a hero, creatures and a trap."""

from stolik.core import Part, Seat, State, disclosure, msg
from stolik.games.drd2.characters.creatures import AddCreature
from stolik.games.drd2.characters.heroes.creation import STARTING_LEVELS, AddHero
from stolik.games.drd2.characters.heroes.professions import PARENTS, PROFESSIONS
from stolik.games.drd2.equipment.traps import AddTrap, TrapDesign
from stolik.games.drd2.terms import ATTRIBUTES, word
from stolik.games.drd2.ui.screens.fields import SKILL_CHIPS, Chips, worded
from stolik.games.drd2.ui.screens.sheets.edit import KIND_CHIPS, Numbered
from stolik.games.drd2.ui.screens.sheets.lineage import LineageFields
from stolik.games.drd2.ui.screens.traps import TrapFields


class NewHero(Part):
    command: AddHero
    limits: Numbered
    professions: Chips = worded(each for each in PROFESSIONS if each not in PARENTS)
    lineage: LineageFields = LineageFields()
    abilities: int = STARTING_LEVELS + 1
    kinds: Chips = KIND_CHIPS


class NewTrap(Part):
    command: AddTrap
    fields: TrapFields


class NewFoes(Part):
    """`numbers` are those that follow from the characteristic, unless they are given."""

    command: AddCreature
    others: tuple[Part, ...]
    numbers: Chips = worded(("sudba", *ATTRIBUTES), "drd2-counter-")
    skills: Chips = SKILL_CHIPS


def new(state: State, seat: Seat, scene: str | None) -> Part:
    if not seat.is_gm:
        return _hero(state, seat)
    others = [disclosure(f"new trap {scene or ''}", msg("drd2-record-trap"), _trap, scene, icon="bolt")]
    if scene is None:
        others.append(disclosure("new-hero", msg("drd2-new-hero"), _hero, icon="person"))
    return NewFoes(command=AddCreature(name="", scene=scene), others=tuple(others))


def _hero(state: State, seat: Seat) -> NewHero:
    command = AddHero(name="")
    return NewHero(command=command, limits=tuple([(a, word(a), getattr(command, a)) for a in ATTRIBUTES]))


def _trap(state: State, seat: Seat, scene: str | None) -> NewTrap:
    design = TrapDesign(name="")
    return NewTrap(command=AddTrap(scene=scene, trap=design), fields=TrapFields(path="trap.", trap=design))
