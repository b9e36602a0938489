"""The scene as all may see it: the status line, a phone's panel, and the TV."""

from stolik.core import (
    Button,
    Data,
    Group,
    Part,
    Piece,
    Seat,
    State,
    Text,
    Words,
    button,
    disclosure,
    groups_of,
    msg,
    remembered,
)
from stolik.games.vazhno.characters.sheet import Character, Hero, Mover
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.gm_moves.trade import Buy, Trade
from stolik.games.vazhno.phrases import same
from stolik.games.vazhno.records import world_of
from stolik.games.vazhno.roll.level import doubt_label
from stolik.games.vazhno.ui.lobby import board, setting_on_stage
from stolik.games.vazhno.ui.offers import standing_foes
from stolik.games.vazhno.ui.shared import Heap, Mark, Stack, heap_of, marks_of
from stolik.games.vazhno.ui.story import story_marks, story_text
from stolik.games.vazhno.ui.view import STORY, character_view, refusal_of, story_view

_MOST_FOES = 4
_MOST_ON_STAGE = 8


class Foe(Data):
    """An opponent or a group, with all its `tokens` unless some are kept from the reader."""

    name: Words
    tokens: int | None


class Status(Part):
    """`more` counts the opponents who have no room."""

    marks: tuple[Mark, ...]
    foes: tuple[Foe, ...]
    more: int


class CharacterCard(Part):
    id: str
    name: Text
    lines: tuple[Text, ...]
    marks: tuple[Mark, ...]
    heap: Heap | None


class StoryCard(Part):
    """A trade has a button to `buy`, or the reason why it is `barred`."""

    id: str
    name: Text
    text: Part
    buy: Button | None = None
    barred: Words = ""
    last_token: bool = False


class Surroundings(Part):
    cards: tuple[Part, ...]
    folded: tuple[Part, ...]


class StoryBoard(Part):
    """What the TV lists besides the party and its foes. `more` counts what has no room."""

    rows: tuple[tuple[Mark, Text], ...]
    more: int


def status(state: State, seat: Seat) -> Part | None:
    world = world_of(state)
    said = [msg("vazhno-next-roll", doubt=doubt_label(world.doubt))] if world.doubt else []
    said += [msg("about", name=msg("vazhno-the-world"), what=line.text) for line in world.negative_lines]
    # The desk and the TV list the opponents themselves.
    groups = groups_of(standing_foes(state, seat)) if seat.is_player else []
    if not said and not groups:
        return None
    return Status(
        marks=tuple(Mark(label=label, tone="bad") for label in said),
        foes=tuple(_foe(state, seat, group) for group in groups[:_MOST_FOES]),
        more=sum(len(group.members) for group in groups[_MOST_FOES:]),
    )


def _foe(state: State, seat: Seat, group: Group[Opponent]) -> Foe:
    heaps = [character_view(state, each.id, seat).tokens for each in group.members]
    name = msg("several", name=group.name, count=len(heaps)) if heaps[1:] else group.name
    return Foe(name=name, tokens=None if None in heaps else sum(filter(None, heaps)))


def _story(state: State, seat: Seat) -> list[Piece]:
    return [piece for kind in STORY for piece in state.seen(kind, seat)]


def surroundings(state: State, seat: Seat, mover_id: str) -> Part:
    foes = [_character_card(state, seat, foe.id) for foe in state.seen(Opponent, seat)]
    story = [_story_card(state, seat, piece.id, mover_id) for piece in _story(state, seat)]
    folded = (
        disclosure("party", msg("vazhno-ui-party"), _party, icon="people"),
        disclosure("our setting", msg("vazhno-record-setting"), board, icon="book"),
    )
    return Surroundings(cards=(*foes, *story), folded=folded)


def _party(state: State, seat: Seat) -> Part:
    return Stack(parts=tuple(_character_card(state, seat, mover.id) for mover in state.seen(Mover, seat)))


@remembered
def _character_card(state: State, seat: Seat, character_id: str) -> Part:
    character = state.get(Character, character_id)
    lines, heap = tuple(line.text for line in character.lines), heap_of(state, seat, character)
    return CharacterCard(
        id=character_id,
        name=character.name,
        lines=() if len(lines) == 1 and same(lines[0], character.name) else lines,
        marks=marks_of(state, seat, character),
        heap=heap if heap and heap.tokens != 0 else None,
    )


@remembered
def _story_card(state: State, seat: Seat, piece_id: str, buyer_id: str) -> Part:
    name, text = state.get(Piece, piece_id).name, story_text(state, seat, piece_id)
    if not (state.maybe(Trade, piece_id) and state.maybe(Hero, buyer_id)):
        return StoryCard(id=piece_id, name=name, text=text)
    command = Buy(hero=buyer_id, trade=piece_id)
    if not (buy := button(state, seat, msg("vazhno-buy"), command)):
        return StoryCard(id=piece_id, name=name, text=text, barred=refusal_of(command, state, seat))
    # A price's term with no number is the warning that the buyer passes out.
    return StoryCard(
        id=piece_id, name=name, text=text, buy=buy, last_token=any(term.value is None for term in buy.price)
    )


def order(state: State, seat: Seat) -> Part | None:
    """The story's open threads, or the setting until there are any."""
    story = [piece for piece in _story(state, seat) if not story_view(state, piece.id, seat).settled]
    if not story:
        return None if state.seen(Opponent, seat) else setting_on_stage(state, seat)
    rows = [(story_marks(state, seat, piece.id)[0], piece.name) for piece in story[:_MOST_ON_STAGE]]
    return StoryBoard(rows=tuple(rows), more=len(story) - len(rows))
