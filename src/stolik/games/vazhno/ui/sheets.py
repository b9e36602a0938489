"""A character's sheet, on a screen and on paper, and the forms that write on it."""

from stolik.core import (
    ONLOOKER,
    Button,
    Command,
    Part,
    Piece,
    Seat,
    State,
    Text,
    Words,
    button,
    disclosure,
    msg,
    panel,
)
from stolik.games.vazhno.characters.advancement import AddLine, Refine
from stolik.games.vazhno.characters.editing import Describe, DropThing, WriteLine
from stolik.games.vazhno.characters.sheet import Character, Hero, Mover
from stolik.games.vazhno.gm_moves.opponents import RANKS, Opponent, RateOpponent
from stolik.games.vazhno.setting import Setting, suggestions
from stolik.games.vazhno.ui.desk.story_forms import COMMANDS, edit_story
from stolik.games.vazhno.ui.lobby import picked_setting
from stolik.games.vazhno.ui.shared import (
    DOUBTS,
    Doubts,
    Heap,
    Mark,
    Named,
    NegativeRow,
    heap_of,
    marks_of,
    named,
    negative_rows,
    worth_of,
)
from stolik.games.vazhno.ui.story import story_text
from stolik.games.vazhno.ui.view import LineView, character_view, line_kinds

_ANY_WORD = "?"
"""It stands for what will be typed, so that a form's command can be checked."""


class SheetLine(Part):
    id: str
    line: LineView
    worth: Words
    refine: Part | None


class SheetHead(Part):
    heap: Heap | None
    marks: tuple[Mark, ...]


class Sheet(Part):
    """A hero who holds `next_word` tokens earns a word."""

    head: SheetHead
    lines: tuple[SheetLine, ...]
    add_line: Part | None
    next_word: int | None
    negatives: tuple[NegativeRow, ...]
    money: int
    things: tuple[tuple[Text, Button | None], ...]
    description: Text


class RefineForm(Part):
    id: str
    command: Command
    owed: bool
    suggestions: tuple[Text, ...]


class NewLineForm(Part):
    """The kind `bond` asks with which of the `others`."""

    command: AddLine
    kinds: tuple[tuple[Text, Words], ...]
    others: Named
    bond: str = "bond"


class LineEditor(Part):
    """A line's words. The GM also has `spare` ones and its `kinds`, and some may say whom it `bonds`."""

    id: str
    command: Command
    words: tuple[Text, ...]
    spare: int
    kinds: tuple[tuple[Text | None, Words], ...]
    bonds: Named


class Rating(Part):
    id: str
    command: Command
    ranks: Named
    rank: str
    doubts: Doubts
    doubt: int


class Editor(Part):
    id: str
    lines: tuple[Part, ...]
    describe: Command
    description: Text
    rating: Rating | None


def sheet(state: State, seat: Seat, piece_id: str) -> Part | None:
    match state.get(Piece, piece_id):
        case Character() as character:
            return _sheet(state, seat, character, on_paper=False)
        case piece if state.on_stage(piece):
            return None  # The glance has said it all.
        case Setting():
            return picked_setting(state, seat, piece_id)
    return story_text(state, seat, piece_id)


def printed(state: State, seat: Seat, piece_id: str) -> Part | None:
    character = state.maybe(Character, piece_id)
    return _sheet(state, seat, character, on_paper=True) if character else None


def _sheet(state: State, seat: Seat, character: Character, *, on_paper: bool) -> Part:
    who, shown = character.id, character_view(state, character.id, seat)
    hero = character if isinstance(character, Hero) and shown.tokens is not None else None

    def can(command: Command) -> bool:
        return hero is not None and not on_paper and command.allowed(state, seat)

    def refining(place: int, line: LineView) -> Part | None:
        title = msg("about", name=msg("vazhno-refine"), what=line.text)
        form = panel(f"refine {place}", title, _refine_form, who, place)
        return form if can(Refine(hero=who, line=place, word=_ANY_WORD)) else None

    def dropping(place: int) -> Button | None:
        return None if on_paper else button(state, seat, msg("ui-remove"), DropThing(hero=who, thing=place))

    mover, add_line = state.maybe(Mover, who), panel("new line", msg("vazhno-add-line"), _new_line_form, who)
    return Sheet(
        head=SheetHead(heap=heap_of(state, seat, character), marks=marks_of(state, seat, character)),
        lines=tuple(
            SheetLine(
                id=str(place), line=line, worth=worth_of(line) if mover else "", refine=refining(place, line)
            )
            for place, line in enumerate(shown.lines)
        ),
        add_line=add_line if can(AddLine(hero=who, word=_ANY_WORD)) else None,
        next_word=hero.next_word_at if hero and not hero.earned_words else None,
        negatives=negative_rows(state, ONLOOKER if on_paper else seat, mover) if mover else (),
        money=hero.money if hero else 0,
        things=tuple((thing, dropping(place)) for place, thing in enumerate(hero.things if hero else ())),
        description=character.description,
    )


def _refine_form(state: State, seat: Seat, hero_id: str, place: int) -> Part:
    return RefineForm(
        id=f"refine {hero_id} {place}",
        command=Refine(hero=hero_id, line=place, word=""),
        owed=state.get(Hero, hero_id).lines[place].owed,
        suggestions=tuple(suggestions(state, "refinements")),
    )


def _others(state: State, seat: Seat, character_id: str) -> Named:
    return named(other for other in state.seen(Mover, seat) if other.id != character_id)


def _new_line_form(state: State, seat: Seat, hero_id: str) -> Part:
    command = AddLine(hero=hero_id, word="", kind="reputation")
    return NewLineForm(command=command, kinds=line_kinds(state), others=_others(state, seat, hero_id))


def edit(state: State, seat: Seat, piece_id: str) -> Part | None:
    piece = state.get(Piece, piece_id)
    if not isinstance(piece, Character):
        return edit_story(state, seat, piece) if seat.is_gm and type(piece) in COMMANDS else None
    lines = [
        disclosure(f"line {place}", line.text, _line_editor, piece_id, place, icon="edit")
        for place, line in enumerate(piece.lines)
    ]
    if WriteLine(character=piece_id, words=(_ANY_WORD,)).allowed(state, seat):
        lines.append(
            disclosure(
                f"line {len(lines)}", msg("vazhno-add-line"), _line_editor, piece_id, None, icon="plus"
            )
        )
    return Editor(
        id=piece_id,
        lines=tuple(lines),
        describe=Describe(character=piece_id),
        description=piece.description,
        rating=_rating(piece) if isinstance(piece, Opponent) and seat.is_gm else None,
    )


def _rating(opponent: Opponent) -> Rating:
    return Rating(
        id=opponent.id,
        command=RateOpponent(opponent=opponent.id),
        ranks=tuple((rank, msg(f"vazhno-ui-rank-{rank}")) for rank in RANKS),
        rank=opponent.rank,
        doubts=DOUBTS,
        doubt=opponent.doubt,
    )


def _line_editor(state: State, seat: Seat, character_id: str, place: int | None) -> Part:
    line = None if place is None else character_view(state, character_id, seat).lines[place]
    unbound = line is not None and line.kind == "bond" and not line.bond
    as_it_is = (None, line.kind_label if line and line.kind else "—")
    return LineEditor(
        id=f"{character_id} {place}",
        command=WriteLine(character=character_id, line=place),
        words=line.words if line else (),
        spare=3 if seat.is_gm else 0,
        kinds=(as_it_is, *line_kinds(state)) if seat.is_gm else (),
        bonds=_others(state, seat, character_id)
        if state.maybe(Mover, character_id) and (seat.is_gm or unbound)
        else (),
    )
