"""Making a hero, and writing on a sheet."""

from typing import Annotated

from msgspec import Meta

from stolik.core import (
    Command,
    Forbidden,
    Id,
    Prose,
    Refusal,
    Seat,
    State,
    Term,
    Text,
    Turn,
    keep_translations,
    line_at,
    msg,
    note_about,
    replace,
    set_given,
    with_line,
)
from stolik.games.vazhno.characters import Ally, Character, Hero, Mover, Opponent
from stolik.games.vazhno.lines import (
    LINE_LIMIT,
    STARTING_KINDS,
    WORD_LIMIT,
    Line,
    OptionalPhrase,
    Phrase,
    Place,
)
from stolik.games.vazhno.ranks import follow_lines
from stolik.games.vazhno.telling import check_room, check_written


class AddHero(Command):
    """Three lines of one word. A player gives back the ready-made hero named in `instead_of`."""

    name: Phrase
    origin: Phrase
    occupation: Phrase
    uniqueness: Phrase
    description: Prose = ""
    instead_of: Id | None = None

    def check(self, state: State, seat: Seat) -> None:
        check_written(self.name, self.origin, self.occupation, self.uniqueness)
        if self.instead_of is not None:
            state.own(Hero, self.instead_of, seat)

    def run(self, turn: Turn) -> None:
        words = (self.origin, self.occupation, self.uniqueness)
        hero = Hero(
            name=self.name,
            lines=tuple(
                Line(words=(w,), kind=k, owed=True) for w, k in zip(words, STARTING_KINDS, strict=True)
            ),
            description=self.description,
            seat=turn.seat.id if turn.seat.is_player else None,
        )
        turn.put(hero)
        turn.note(msg("actor-back", name=self.name))
        if former := turn.state.maybe(Hero, self.instead_of):
            turn.set(former, Hero.seat, None)
            turn.set(former, Hero.away, True)


def add_line(turn: Turn, character: Character, line: Line) -> None:
    turn.set(character, Character.lines, (*turn.fresh(character).lines, line))
    note_about(turn, character, msg("vazhno-line-added", line=line.text))


def _rewrite(turn: Turn, character: Character, place: int, line: Line) -> None:
    lines = character.lines
    turn.set(character, Character.lines, with_line(lines, place, line))
    note_about(turn, character, msg("vazhno-line-rewritten", before=lines[place].text, after=line.text))


_A_WORD = (Term(msg("vazhno-counter-earned_words"), 1),)


def _check_earned(hero: Hero) -> None:
    if not hero.earned_words:
        raise Refusal(msg("vazhno-error-no-word", name=hero.name), rule="advancement")


def _check_bond(state: State, owner: str, bond: str | None, seat: Seat) -> None:
    if bond is not None and state.find(Mover, bond, seat).id == owner:
        raise Refusal(msg("vazhno-error-bond-self"), rule="token-bond")


def _kind(kind: Text, bond: str | None) -> Text:
    return kind if bond is None else "bond"


class Refine(Command):
    """Add a word to a line, in front of it or `after` it: the refinement that is owed, or an earned word."""

    hero: Id
    line: Place
    word: Phrase
    after: bool = False

    def check(self, state: State, seat: Seat) -> None:
        hero = state.own(Hero, self.hero, seat)
        line = line_at(hero.lines, self.line)
        check_written(self.word)
        check_room(line.words, WORD_LIMIT)
        if not line.owed:
            _check_earned(hero)

    def price_tag(self, state: State, seat: Seat) -> tuple[Term, ...]:
        return () if state.get(Hero, self.hero).lines[self.line].owed else _A_WORD

    def run(self, turn: Turn) -> None:
        hero = turn.state.get(Hero, self.hero)
        line = hero.lines[self.line]
        words = (*line.words, self.word) if self.after else (self.word, *line.words)
        _rewrite(turn, hero, self.line, replace(line, words=words, owed=False))
        if not line.owed:
            turn.add(hero, Hero.earned_words, -1)


class AddLine(Command):
    """Start a line with an earned word. A `bond` names the hero or ally who may then be passed tokens."""

    hero: Id
    word: Phrase
    kind: OptionalPhrase = ""
    bond: Id | None = None

    def check(self, state: State, seat: Seat) -> None:
        hero = state.own(Hero, self.hero, seat)
        check_written(self.word)
        _check_earned(hero)
        check_room(hero.lines, LINE_LIMIT)
        _check_bond(state, hero.id, self.bond, seat)

    def price_tag(self, state: State, seat: Seat) -> tuple[Term, ...]:
        return _A_WORD

    def run(self, turn: Turn) -> None:
        hero = turn.state.get(Hero, self.hero)
        add_line(turn, hero, Line(words=(self.word,), kind=_kind(self.kind, self.bond), bond=self.bond))
        turn.add(hero, Hero.earned_words, -1)


class WriteLine(Command):
    """Rewrite a line. Only the GM changes how many words it has, erases it with none, or adds one."""

    character: Id
    words: Annotated[tuple[Phrase, ...], Meta(max_length=WORD_LIMIT)] = ()
    line: Place | None = None
    kind: OptionalPhrase | None = None
    bond: Id | None = None

    def check(self, state: State, seat: Seat) -> None:
        character = state.own(Character, self.character, seat)
        old = None if self.line is None else line_at(character.lines, self.line)
        check_written(*self.words)
        _check_bond(state, character.id, self.bond, seat)
        if old is None:
            check_room(character.lines, LINE_LIMIT)
            check_written(self.words[0] if self.words else "")
        if seat.is_gm:
            return
        if old is None or len(old.words) != len(self.words):
            raise Refusal(msg("vazhno-error-word-count"), rule="advancement")
        if self.kind not in (None, old.kind) or (self.bond is not None and old.kind != "bond"):
            raise Forbidden(msg("error-gm-only"))
        bonded = state.maybe(Mover, old.bond)
        if self.bond not in (None, old.bond) and bonded and state.knows(seat, bonded):
            raise Refusal(msg("vazhno-error-bonded", name=bonded.name), rule="token-bond")

    def run(self, turn: Turn) -> None:
        character = turn.state.get(Character, self.character)
        if self.line is None:
            kind = _kind(self.kind or "", self.bond)
            add_line(turn, character, Line(words=self.words, kind=kind, bond=self.bond))
            if isinstance(character, Ally) and character.is_extra:
                turn.put(turn.fresh(character).completed())
        elif self.words:
            old = character.lines[self.line]
            kind = _kind(old.kind if self.kind is None else self.kind, self.bond)
            owed = old.owed and len(self.words) <= len(old.words)
            bond = (self.bond or old.bond) if kind == "bond" else None
            words = keep_translations(old.words, self.words)
            _rewrite(turn, character, self.line, Line(words=words, kind=kind, owed=owed, bond=bond))
        else:
            turn.set(character, Character.lines, with_line(character.lines, self.line, None))
            note_about(turn, character, msg("vazhno-line-cleared", line=character.lines[self.line].text))
        if isinstance(character, Opponent):
            follow_lines(turn, character)


class Describe(Command):
    character: Id
    description: Prose = ""

    def run(self, turn: Turn) -> None:
        character = turn.state.own(Character, self.character, turn.seat)
        set_given(turn, character, self, "description")
        note_about(turn, character, msg("vazhno-described"))


class DropThing(Command):
    """Use up, lose or give away one of a hero's things."""

    hero: Id
    thing: Place

    def run(self, turn: Turn) -> None:
        hero = turn.state.own(Hero, self.hero, turn.seat)
        note_about(turn, hero, msg("vazhno-parts-with", thing=line_at(hero.things, self.thing)))
        turn.set(hero, Hero.things, with_line(hero.things, self.thing, None))
