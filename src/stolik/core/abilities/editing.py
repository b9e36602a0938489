"""What follows from an edit to a sheet: rules keep up with a new name, and all of them are checked."""

from collections.abc import Mapping

from msgspec.structs import replace

from stolik.core.abilities.checks import check_written, rule_fields, rules_in
from stolik.core.abilities.clauses import Clause, CoreUse, When, name_key
from stolik.core.abilities.index import line_name
from stolik.core.abilities.vocabulary import Vocabulary
from stolik.core.actions.effects import Put, Set
from stolik.core.actions.turn import Turn
from stolik.core.model.records import Record
from stolik.core.model.state import Matching
from stolik.core.model.values import Data


def follow_edits(turn: Turn, words: Vocabulary) -> None:
    """Whichever command wrote them, no rules are kept that can never apply."""
    written = [
        effect.record
        for effect in turn.effects
        if type(effect) is Put or (type(effect) is Set and _may_hold_lines(effect.after))
    ]
    for key in dict.fromkeys(written):
        record, old = turn.state.maybe(Record, key), turn._start.maybe(Record, key)
        if not (record and record.packable and any(rules_in(record))):
            continue
        if old:
            _move_marks(turn, words, old, record)
        changed = _changed_words(words, old, record) if old else {}
        if old and not changed and _has_same_rules(old, record):
            continue
        renamed = {
            f"{kind}:{min(gone)}": min(come)
            for kind, (gone, come) in changed.items()
            if len(gone) == len(come) == 1
        }
        for home in words._home if renamed else ():
            if lines := getattr(record, home, None):
                lines = [replace(line, rules=_following(line.rules, renamed)) for line in lines]
                turn.set_named(key, home, tuple(lines))
        check_written(words, old, turn.fresh(record))


def _has_same_rules(old: Record, new: Record) -> bool:
    """Play changes a line, such as an item that is damaged, far more often than it changes its rules."""
    for field in rule_fields(type(old)):
        if (before := getattr(old, field)) != (after := getattr(new, field)):
            if type(before) is not tuple or type(after) is not tuple or len(before) != len(after):
                return False
            for lines in zip(before, after, strict=True):
                one, other = (
                    (list(rules_in((line,))), getattr(line, "barred_moments", ())) for line in lines
                )
                if one != other:
                    return False
    return True


def _may_hold_lines(value: object) -> bool:
    return isinstance(value, tuple | dict) or (isinstance(value, Data) and bool(rule_fields(type(value))))


def _move_marks(turn: Turn, words: Vocabulary, old: Record, new: Record) -> None:
    """Uses are marked by an ability's name, and stay spent when it gets another."""
    for mark in turn.state._listed(Matching(CoreUse, "owner", new.id)):
        ability, _, number = mark.rule.rpartition(":")
        home, _, name = ability.partition(":")
        if home in words._home:
            before, after = (
                [name_key(line_name(line)) for line in getattr(it, home, ())] for it in (old, new)
            )
            if len(before) == len(after) and name in before and name not in after:
                turn.set(mark, CoreUse.rule, f"{home}:{after[before.index(name)]}:{number}")


def _changed_words(words: Vocabulary, old: Record, new: Record) -> dict[str, tuple[set[str], set[str]]]:
    """For each kind of tag or deed that has lost words of the sheet's own: those, and the new ones."""
    changed = {}
    lists = [(kind.key, kind.own) for kind in words.tags] + [(f"do {d.key}", d.own) for d in words.deeds]
    for key, own in lists if any(hasattr(new, home) for home in words._home) else ():
        if own and (gone := own(old).keys() - own(new).keys()):
            changed[key] = gone, own(new).keys() - own(old).keys()
    return changed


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
