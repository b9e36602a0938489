"""Carry out any request on a state and its past: a command, an undo, a redo or an amendment."""

from collections.abc import Collection, Iterable
from functools import cache
from typing import Annotated, Any, ClassVar

from msgspec import UNSET, Meta
from msgspec.structs import replace

from stolik.core.abilities import commands as ability_commands
from stolik.core.abilities.vocabulary import Vocabulary
from stolik.core.actions.answers import Answer
from stolik.core.actions.dice import Chance
from stolik.core.actions.open_rolls import OpenRoll
from stolik.core.actions.turn import Turn
from stolik.core.commands import acts as act_commands
from stolik.core.commands import pieces as piece_commands
from stolik.core.commands import scenes as scene_commands
from stolik.core.commands import showing, zones
from stolik.core.commands.balancing import CoreChangeFoes
from stolik.core.commands.base import Command, Request
from stolik.core.commands.fitting import CoreFitFoes
from stolik.core.commands.settings import Configure
from stolik.core.commands.together import CoreTogether
from stolik.core.engine import apply, finish
from stolik.core.errors import BadInput, Refusal, RollsOpen, StolikError
from stolik.core.formats.codec import decode_records, encode_records, to_request
from stolik.core.formats.packs import Pack, add_pack
from stolik.core.game import Game
from stolik.core.history.journal import Change, Entry, entry_of
from stolik.core.history.pruning import is_gone, with_gone_pruned
from stolik.core.history.undo import announce, reverse, since, take_back, with_dependants
from stolik.core.model.records import SETTINGS, STAGE, Actor, Record, Stage
from stolik.core.model.seats import GM_SEAT, ONLOOKER, Seat
from stolik.core.model.state import State
from stolik.core.model.values import Id, Key
from stolik.core.notebook import clocks, purse, writing
from stolik.core.notebook.chronicle import CoreWriteSummary
from stolik.i18n import Words, msg

RECORD_LIMIT = 20_000
OPEN_ROLL_LIMIT = 200
HERO_LIMIT = 200

# So that a large import is never held twice over.
_CHECKED_AT_ONCE = 100

COMMON_COMMANDS: tuple[type[Command], ...] = (
    Answer,
    Configure,
    CoreChangeFoes,
    CoreFitFoes,
    CoreTogether,
    CoreWriteSummary,
    act_commands.CoreMoveAct,
    act_commands.CoreMoveScene,
    act_commands.CoreRemoveAct,
    act_commands.CoreWriteAct,
    piece_commands.Adjust,
    piece_commands.Assign,
    piece_commands.Claim,
    piece_commands.Conceal,
    piece_commands.Copy,
    piece_commands.Remove,
    piece_commands.Rename,
    piece_commands.SitOut,
    piece_commands.WriteNotes,
    piece_commands.CoreEmptyLibrary,
    piece_commands.CoreWriteGmNotes,
    clocks.CoreRemoveClock,
    clocks.CoreSetClock,
    clocks.CoreTickClock,
    purse.CoreAddThing,
    purse.CoreMoveMoney,
    purse.CorePutThing,
    purse.CoreTakeThing,
    writing.CoreDeletePage,
    writing.CoreShowPage,
    writing.CoreWritePage,
    scene_commands.AddPack,
    scene_commands.DiscardScene,
    scene_commands.EditScene,
    scene_commands.NextScene,
    scene_commands.PrepareScene,
    showing.CoreSetBackdrop,
    showing.CoreSetPortrait,
    showing.CoreShowPicture,
    showing.CoreTakeBack,
    zones.CoreAddZone,
    zones.CoreEditZone,
    zones.CoreMove,
    zones.CoreRemoveZone,
)


class Undo(Request):
    """Take back an action, open or closed, with all that was built on it. By default, the latest."""

    gm_only: ClassVar[bool] = True

    action: Id | None = None


class Redo(Request):
    """Take back the latest undo, if only chat has followed it."""

    gm_only: ClassVar[bool] = True


class Amend(Request):
    """Undo an action and do it again, on the same dice, with some of its terms changed."""

    gm_only: ClassVar[bool] = True

    terms: Annotated[dict[Key, int | bool], Meta(max_length=32)]
    action: Id | None = None


@cache
def request_kinds(game: Game) -> tuple[type[Request], ...]:
    of_abilities = ability_commands.COMMANDS if game.vocabulary else ()
    return (Undo, Redo, Amend, *COMMON_COMMANDS, *of_abilities, *game.commands)


def new_state(game: Game, chance: Chance, pack: Pack | None = None) -> State:
    """An empty table, or one with a pack on it and the pack's opening scene open."""
    turn = Turn(game, State(), GM_SEAT, chance, quiet=True)
    turn.put(game.settings(id=SETTINGS))
    opening = pack.header.opening if pack else None
    turn.put(Stage(id=STAGE, scene=opening or turn.put(game.scene()).id))
    game.set_up(turn)
    if pack:
        add_pack(turn, pack, keep_ids=True)
    finish(turn)
    return turn.state


def play(
    game: Game, state: State, seat: Seat, request: Request, chance: Chance, past: Iterable[Entry]
) -> Change:
    """`past` holds the live entries, newest first. Only undo, redo and amend read it."""
    request.check_sender(seat)
    if isinstance(request, Command):
        change = _command(game, state, seat, request, chance)
    elif isinstance(request, Undo):
        change = _undo(game, state, request, chance, since(past, request.action), "undone")
    elif isinstance(request, Amend):
        change = _amend(game, state, request, chance, since(past, request.action))
    else:
        change = _redo(game, state, request, chance, next(iter(past), None))
    if len(change.state) > RECORD_LIMIT and isinstance(request, (Command, Amend)):
        change = with_gone_pruned(game, change, chance)
    _check_storable(game, state, change)
    return change


def check_cancelled(change: Change, seat: Seat, request: Request, agreed: Collection[str]) -> None:
    """Refuse a command of the GM's that cancels other rolls than those. An answer is the game going on."""
    if seat.is_gm and not isinstance(request, Answer) and change.cancelled.keys() - agreed:
        raise RollsOpen(change.cancelled)


def would_cancel(game: Game, state: State, command: Command) -> tuple[Words, ...]:
    """The titles of the open rolls that a command of the GM's would cancel."""
    if not state.all(OpenRoll):
        return ()
    try:
        turn = apply(game, state, GM_SEAT, replace(command, dice=UNSET), Chance(0))
    except StolikError:
        return ()
    return tuple(turn._cancelled.values())


def _check_storable(game: Game, before: State, change: Change) -> None:
    """Refuse a state past a limit, or one that could be saved but never read again."""
    state = change.state
    # Gone records do not count, but an export must hold those that an undo brings back or a record names.
    if len(state) > RECORD_LIMIT and (
        _in_use(state) > max(RECORD_LIMIT, _in_use(before)) or len(state) > max(2 * RECORD_LIMIT, len(before))
    ):
        full = msg("error-too-many-records", limit=RECORD_LIMIT)
        raise BadInput(msg("error-make-room", full=full))
    if len(state.all(OpenRoll)) > max(OPEN_ROLL_LIMIT, len(before.all(OpenRoll))):
        raise BadInput(msg("error-too-many-rolls", limit=OPEN_ROLL_LIMIT))
    touched = dict.fromkeys(effect.record for entry in change.entries for effect in entry.effects)
    records = [record for key in touched if (record := state.maybe(Record, key))]
    adds_hero = len(state) > len(before) and any(
        isinstance(each, Actor) and each.playable for each in records
    )
    if adds_hero and _heroes(state) > max(HERO_LIMIT, _heroes(before)):
        raise BadInput(msg("error-too-many-heroes", limit=HERO_LIMIT))
    if game.vocabulary:
        records = [_without_old_lines(game.vocabulary, before, record) for record in records]
    for start in range(0, len(records), _CHECKED_AT_ONCE):
        decode_records(game, encode_records(records[start : start + _CHECKED_AT_ONCE]))


def _without_old_lines(words: Vocabulary, before: State, record: Record) -> Record:
    """Abilities are most of a long sheet, and were checked when they were written."""
    old = before.maybe(Record, record.id)
    same = {
        key: () for key in words._home if (lines := getattr(old, key, ())) and lines is getattr(record, key)
    }
    return replace(record, **same) if same else record


def _in_use(state: State) -> int:
    return sum(not is_gone(record) for record in state.records())


def _heroes(state: State) -> int:
    return sum(actor.playable and not actor.gone for actor in state.all(Actor))


def _command(game: Game, state: State, seat: Seat, command: Command, chance: Chance, **more: Any) -> Change:
    turn = apply(game, state, seat, command, chance, **more)
    if isinstance(command, Answer):
        entry = entry_of(turn, "answer", command, path=state.get(OpenRoll, command.roll).path)
    else:
        entry = entry_of(turn, "action", command.with_names(state))
    return Change(turn.state, (entry,), turn._cancelled, tuple(turn._texts))


def _undo(
    game: Game, state: State, request: Request, chance: Chance, recent: list[Entry], said: str
) -> Change:
    taken = with_dependants(recent)
    turn = Turn(game, state, GM_SEAT, chance)
    announce(turn, [entry for entry in taken if entry.action == taken[0].action], said)
    announce(turn, [entry for entry in taken if entry.action != taken[0].action], "undone")
    clamps, lifts = take_back(turn, recent, taken)
    ids = tuple(entry.id for entry in taken)
    return Change(turn.state, (entry_of(turn, "undo", request, takes=ids, clamps=clamps, lifts=lifts),))


def _redo(game: Game, state: State, request: Request, chance: Chance, latest: Entry | None) -> Change:
    if latest is None or latest.kind != "undo":
        raise Refusal(msg("error-nothing-to-redo"))
    turn = Turn(game, state, GM_SEAT, chance)
    turn.note(msg("redone"), to=None if latest.reports_for(ONLOOKER) else ())
    reverse(turn, [latest])
    return Change(turn.state, (entry_of(turn, "redo", request, takes=(latest.id,), restores=latest.takes),))


def _amend(game: Game, state: State, request: Amend, chance: Chance, recent: list[Entry]) -> Change:
    first, *answers = [entry for entry in recent if entry.action == recent[0].action]
    used = {term.field: term.value for term in first.terms}
    if unknown := request.terms.keys() - used.keys():
        raise BadInput(msg("error-not-amendable", term=min(unknown)))
    if not request.terms:
        raise BadInput(msg("error-no-terms"))
    faces = {key: die for entry in (first, *answers) for key, die in entry.faces.items()}
    undo = _undo(game, state, request, chance, recent, "amended")
    command = _resent(game, first, used | request.terms)
    change = _command(game, undo.state, GM_SEAT, command, chance, remembered=faces)
    state, entries = change.state, [replace(change.entries[0], seat=first.seat, amended=True)]
    for old in answers:
        replayed = _replay(game, state, entries[0].action, old, chance)
        if replayed is None:
            break
        state = replayed.state
        entries.append(replace(replayed.entries[0], seat=old.seat))
    return Change(state, (*undo.entries, *entries), texts=change.texts)


def _resent(game: Game, entry: Entry, changes: dict[str, Any]) -> Command:
    fields = {name: value for name, value in entry.command.items() if name != "dice"}
    if fields.get("type") == CoreTogether.__struct_config__.tag:
        changes = {"command": fields["command"] | changes}
    command = to_request(fields | changes, request_kinds(game))
    if not isinstance(command, Command):
        raise BadInput(msg("error-no-terms"))
    return command


def _replay(game: Game, state: State, action: str, old: Entry, chance: Chance) -> Change | None:
    """The old answer given again, if it is still on offer and leaves the last word to its chooser."""
    rolls = [roll for roll in state.all(OpenRoll) if roll.action == action and roll.path == old.path]
    if not rolls:
        return None
    answer = _resent(game, old, {"roll": rolls[0].id, "step": rolls[0].answered_by(old.command["who"])})
    try:
        if not isinstance(answer, Answer) or answer.chosen(state, GM_SEAT)[1].final:
            return None
        return _command(game, state, GM_SEAT, answer, chance)
    except StolikError:
        return None
