"""Fitting foes to the party, the GM's say in it, and what the GM is told of it."""

from collections.abc import Iterator

from stolik.core.actions.effects import Draft
from stolik.core.actions.turn import Turn
from stolik.core.commands.base import GmCommand, Offer
from stolik.core.errors import Refusal
from stolik.core.game import Game
from stolik.core.model.fits import CoreFit, Party, fitted_foes, party_size
from stolik.core.model.groups import named_together
from stolik.core.model.memo import remembered
from stolik.core.model.records import Actor, Scene
from stolik.core.model.seats import Seat
from stolik.core.model.state import State
from stolik.core.model.values import Data, Id
from stolik.i18n import Text, Words, joined, msg


def fit_foe(draft: Draft, fit: CoreFit, foe: Actor, party: Party | None) -> None:
    """Make the foe as that party meets it, or as it was written."""
    written, fitted = fit.written.fields_of(foe), party.fields_of(foe) if party else {}
    for field, value in (written | fitted).items():
        if not _used_up(fit, foe, field):
            draft.set_named(foe.id, field, value)
    replaced = {field: written.get(field, getattr(foe, field)) for field in fitted}
    draft.set(fit, CoreFit.written, Party(away=replaced.pop("away", None), counters=replaced))
    draft.set(fit, CoreFit.applied, party)


def _used_up(fit: CoreFit, foe: Actor, field: str) -> bool:
    """Whether the fight has taken all of a counter. Filling it would bring back a beaten foe."""
    if fit.kept_by != "fight" or field not in foe.bounds():
        return False
    low = foe.bounds()[field][0]
    return getattr(foe, field) == low and not (fit.applied and fit.applied.counters.get(field) == low)


def _in_scene(state: State, scene: str) -> list[tuple[CoreFit, Actor]]:
    foes = {foe.id for foe in state.placed(Actor, scene) if foe.seat is None}
    return fitted_foes(state, [fit for fit in state.all(CoreFit) if fit.foe in foes])


class CoreFitFoes(GmCommand):
    """Fit a scene's foes (by default the open one's) to the party as it is, or keep them `as_written`."""

    scene: Id | None = None
    as_written: bool = False

    def check(self, state: State, seat: Seat) -> None:
        if not _in_scene(state, state.find(Scene, self.scene or state.scene.id, seat).id):
            raise Refusal(msg("error-nothing-to-fit"))

    def run(self, turn: Turn) -> None:
        scene, heroes = turn.state.get(Scene, self.scene or turn.state.scene.id), party_size(turn.state)
        for fit, foe in _in_scene(turn.state, scene.id):
            fit_foe(turn, fit, foe, None if self.as_written else fit.party_of(heroes))
            turn.set(fit, CoreFit.heroes, heroes)
            if fit.kept_by != "fight":
                turn.set(fit, CoreFit.kept_by, "gm" if self.as_written else None)
        said = msg("fit-written") if self.as_written or not heroes else msg("fit-done", heroes=heroes)
        turn.note(msg("about", name=scene.label, what=said), to=())


class Fitting(Data):
    """What the GM is told of how a scene's foes are fitted, with the ways to have it otherwise."""

    title: Words
    lines: tuple[Words, ...]
    offers: tuple[Offer, ...]


@remembered
def fitting_of(state: State, game: Game, scene: str) -> Fitting | None:
    """Nothing if the foes are as written and should be, nor in a fight whose party has not changed."""
    if not (foes := _in_scene(state, scene)) or not (heroes := party_size(state)):
        return None
    unfit = [(fit, foe) for fit, foe in foes if fit.applied != fit.party_of(heroes)]
    refit = (Offer(msg("fit-offer", heroes=heroes), CoreFitFoes(scene=scene)),) if unfit else ()
    if any(fit.kept_by == "fight" for fit, _ in foes):
        outgrown = any(fit.heroes != heroes for fit, _ in unfit)
        return Fitting(title=msg("fit-party-changed"), lines=(), offers=refit) if outgrown else None
    if not (lines := list(_changes(game, foes))):
        return Fitting(title=msg("fit-written"), lines=(), offers=refit) if unfit else None
    if unfit:
        lines.append(msg("fit-kept", names=named_together([foe.name for _, foe in unfit])))
    written = Offer(msg("fit-offer-written"), CoreFitFoes(scene=scene, as_written=True))
    return Fitting(title=msg("fit-done", heroes=heroes), lines=tuple(lines), offers=(written, *refit))


def _changes(game: Game, foes: list[tuple[CoreFit, Actor]]) -> Iterator[Words]:
    """Foes that changed alike share a line."""
    names: dict[Words, list[Text]] = {}
    for fit, foe in foes:
        changes = fit.changes(foe)
        said = [msg("fit-away" if foe.away else "fit-added")] if changes.pop("away", None) else []
        if not foe.away:
            said += [
                msg("adjusted", counter=game.counter_label(field), before=old, after=new)
                for field, (old, new) in changes.items()
            ]
        if said:
            names.setdefault(joined(said), []).append(foe.name)
    return (msg("about", name=named_together(alike), what=what) for what, alike in names.items())
