"""The commands that every game with abilities has."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from stolik.core.abilities.asking import Applied, ask_rules, why_not, would_tell
from stolik.core.abilities.checks import check_rules, home_of, refusal, unknown_word
from stolik.core.abilities.clauses import (
    MOST_SWITCHES,
    USE,
    Clauses,
    CoreEffect,
    CoreSwitch,
    Sentence,
    Word,
)
from stolik.core.abilities.copying import CoreCopyAbility, with_new_line
from stolik.core.abilities.deeds import carry_out
from stolik.core.abilities.index import line_name
from stolik.core.abilities.lasting import end_effect, lay_effect, namesakes, note_kept
from stolik.core.abilities.secrets import knows_effect
from stolik.core.abilities.views import may_end, switch_views, usable_rules
from stolik.core.abilities.vocabulary import Home, Vocabulary, vocabulary_at
from stolik.core.actions.folding import folding_notes
from stolik.core.actions.turn import Turn
from stolik.core.commands.base import Command, Offer
from stolik.core.commands.editing import keep_translations, line_at, with_line
from stolik.core.errors import Forbidden, NotFound, Refusal
from stolik.core.formats.decoding import convert
from stolik.core.model.records import Actor, Piece
from stolik.core.model.reports import Term
from stolik.core.model.seats import GM_SEAT, ONLOOKER, Seat
from stolik.core.model.state import State
from stolik.core.model.values import Count, Id, Key, Name
from stolik.i18n import Translations, joined, msg


class CoreWriteRules(Command):
    """Set the rules of the `line` at that place in a sheet's field `home`. With no `line`, add one.

    `values` are for the line's other fields, as far as its home lets the editor ask for them.
    """

    piece: Id
    home: Word
    line: Annotated[int, Meta(ge=0, le=999)] | None = None
    rules: Clauses = ()
    name: Name | None = None
    text: Sentence | None = None
    values: dict[Word, Any] | None = None

    def line_given(self) -> tuple[str, str] | None:
        return None if self.line is None else ("line", self.home)

    def _written(self, state: State, seat: Seat) -> tuple[Piece, Home, Any]:
        words, piece = vocabulary_at(state), state.own(Piece, self.piece, seat)
        homes = [key for key in words._home if hasattr(piece, key)]
        if self.home not in homes:
            raise refusal(("home",), unknown_word(self.home, homes))
        home = words._home[self.home]
        if self.line is not None:
            old = line_at(getattr(piece, home.key), self.line)
        elif home.new and self.name:
            old = home.new(self.name)
        else:
            raise refusal(("name" if home.new else "line",), msg("fault-needed"))
        given = {"name": self.name, "text": self.text, "rules": self.rules}
        changes = {key: keep_translations(getattr(old, key), v) for key, v in given.items() if v is not None}
        if self.values:
            asked = [field.key for field in home.fields]
            for key in self.values.keys() - asked:
                raise refusal(("values",), unknown_word(key, asked))
            old = convert(msgspec.to_builtins(old) | self.values, type(old))
        return piece, home, replace(old, **changes)

    def check(self, state: State, seat: Seat) -> None:
        piece, home, line = self._written(state, seat)
        if self.line is None:
            with_new_line(piece, home.key, line)
        words = vocabulary_at(state)
        check_rules(words, self.rules, piece, home_of(words, home.key, line))

    def run(self, turn: Turn) -> None:
        piece, home, line = self._written(turn.state, turn.seat)
        lines = getattr(piece, home.key)
        place = len(lines) if self.line is None else self.line
        turn.set_named(piece.id, home.key, with_line(lines, place, line))
        rules = (*line.rules, *(lines[place].rules if place < len(lines) else ()))
        said = msg("ability-written", name=piece.name, ability=line_name(line))
        note_kept(turn, piece, said, piece.id, any(rule.hidden for rule in rules))


class CoreUseAbility(Command):
    """Use a rule whose moment is one's own choice. `rule` is its key, as offers and views give it."""

    actor: Id
    rule: Key
    target: Id | None = None

    def _chosen(self, state: State, seat: Seat) -> Applied:
        words, actor = vocabulary_at(state), state.actor(Actor, self.actor, seat)
        listed = next((one for one in usable_rules(words, state, actor, seat) if one.key == self.rule), None)
        if listed is None:
            raise NotFound(msg("error-no-such-line"))
        if words.may_use:
            words.may_use(state, actor)
        if words._needs_target(listed.rule) and self.target is None:
            raise refusal(("target",), msg("fault-needed"))
        target = state.target(Actor, self.target, seat) if self.target else None
        if target and would_tell(words, actor, target, listed.rule):
            raise Refusal(msg("ability-missed", name=listed.name, reason=msg("ability-would-tell")))
        found = ask_rules(state, actor, USE, other=target, using=listed.name)
        for applied in (*found.offered, *found.applied):
            if applied.key == self.rule:
                return applied
        reason = why_not(found, self.rule) or msg("error-not-on-offer")
        raise Refusal(msg("ability-missed", name=listed.name, reason=reason))

    def check(self, state: State, seat: Seat) -> None:
        self._chosen(state, seat)

    def price_tag(self, state: State, seat: Seat) -> Iterable[Term]:
        return self._chosen(state, seat).price(state)

    def run(self, turn: Turn) -> None:
        applied = self._chosen(turn.state, turn.seat)
        carry_out(turn, applied)
        home = vocabulary_at(turn.state)._home.get(applied.key.partition(":")[0])
        if home and home.after_use:
            home.after_use(turn, turn.state.get(Actor, self.actor), applied.line)


class CoreAddEffect(Command):
    """Lay a timed effect on a piece that one runs, for `count` periods of the kind `until`."""

    piece: Id
    name: Name | Translations
    rules: Clauses = ()
    until: Word = ""
    count: Count = 1
    hidden: bool = False

    def check(self, state: State, seat: Seat) -> None:
        words, piece = vocabulary_at(state), state.own(Actor, self.piece, seat)
        if self.until and self.until not in words.periods:
            raise refusal(("until",), unknown_word(self.until, words.periods))
        if self.until and not self.count:
            raise refusal(("count",), msg("fault-too-low", value="1"))
        check_rules(words, self.rules, piece)
        if not all(may_end(state, seat, old) for old in namesakes(state, self._effect(seat, self.hidden))):
            raise Forbidden(msg("error-gm-only"))

    def run(self, turn: Turn) -> None:
        lay_effect(turn, self._effect(turn.seat, self.hidden or turn.secret))

    def _effect(self, seat: Seat, hidden: bool) -> CoreEffect:
        return CoreEffect(
            bearer=self.piece,
            name=self.name,
            rules=self.rules,
            until=self.until,
            left=self.count,
            source=None if seat.is_gm else self.piece,
            hidden=hidden,
        )


class CoreEndEffect(Command):
    """End a timed effect, and those that hang on it. A player may end those that their character laid.

    `others` end with it, as when it lies on each of a group.
    """

    effect: Id
    others: Annotated[tuple[Id, ...], Meta(max_length=1000)] = ()

    def check(self, state: State, seat: Seat) -> None:
        for key in (self.effect, *self.others):
            effect = state.maybe(CoreEffect, key)
            if effect is None or not knows_effect(state, seat, effect):
                raise NotFound(msg("error-no-such-thing", id=key))
            if not may_end(state, seat, effect):
                raise Forbidden(msg("error-gm-only"))

    def run(self, turn: Turn) -> None:
        with folding_notes(turn) as were_about:
            for effect in [turn.state.get(CoreEffect, key) for key in (self.effect, *self.others)]:
                end_effect(turn, effect)
                were_about(turn.state.get(Piece, effect.bearer).name)


def _switches(words: Vocabulary, state: State, seat: Seat) -> list[str]:
    return [switch.name for switch in switch_views(words, state, seat)]


class CoreSetSwitch(Command):
    """Turn on or off a switch that a rule in the scene names. A player may set those of their own rules."""

    name: Name
    on: bool = True

    def check(self, state: State, seat: Seat) -> None:
        switches = {switch.name: switch for switch in switch_views(vocabulary_at(state), state, seat)}
        if self.name not in switches:
            raise refusal(("name",), unknown_word(self.name, switches))
        if not switches[self.name].mine:
            raise Forbidden(msg("error-gm-only"))
        if self.on and not switches[self.name].on and len(state.all(CoreSwitch)) >= MOST_SWITCHES:
            raise Refusal(msg("ability-error-too-many-switches", limit=MOST_SWITCHES))

    def run(self, turn: Turn) -> None:
        state, words = turn.state, vocabulary_at(turn.state)
        on = [switch for switch in state.all(CoreSwitch) if switch.name == self.name]
        public = self.name in _switches(words, state, ONLOOKER)
        if not self.on:
            turn.drop_all(on)
        elif not on:
            turn.put(CoreSwitch(name=self.name))
        name = words.switches.get(self.name, self.name)
        said = msg("about", name=name, what=msg("setting-on" if self.on else "setting-off"))
        turn.note(said, to=None if public else () if turn.seat == GM_SEAT else [turn.seat.id])


COMMANDS = (CoreWriteRules, CoreCopyAbility, CoreUseAbility, CoreAddEffect, CoreEndEffect, CoreSetSwitch)


def ability_offers(words: Vocabulary, state: State, seat: Seat) -> Iterator[Offer]:
    """Each use of an ability, on each target, and each switch to flip."""
    actors = state.seen(Actor, seat)
    for actor in actors:
        for each in usable_rules(words, state, actor, seat) if actor.run_by(seat) else ():
            label, use = (
                msg("about", name=actor.name, what=each.name),
                CoreUseAbility(actor=actor.id, rule=each.key),
            )
            if not words._needs_target(each.rule):
                yield Offer(label, use)
            else:
                yield from (
                    Offer(joined((label, one.name), " → "), replace(use, target=one.id)) for one in actors
                )
    for switch in switch_views(words, state, seat):
        name = words.switches.get(switch.name, switch.name)
        label = msg("about", name=name, what=msg("setting-off" if switch.on else "setting-on"))
        yield Offer(label, CoreSetSwitch(name=switch.name, on=not switch.on))
