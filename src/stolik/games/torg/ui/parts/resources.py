"""A piece's Shock, Wounds, Possibilities and conditions: on a phone's band, on the desk and on the TV."""

from collections.abc import Iterator

from stolik.core import Data, Part, Seat, State, Text, Tone, Words, joined, msg, signed
from stolik.games.torg.cards.skill_resolution import Task
from stolik.games.torg.characters.character import Character, Hero
from stolik.games.torg.combat.stymied_vulnerable import stymied_penalty, vulnerable_bonus
from stolik.games.torg.ui.parts.tasks import task_line
from stolik.games.torg.ui.sheet_view import numbers_view
from stolik.games.torg.ui.view import cards_view


class Mark(Data):
    """A passing state of a character, such as a condition."""

    label: Words
    tone: Tone


def marks_of(state: State, one: Character, seat: Seat) -> tuple[Mark, ...]:
    return tuple([Mark(label=label, tone=tone) for label, tone in _marks(state, one, seat)])


def _marks(state: State, one: Character, seat: Seat) -> Iterator[tuple[Words, Tone]]:
    if one.status != "standing":
        yield msg(f"torg-status-{one.status}"), "bad"
    if one.is_out:
        return
    if one.stymied:
        yield with_modifier(msg("torg-counter-stymied"), stymied_penalty(one.stymied)), "mixed"
    if one.vulnerable:
        yield with_modifier(msg("torg-counter-vulnerable"), vulnerable_bonus(one.vulnerable)), "mixed"
    if one.disconnected:
        yield msg("torg-ui-disconnected"), "bad"
    if one.prone:
        yield msg("torg-rule-prone"), "mixed"
    if one.up:
        yield msg("torg-condition-up"), "good"
    if one.aiming:
        yield msg("torg-aimed"), "good"
    if one.guard and numbers_view(state, one, seat):
        yield with_modifier(msg("torg-approval-defend"), one.guard), "good"


def with_modifier(label: Words, value: int) -> Words:
    return joined((label, signed(value)), " ") if value else label


class Resources(Data):
    shock: int
    shock_limit: int
    wounds: int
    wound_limit: int
    possibilities: int
    ignores_shock: bool


def resources_of(state: State, one: Character, seat: Seat) -> Resources | None:
    if (numbers := numbers_view(state, one, seat)) is None:
        return None
    return Resources(
        shock=numbers.shock,
        shock_limit=numbers.shock_limit,
        wounds=numbers.wounds,
        wound_limit=numbers.wound_limit,
        possibilities=numbers.possibilities,
        ignores_shock=numbers.ignores_shock,
    )


def pooled_titles(state: State, one: Character, seat: Seat) -> tuple[Text, ...]:
    cards = cards_view(state, one, seat) if isinstance(one, Hero) and one.pool else None
    return tuple([card.title for card in cards.pool]) if cards else ()


class Band(Part):
    has: Resources
    marks: tuple[Mark, ...]


def top(state: State, seat: Seat, piece: str) -> Part | None:
    one = state.maybe(Character, piece)
    has = resources_of(state, one, seat) if one else None
    return Band(has=has, marks=marks_of(state, one, seat)) if one and has else None


class Line(Part):
    hero: bool
    has: Resources | None
    marks: tuple[Mark, ...]
    pool: tuple[Text, ...]


def line(state: State, seat: Seat, piece: str) -> Part | None:
    if (one := state.maybe(Character, piece)) is None:
        return task_line(state, seat, piece)
    has = None if one.is_out else resources_of(state, one, seat)
    return Line(
        hero=one.playable, has=has, marks=marks_of(state, one, seat), pool=pooled_titles(state, one, seat)
    )


class Face(Part):
    has: Resources | None
    marks: tuple[Mark, ...]
    pool: tuple[Text, ...]


def face(state: State, seat: Seat, piece: str) -> Part | None:
    if (one := state.maybe(Character, piece)) is None:
        return None
    has = resources_of(state, one, seat)
    return Face(has=has, marks=marks_of(state, one, seat), pool=pooled_titles(state, one, seat))


class Counter(Data):
    name: str
    value: int
    most: int | None = None


class Numbers(Part):
    id: str
    counters: tuple[Counter, ...]
    marks: tuple[Mark, ...] = ()


def numbers(state: State, seat: Seat, piece: str) -> Part | None:
    if not seat.is_gm:
        return None
    if task := state.maybe(Task, piece):
        done = Counter(name="done", value=task.done, most=len(task.steps))
        left = Counter(name="rounds_left", value=task.rounds_left)
        return Numbers(
            id=piece, counters=(done, left, Counter(name="complications", value=task.complications))
        )
    one = state.get(Character, piece)
    has = resources_of(state, one, seat)
    marks = marks_of(state, one, seat)
    return Numbers(id=piece, counters=tuple(_counters(one, has)), marks=marks) if has else None


def _counters(one: Character, has: Resources) -> Iterator[Counter]:
    yield Counter(name="shock", value=has.shock, most=has.shock_limit)
    if has.wound_limit:
        yield Counter(name="wounds", value=has.wounds, most=has.wound_limit)
    else:
        yield Counter(name="stymied", value=one.stymied)
        yield Counter(name="vulnerable", value=one.vulnerable)
    # One who can soak keeps the counter at 0, so that it does not vanish under the GM's finger.
    if one.playable or has.possibilities or "reality" in one.skills:
        yield Counter(name="possibilities", value=has.possibilities)
