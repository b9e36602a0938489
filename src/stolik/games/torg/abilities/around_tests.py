"""What rules do as a test is rolled, and as it is accepted."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, TypeVar

from stolik.core import (
    ONLOOKER,
    Applied,
    Found,
    Seat,
    State,
    Turn,
    Words,
    carry_out,
    has_rules,
    joined,
    msg,
    replace,
    rule_sentence,
    signed,
)
from stolik.games.torg.abilities.asking import Occasion, ask, near_misses, once_each, shows, without
from stolik.games.torg.abilities.on_tests import Ruled, for_active_defense, tags_of, with_rules
from stolik.games.torg.abilities.tags import OUTCOME_TAGS
from stolik.games.torg.abilities.triggers import Triggered
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Power
from stolik.games.torg.skill_tests.charts import OUTCOMES, SUCCESSES

if TYPE_CHECKING:
    from stolik.games.torg.skill_tests.open_test import OpenTest

T = TypeVar("T", bound="OpenTest")


def prepared(state: State, test: T) -> tuple[T, list[Ruled]]:
    """A test that is not rolled yet, with the rules in its parts."""
    actor = state.get(Character, test.actor)
    ruled, changed = [], False
    for part in test.parts:
        ruled.append(each := with_rules(state, actor, part, test.occasion))
        changed = changed or each.part is not part
    return replace(test, parts=tuple([each.part for each in ruled]), ruled=True) if changed else test, ruled


def spend(turn: Turn, found: Found) -> list[Words]:
    """Pay for rules that only changed a roll. Returns their reminders, which go on its card."""
    if not found.applied:
        return []
    carry_out(turn, Found(tuple([without(applied, "remind") for applied in found.applied])))
    return found.reminders()


def spend_on_test(turn: Turn, test: T, ruled: Sequence[Ruled]) -> T:
    """`prepared`, for play. A test that comes with what is `ruled` has been prepared already."""
    state = turn.state
    if not ruled:
        test, ruled = prepared(state, test)
    why: list[Words] = []
    applied: list[Applied] = []
    for each in ruled:
        if not turn.quiet:
            why += (*each.why, *near_misses(each.own, state.maybe(Character, each.part.target)))
            why += near_misses(each.theirs, state.get(Character, test.actor))
        if each.own.applied or each.theirs.applied:
            applied += [one for one in each.own.applied + each.theirs.applied if not _is_idle(one, each)]
    reminders = spend(turn, once_each(applied)) if applied else []
    if not (why or reminders):
        return test
    return replace(test, why=tuple(dict.fromkeys(why)), reminders=tuple(reminders))


def _is_idle(applied: Applied, ruled: Ruled) -> bool:
    """Whether all that it does is to ignore penalties which this part does not have."""
    return all(deed.deed == "ignore" for deed in applied.deeds) and not any(
        term.label == applied.label for term in ruled.part.more
    )


def outcomes_of(turn: Turn, test: "OpenTest") -> tuple[list[Triggered], list[Words]]:
    """The roller's and the targets' rules that its outcome sets off, and the roller's near misses."""
    state, held = turn.state, test.held
    actor = state.get(Character, test.actor)
    triggered: list[Triggered] = []
    why: list[Words] = []
    asks = held is not None or has_rules(state, actor, "outcome")
    if not turn.quiet and "ability" not in test.added and has_rules(state, actor, "rolled"):
        why += _not_offered(state, test, actor)
    for part in test.parts:
        target = state.maybe(Character, part.target)
        resists = target is not None and part.defense and has_rules(state, target, "attacked")
        if not (asks or resists) or part.has_lost_target(state):
            continue
        tags = (*tags_of(part, test.occasion), *OUTCOME_TAGS[test.verdict(state, part)])
        if asks:
            other = part.target or (held.source if held else None)
            occasion = Occasion(moment="outcome", tags=tags, other=other, using=part.basis.using, held=held)
            found = occasion.ask(state, actor)
            if not test.can_mishap:
                found = for_active_defense(found)
            why += () if turn.quiet else near_misses(found, state.maybe(Character, other))
            triggered += [(actor, occasion, found)] if found.applied or found.offered else []
        if target is not None and resists:
            occasion = Occasion(moment="attacked", tags=tags, other=actor.id)
            found = occasion.ask(state, target)
            triggered += [(target, occasion, found)] if found.applied or found.offered else []
    return triggered, [line for line in dict.fromkeys(why) if line not in test.why] if why else why


def effects_in_store(state: State, test: "OpenTest", seat: Seat) -> Iterator[Words]:
    """The rules of the effects that its powers lay, with the amounts of the level that it stands at."""
    actor = state.get(Character, test.actor)
    for part in test.parts:
        if "action:power" in part.basis.tags and SUCCESSES[level := test.verdict(state, part)]:
            tags, target = (*tags_of(part), *OUTCOME_TAGS[level]), state.maybe(Character, part.target)
            found = ask(state, actor, "outcome", tags, other=target, using=part.basis.using, seat=seat)
            for applied, deed in found.deeds("effect"):
                for rule in deed.rules if isinstance(applied.line, Power) else ():
                    if not rule.hidden:
                        yield msg("about", name=OUTCOMES[level].label, what=rule_sentence(state, rule))


def _not_offered(state: State, test: "OpenTest", actor: Character) -> tuple[Words, ...]:
    """Why an optional rule had no button on the roll, going by its first part."""
    part = test.parts[0]
    tags = (*tags_of(part, test.occasion), *OUTCOME_TAGS[test.verdict(state, part)])
    occasion = Occasion(moment="rolled", tags=tags, other=part.target, using=part.basis.using)
    return near_misses(occasion.ask(state, actor), state.maybe(Character, part.target))


def log_secret_terms(turn: Turn, test: "OpenTest") -> None:
    """The log has one sum for all the players, so the roller is told apart what only they may know."""
    state, actor = turn.state, turn.state.get(Character, test.actor)
    if actor.seat is None:
        return
    terms = [
        joined((term.label, signed(term.value or 0)), " ")
        for term in dict.fromkeys([term for part in test.parts for term in (*part.basis.terms, *part.more)])
        if shows(state, Seat(actor.seat), term.label) and not shows(state, ONLOOKER, term.label)
    ]
    if terms:
        turn.note(msg("about", name=actor.name, what=joined(terms)), to=[actor.id])
