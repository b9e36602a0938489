"""A piece in brief: its line on the desk, its numbers, its tile on the TV and the phone's band."""

from stolik.core import Data, Part, Piece, Seat, Standing, State, Text, msg
from stolik.games.vazhno.characters.sheet import Character, Hero, Mover
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.gm_moves.quests import Quest
from stolik.games.vazhno.roll.open_rolls import Attempt, Call
from stolik.games.vazhno.ui.shared import Heap, Mark, heap_of, marks_of
from stolik.games.vazhno.ui.story import story_marks, story_text

_MOST_MARKS = 4


class PieceLine(Part):
    """`more` counts the marks that have no room."""

    marks: tuple[Mark, ...]
    more: int = 0
    heap: Heap | None = None


class Counter(Data):
    name: str
    value: int
    most: int | None = None


class Numbers(Part):
    id: str
    counters: tuple[Counter, ...]


class Glance(Part):
    lines: tuple[Text, ...]
    marks: tuple[Mark, ...]
    things: tuple[Text, ...]
    description: Text


class Face(Part):
    heap: Heap | None
    marks: tuple[Mark, ...]


class Top(Part):
    heap: Heap | None
    money: int
    marks: tuple[Mark, ...]


def piece_line(state: State, seat: Seat, piece_id: str) -> Part:
    if not (character := state.maybe(Character, piece_id)):
        return PieceLine(marks=story_marks(state, seat, piece_id))
    marks = marks_of(state, seat, character)
    defeated = isinstance(character, Opponent) and not character.tokens
    heap = None if defeated else heap_of(state, seat, character)
    return PieceLine(marks=marks[:_MOST_MARKS], more=len(marks[_MOST_MARKS:]), heap=heap)


def numbers(state: State, seat: Seat, piece_id: str) -> Part | None:
    match state.get(Piece, piece_id):
        case Hero() as hero:
            most, second = hero.pool, Counter(name="money", value=hero.money)
        case Mover() as ally if not ally.is_extra:
            most, second = ally.pool, Counter(name="strengthened", value=ally.strengthened)
        case Opponent() as opponent:
            most, second = opponent.loot, Counter(name="weakened", value=opponent.weakened)
        case _:
            return None
    tokens = Counter(name="tokens", value=state.get(Character, piece_id).tokens, most=most)
    return Numbers(id=piece_id, counters=(tokens, second))


def glance(state: State, seat: Seat, piece_id: str) -> Part | None:
    if not (character := state.maybe(Character, piece_id)):
        return story_text(state, seat, piece_id)
    # The lines of one who can roll follow as buttons.
    rolls = isinstance(character, Mover) and state.on_stage(character) and character.can_move
    shown = Glance(
        lines=() if rolls else tuple(line.text for line in character.lines),
        marks=marks_of(state, seat, character),
        things=character.things if isinstance(character, Hero) else (),
        description="" if character.playable else character.description,
    )
    return shown if shown.lines or shown.marks or shown.things or shown.description else None


def face(state: State, seat: Seat, piece_id: str) -> Part | None:
    if not (character := state.maybe(Character, piece_id)):
        return None
    return Face(heap=heap_of(state, seat, character), marks=marks_of(state, seat, character))


def top(state: State, seat: Seat, piece_id: str) -> Part:
    character = state.get(Character, piece_id)
    marks, hero = marks_of(state, seat, character), state.maybe(Hero, piece_id)
    if hero and hero.earned_words:
        marks += (Mark(label=msg("vazhno-ui-word-earned"), tone="good"),)
    return Top(heap=heap_of(state, seat, character), money=hero.money if hero else 0, marks=marks)


def standing(state: State, seat: Seat, piece_id: str) -> Standing:
    """There are no turns, so the move is with those whose roll is open or called for."""
    match state.get(Piece, piece_id):
        case Opponent(tokens=0) | Mover(unconscious=True):
            return "out"
        case Quest(complete=True):
            return "done"
        case Mover():
            rolls: list[Call | Attempt] = [*state.all(Call), *state.all(Attempt)]
            if any(roll.intent.actor == piece_id and (seat.is_gm or not roll.secret) for roll in rolls):
                return "due"
    return "ready"
