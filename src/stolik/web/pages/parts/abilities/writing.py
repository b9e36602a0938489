"""The editor: the patterns to start from, and then the form, with its sentence and its command."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import msgspec

from stolik.core import (
    BadInput,
    Button,
    Clause,
    Command,
    CoreEffect,
    Data,
    NotFound,
    Part,
    Pattern,
    Piece,
    Seat,
    State,
    StolikError,
    Words,
    joined,
    msg,
    replace,
)
from stolik.core.abilities.checks import home_of, spoken_faults
from stolik.core.abilities.clauses import MOST_RULES, name_key
from stolik.core.abilities.commands import CoreAddEffect, CoreWriteRules
from stolik.core.abilities.index import line_name, rules_of
from stolik.core.abilities.secrets import knows_effect
from stolik.core.abilities.sentences import as_played, sentence
from stolik.core.abilities.views import switch_views
from stolik.core.abilities.vocabulary import EFFECT, SWITCH, vocabulary_at
from stolik.core.formats.decoding import convert, in_field
from stolik.i18n import Language, say
from stolik.web.pages.parts.abilities.draft import Change, Draft, Scope, changed_rules, fitted, new_rule
from stolik.web.pages.parts.abilities.fields import Field, Fields, Options, RulesFields, named
from stolik.web.pages.parts.abilities.ready import (
    Shelved,
    numbers_of,
    owner_name,
    ready_abilities,
    ready_effects,
    search_for,
)


class Opening(Data):
    """A button that opens the form on a pattern or on a line."""

    change: Change
    label: Words
    note: Words = ""


class Start(Part):
    draft: Draft
    owner: Words
    homes: Options
    patterns: tuple[Opening, ...]
    lines: tuple[Opening, ...]


class Form(Part):
    """It shows a pattern's `blanks`, or else all the `rules`. With a fault, there is nothing to `save`.

    `own` are the line's other fields, which its `facts` sum up, or how long an effect lasts.
    """

    draft: Draft
    title: Words
    owner: Words
    facts: Words
    says: tuple[Words, ...]
    name: Field
    own: tuple[Field, ...]
    blanks: tuple[Field, ...]
    more: Field | None
    rules: RulesFields | None
    add_pattern: Field | None
    text: Field | None
    discard: Field
    problem: Words
    save: Button | None


class Editor:
    """One seat's editor, on a piece that it runs."""

    def __init__(
        self, state: State, seat: Seat, language: Language, draft: Draft, shelved: Shelved = lambda search: ()
    ) -> None:
        self._shelved = shelved
        self._state, self._seat, self._language = state, seat, language
        self._words = words = vocabulary_at(state)
        self._piece = state.own(Piece, draft.piece, seat)
        self._homes = [key for key in words._home if hasattr(self._piece, key)]
        if draft.home and draft.home not in self._homes:
            raise in_field("home", msg("ui-choice-gone"))
        self._keep(self._followed(draft))

    def _keep(self, draft: Draft) -> None:
        self._draft = replace(draft, rules=fitted(self._scope(draft.home), draft.rules))

    def _scope(self, home: str) -> Scope:
        words = self._words
        return Scope(words, self._piece, (home and words._home[home].moments) or tuple(words._moment))

    def _followed(self, draft: Draft) -> Draft:
        """Lines above its own may have gone since. If that one has, the work is saved as a new one."""
        if draft.line is None or not draft.home:
            return draft
        names = [name_key(line_name(line)) for line in getattr(self._piece, draft.home)]
        if names[draft.line : draft.line + 1] == [draft.was]:
            return draft
        return replace(draft, line=names.index(draft.was) if draft.was in names else None)

    def part(self) -> Part:
        state, seat, draft = self._state, self._seat, self._draft
        if draft.view == "form":
            return self._form()[0]
        if draft.view == "start":
            return self._start()
        if draft.view == "ready":
            return ready_abilities(state, seat, self._language, draft, self._shelved)
        return ready_effects(state, seat, self._language, draft)

    def fields(self) -> Mapping[str, Field]:
        """All that the form offers, by their paths."""
        return self._form()[1].made

    def change(self, change: Change) -> None:
        """Refused unless the editor, as it stands, offers it."""
        draft = self._changed_form(change) if self._draft.view == "form" else self._chosen(change)
        self._keep(convert(msgspec.to_builtins(draft), Draft))

    def _fresh(self, view: Any, **given: Any) -> Draft:
        return Draft(piece=self._draft.piece, together=self._draft.together, view=view, **given)

    def _chosen(self, change: Change) -> Draft:
        draft, value = self._draft, change.value
        match draft.view, change.path:
            case _, "find":
                return replace(draft, find=str(value))
            case "ready", "write":
                return self._fresh("start")
            case "effects", "write":
                rules = (new_rule(self._scope("")),)
                return self._fresh("form", name=draft.find[:100], until=self._words.periods[0], rules=rules)
            case "start", "home" if value in self._new_homes():
                return replace(draft, home=str(value))
            case "start", _:
                for opening, opened in (*self._patterns(), *self._lines()):
                    if opening.change == change:
                        return opened
        raise NotFound(msg("ui-choice-gone"))

    def _changed_form(self, change: Change) -> Draft:
        field, value = self.fields().get(change.path), change.value
        if field is None:
            raise NotFound(msg("ui-choice-gone"))
        if not _takes(field, value):
            raise BadInput(msg("about", name=field.label, what=msg("ui-choice-gone")))
        if field.kind == "number" and isinstance(value, int) and not field.low <= value <= field.high:
            side, bound = ("low", field.low) if value < field.low else ("high", field.high)
            raise BadInput(msg("about", name=field.label, what=msg(f"fault-too-{side}", value=str(bound))))
        draft = self._draft
        name, *path = change.path.split(".")
        if name == "discard":
            return self._fresh("start" if draft.home else "effects", home=draft.home)
        if name == "values":
            chosen = msgspec.json.decode(str(value)) if field.kind == "choice" else value
            if path[1:]:
                chosen = _with_part(getattr(self._filled(draft), path[0]), path[1], value)
            return replace(draft, touched=True, values=draft.values | {path[0]: chosen})
        if name == "pattern":
            return self._with_pattern(next(each for each in self._words.patterns if each.key == value))
        if name == "more":
            return replace(draft, blanks=())
        new = changed_rules(self._scope(draft.home), draft.rules, path, value) if name == "rules" else value
        # A pattern's blanks are places, which no longer hold once a condition has moved to another list.
        moved = name == "rules" and _shape(draft.rules) != _shape(new)  # type: ignore[arg-type]
        return replace(draft, touched=True, blanks=() if moved else draft.blanks, **{name: new})

    def _with_pattern(self, pattern: Pattern) -> Draft:
        """Its rules come after those that there are, and its values fill only what is still unset."""
        draft, line = self._draft, self._line(self._draft) if self._draft.home else None
        bare = draft.line is None and draft.rules == (new_rule(self._scope(draft.home)),)
        kept, values = () if bare else draft.rules, {}
        if line and (new := self._words._home[draft.home].new):
            values = {k: v for k, v in pattern.values.items() if getattr(line, k) == getattr(new("?"), k)}
        places = [blank.partition(".") for blank in pattern.blanks]
        return replace(
            draft,
            touched=True,
            rules=(*kept, *pattern.rules),
            blanks=tuple([f"{len(kept) + int(rule)}.{rest}" for rule, _, rest in places]),
            values=values | draft.values,
        )

    def _addable(self) -> Options:
        """An effect takes the patterns of a plain ability."""
        words, room = self._words, MOST_RULES - len(self._draft.rules)
        home = self._draft.home or next((each.key for each in words.homes if each.intangible), "")
        fitting = [each for each in words.patterns if 0 < len(each.rules) <= room and self._suits(each, home)]
        return named(words, "pattern", [each.key for each in fitting])

    def _new_homes(self) -> list[str]:
        return [key for key in self._homes if self._words._home[key].new]

    def _home(self) -> str:
        homes = self._new_homes()
        return self._draft.home if self._draft.home in homes else next(iter(homes), "")

    def _start(self) -> Start:
        holds = search_for(self._draft.find, self._language)
        return Start(
            draft=replace(self._draft, home=self._home()),
            owner=owner_name(self._state, self._draft),
            homes=named(self._words, "home", self._new_homes()),
            patterns=tuple(
                [
                    it
                    for it, _ in self._patterns()
                    if not it.change.value or holds(joined((it.label, it.note)))
                ]
            ),
            lines=tuple([it for it, _ in self._lines() if holds(it.label)]),
        )

    def _patterns(self) -> Iterator[tuple[Opening, Draft]]:
        if not (home := self._home()):
            return
        fields = self._words._home[home].fields
        suggested = {each.key: each.suggested for each in fields if each.suggested is not None}
        for pattern in self._words.patterns:
            if self._suits(pattern, home):
                label = self._words._message("pattern", pattern.key)
                values = {**suggested, **pattern.values}
                draft = self._fresh(
                    "form", home=home, rules=pattern.rules, blanks=pattern.blanks, values=values
                )
                says = joined(self._sentences(draft), " ") if pattern.rules else self._facts(draft)
                yield Opening(change=Change(path="pattern", value=pattern.key), label=label, note=says), draft
        scratch = Opening(change=Change(path="scratch"), label=msg("ability-editor.scratch"))
        yield scratch, self._fresh("form", home=home, rules=(new_rule(self._scope(home)),), values=suggested)

    def _suits(self, pattern: Pattern, home: str) -> bool:
        moments = self._scope(home).moments
        return home in (pattern.homes or (home,)) and all(rule.on in moments for rule in pattern.rules)

    def _lines(self) -> Iterator[tuple[Opening, Draft]]:
        for home in self._homes:
            for place, line in enumerate(getattr(self._piece, home)):
                name, kind = line_name(line), self._words._message("home", home)
                yield (
                    Opening(change=Change(path=f"line.{home}", value=place), label=name, note=kind),
                    self._fresh(
                        "form",
                        home=home,
                        line=place,
                        was=name_key(name),
                        name=line.name,
                        text=getattr(line, "text", ""),
                        rules=line.rules,
                    ),
                )

    def _sentences(self, draft: Draft) -> tuple[Words, ...]:
        rules, home = draft.rules, self._words._home.get(draft.home)
        if home and home.as_played and (line := self._filled(draft)):
            rules = as_played(home, replace(line, rules=rules))
        return tuple([sentence(self._words, rule, self._piece) for rule in rules])

    def _line(self, draft: Draft) -> Any:
        """The line as it is stored, or as a new one would be."""
        if draft.line is not None:
            return getattr(self._piece, draft.home)[draft.line]
        new = self._words._home[draft.home].new
        return new("?") if new else None

    def _filled(self, draft: Draft) -> Any:
        """With the other fields as they have been changed."""
        line = self._line(draft)
        return convert(msgspec.to_builtins(line) | draft.values, type(line)) if line else None

    def _facts(self, draft: Draft) -> Words:
        """What its other fields come to."""
        line = self._filled(draft) if draft.home and self._words._home[draft.home].fields else None
        return joined(numbers, " · ") if line and (numbers := numbers_of(self._words, line)) else ""

    def _suggestions(self) -> dict[str, Sequence[str]]:
        state, seat, words = self._state, self._seat, self._words
        lying = [name_key(each.name) for each in state.all(CoreEffect) if knows_effect(state, seat, each)]
        laid = [
            name_key(deed.text or each.name)
            for each in rules_of(words, state, self._piece)
            for deed in each.rule.do
            if deed.deed == EFFECT and not isinstance(each.line, CoreEffect)
        ]
        return {
            SWITCH: [switch.name for switch in switch_views(words, state, seat)],
            EFFECT: sorted({*lying, *laid}),
        }

    def _form(self) -> tuple[Form, Fields]:
        draft, words, piece = self._draft, self._words, self._piece
        home = home_of(words, draft.home, self._filled(draft)) if draft.home else None
        found = spoken_faults(words, draft.rules, piece, home)
        faults = {".".join(map(str, ("rules", *path))): what for path, what in found}
        fields = Fields(faults, self._suggestions(), self._language)
        rules = fields.rules(self._scope(draft.home), "rules", draft.rules)
        blanks = fields.blanks(words, draft.blanks)
        if len(faults) > sum(bool(each.fault or (each.needed and not each.value)) for each in blanks):
            blanks = ()
        save, problem = (None, fields.faults.get("rules", "")) if faults else self._saving()
        has_text = draft.home and hasattr(self._line(self._draft), "text")
        is_new = draft.line is None
        form = Form(
            draft=draft,
            title=words._message("home", draft.home) if draft.home else msg("ability-editor.effect"),
            owner=owner_name(self._state, draft),
            facts=self._facts(draft),
            says=self._sentences(draft),
            name=fields.text(
                "name", msg("ability-field.name"), draft.name if is_new else self._name(), needed=True
            ),
            own=tuple(self._line_fields(fields) if draft.home else self._lasting(fields)),
            blanks=blanks,
            more=fields.button("more", msg("ability-editor.more")) if blanks else None,
            rules=None if blanks else rules,
            add_pattern=fields.adder("pattern", msg("ability-editor.add-pattern"), addable)
            if not blanks and (addable := self._addable())
            else None,
            text=fields.text("text", msg("ability-field.text"), draft.text, needed=False, long=True)
            if has_text and not blanks
            else None,
            discard=fields.button(
                "discard", msg("ability-editor.discard" if draft.touched else "ability-editor.back")
            ),
            problem=problem,
            save=save,
        )
        return form, fields

    def _name(self) -> Words:
        """A line that goes by a label may have no name of its own."""
        line = self._line(self._draft)
        return line_name(line) if self._draft.name == line.name else self._draft.name

    def _line_fields(self, fields: Fields) -> Iterator[Field]:
        line = self._filled(self._draft)
        own = self._words._home[self._draft.home].fields if line else ()
        values = {each.key: getattr(line, each.key) for each in own}
        for asked in own:
            if asked.matters is None or asked.matters(values):
                yield fields.of_line(asked, line, self._piece)

    def _lasting(self, fields: Fields) -> Iterator[Field]:
        draft = self._draft
        yield fields.lasting(self._words, "until", draft.until, draft.count)
        if draft.until in self._words.periods:
            yield fields.number("count", msg("ability-field.count"), draft.count)
        yield fields.check("hidden", msg("ability-field.hidden-effect"), draft.hidden)

    def _saving(self) -> tuple[Button | None, Words]:
        draft = self._draft
        if not say(draft.name if draft.line is None else self._name(), self._language).strip():
            return None, ""
        try:
            command = self._command()
            command.admit(self._state, self._seat)
        except StolikError as refusal:
            return None, refusal.message
        return Button(label=msg("ui-save"), command=command), ""

    def _command(self) -> Command:
        draft = self._draft
        name, text = say(draft.name, self._language), say(draft.text, self._language)
        if not draft.home:
            return CoreAddEffect(
                piece=draft.piece,
                name=name,
                rules=draft.rules,
                until=draft.until,
                count=draft.count,
                hidden=draft.hidden,
            )
        line = self._line(self._draft)
        return CoreWriteRules(
            piece=draft.piece,
            home=draft.home,
            line=draft.line,
            rules=draft.rules,
            values=draft.values or None,
            name=name if draft.line is None or draft.name != line.name else None,
            text=None if draft.text == getattr(line, "text", draft.text) else text,
        )


def _with_part(whole: Any, key: str, value: object) -> Any:
    """A tuple with or without that word, or a structure with that number, as it is stored."""
    if isinstance(whole, tuple):
        return [each for each in whole if each != key] + ([key] if value else [])
    return msgspec.to_builtins(whole) | {key: value}


def _takes(field: Field, value: object) -> bool:
    if field.kind in ("choice", "adder"):
        return any(value == option for option, _ in field.options)
    kinds = {"button": type(None), "number": int, "check": bool}
    return type(value) is kinds.get(field.kind, str)


def _shape(rules: Sequence[Clause]) -> list[Any]:
    return [(len(rule.when.all), [_shape(deed.rules) for deed in rule.do]) for rule in rules]
