"""The forms that write on a sheet, and on a task."""

from collections.abc import Iterator, Sequence
from typing import Final, get_args

from stolik.core import Button, Data, Part, Seat, State, Words, button, disclosure, msg, panel
from stolik.games.torg.abilities.editor.line_fields import SUGGESTED_BACKLASH
from stolik.games.torg.cards.skill_resolution import EditTask, Step, Task
from stolik.games.torg.characters.character import MOST_ENTRIES, Character, Status, Threat
from stolik.games.torg.characters.editing import (
    EraseEntry,
    Section,
    SetAxioms,
    SetStatus,
    SetTrait,
    WriteEntry,
)
from stolik.games.torg.characters.gear import Ammo, Armour, Derived, Item, OwnSkill, Perk, Power, Weapon
from stolik.games.torg.characters.traits import (
    ATTRIBUTES,
    BROAD,
    LABELS,
    SKILLS_UNDER,
    Attribute,
    Own,
    Trait,
    WeaponSkill,
)
from stolik.games.torg.reality.axioms import AXIOMS
from stolik.games.torg.reality.cosms import COSMS
from stolik.games.torg.records import LETTERS
from stolik.games.torg.ui.arms.gear_fields import gear_fields, size_forms, weapon_state
from stolik.games.torg.ui.growth import growth
from stolik.games.torg.ui.growth.realities import RealityFields, reality_fields
from stolik.games.torg.ui.parts.controls import Control, Labelled, Look, opener, stack
from stolik.games.torg.ui.parts.sheets import affected_label
from stolik.games.torg.ui.parts.trait_choices import Grouped, party_traits, trait_choices
from stolik.games.torg.ui.powers.power_fields import power_fields
from stolik.games.torg.ui.sheet_view import SheetView, sheet_view

Entry = Weapon | Ammo | Armour | Perk | Power | OwnSkill | Item


class Kind(Data):
    """A section of the sheet: its title, what a new line starts as, and its one field of choices."""

    title: Words
    blank: Entry
    choices: Labelled = ()


def _labelled(keys: Sequence[str]) -> Labelled:
    return tuple([(key, affected_label(key)) for key in keys])


KINDS: Final[dict[Section, Kind]] = {
    "own_skills": Kind(
        title=msg("torg-ui-own-skills"), blank=OwnSkill(name=""), choices=_labelled(ATTRIBUTES)
    ),
    "weapons": Kind(title=msg("torg-ui-weapons"), blank=Weapon(damage=2)),
    "ammo": Kind(title=msg("torg-rule-ammo"), blank=Ammo(name="", count=24)),
    "armour": Kind(title=msg("torg-ui-armour"), blank=Armour(name="")),
    "perks": Kind(title=msg("torg-ui-perks"), blank=Perk(name=""), choices=_labelled(get_args(Derived))),
    "powers": Kind(
        title=msg("torg-ui-powers"),
        blank=Power(name="", skill="alteration", axiom="magic", backlash=SUGGESTED_BACKLASH),
    ),
    "items": Kind(title=msg("torg-ui-items"), blank=Item(name="")),
}


class Chapter(Part):
    id: str
    title: Words
    help: Words | None = None
    openers: tuple[Control, ...] = ()
    parts: tuple[Part, ...]


def edit(state: State, seat: Seat, piece: str) -> Part | None:
    if task := state.maybe(Task, piece):
        return _task_steps(state, task) if seat.is_gm else None
    one = state.get(Character, piece)
    sheet = sheet_view(state, one, seat)
    return stack(piece, _chapters(state, seat, one, sheet)) if sheet else None


def _chapters(state: State, seat: Seat, one: Character, sheet: SheetView) -> Iterator[Part]:
    is_new = sheet.experience is not None and not sheet.experience.earned
    yield Chapter(
        id="attributes",
        title=msg("torg-ui-attributes"),
        help=msg("torg-ui-attributes.text", left=sheet.attribute_points) if is_new else None,
        parts=tuple([_trait_field(one, key, getattr(one, key)) for key in ATTRIBUTES]),
    )
    yield Chapter(
        id="skills",
        title=msg("torg-ui-skills"),
        help=msg("torg-ui-skills.text", left=sheet.skill_points) if is_new else None,
        parts=tuple([disclosure(f"skills-{key}", LABELS[key], _skills, one.id, key) for key in SKILLS_UNDER]),
    )
    # Ammunition is of no use until a weapon holds a load.
    has_use = bool(one.ammo) or any(weapon.capacity for weapon in one.weapons)
    yield from (_entries(one, section) for section in KINDS if has_use or section != "ammo")
    yield disclosure("size", msg("torg-ui-size"), size_forms, one.id)
    yield disclosure("axioms", msg("torg-ui-cosm-and-axioms"), _axioms, one.id)
    yield from growth.in_editor(one)
    if seat.is_gm:
        yield StatusForms(
            command=SetStatus(character=one.id), status=one.status, disconnected=one.disconnected
        )


class TraitField(Part):
    id: str
    label: Words
    command: SetTrait
    low: int
    high: int


def _trait_field(one: Character, trait: Trait, value: int) -> TraitField:
    command = SetTrait(character=one.id, trait=trait, to=value)
    low, high = command.limits
    return TraitField(id=f"{one.id} {trait}", label=LABELS[trait], command=command, low=low, high=high)


def _skills(state: State, seat: Seat, piece: str, attribute: Attribute) -> Part:
    one = state.get(Character, piece)
    skills = [skill for skill in SKILLS_UNDER[attribute] if skill not in BROAD or skill in one.skills]
    return stack(piece, [_trait_field(one, skill, one.skills.get(skill, 0)) for skill in skills])


def _entries(one: Character, section: Section) -> Chapter:
    lines: Sequence[Entry] = getattr(one, section)
    title, openers, panels = KINDS[section].title, [], []
    for index, line in enumerate(lines):
        label = line.name if isinstance(line, OwnSkill) else line.label
        openers.append(opener(f"{section}-{index}", label, Look(icon="edit", style="small")))
        panels.append(panel(f"{section}-{index}", label, _entry_form, one.id, section, index))
    if len(lines) < MOST_ENTRIES:
        openers.append(opener(f"{section}-new", msg("ui-add"), Look(icon="plus", style="small")))
        panels.append(panel(f"{section}-new", title, _entry_form, one.id, section, None))
    return Chapter(id=section, title=title, openers=tuple(openers), parts=tuple(panels))


class EntryForm(Part):
    """With `fellows`, the line can go to the rest of a foe's group."""

    command: WriteEntry
    section: Section
    choices: Labelled
    traits: Grouped
    fellows: bool
    erase: Button | None
    fields: Part | None
    axioms: tuple[str, ...] = AXIOMS
    cosms: tuple[str, ...] = COSMS

    @property
    def either_reach(self) -> list[str | Own]:
        """The traits that do not say by themselves whether a weapon is for close combat."""
        return [key for group in self.traits for key, _ in group.options if key not in get_args(WeaponSkill)]


def _entry_form(state: State, seat: Seat, piece: str, section: Section, index: int | None) -> Part:
    one, kind, erase = state.get(Character, piece), KINDS[section], None
    if index is not None:
        erase = button(
            state, seat, msg("ui-remove"), EraseEntry(character=piece, section=section, index=index)
        )
    entry = kind.blank if index is None else getattr(one, section)[index]
    in_play = weapon_state(one, index, entry) if isinstance(entry, Weapon) and index is not None else None
    entry = entry.as_new() if isinstance(entry, Weapon) else entry
    form = EntryForm(
        command=WriteEntry(character=piece, index=index, entry=entry),
        section=section,
        choices=kind.choices,
        traits=trait_choices([one], getattr(entry, "skill", None), getattr(entry, "affects", None)),
        fellows=seat.is_gm and isinstance(one, Threat) and bool(one.group),
        erase=erase,
        fields=power_fields(one, entry) if isinstance(entry, Power) else gear_fields(one, entry),
    )
    return stack(piece, (form, in_play)) if in_play else form


class AxiomsForm(Part):
    command: SetAxioms
    reality: RealityFields


def _axioms(state: State, seat: Seat, piece: str) -> Part:
    return AxiomsForm(command=SetAxioms(character=piece), reality=reality_fields(state.get(Character, piece)))


class StatusForms(Part):
    command: SetStatus
    status: Status
    disconnected: bool
    statuses: tuple[str, ...] = get_args(Status)


class StepFields(Data):
    """A step that is `done` cannot be removed. One that is not `used` is there to be added."""

    letter: str
    step: Step
    used: bool
    done: bool


class StepsForm(Part):
    command: EditTask
    steps: tuple[StepFields, ...]
    traits: Grouped


def _task_steps(state: State, task: Task) -> Part:
    spare = Step(skill=task.steps[-1].skill, dn=task.steps[-1].dn)
    steps = [
        StepFields(
            letter=letter, step=(*task.steps[at:], spare)[0], used=at < len(task.steps), done=at < task.done
        )
        for at, letter in enumerate(LETTERS)
    ]
    traits = party_traits(state, *(step.skill for step in task.steps))
    return StepsForm(command=EditTask(task=task.id, steps=()), steps=tuple(steps), traits=traits)
