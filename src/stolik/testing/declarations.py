"""Checks of what a game declares, which need no play."""

from collections.abc import Iterator, Sequence

from msgspec import inspect

from stolik.core import Clause, Game, Message, Piece, Vocabulary, say
from stolik.core.abilities.checks import record_faults, rule_faults
from stolik.core.abilities.clauses import SELF, TARGET
from stolik.core.abilities.vocabulary import EFFECT, END_EFFECT, REMIND
from stolik.core.commands.settings import setting_choices, setting_label
from stolik.core.formats.codec import record_kinds, union_of
from stolik.core.formats.packs import built_in_pack, built_in_packs
from stolik.core.play import request_kinds
from stolik.i18n import LANGUAGES, say_strictly

BASES = {"text", "ruling", "practice", "option"}


def declared_messages(game: Game) -> Iterator[Message]:
    """The messages that the core asks a game for by name."""
    yield from (game.title, Message(f"{game.id}-title.text"))
    for rule in game.rules:
        yield from (game.rule_title(rule.slug), game.rule_text(rule.slug))
    for option, values in setting_choices(game).items():
        yield from (setting_label(game, option, value) for value in (None, *values))
    yield from (game.record_label(kind) for kind in game.records if kind.packable or issubclass(kind, Piece))
    for verb in game.verbs:
        yield Message(f"{game.id}-verb-{verb.verb}")
        yield from (Message(f"{game.id}-verb-{verb.verb}.{field}") for field in verb.__struct_fields__)
        yield from (Message(f"{game.id}-outcome-{outcome}") for outcome in verb.outcomes)
    if game.vocabulary:
        yield from (words for words in game.vocabulary.messages() if isinstance(words, Message))
    if game.tactics:
        yield Message(f"{game.id}-tactics")
        if game.tactics.clever(lambda forecast: {}):
            yield Message(f"{game.id}-tactics-clever")
        yield from (Message(f"{game.id}-spent-{resource}") for resource in game.tactics.resources)


def check_declarations(game: Game, languages: Sequence[str] = LANGUAGES) -> None:
    """Its kinds have distinct names, its input is bounded, its packs load, and its messages exist."""
    inspect.type_info(union_of(record_kinds(game)))
    inspect.type_info(union_of(request_kinds(game)))
    tags = [str(kind.__struct_config__.tag) for kind in (*game.commands, *game.records)]
    if reserved := [tag for tag in tags if tag.startswith("core-")]:
        raise AssertionError(f"these names are kept for the core: {reserved}")
    for kind in (*game.commands, *game.verbs):
        if unbounded := list(_unbounded(inspect.type_info(kind), kind.__name__)):
            raise AssertionError(f"these take input of any size: {unbounded}")
    slugs = {rule.slug for rule in game.rules}
    if unknown := set(game.answer_rules.values()) - slugs:
        raise AssertionError(f"answer_rules names no such rules: {unknown}")
    if baseless := [rule.slug for rule in game.rules if not rule.basis or not BASES.issuperset(rule.basis)]:
        raise AssertionError(f"these rules have no known basis: {baseless}")
    for name in built_in_packs(game):
        built_in_pack(game, name)
    if game.vocabulary:
        _check_vocabulary(game, game.vocabulary)
    for message in declared_messages(game):
        for language in languages:
            say_strictly(message, language)


def _check_vocabulary(game: Game, words: Vocabulary) -> None:
    """Its lists agree with each other, and its patterns and packs are written in it."""
    lists = {
        "tags": ({tag for moment in words.moments for tag in moment.tags}, {kind.key for kind in words.tags}),
        "deeds": (
            {d for moment in words.moments for d in moment.deeds} - {EFFECT, END_EFFECT, REMIND},
            {k.key for k in words.deeds},
        ),
        "recipients": ({to for moment in words.moments for to in moment.to} - {SELF, TARGET}, {*words.whom}),
    }
    for what, (used, declared) in lists.items():
        if used != declared:
            raise AssertionError(f"these {what} are at no moment, or not declared: {used ^ declared}")
    named = [*(kind.holds for kind in words.deeds), *((*home.in_use, *home.moments) for home in words.homes)]
    if unknown := {key for keys in named for key in keys} - words._moment.keys():
        raise AssertionError(f"there are no such moments: {unknown}")
    faults = [(each.key, *fault) for each in words.patterns for fault in rule_faults(words, each.rules)]
    for name in built_in_packs(game):
        records = built_in_pack(game, name).records
        faults += [(f"{name} {each.id}", *fault) for each in records for fault in record_faults(words, each)]
    if faults:
        raise AssertionError("\n".join(f"{where} {path}: {say(what)}" for where, path, what in faults))


def _unbounded(kind: inspect.Type, place: str) -> Iterator[str]:
    if isinstance(kind, inspect.Metadata):
        yield from _unbounded(kind.type, place)
    elif isinstance(kind, inspect.UnionType):
        for member in kind.types:
            yield from _unbounded(member, place)
    elif isinstance(kind, inspect.StructType) and kind.cls is not Clause:  # It holds itself, and is bounded.
        for field in kind.fields:
            if field.name != "dice":
                yield from _unbounded(field.type, f"{place}.{field.name}")
    elif isinstance(kind, inspect.IntType):
        if kind.ge is None or kind.le is None:
            yield place
    elif isinstance(kind, (inspect.StrType, inspect.CollectionType, inspect.DictType)):
        if kind.max_length is None:
            yield place
        if not isinstance(kind, inspect.StrType):
            yield from _unbounded(
                kind.value_type if isinstance(kind, inspect.DictType) else kind.item_type, place
            )
