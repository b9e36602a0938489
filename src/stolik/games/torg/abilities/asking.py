"""Asking a character's rules, at next to no cost if it has none."""

from collections.abc import Callable, Iterable
from typing import Final

from stolik.core import (
    Applied,
    Clauses,
    Data,
    Found,
    Granted,
    Id,
    Seat,
    State,
    Words,
    ask_rules,
    by_identity,
    has_rules,
    msg,
    name_key,
    replace,
    shown_to,
)
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Perk
from stolik.games.torg.powers.durations import needs_success

NO_RULES: Final = Found()


class Held(Data, omit_defaults=True):
    """Rules that came with a test which `source` asked for, and which count for its outcome alone.

    The effects that they lay end with the concentration that they `hang_on`.
    """

    name: Words
    rules: Clauses
    source: Id
    hang_on: Id | None = None


class Occasion(Data, omit_defaults=True):
    """A moment, with all that is needed to ask about it again later."""

    moment: str
    tags: tuple[str, ...] = ()
    other: Id | None = None
    using: Words | None = None
    held: Held | None = None

    def ask(self, state: State, one: Character) -> Found:
        if not (self.held or has_rules(state, one, self.moment)):
            return NO_RULES
        also = (Granted(self.held.name, self.held.rules),) if self.held else ()
        other = state.maybe(Character, self.other)
        found = ask(state, one, self.moment, self.tags, other=other, using=self.using, also=also)
        if "action:power" in self.tags and "outcome:no-success" in self.tags:
            applied, offered = (
                tuple([each for each in rules if not needs_success(each.line, each.rule)])
                for rules in (found.applied, found.offered)
            )
            found = replace(found, applied=applied, offered=offered)
        if found.offered and (seat := seat_of(one)):
            return replace(found, offered=tuple([o for o in found.offered if shows(state, seat, o.label)]))
        return found


def ask(
    state: State,
    one: Character,
    moment: str,
    tags: Iterable[str] | Callable[[], Iterable[str]] = (),
    *,
    other: Character | None = None,
    using: Words | None = None,
    also: Iterable[Granted] = (),
    seat: Seat | None = None,
) -> Found:
    """As `ask_rules`, with `tags` that are worked out only if a rule names any."""
    given = (lambda _: tags()) if callable(tags) else tags
    return ask_rules(state, one, moment, given, other=other, using=using, also=also, seat=seat)


def seat_of(one: Character) -> Seat | None:
    """Its player's seat, for all that they choose by: a secret effect gives them no option and no price."""
    return Seat(one.seat) if one.seat else None


def shows(state: State, seat: Seat, label: Words) -> bool:
    return bool(shown_to(state, seat, (label,)))


def about(applied: Applied, what: Words) -> Words:
    """A line on what a rule did, as secret as the rule."""
    return line_about(applied.label, what)


def line_about(label: Words, what: Words) -> Words:
    if getattr(label, "id", "") in ("ability-of", "ability-secret"):
        marks = dict(label.args)  # type: ignore[union-attr]
        return msg(label.id, what=line_about(marks["what"], what), keeper=marks["keeper"])  # type: ignore[union-attr]
    return msg("about", name=label, what=what)


def near_misses(found: Found, other: Character | None) -> tuple[Words, ...]:
    """None against a masked character, of whom the reasons would tell."""
    return () if other is not None and other.masked else found.why()


def is_implied(applied: Applied) -> bool:
    """Whether it stands for a perk's `bonus` or `favored`."""
    return isinstance(applied.line, Perk) and applied.rule not in applied.line.rules


def without(applied: Applied, *deeds: str) -> Applied:
    return replace(applied, deeds=tuple([deed for deed in applied.deeds if deed.deed not in deeds]))


def once_each(applied: Iterable[Applied]) -> Found:
    """Of the rules that apply to the several parts of one roll, each only once."""
    return Found(tuple({(each.owner, each.key): each for each in applied}.values()))


def with_perks_at(among: Iterable[Character], moment: str) -> list[tuple[Character, list[str]]]:
    """Those with perks that have a rule at that moment, and the perks' names."""
    return [(one, names) for one in among if one.perks and (names := _by_moment(one.perks).get(moment))]


@by_identity
def _by_moment(perks: tuple[Perk, ...]) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for perk in perks:
        for key in {rule.on for rule in perk.rules}:
            names.setdefault(key, []).append(name_key(perk.name))
    return names
