"""The options of a field that names a trait, in groups by attribute."""

from collections.abc import Iterable

from stolik.core import Data, State, Words, msg
from stolik.games.torg.characters.character import Character, Hero
from stolik.games.torg.characters.traits import ATTRIBUTES, BROAD, LABELS, SKILLS_UNDER, Own


class Choices(Data):
    title: Words
    options: tuple[tuple[str | Own, Words], ...]


Grouped = tuple[Choices, ...]


def trait_choices(sheets: Iterable[Character], *chosen: str | Own | None) -> Grouped:
    """The attributes, the forty skills, the others that are on those `sheets`, and whatever is `chosen`."""
    own = {trait.own: trait for trait in chosen if isinstance(trait, Own)}
    in_use = set(chosen)
    for sheet in sheets:
        in_use.update(sheet.skills)
        for skill in sheet.own_skills:
            if not any(trait.is_called(skill.name) for trait in own.values()):
                own[skill.name] = Own(
                    own=skill.name, attribute=None if skill.trained_only else skill.attribute
                )
    groups = [
        Choices(title=msg("torg-ui-attributes"), options=tuple([(key, LABELS[key]) for key in ATTRIBUTES]))
    ]
    for attribute, skills in SKILLS_UNDER.items():
        options = [(skill, LABELS[skill]) for skill in skills if skill not in BROAD or skill in in_use]
        groups.append(Choices(title=LABELS[attribute], options=tuple(options)))
    if own:
        named = tuple([(trait, name) for name, trait in own.items()])
        groups.insert(0, Choices(title=msg("torg-ui-own-skills"), options=named))
    return tuple(groups)


def party_traits(state: State, *chosen: str | Own | None) -> Grouped:
    return trait_choices(state.present(Hero), *chosen)
