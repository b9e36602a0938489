"""The fields of an ability's rules. Each offers only what fits where it stands."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Final, Literal, get_type_hints

from msgspec import inspect, json

from stolik.core import Clause, Data, Deed, LineField, Moment, When, Words, msg, replace
from stolik.core.abilities.clauses import LONGEST_TEXT, MOST_RULES
from stolik.core.abilities.vocabulary import EFFECT, END_EFFECT, SWITCH, Sort, Vocabulary
from stolik.core.model.values import NAME_LIMIT
from stolik.i18n import Language, say
from stolik.i18n.search import searchable
from stolik.web.pages.parts.abilities.draft import MODES, Scope, may_spend

_MOST_DEEDS: Final = 8
_MOST_CONDITIONS: Final = 20
_LONG_LIST: Final = 20

Options = tuple[tuple[str, Words], ...]


class Field(Data):
    """One control, named by its `path` in the draft. A text is at most `high` long, and may be `needed`.

    A group only holds its `parts`, and its `value` is whether any of them is set.
    """

    path: str
    label: Words
    kind: Literal["choice", "adder", "button", "number", "check", "text", "prose", "group"]
    value: Words | int | bool | None = None
    options: Options = ()
    low: int = 0
    high: int = 0
    needed: bool = False
    fault: Words = ""
    parts: tuple[Field, ...] = ()


class ConditionFields(Data):
    mode: Field
    kind: Field
    values: tuple[Field, ...]
    remove: Field


class DeedFields(Data):
    kind: Field
    remove: Field | None
    fields: tuple[Field, ...]
    rules: RulesFields | None


class RuleFields(Data):
    """`terms` are its cost, uses and secrecy, folded unless it `has_terms`. `faults` are of no one field."""

    on: Field
    remove: Field
    conditions: tuple[ConditionFields, ...]
    add_condition: Field | None
    deeds: tuple[DeedFields, ...]
    add_deed: Field | None
    whom: Field | None
    terms_title: Words
    terms: tuple[Field, ...]
    has_terms: bool
    faults: tuple[Words, ...]


class RulesFields(Data):
    rules: tuple[RuleFields, ...]
    add: Field | None


def named(words: Vocabulary, sort: Sort, keys: Iterable[str]) -> Options:
    return tuple([(key, words._message(sort, key)) for key in keys])


class Fields:
    """Makes fields, and keeps them all by their paths. Each takes its own from among the `faults`.

    `suggestions` are the names in use, by the kind of tag that takes any name.
    """

    def __init__(
        self, faults: Mapping[str, Words], suggestions: Mapping[str, Sequence[str]], language: Language
    ) -> None:
        self._language = language
        self.made: dict[str, Field] = {}
        self.faults = dict(faults)
        self._suggestions = suggestions

    def _keep(self, field: Field) -> Field:
        places = (field.path, *[field.path.removesuffix(end) for end in (".value", ".typed", ".0")])
        if field.kind not in ("button", "adder"):
            fault = next((self.faults.pop(place) for place in places if place in self.faults), "")
            # A text that is not typed yet needs no scolding. The form will not go without it.
            field = replace(field, fault="" if field.needed and not field.value else fault)
        self.made[field.path] = field
        return field

    def choice(self, path: str, label: Words, value: str, options: Iterable[tuple[str, Words]]) -> Field:
        """A value that is no longer on the sheet stays, with its fault."""
        listed = dict(options)
        listed.setdefault(value, value)
        return self._keep(
            Field(path=path, label=label, kind="choice", value=value, options=(*listed.items(),))
        )

    def adder(self, path: str, label: Words, options: Options) -> Field:
        return self._keep(Field(path=path, label=label, kind="adder", options=options))

    def button(self, path: str, label: Words) -> Field:
        return self._keep(Field(path=path, label=label, kind="button"))

    def number(self, path: str, label: Words, value: int, low: int = 1, high: int = 99) -> Field:
        return self._keep(Field(path=path, label=label, kind="number", value=value, low=low, high=high))

    def check(self, path: str, label: Words, value: bool) -> Field:
        return self._keep(Field(path=path, label=label, kind="check", value=value))

    def text(
        self, path: str, label: Words, value: Words, *, needed: bool, long: bool = False, like: str = ""
    ) -> Field:
        return self._keep(
            Field(
                path=path,
                label=label,
                kind="prose" if long else "text",
                value=value,
                options=tuple([(name, name) for name in self._suggestions.get(like, ())]),
                high=LONGEST_TEXT if long else NAME_LIMIT,
                needed=needed,
            )
        )

    def _in_order(self, options: Iterable[tuple[str, Words]]) -> list[tuple[str, Words]]:
        """A long list of words, such as the skills, is alphabetical. Kanji have no such order."""
        listed = list(options)
        if len(listed) <= _LONG_LIST or self._language == "ja":
            return listed

        def place(option: tuple[str, Words]) -> tuple[bool, int, str]:
            label = searchable(say(option[1], self._language))
            return option[0] != "null", int(label) if label.isdecimal() else 0, label

        return sorted(listed, key=place)

    def of_line(self, asked: LineField, line: Any, owner: object) -> Field:
        """A choice's values are written as JSON."""
        path, value = f"values.{asked.key}", getattr(line, asked.key)
        if asked.choices:
            options = {_json(each): label for each, label in asked.choices(owner).items()}
            options.setdefault(_json(value), "—")
            return self.choice(path, asked.label, _json(value), self._in_order(options.items()))
        if not asked.parts:
            return self._member(path, asked.label, line, asked.key)
        parts = [
            self.check(f"{path}.{key}", label, key in value)
            if isinstance(value, tuple)
            else self._member(f"{path}.{key}", label, value, key)
            for key, label in asked.parts.items()
        ]
        is_set = any(part.value for part in parts)
        return Field(path=path, label=asked.label, kind="group", value=is_set, parts=tuple(parts))

    def _member(self, path: str, label: Words, holder: Any, key: str) -> Field:
        if type(value := getattr(holder, key)) is not int:
            return self.check(path, label, bool(value))
        kind = inspect.type_info(get_type_hints(type(holder), include_extras=True)[key])
        assert isinstance(kind, inspect.IntType)
        return self.number(path, label, value, kind.ge or 0, 99 if kind.le is None else kind.le)

    def lasting(self, words: Vocabulary, path: str, until: str, count: int) -> Field:
        periods = [(key, words._message("period", key, "until", count=count)) for key in words.periods]
        periods.append(("", msg("ability-field.no-end")))
        return self.choice(path, msg("ability-field.until"), until, periods)

    def rules(self, scope: Scope, path: str, rules: Sequence[Clause]) -> RulesFields:
        label = msg("ability-field.add-inner-rule" if scope.depth else "ability-field.add-rule")
        return RulesFields(
            rules=tuple([self._rule(scope, f"{path}.{place}", rule) for place, rule in enumerate(rules)]),
            add=self.button(path, label) if len(rules) < MOST_RULES else None,
        )

    def _rule(self, scope: Scope, path: str, rule: Clause) -> RuleFields:
        words, when = scope.words, rule.when
        moment = words._moment[rule.on]
        conditions = [
            self._condition(scope, moment, f"{path}.when.{mode}.{place}", when, mode, place)
            for mode, name in MODES.items()
            for place in range(len(getattr(when, name)))
        ]
        deeds = named(words, "deed", [kind.key for kind in scope.deeds_at(moment)])
        return RuleFields(
            on=self.choice(f"{path}.on", msg("ability-field.on"), rule.on, named(words, "on", scope.moments)),
            remove=self.button(path, msg("ability-field.remove-rule")),
            conditions=tuple(conditions),
            add_condition=self.adder(
                f"{path}.when", msg("ability-field.add-condition"), _kinds(scope, moment, when)
            )
            if len(conditions) < _MOST_CONDITIONS
            else None,
            deeds=tuple(
                [
                    self._deed(scope, moment, f"{path}.do.{place}", deed, deeds, len(rule.do) > 1)
                    for place, deed in enumerate(rule.do)
                ]
            ),
            add_deed=self.adder(f"{path}.do", msg("ability-field.add-deed"), deeds)
            if len(rule.do) < _MOST_DEEDS
            else None,
            whom=self.choice(f"{path}.to", msg("ability-field.to"), rule.to, named(words, "to", moment.to))
            if moment.to[1:]
            else None,
            terms_title=msg(
                "ability-field.terms"
                if may_spend(moment, rule) or moment.optional == "may"
                else "ability-field.secrecy"
            ),
            terms=tuple(self._terms(words, moment, path, rule)),
            has_terms=bool(rule.cost or rule.uses or rule.hidden),
            faults=tuple(
                [self.faults.pop(at) for at in list(self.faults) if f"{at}.".startswith(f"{path}.")]
            ),
        )

    def _condition(
        self, scope: Scope, moment: Moment, path: str, when: When, mode: str, place: int
    ) -> ConditionFields:
        tags = getattr(when, MODES[mode])
        key, _, value = tags[place].partition(":")
        others = replace(when, **{MODES[mode]: (*tags[:place], *tags[place + 1 :])})
        modes = [each for each in MODES if each in ("any", "not", mode) or scope.may_need(key, others)]
        return ConditionFields(
            mode=self.choice(
                f"{path}.mode",
                msg("ability-mode"),
                mode,
                [(each, msg(f"ability-mode.{each}")) for each in modes],
            ),
            kind=self.choice(f"{path}.kind", msg("ability-field.kind"), key, _kinds(scope, moment, others)),
            values=tuple(self._values(scope, path, key, value, others)),
            remove=self.button(path, msg("ability-field.remove-condition")),
        )

    def _values(self, scope: Scope, path: str, key: str, value: str, others: When) -> Iterator[Field]:
        """A kind that takes any name has it typed, unless one of its own list is chosen."""
        kind, label = scope.words._tag[key], scope.words._message("tag", key)
        labels = kind.choices(scope.owner)
        options = self._in_order([(each, labels[each]) for each in scope.free_values(key, others)])
        typed = kind.free and value not in labels
        if kind.free and labels:
            options.append(("", msg("ability-editor.scratch")))
        if options or not typed:
            yield self.choice(f"{path}.value", label, "" if typed else value, options)
        if typed:
            asked = msg("ability-field.switch") if key == SWITCH else label
            asked = msg("ability-field.word") if labels else asked
            yield self.text(f"{path}.typed", asked, value, needed=True, like=key)

    def _deed(
        self, scope: Scope, moment: Moment, path: str, deed: Deed, kinds: Options, removable: bool
    ) -> DeedFields:
        kind, fields = scope.words._deed[deed.deed], []
        if choices := kind.choices(scope.owner):
            listed = self._in_order(choices.items())
            fields.append(self.choice(f"{path}.what", msg("ability-field.what"), deed.what, listed))
        if kind.key == EFFECT:
            fields.append(
                self.lasting(scope.words, f"{path}.until", deed.until, max(1, deed.amount, *deed.amounts))
            )
            if deed.until:
                fields += self._amounts(scope, moment, path, deed, msg("ability-field.count"), (1, 99))
        elif kind.amount:
            fields += self._amounts(scope, moment, path, deed, msg("ability-field.amount"), kind.amount)
        if kind.key in (EFFECT, END_EFFECT):
            label = msg("ability-field.effect-name")
            fields.append(self.text(f"{path}.text", label, deed.text, needed=False, like=EFFECT))
        elif kind.text != "no":
            label = msg("ability-field.words")
            fields.append(
                self.text(f"{path}.text", label, deed.text, needed=kind.text == "needed", long=True)
            )
        inner = scope.within(moment, kind)
        return DeedFields(
            kind=self.choice(f"{path}.deed", msg("ability-field.deed"), deed.deed, kinds),
            remove=self.button(path, msg("ability-field.remove-deed")) if removable else None,
            fields=tuple(fields),
            rules=self.rules(inner, f"{path}.rules", deed.rules) if inner else None,
        )

    def _amounts(
        self, scope: Scope, moment: Moment, path: str, deed: Deed, label: Words, bounds: tuple[int, int]
    ) -> Iterator[Field]:
        levels = scope.levels_at(moment)
        if not deed.amounts:
            yield self.number(f"{path}.amount", label, deed.amount, *bounds)
        for place, (level, amount) in enumerate(zip(levels, deed.amounts, strict=False)):
            key, _, value = level.partition(":")
            yield self.number(f"{path}.amounts.{place}", scope.words._tag[key].values[value], amount, *bounds)
        if levels:
            yield self.check(f"{path}.levels", msg("ability-field.levels"), bool(deed.amounts))

    def _terms(self, words: Vocabulary, moment: Moment, path: str, rule: Clause) -> Iterator[Field]:
        if moment.optional == "may":
            yield self.check(f"{path}.optional", msg("ability-field.optional"), rule.optional)
        if may_spend(moment, rule) and words.currencies:
            coins = [("", msg("ability-field.free")), *[(each.key, each.label) for each in words.currencies]]
            yield self.choice(f"{path}.pay", msg("ability-field.pay"), rule.pay, coins)
        if rule.pay:
            yield self.number(f"{path}.cost", msg("ability-field.cost"), rule.cost)
        if may_spend(moment, rule):
            often = [
                (key, words._message("period", key, "per", count=rule.uses or 1)) for key in words.periods
            ]
            yield self.choice(
                f"{path}.per", msg("ability-field.per"), rule.per, [("", msg("ability-field.always")), *often]
            )
        if rule.per:
            yield self.number(f"{path}.uses", msg("ability-field.uses"), rule.uses)
        yield self.check(f"{path}.hidden", msg("ability-field.hidden"), rule.hidden)

    def blanks(self, words: Vocabulary, blanks: Sequence[str]) -> tuple[Field, ...]:
        """A pattern's fields. A condition may change its kind, but a subject only if a blank names that."""
        found = {}
        for blank in blanks:
            for path, field in self.made.items():
                is_inside = path.startswith((f"rules.{blank}.", f"rules.{blank}s."))
                is_named = path == f"rules.{blank}"
                if (is_named and path.endswith(".kind")) or (
                    (is_named or is_inside) and _is_blank(words, field)
                ):
                    found[path] = field
        return tuple(found.values())


def _json(value: object) -> str:
    return json.encode(value).decode()


def _is_blank(words: Vocabulary, field: Field) -> bool:
    if field.path.endswith(".kind"):
        return not words._tag[str(field.value)].subject
    return field.kind not in ("button", "adder") and not field.path.endswith(".mode")


def _kinds(scope: Scope, moment: Moment, when: When) -> Options:
    """The kinds of tag that have a value left to name."""
    words = scope.words
    return named(
        words,
        "tag",
        [key for key in words._tags_at(moment) if words._tag[key].free or scope.free_values(key, when)],
    )
