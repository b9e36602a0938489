"""The check of rules as they are saved: every word is known, and every rule can apply."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, Final

import msgspec
from msgspec import inspect

from stolik.core.abilities.clauses import (
    LONGEST_TEXT,
    MOST_NESTED,
    MOST_RULES,
    MOST_RULES_ON_A_SHEET,
    Clause,
    Deed,
    When,
)
from stolik.core.abilities.index import line_name
from stolik.core.abilities.vocabulary import (
    EFFECT,
    END_EFFECT,
    DeedKind,
    Home,
    Moment,
    Sort,
    Vocabulary,
    goes_by_level,
)
from stolik.core.errors import BadInput, Refusal
from stolik.core.formats.cells import quoted
from stolik.core.formats.decoding import in_field
from stolik.core.formats.files import Path
from stolik.core.model.records import Record
from stolik.core.model.values import NAME_LIMIT
from stolik.i18n import Translations, Words, joined, msg
from stolik.i18n.invisible import shows_nothing
from stolik.structs import Frozen

Faults = Iterator[tuple[Path, Words]]

_LISTED: Final = 12
_NO_SHEET: Final = ()
"""The owner of rules on a card, which has no words of its own."""


class _Context(Frozen):
    """`owner` is `None` where the sheet's own words cannot be known, and then any passes for one."""

    words: Vocabulary
    owner: object
    moments: Collection[str]
    depth: int = 0
    levels: tuple[str, ...] | None = None
    spoken: bool = False

    def name(self, sort: Sort, key: str) -> Words:
        return self.words._message(sort, key) if self.spoken else key

    def condition(self, tag: str, *, holds: bool = True) -> Words:
        if self.spoken:
            return self.words._condition(tag, self.owner, holds=holds)
        return quoted(tag if holds else f"not {tag}")


def rule_faults(
    words: Vocabulary, rules: Sequence[Clause], owner: object = None, home: Home | None = None
) -> Faults:
    """What is wrong with an ability's rules, and where among them."""
    return _rules(_Context(words, owner, (home and home.moments) or words._moment), rules)


def spoken_faults(words: Vocabulary, rules: Sequence[Clause], owner: object, home: Home | None) -> Faults:
    """The same in the words of the editor, for somebody who has never seen a tag."""
    return _rules(_Context(words, owner, (home and home.moments) or words._moment, spoken=True), rules)


def home_of(words: Vocabulary, key: str, line: object) -> Home:
    """Less the line's `barred_moments`, if it has any."""
    home = words._home[key]
    if barred := getattr(line, "barred_moments", ()):
        return replace(home, moments=tuple([on for on in home.moments or words._moment if on not in barred]))
    return home


def _rules(context: _Context, rules: Sequence[Clause]) -> Faults:
    for place, rule in enumerate(rules):
        yield from _within((place,), _rule(context, rule))
    if _held(rules) > MOST_RULES:
        yield (), msg("fault-too-many", value=MOST_RULES)


def _held(rules: Sequence[Clause]) -> int:
    return sum(len(deed.rules) + _held(deed.rules) for rule in rules for deed in rule.do)


def refusal(path: Path, what: Words) -> BadInput:
    return in_field("".join(f"[{s}]" if isinstance(s, int) else f".{s}" for s in path).lstrip("."), what)


def check_rules(
    words: Vocabulary, rules: Sequence[Clause], owner: object = None, home: Home | None = None
) -> None:
    for path, what in rule_faults(words, rules, owner, home):
        raise refusal(("rules", *path), what)


def record_faults(words: Vocabulary | None, record: msgspec.Struct) -> Faults:
    """What is wrong with the rules anywhere in a record. A card may limit them to its `rule_moments`."""
    if words is None:
        return
    found = list(rules_in(record))
    if sum(len(rules) for _, rules in found) > MOST_RULES_ON_A_SHEET:
        yield found[-1][0], msg("ability-fault-too-many", limit=MOST_RULES_ON_A_SHEET)
        return
    for path, rules in found:
        key = str(path[0])
        home = home_of(words, key, getattr(record, key)[path[1]]) if key in words._home else None
        place = home or Home("", moments=getattr(record, "rule_moments", ()))
        yield from _within(path, rule_faults(words, rules, record if home else _NO_SHEET, place))


def check_written(words: Vocabulary, old: Record | None, record: Record) -> None:
    """Refuse a record whose rules can never apply, or have lost a line of the sheet that they name."""
    for path, what in record_faults(words, record):
        place = path[: path.index("rules") + 1] if "rules" in path else path
        rules = dict(rules_in(record)).get(place)
        if old and path[0] in words._home and any(rules == before for _, before in rules_in(old)):
            line = getattr(record, str(path[0]))[path[1]]
            raise Refusal(msg("ability-error-still-named", name=line_name(line), fault=what))
        raise refusal(path, what)


def rules_in(value: Any, path: Path = ()) -> Iterator[tuple[Path, tuple[Clause, ...]]]:
    """Each ability's rules in a structure, and where."""
    if isinstance(value, msgspec.Struct):
        for name in rule_fields(type(value)):
            yield from rules_in(getattr(value, name), (*path, name))
    elif isinstance(value, tuple) and value:
        if isinstance(value[0], Clause):
            yield path, value
        else:
            for place, item in enumerate(value):
                yield from rules_in(item, (*path, place))


@cache
def rule_fields(kind: type[msgspec.Struct]) -> tuple[str, ...]:
    fields: tuple[inspect.Field, ...] = inspect.type_info(kind).fields  # type: ignore[attr-defined]
    return tuple(field.name for field in fields if _holds_rules(field.type, (kind,)))


def _holds_rules(kind: inspect.Type, around: tuple[type, ...]) -> bool:
    match kind:
        case inspect.StructType() if kind.cls not in around:
            return kind.cls is Clause or any(_holds_rules(f.type, (*around, kind.cls)) for f in kind.fields)
        case inspect.UnionType():
            return any(_holds_rules(member, around) for member in kind.types)
        case inspect.Metadata():
            return _holds_rules(kind.type, around)
        case inspect.CollectionType():
            return _holds_rules(kind.item_type, around)
    return False


def _within(path: Path, faults: Faults) -> Faults:
    return (((*path, *inner), what) for inner, what in faults)


def unknown_word(word: str, known: Collection[str]) -> Words:
    from difflib import get_close_matches

    if not word:
        return msg("ability-fault-needs-one-of", words=_some(known))
    folded = {each.lower(): each for each in known}
    if nearest := get_close_matches(word.lower(), folded, 1, 0.5):
        return msg("ability-fault-nearest", word=quoted(word), nearest=quoted(folded[nearest[0]]))
    return msg("ability-fault-unknown", word=quoted(word), words=_some(known))


def _some(known: Collection[str]) -> Words:
    return joined([*list(known)[:_LISTED], *(["…"] if len(known) > _LISTED else [])] or ["—"])


def _misplaced(word: str, allowed: Collection[str], known: Collection[str]) -> Words:
    if word in known:
        return msg("ability-fault-not-here", word=quoted(word), words=_some(allowed))
    return unknown_word(word, allowed)


def _rule(context: _Context, rule: Clause) -> Faults:
    words = context.words
    if rule.on not in context.moments:
        if context.spoken and rule.on in words._moment:
            yield ("on",), msg("ability-fault-not-for-this")
        else:
            yield ("on",), _misplaced(rule.on, context.moments, words._moment)
        return
    moment = words._moment[rule.on]
    yield from _within(("when",), _conditions(context, moment, rule))
    for place, deed in enumerate(rule.do):
        yield from _within(("do", place), _deed(context, moment, deed))
    if rule.to not in moment.to:
        yield ("to",), _misplaced(rule.to, moment.to, [to for each in words.moments for to in each.to])
    if rule.optional and moment.optional == "never":
        yield ("optional",), msg("ability-fault-never-optional")
    spends = moment.spends or rule.optional or moment.optional == "always"
    for number, unit, units in (("cost", "pay", words._currency), ("uses", "per", words.periods)):
        amount, word = getattr(rule, number), getattr(rule, unit)
        if amount and not spends:
            yield (number,), msg(f"ability-fault-{'free' if moment.optional == 'never' else 'free-unless'}")
        elif amount and word not in units:
            yield (unit,), unknown_word(word, units)
        elif word and not amount:
            yield (number,), msg("fault-too-low", value="1")


def _conditions(context: _Context, moment: Moment, rule: Clause) -> Faults:
    when, faults = rule.when, 0
    for name, tags in (("all", when.all), ("any", when.any), ("not", when.none)):
        for place, tag in enumerate(tags):
            if what := _tag_fault(context, moment, tag):
                faults += 1
                yield (name, place), what
    if faults:
        return
    yield from _contradictions(context, moment, rule)


def _contradictions(context: _Context, moment: Moment, rule: Clause) -> Faults:
    words, when = context.words, rule.when
    # Beside each tag, what a message calls its cause.
    needed = dict.fromkeys(moment.given, at := context.name("on", moment.key))
    barred = dict.fromkeys(moment.never, at)
    barred |= {tag: context.name("deed", deed.deed) for deed in rule.do for tag in _void_if(words, deed)}
    barred |= _lacking(context, moment, when)
    for place, tag in enumerate(when.none):
        if rival := _rival(words, moment.given, {}, {tag: at}):
            yield ("not", place), _contradiction(context.condition(tag, holds=False), rival)
    barred |= {tag: context.condition(tag, holds=False) for tag in when.none}
    for place, tag in enumerate(when.all):
        if rival := _rival(words, (tag,), needed, barred):
            yield ("all", place), _contradiction(context.condition(tag), rival)
        needed[tag] = context.condition(tag)
    by_level = moment.levels if context.levels is None and any(map(goes_by_level, rule.do)) else ()
    for path, tags in (((), by_level), (("any",), when.any)):
        rivals = [_rival(words, (tag,), needed, barred) for tag in tags]
        if rivals and all(rivals):
            amounts = msg("ability-field.levels") if context.spoken else "amounts"
            yield path, _contradiction(context.condition(tags[0]) if path else amounts, rivals[0])


def _void_if(words: Vocabulary, deed: Deed) -> tuple[str, ...]:
    tags = words._deed[deed.deed].void_if if deed.deed in words._deed else ()
    return tags if isinstance(tags, tuple) else tags.get(deed.what, ())


def _lacking(context: _Context, moment: Moment, when: When) -> dict[str, Words]:
    """The rule's tags that another one, which it needs, leaves without a value at this moment."""
    return {
        tag: context.condition(cause)
        for cause in when.all
        for implied in context.words._with_implied(cause)
        if (kinds := moment.lacks.get(implied))
        for tag in (*when.all, *when.any)
        if tag.partition(":")[0] in kinds
    }


def _contradiction(word: Words, other: Words) -> Words:
    return msg("ability-fault-contradiction", word=word, other=other)


def _rival(
    words: Vocabulary, tags: Sequence[str], needed: Mapping[str, Words], barred: Mapping[str, Words]
) -> Words:
    """The cause of a condition that cannot hold together with one of the tags."""
    for tag in tags:
        for implied in sorted(words._with_implied(tag)):
            if cause := barred.get(implied):
                return cause
        for other, cause in needed.items():
            if words._excludes(tag, other):
                return cause
    return ""


def _tag_fault(context: _Context, moment: Moment, tag: str) -> Words | None:
    words, (key, _, value) = context.words, tag.partition(":")
    allowed = words._tags_at(moment)
    if key not in allowed:
        if key in words._tag:
            return _misplaced(key, allowed, words._tag)
        return unknown_word(
            tag, [f"{k}:{v}" for k in allowed for v in words._tag[k].choices(context.owner) or [value]]
        )
    kind = words._tag[key]
    if kind.free or (kind.own and context.owner is None):
        return _text_fault(value)
    choices = kind.choices(context.owner)
    return None if value in choices else unknown_word(tag, [f"{key}:{each}" for each in choices])


def _text_fault(name: str, limit: int = NAME_LIMIT) -> Words | None:
    if not name.strip() or shows_nothing(name):
        return msg("fault-blank")
    return msg("fault-too-long", value=limit) if len(name) > limit else None


def _deed(context: _Context, moment: Moment, deed: Deed) -> Faults:
    words = context.words
    if deed.deed not in moment.deeds:
        yield ("deed",), _misplaced(deed.deed, moment.deeds, words._deed)
        return
    kind = words._deed[deed.deed]
    takes = {
        "amount": kind.amount and (kind.key != EFFECT or deed.until),
        "amounts": kind.amount and (kind.key != EFFECT or deed.until),
        "what": kind.what or kind.own,
        "text": kind.text != "no",
        "until": kind.key == EFFECT,
        "rules": kind.holds or kind.key == EFFECT,
    }
    for name, taken in takes.items():
        if getattr(deed, name) and not taken:
            yield (name,), msg("ability-fault-not-taken", word=quoted(kind.key), field=name)
            return
    levels = moment.levels if context.levels is None else context.levels
    yield from _amounts(kind, deed, levels)
    if kind.own and context.owner is None:
        if what := _text_fault(deed.what):
            yield ("what",), what
    elif takes["what"] and deed.what not in (choices := kind.choices(context.owner)):
        yield ("what",), unknown_word(deed.what, choices)
    yield from _text(kind, deed)
    if deed.until and deed.until not in words.periods:
        yield ("until",), unknown_word(deed.until, words.periods)
    if deed.rules and context.depth == MOST_NESTED:
        yield ("rules",), msg("ability-fault-too-deep")
        return
    moments = kind.holds or words._moment
    inner = msgspec.structs.replace(
        context, moments=moments, depth=context.depth + 1, levels=None if kind.holds else levels
    )
    for place, rule in enumerate(deed.rules):
        yield from _within(("rules", place), _rule(inner, rule))


def _amounts(kind: DeedKind, deed: Deed, levels: tuple[str, ...]) -> Faults:
    if kind.amount is None:
        return
    low, high = kind.amount
    name = "amounts" if deed.amounts else "amount"
    if deed.amounts and (deed.amount or len(deed.amounts) != len(levels)):
        yield (name,), msg("ability-fault-levels" if levels else "ability-fault-no-levels", count=len(levels))
    elif min(deed.amounts or (deed.amount,)) < low:
        yield (name,), msg("fault-too-low", value=str(low))
    elif max(deed.amounts or (deed.amount,)) > high:
        yield (name,), msg("fault-too-high", value=str(high))
    elif low and not (deed.amount or any(deed.amounts)):
        yield (name,), msg("ability-fault-zero")


def _text(kind: DeedKind, deed: Deed) -> Faults:
    text = deed.text
    versions = list(filter(None, msgspec.structs.astuple(text))) if isinstance(text, Translations) else [text]
    limit = NAME_LIMIT if kind.key in (EFFECT, END_EFFECT) else LONGEST_TEXT
    if text != "" or kind.text == "needed":
        for what in filter(None, [_text_fault(each, limit) for each in versions or [""]]):
            yield ("text",), what
            return
