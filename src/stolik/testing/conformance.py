"""Seeded random play that holds a game to what the table relies on."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any

import msgspec

from stolik.core import (
    GM_SEAT,
    ONLOOKER,
    Answer,
    Command,
    Game,
    Message,
    Record,
    Refusal,
    Report,
    Seat,
    State,
    StolikError,
    Vocabulary,
    views,
)
from stolik.core.abilities.asking import VERB
from stolik.core.abilities.vocabulary import vocabulary_at
from stolik.core.actions.prices import price_of
from stolik.core.commands.base import Request
from stolik.core.formats.codec import decode_state, encode_state, to_request
from stolik.core.formats.packs import SAMPLE
from stolik.core.history.journal import Entry
from stolik.core.play import Amend, Redo, request_kinds
from stolik.i18n import LANGUAGES, Translations, say_strictly
from stolik.testing.abilities import (
    SECRET,
    check_odds,
    equip,
    meddling_with_abilities,
    other_abilities,
    secret_names,
)
from stolik.testing.fairness import Periods, Purse, check_ended_rolls, check_price_was_shown
from stolik.testing.players import garbled, kind_of, meddling, sensible_move
from stolik.testing.sandbox import Sandbox
from stolik.testing.secrets import (
    Disguise,
    all_shown,
    check_notes_keep_secrets,
    check_parts_keep_secrets,
    check_view_keeps_secrets,
)

Coverage = Counter[str]
"""How often each type of command, and each `answer:VERB`, was carried out."""

_MOST_ANSWERS = 500
_WORDLESS = {str, int, bool, float, Translations}


def check_game(
    game: Game,
    *,
    seeds: Iterable[int] = range(3),
    steps: int = 150,
    pack: str | None = SAMPLE,
    invariant: Callable[[State], None] | None = None,
    disguise: Disguise | None = None,
    languages: Sequence[str] = LANGUAGES,
    periods: Periods | None = None,
    purse: Purse | None = None,
    abilities: bool = False,
) -> Coverage:
    """Play at random with a GM and three players, and raise at the first broken promise.

    `invariant` is called on every state. `disguise` adds the game's own secrets, such as hands of cards.
    `periods` lets it hold open rolls to the game's rounds, conflicts and acts, as it does to scenes.
    `purse` lets it hold each offer to its price tag.
    With `abilities`, every actor has random ones, and odds and amendments are checked too.
    """
    coverage: Coverage = Counter()
    for seed in seeds:
        run = _RandomPlay(
            Sandbox(game, pack, seed), random.Random(seed), languages, invariant, disguise, periods, purse
        )
        try:
            run.play(steps, abilities)
        except Exception as error:
            error.add_note(f"seed {seed}, after:\n" + "\n".join(run.story[-12:]))
            raise
        coverage += run.coverage
    return coverage


def _require(holds: object, promise: str, *details: object) -> None:
    # Details are put into words only on failure: that costs more than most checks do.
    if not holds:
        raise AssertionError(promise.format(*details))


class _RandomPlay:
    def __init__(
        self,
        table: Sandbox,
        rng: random.Random,
        languages: Sequence[str],
        invariant: Callable[[State], None] | None,
        disguise: Disguise | None,
        periods: Periods | None,
        purse: Purse | None,
    ) -> None:
        self.table = table
        self.game = table.game
        self.rng = rng
        self.languages = languages
        self.invariant = invariant
        self.disguise = disguise
        self.periods = periods
        self.purse = purse
        self.coverage: Coverage = Counter()
        self.story: list[str] = []
        self._slugs = {rule.slug for rule in self.game.rules}
        self._before_action: tuple[str, State] | None = None
        self._words: Vocabulary | None = None
        self._said: set[Message] = set()

    def play(self, steps: int, abilities: bool) -> None:
        if abilities:
            self._deal_abilities()
        for _ in range(3):
            self.table.join()
        for step in range(steps):
            seat, command = sensible_move(self.table, self.rng)
            luck = self.rng.random()
            if abilities and luck > 0.92 and (edit := meddling_with_abilities(self.table, self.rng)):
                self._send(GM_SEAT, edit, may_refuse=True)
            elif luck < 0.12:
                self._send(GM_SEAT, meddling(self.table, self.rng), may_refuse=True)
            elif luck < 0.27:
                with suppress(StolikError):
                    request = garbled(self.table, command, self.rng)
                    self._send(self.rng.choice([seat, seat, *self.table.players]), request, may_refuse=True)
            else:
                if abilities and (not isinstance(command, Answer) or command.option.startswith(VERB)):
                    self.story.append(f"weighing {msgspec.json.encode(command).decode()}")
                    self.coverage["odds checked"] += check_odds(self.game, self.table.state, command)
                    self.story.pop()
                self._send(seat, command, may_refuse=False)
            self._check_views(self.rng.choice([GM_SEAT, ONLOOKER, *self.table.players]))
            if step % 10 == 9:
                self._check_offers_are_accepted()
                self._check_rolls_can_end()
                self._check_nothing_is_stale()
                readers = (ONLOOKER, *self.table.players)
                reader = readers[step // 10 % len(readers)]
                check_parts_keep_secrets(self.game, self.table.state, reader, self.disguise)

    def _deal_abilities(self) -> None:
        equip(self.table, self.rng)
        words, own = vocabulary_at(self.table.state), self.disguise
        # What a trigger takes is a consequence, which a purse cannot tell from a price.
        self._words, self.purse = words, None

        def disguise(state: State, seat: Seat) -> Iterable[Record]:
            changed = list(other_abilities(words, state, seat))
            return [*changed, *(own(State([*state.records(), *changed]), seat) if own else ())]

        self.disguise = disguise

    def _send(self, seat: Seat, request: Request, *, may_refuse: bool) -> None:
        table = self.table
        self.story.append(f"{seat.id}: {msgspec.json.encode(request).decode()}")
        before, saved = table.state, encode_state(table.state)
        try:
            change = table.do(to_request(msgspec.to_builtins(request), request_kinds(self.game)), seat)
        except StolikError as error:
            _require(may_refuse, "an offer was refused: {}", error)
            _require(not isinstance(error, Refusal) or error.rule in {"", *self._slugs}, "no such rule")
            self._check_words(error.message)
            self.story[-1] += " (refused)"
            return
        finally:
            _require(encode_state(before) == saved, "a command changed the state that it was given")
        self.coverage[kind_of(request)] += 1
        if isinstance(request, Command):
            check_ended_rolls(before, change, self.periods)
            self._check_price(before, seat, request)
        # Play goes on from the saved copy, so anything that saving loses shows.
        table.state = decode_state(self.game, encode_state(change.state), before)
        _require(table.state == change.state, "the state does not survive saving")
        for record in table.state.records():
            for counter, (low, high) in record.bounds().items():
                _require(
                    low <= getattr(record, counter) <= high, "{} is out of bounds in {}", counter, record
                )
                self._check_words(self.game.counter_label(counter))
        if self.invariant:
            self.invariant(table.state)
        for entry in change.entries:
            _require(entry.kind != "action" or entry.reports_for(GM_SEAT), "an action must write to the log")
            self._check_words((entry.notes, entry.terms))
        for player in table.players:
            check_notes_keep_secrets(before, table.state, change.entries, player)
        self._check_undo(before, change.entries[0].kind, change.entries[0].action)
        if self._words:
            self._check_abilities(self._words, before, change.entries)

    def _check_abilities(self, words: Vocabulary, before: State, entries: Sequence[Entry]) -> None:
        table, entry = self.table, entries[0]
        for seat in (ONLOOKER, *table.players):
            told = [each.reports_for(seat) for each in entries if each.kind != "undo"]
            cards = [
                views.roll_view(table.state, roll.id, seat) for roll in views.rolls_known(table.state, seat)
            ]
            if SECRET in (read := msgspec.json.encode((told, cards)).decode()):
                leaked = [name for name in secret_names(words, (before, table.state), seat) if name in read]
                _require(not leaked, "{} reads of hidden {}: {}", seat.id, leaked, read)
        if entry.kind == "action" and entry.terms and entry.seat == GM_SEAT.id:
            fork, term = table.fork(), entry.terms[0]
            amended = fork.do(Amend(terms={term.field: term.value})).entries[1]
            _require(
                amended.notes == entry.notes, "amending nothing told {}, not {}", amended.notes, entry.notes
            )
            fork.undo()
            _require(fork.state == before, "undoing an amended action did not restore the state")

    def _check_undo(self, before: State, kind: str, action: str) -> None:
        if kind == "action":
            self._before_action = (action, before)
        if self._before_action is None or self._before_action[0] != action:
            self._before_action = None
            return
        fork = self.table.fork()
        fork.undo()
        _require(fork.state == self._before_action[1], "undo did not restore the state")
        fork.do(Redo())
        _require(fork.state == self.table.state, "redo did not restore the state")

    def _check_views(self, seat: Seat) -> None:
        shown = all_shown(self.game, self.table.state, seat)
        msgspec.json.encode(shown)
        self._check_words(shown)
        if not seat.is_gm:
            check_view_keeps_secrets(self.game, self.table.state, seat, shown, self.disguise)

    def _check_nothing_is_stale(self) -> None:
        state = self.table.state
        afresh = all_shown(self.game, State(state.records()), GM_SEAT)
        _require(all_shown(self.game, state, GM_SEAT) == afresh, "a view hangs on more than the state")

    def _check_offers_are_accepted(self) -> None:
        seat = self.rng.choice([GM_SEAT, *self.table.players])
        given: list[Any] = [*self.table.offers(seat), *self.table.choices(seat)]
        commands = [offer.command for offer in self.rng.sample(given, min(len(given), 25))]
        for command in (*commands, *self._again(seat)):
            self._try(seat, command)
        # Random play seldom moves time on under an open roll, so each kind of the GM's commands is tried.
        if self.table.rolls:
            for command in {
                type(o.command): o.command for o in self.table.offers() if o.command.gm_only
            }.values():
                self._try(GM_SEAT, command)

    def _try(self, seat: Seat, command: Command) -> None:
        self.story.append(f"trying {seat.id}: {msgspec.json.encode(command).decode()}")
        sent = to_request(msgspec.to_builtins(command), request_kinds(self.game))
        check_ended_rolls(self.table.state, self.table.attempt(sent, seat), self.periods)
        self._check_price(self.table.state, seat, command)
        self.story.pop()

    def _again(self, seat: Seat) -> list[Command]:
        """What "Again" would send for each of the seat's latest actions."""
        repeatable = {kind.__struct_config__.tag for kind in self.game.commands if kind.repeatable}
        own = [e for e in self.table.journal if e.seat == seat.id and e.command.get("type") in repeatable]
        again = (views.repeated(self.game, self.table.state, seat, entry.command) for entry in own[-3:])
        return [command for command in again if command]

    def _check_price(self, state: State, seat: Seat, command: Command) -> None:
        self._check_words(price_of(self.game, state, seat, command))
        if self.purse:
            check_price_was_shown(self.game, state, seat, command, self.purse)

    def _check_rolls_can_end(self) -> None:
        fork = self.table.fork()
        for _ in range(_MOST_ANSWERS):
            if not fork.rolls:
                return
            choices = [choice for choice in fork.choices() if not choice.chip_in]
            _require(choices, "the GM cannot answer any of {}", fork.rolls)
            fork.do(self.rng.choice([choice for choice in choices if choice.final] or choices).command)
        raise AssertionError(f"these rolls never end: {fork.rolls}")

    def _check_words(self, value: object) -> None:
        """Every message inside can be said in every language, and every rule that it links to exists."""
        if isinstance(value, Message):
            if value not in self._said:
                self._said.add(value)
                for language in self.languages:
                    say_strictly(value, language)
            return
        if isinstance(value, Report):
            _require(self._slugs.issuperset(value.rules), "no such rule among {}", value.rules)
        elif isinstance(value, views.Prompt):
            keys = [(choice.command.who, choice.command.option) for choice in value.options]
            _require(len(set(keys)) == len(keys), "two options share a key: {}", keys)
        for part in _parts(value):
            if part and type(part) not in _WORDLESS:
                self._check_words(part)


def _parts(value: object) -> Iterable[object]:
    if isinstance(value, (tuple, list)):
        return value
    if isinstance(value, dict):
        return value.values()
    return msgspec.structs.astuple(value) if isinstance(value, msgspec.Struct) else ()
