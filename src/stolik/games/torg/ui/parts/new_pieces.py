"""The forms for a new hero, foes and a task."""

from typing import get_args

from stolik.core import Part, Seat, State, disclosure, msg
from stolik.games.torg.cards.skill_resolution import AddTask
from stolik.games.torg.characters.creation import AddHero, Calling
from stolik.games.torg.characters.foes import AddThreat, Rank
from stolik.games.torg.records import Zone
from stolik.games.torg.ui.parts.controls import stack
from stolik.games.torg.ui.parts.gm_moves import zone_form
from stolik.games.torg.ui.parts.trait_choices import Grouped, party_traits


class NewHero(Part):
    command: AddHero = AddHero(name="")
    callings: tuple[Calling, ...] = ("shooter", "fighter", "rogue", "sage", "blank")


class NewFoes(Part):
    command: AddThreat
    ranks: tuple[str, ...] = get_args(Rank)


class NewTask(Part):
    command: AddTask
    traits: Grouped


def _new_hero(state: State, seat: Seat) -> Part:
    return NewHero()


def _new_task(state: State, seat: Seat, scene: str | None) -> Part:
    return NewTask(command=AddTask(name="", scene=scene), traits=party_traits(state))


def new(state: State, seat: Seat, scene: str | None) -> Part:
    if not seat.is_gm:
        return NewHero()
    parts = [
        NewFoes(command=AddThreat(name="", scene=scene)),
        disclosure(f"new-task {scene or ''}", msg("torg-record-task"), _new_task, scene, icon="clock"),
    ]
    if scene is None:
        parts.append(disclosure("new-hero", msg("torg-record-hero"), _new_hero, icon="person"))
    elif state.maybe(Zone, scene):
        parts.append(disclosure(f"zone {scene}", msg("torg-ui-zone"), zone_form, scene, icon="scene"))
    return stack(scene or "", parts)
