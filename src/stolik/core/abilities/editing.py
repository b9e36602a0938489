"""What follows from an edit to a sheet: rules keep up with a new name, and all of them are checked."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from stolik.core.abilities.checks import check_written, rules_in
from stolik.core.abilities.clauses import Clause, When
from stolik.core.abilities.vocabulary import Vocabulary
from stolik.core.actions.effects import Put, Set
from stolik.core.actions.turn import Turn
from stolik.core.model.records import Record
from stolik.core.model.values import Data


def follow_edits(turn: Turn, words: Vocabulary) -> None:
    """Whichever command wrote them, no rules are kept that can never apply."""
    written = [
        effect.record
        for effect in turn.effects
        if type(effect) is Put or (type(effect) is Set and _holds_lines(effect.before, effect.after))
    ]
    for key in dict.fromkeys(written):
        record, old = turn.state.maybe(Record, key), turn._start.maybe(Record, key)
        if record and record.packable and any(rules_in(record)):
            if old and (renamed := _renamed(words, old, record)):
                for home in words.home:
                    if lines := getattr(record, home, None):
                        lines = [replace(line, rules=_following(line.rules, renamed)) for line in lines]
                        turn.set_named(key, home, tuple(lines))
            check_written(words, old, turn.fresh(record))


def _holds_lines(*values: Any) -> bool:
    return any(isinstance(value[0] if type(value) is tuple and value else value, Data) for value in values)


def _renamed(words: Vocabulary, old: Record, new: Record) -> dict[str, str]:
    """Each of the sheet's own words that another has taken the place of, after its kind and a colon."""
    renamed = {}
    lists = [(kind.key, kind.own) for kind in words.tags] + [(f"do {d.key}", d.own) for d in words.deeds]
    for key, own in lists:
        if own and any(hasattr(new, home) for home in words.home):
            before, after = own(old).keys(), own(new).keys()
            if len(gone := before - after) == 1 == len(come := after - before):
                renamed[f"{key}:{gone.pop()}"] = come.pop()
    return renamed


def _following(rules: tuple[Clause, ...], renamed: Mapping[str, str]) -> tuple[Clause, ...]:
    def tags(old: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(f"{tag.partition(':')[0]}:{renamed[tag]}" if tag in renamed else tag for tag in old)

    return tuple(
        replace(
            rule,
            when=When(all=tags(rule.when.all), any=tags(rule.when.any), none=tags(rule.when.none)),
            do=tuple(
                replace(
                    deed,
                    what=renamed.get(f"do {deed.deed}:{deed.what}", deed.what),
                    rules=_following(deed.rules, renamed),
                )
                for deed in rule.do
            ),
        )
        for rule in rules
    )
