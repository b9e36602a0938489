"""What can be added as it is: abilities, gear and effects, from the library, the table and the examples."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, Final

from stolik.core import (
    Clause,
    Command,
    CoreEffect,
    Data,
    Part,
    Piece,
    Seat,
    State,
    Vocabulary,
    Words,
    joined,
    msg,
)
from stolik.core.abilities.clauses import name_key
from stolik.core.abilities.copying import CoreCopyAbility, examples, known_lines, lines_of
from stolik.core.abilities.index import line_name
from stolik.core.abilities.sentences import as_played, sentence
from stolik.core.abilities.views import may_end
from stolik.core.abilities.vocabulary import vocabulary_at
from stolik.core.game import game_ids, load_game
from stolik.core.model.groups import group_of
from stolik.i18n import Language, say
from stolik.i18n.search import searchable
from stolik.table.library.requests import CopyItem
from stolik.web.pages.parts.abilities.draft import Draft
from stolik.web.pages.parts.abilities.ready_effects import laid_by, laying, length_of

_MOST_SHOWN: Final = 20
_MOST_TRIED: Final = 200


Shelved = Callable[[str], Iterable[tuple[str, str, Piece]]]
"""For a search, the library's lines that the seat may take: each one's id, its home, and its sheet."""


class Row(Data):
    """`about` is its kind and whose it is, or how long it lasts."""

    label: Words
    add: Command | CopyItem
    from_library: bool
    about: Words
    says: tuple[Words, ...]


class Ready(Part):
    """With `more`, not all that was found is shown. `write` labels the way to the form."""

    draft: Draft
    title: Words
    owner: Words
    rows: tuple[Row, ...]
    more: bool
    write: Words


class _Found(Data):
    name: Words
    about: Words
    text: Words = ""
    rules: tuple[Clause, ...]
    command: Command | CopyItem


def owner_name(state: State, draft: Draft) -> Words:
    piece = state.get(Piece, draft.piece)
    if not draft.together:
        return piece.name
    return msg("several", name=group_of(state, piece).name, count=len(draft.together))


def numbers_of(words: Vocabulary, line: Any) -> tuple[Words, ...]:
    numbers = load_game(words.game).files.numbers if words.game in game_ids() else None
    return tuple(numbers(line)) if numbers else ()


def search_for(typed: str, language: Language) -> Callable[[Words], bool]:
    """Whether a text holds every word that was typed."""
    sought = set(searchable(typed).split())

    def holds(words: Words) -> bool:
        text = searchable(say(words, language))
        return all(word in text for word in sought)

    return holds


def ready_abilities(state: State, seat: Seat, language: Language, draft: Draft, shelved: Shelved) -> Ready:
    """The library's come first, and what the sheet already has comes last.

    A new character is offered the library's alone, and those stay in their places as they are picked.
    """
    words = vocabulary_at(state)
    own = {(home, name_key(line_name(line))) for home, line in lines_of(words, state.get(Piece, draft.piece))}

    def had(home: str, line: Any) -> bool:
        return (home, name_key(line_name(line))) in own

    def offered() -> Iterator[tuple[Words, str, Any, Command | CopyItem]]:
        for item, home, sheet in shelved(draft.find):
            if hasattr(state.get(Piece, draft.piece), home):
                copy = CopyItem(item=item, pieces=draft.together or (draft.piece,))
                yield msg("ui-library"), home, getattr(sheet, home)[0], copy
        for source, home, line in () if draft.outfitting else _lines(words, state, seat):
            name, whose = name_key(line_name(line)), source.name if source else msg("ability-editor.example")
            take = CoreCopyAbility(
                piece=draft.piece, home=home, name=name, source=source.id if source else None
            )
            yield whose, home, line, take

    def is_last(offer: tuple[Words, str, Any, Command | CopyItem]) -> bool:
        return not draft.outfitting and had(offer[1], offer[2])

    def found() -> Iterator[_Found]:
        met = set()
        for whose, home, line, command in sorted(offered(), key=is_last):
            name, implied = line_name(line), words._home[home].implied
            numbers = numbers_of(words, line)
            if (key := (home, name_key(name), line.rules, numbers)) not in met:
                met.add(key)
                whose = msg("ability-editor.had") if had(home, line) else whose
                yield _Found(
                    name=name,
                    about=joined((words._message("home", home), *numbers, whose), " · "),
                    text=getattr(line, "text", ""),
                    rules=(*as_played(words._home[home], line), *(implied(line) if implied else ())),
                    command=command,
                )

    return _ready(
        state, seat, language, draft, msg("ability-editor.ready"), found(), msg("ability-editor.own")
    )


def ready_effects(state: State, seat: Seat, language: Language, draft: Draft) -> Ready:
    """Those that lie on someone, and those that a known ability lays, as at its lowest level of success."""
    words = vocabulary_at(state)

    def effects() -> Iterator[CoreEffect]:
        lying = state.all(CoreEffect)
        anchors = {effect.hangs_on for effect in lying}
        yield from (it for it in lying if it.rules and it.id not in anchors and may_end(state, seat, it))
        for _, home, line in _lines(words, state, seat):
            yield from laid_by(words, home, line)

    def found() -> Iterator[_Found]:
        met = set()
        for effect in effects():
            if (key := (name_key(effect.name), effect.rules)) not in met:
                met.add(key)
                command, until = laying(draft.piece, effect), length_of(words, effect)
                yield _Found(name=effect.name, about=until, rules=effect.rules, command=command)

    return _ready(
        state, seat, language, draft, msg("ability-editor.effect"), found(), msg("ability-editor.own-effect")
    )


def _lines(words: Vocabulary, state: State, seat: Seat) -> Iterator[tuple[Piece | None, str, Any]]:
    yield from ((None, home, line) for home, line in examples(words))
    for piece in state.known(Piece, seat):
        yield from ((piece, home, line) for home, line in known_lines(words, state, seat, piece))


def _ready(
    state: State,
    seat: Seat,
    language: Language,
    draft: Draft,
    title: Words,
    found: Iterable[_Found],
    write: Words,
) -> Ready:
    """Those whose name, kind or text holds every word of the search; first, those whose name does."""
    words, piece, holds = (
        vocabulary_at(state),
        state.get(Piece, draft.piece),
        search_for(draft.find, language),
    )
    if draft.find.strip():
        matching = [each for each in found if holds(joined((each.name, each.about, each.text)))]
        found = sorted(matching, key=lambda each: not holds(each.name))
    rows = (
        Row(
            label=each.name,
            add=each.command,
            from_library=isinstance(each.command, CopyItem),
            about=each.about,
            says=tuple([sentence(words, rule, piece) for rule in each.rules] or filter(None, [each.text])),
        )
        for each in islice(found, _MOST_TRIED)
        if isinstance(each.command, CopyItem) or each.command.allowed(state, seat)
    )
    shown = tuple(islice(rows, _MOST_SHOWN + 1))
    return Ready(
        draft=draft,
        title=title,
        owner=owner_name(state, draft),
        rows=shown[:_MOST_SHOWN],
        more=len(shown) > _MOST_SHOWN,
        write=write,
    )
