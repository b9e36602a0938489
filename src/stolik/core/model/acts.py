"""Acts, and the order in which the GM means to play the scenes."""

from typing import Annotated, ClassVar, Final, NamedTuple

from msgspec import Meta

from stolik.core.model.records import Record, Scene
from stolik.core.model.state import State
from stolik.core.model.values import Id, Name
from stolik.i18n import Translations

ACT_LIMIT: Final = 200


class CoreAct(Record):
    """A named run of scenes, which only the GM knows of. It is `begun` once a game's rule has started it."""

    packable: ClassVar[bool] = True

    title: Name | Translations
    scenes: Annotated[tuple[Id, ...], Meta(max_length=1000)] = ()
    begun: bool = False


class CoreOrder(Record):
    """The order of the acts, and of the scenes that are in none. Any others follow, oldest first."""

    ids: tuple[Id, ...] = ()


class Run(NamedTuple):
    """An act with its scenes, or with no `act` the scenes that are in none."""

    act: CoreAct | None
    scenes: list[Scene]


def is_arranged(state: State) -> bool:
    return bool(state.all(CoreAct) or state.all(CoreOrder))


def _places(state: State) -> dict[str, int]:
    return {key: place for order in state.all(CoreOrder) for place, key in enumerate(order.ids)}


def acts_in_order(state: State) -> list[CoreAct]:
    places = _places(state)
    return sorted(state.all(CoreAct), key=lambda act: places.get(act.id, len(places)))


def running_order(state: State) -> list[Run]:
    """Each act, and last the scenes that are in none."""
    places = _places(state)
    loose = {scene.id: scene for scene in state.all(Scene) if not scene.gone}
    runs = [Run(act, [loose.pop(key) for key in act.scenes if key in loose]) for act in acts_in_order(state)]
    return [*runs, Run(None, sorted(loose.values(), key=lambda scene: places.get(scene.id, len(places))))]


def act_of(state: State, scene_id: str) -> CoreAct | None:
    return next((act for act in state.all(CoreAct) if scene_id in act.scenes), None)


def is_under_way(state: State, act: CoreAct) -> bool:
    scenes = (state.maybe(Scene, key) for key in act.scenes)
    return act.begun or any(scene and scene.played for scene in scenes)


def act_due(state: State) -> CoreAct | None:
    """The open scene's act, if play has just come to it from another and no rule has begun it."""
    act = act_of(state, state.scene.id) if state.all(CoreAct) else None
    if act is None or is_under_way(state, act):
        return None
    return act if any(is_under_way(state, other) for other in state.all(CoreAct)) else None
