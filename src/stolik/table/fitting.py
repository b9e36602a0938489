"""Keeping a pack's foes fitted to the party, as heroes come and go."""

from collections.abc import Sequence

from msgspec.structs import replace

from stolik.core import GM_SEAT, Actor, Game, OpenRoll, State, Turn
from stolik.core.actions.dice import Chance
from stolik.core.actions.effects import Draft, Put
from stolik.core.commands.fitting import fit_foe
from stolik.core.history.journal import Change, Entry, entry_of
from stolik.core.model.fits import CoreFit, fitted_foes, party_size
from stolik.core.model.records import SCENERY
from stolik.core.model.references import references

# A GM who only reads through the preparation changes these, and still wants the foes fitted.
_NO_BEARING = ("name", "notes", "gm_notes", "hidden", "masked", *SCENERY)


def with_foes_fitted(game: Game, before: State, change: Change, chance: Chance) -> Change:
    """The change, and what follows from it for the foes that have a fit."""
    if not change.state.all(CoreFit):
        return change
    return _refitted(game, _with_foes_kept(game, before, change), chance)


def _with_foes_kept(game: Game, before: State, change: Change) -> Change:
    """Mark the foes that an action changed or began a fight with. The marks are undone with that action."""
    played = [entry for entry in change.entries if entry.kind in ("action", "answer")]
    if not played:
        return change
    state, draft = change.state, Draft(change.state)
    effects = [effect for entry in played for effect in entry.effects]
    touched = {effect.record for effect in effects if getattr(effect, "field", "") not in _NO_BEARING}
    waiting = []
    near = _changed_by(change).union(foe.id for foe in state.here(Actor))
    for fit in [fit for fit in state.all(CoreFit) if fit.foe in near or fit.id in near]:
        foe = state.maybe(Actor, fit.foe)
        if foe is None or foe.gone:
            draft.drop(fit)
        elif fit.kept_by != "fight" and fit.id not in touched:
            if state.in_scene(foe):
                waiting.append(fit)
            if foe.id in touched:
                draft.set(fit, CoreFit.kept_by, "gm")
    if waiting and _begins_fight(game, before, state, played, touched):
        for fit in waiting:
            draft.set(fit, CoreFit.kept_by, "fight")
    return _within(change, played[-1], draft)


def _begins_fight(
    game: Game, before: State, after: State, played: Sequence[Entry], touched: set[str]
) -> bool:
    """Whether a round began, or a roll was about one of the open scene's foes."""
    if game.tactics and game.tactics.rounds(after, 0) > game.tactics.rounds(before, 0):
        return True
    put = (effect.after for entry in played for effect in entry.effects if isinstance(effect, Put))
    named = {name for record in put if isinstance(record, OpenRoll) for _, name in references(record)}
    if any(entry.faces for entry in played):
        named |= touched
    return any(each.id in named and not each.playable and each.seat is None for each in after.present(Actor))


def _refitted(game: Game, change: Change, chance: Chance) -> Change:
    """In an entry of its own, so that undoing an action never takes another with it for this alone."""
    state, heroes, changed = change.state, party_size(change.state), _changed_by(change)
    unsure = [fit for fit in state.all(CoreFit) if fit.heroes != heroes or fit.id in changed]
    if not (due := [(fit, foe) for fit, foe in fitted_foes(state, unsure) if _is_due(fit, heroes)]):
        return change
    turn = Turn(game, change.state, GM_SEAT, chance)
    for fit, foe in due:
        turn.set(fit, CoreFit.heroes, heroes)
        if fit.kept_by is None:
            fit_foe(turn, fit, foe, fit.party_of(heroes))
    # Redo takes back only an undo that nothing has followed.
    if (last := change.entries[-1]).kind == "undo":
        return _within(change, last, turn)
    return replace(change, state=turn.state, entries=(*change.entries, entry_of(turn, "seat", None)))


def _changed_by(change: Change) -> set[str]:
    """The other fits need no closer look, however many are prepared."""
    return {effect.record for entry in change.entries for effect in entry.effects}


def _is_due(fit: CoreFit, heroes: int) -> bool:
    if fit.kept_by is None and fit.applied != fit.party_of(heroes):
        return True
    return fit.kept_by != "fight" and fit.heroes != heroes


def _within(change: Change, entry: Entry, draft: Draft) -> Change:
    """The change, with the draft's effects as part of that entry."""
    if not draft.effects:
        return change
    longer = replace(entry, effects=(*entry.effects, *draft.effects))
    entries = tuple(longer if each is entry else each for each in change.entries)
    return replace(change, state=draft.state, entries=entries)
