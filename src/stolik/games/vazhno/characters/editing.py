"""Writing on a sheet: its lines, its description and its things."""

from stolik.core import (
    Command,
    Forbidden,
    Id,
    Prose,
    Refusal,
    Seat,
    State,
    Turn,
    keep_translations,
    line_at,
    msg,
    note_about,
    set_given,
    with_line,
)
from stolik.games.vazhno.characters.lines import Line, LineWords, line_kind
from stolik.games.vazhno.characters.sheet import Character, Hero, Mover
from stolik.games.vazhno.gm_moves.allies import Ally
from stolik.games.vazhno.gm_moves.opponents import Opponent, follow_lines
from stolik.games.vazhno.phrases import OptionalPhrase, check_written
from stolik.games.vazhno.records import LINE_LIMIT, Place, check_room


def add_line(turn: Turn, character: Character, line: Line) -> None:
    turn.set(character, Character.lines, (*turn.fresh(character).lines, line))
    note_about(turn, character, msg("vazhno-line-added", line=line.text))


def rewrite_line(turn: Turn, character: Character, place: int, line: Line) -> None:
    lines = character.lines
    turn.set(character, Character.lines, with_line(lines, place, line))
    note_about(turn, character, msg("vazhno-line-rewritten", before=lines[place].text, after=line.text))


def check_bond(state: State, owner: str, bond: str | None, seat: Seat) -> None:
    if bond is not None and state.find(Mover, bond, seat).id == owner:
        raise Refusal(msg("vazhno-error-bond-self"), rule="token-bond")


class WriteLine(Command):
    """Rewrite a line. Only the GM changes how many words it has, erases it with none, or adds one."""

    character: Id
    words: LineWords = ()
    line: Place | None = None
    kind: OptionalPhrase | None = None
    bond: Id | None = None

    def line_given(self) -> tuple[str, str]:
        return "line", "lines"

    def check(self, state: State, seat: Seat) -> None:
        character = state.own(Character, self.character, seat)
        old = None if self.line is None else line_at(character.lines, self.line)
        check_written(*self.words)
        check_bond(state, character.id, self.bond, seat)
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
            kind = line_kind(self.kind or "", self.bond)
            add_line(turn, character, Line(words=self.words, kind=kind, bond=self.bond))
            if isinstance(character, Ally) and character.is_extra:
                turn.put(turn.fresh(character).completed())
        elif self.words:
            old = character.lines[self.line]
            kind = line_kind(old.kind if self.kind is None else self.kind, self.bond)
            owed = old.owed and len(self.words) <= len(old.words)
            bond = (self.bond or old.bond) if kind == "bond" else None
            words = keep_translations(old.words, self.words)
            rewrite_line(turn, character, self.line, Line(words=words, kind=kind, owed=owed, bond=bond))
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
