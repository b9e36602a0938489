"""Commands that every game has for putting scenes in acts, and both in order."""

from collections.abc import Iterable

from stolik.core.actions.turn import Turn
from stolik.core.commands.base import GmCommand
from stolik.core.commands.editing import set_given
from stolik.core.errors import BadInput
from stolik.core.model.acts import (
    ACT_LIMIT,
    CoreAct,
    CoreOrder,
    act_due,
    act_of,
    acts_in_order,
    is_under_way,
    running_order,
)
from stolik.core.model.records import Scene
from stolik.core.model.seats import Seat
from stolik.core.model.state import State
from stolik.core.model.values import Id, Name
from stolik.i18n import msg


class CoreWriteAct(GmCommand):
    """Add an act after the others, or rename that `act`."""

    title: Name
    act: Id | None = None

    def check(self, state: State, seat: Seat) -> None:
        if self.act is not None:
            state.find(CoreAct, self.act, seat)
        elif len(state.all(CoreAct)) >= ACT_LIMIT:
            raise BadInput(msg("error-too-many-acts", limit=ACT_LIMIT))

    def run(self, turn: Turn) -> None:
        if old := turn.state.maybe(CoreAct, self.act):
            set_given(turn, old, self, "title")
            turn.note(msg("renamed", before=old.title, after=self.title), to=())
        else:
            turn.put(CoreAct(title=self.title))
            turn.note(msg("piece-prepared", name=self.title), to=())


class CoreRemoveAct(GmCommand):
    """Remove an act. Its scenes stay, in their order, after those that are in no act."""

    act: Id

    def check(self, state: State, seat: Seat) -> None:
        state.find(CoreAct, self.act, seat)

    def run(self, turn: Turn) -> None:
        runs, act = running_order(turn.state), turn.state.get(CoreAct, self.act)
        freed = next(run.scenes for run in runs if run.act == act)
        turn.drop(act)
        _keep_order(turn, loose=[scene.id for scene in (*runs[-1].scenes, *freed)])
        turn.note(msg("piece-removed", name=act.title), to=())


class CoreMoveAct(GmCommand):
    """Put an act `before` another, or last."""

    act: Id
    before: Id | None = None

    def check(self, state: State, seat: Seat) -> None:
        for key in (self.act, *([] if self.before is None else [self.before])):
            state.find(CoreAct, key, seat)

    def run(self, turn: Turn) -> None:
        acts = [act.id for act in acts_in_order(turn.state)]
        _keep_order(turn, acts=_moved(acts, self.act, self.before))
        turn.note(msg("order-changed", name=turn.state.get(CoreAct, self.act).title), to=())


class CoreMoveScene(GmCommand):
    """Put a scene `before` another, in that one's act. Without it, last in `act`, or among those in none."""

    scene: Id
    act: Id | None = None
    before: Id | None = None

    def check(self, state: State, seat: Seat) -> None:
        state.find(Scene, self.scene, seat)
        act = None if self.act is None else state.find(CoreAct, self.act, seat)
        if self.before is not None:
            other = state.find(Scene, self.before, seat)
            if act and other.id not in act.scenes:
                raise BadInput(msg("error-not-in-act", scene=other.label, act=act.title))

    def run(self, turn: Turn) -> None:
        state = turn.state
        target = act_of(state, self.before) if self.before else state.maybe(CoreAct, self.act)
        for act, scenes in running_order(state):
            ids = [scene.id for scene in scenes]
            if act == target:
                ids = _moved(ids, self.scene, self.before)
            elif act and self.scene in ids:
                ids.remove(self.scene)
            else:
                continue
            if act:
                turn.set(act, CoreAct.scenes, tuple(ids))
            else:
                _keep_order(turn, loose=ids)
        turn.note(msg("order-changed", name=state.get(Scene, self.scene).label), to=())


def _moved(ids: list[str], moving: str, before: str | None) -> list[str]:
    if moving == before:
        return ids
    others = [key for key in ids if key != moving]
    others.insert(others.index(before) if before else len(others), moving)
    return others


def _keep_order(turn: Turn, acts: Iterable[str] = (), loose: Iterable[str] = ()) -> None:
    """What is not given stays as it is."""
    *runs, last = running_order(turn.state)
    ids = (
        *(acts or [run.act.id for run in runs if run.act]),
        *(loose or [scene.id for scene in last.scenes]),
    )
    if orders := turn.state.all(CoreOrder):
        turn.set(orders[0], CoreOrder.ids, ids)
    else:
        turn.put(CoreOrder(ids=ids))


def begin_act(turn: Turn) -> None:
    """For a rule that starts an act: the prepared one that is due, or else the next, is the one begun."""
    state = turn.state
    acts, current = acts_in_order(state), act_of(state, state.scene.id)
    later = acts[acts.index(current) + 1 :] if current else acts
    if act := act_due(state) or next((each for each in later if not is_under_way(state, each)), None):
        turn.set(act, CoreAct.begun, True)
        turn.note(msg("act-begun", title=act.title), to=())
