"""What every screen shows of the open rolls: a growing card for each, "Again", and whose move it is."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from stolik.analysis import hint
from stolik.core import (
    GM,
    Actor,
    Button,
    Choice,
    Game,
    OpenRoll,
    Option,
    Part,
    Report,
    Seat,
    State,
    Words,
    disclosure,
    msg,
    remembered,
    views,
)
from stolik.i18n import Language
from stolik.table.long_entries import brief_lines
from stolik.table.snapshot import Seated
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.game_screens import made, screens_of


class RollReport(Part):
    """The dice and totals. It is a part of its own so that seats share its HTML."""

    report: Report


class ChoicesOf(Part):
    """One chooser's answers. `details` is empty, or has the game's template for each of the `choices`."""

    id: str
    name: Words | None
    choices: tuple[Choice, ...]
    details: tuple[Part, ...]


class Answers(Part):
    parts: tuple[Part, ...]


class Awaited(Part):
    """Whom rolls wait for: each name, and whether that player is away."""

    names: tuple[tuple[Words, bool], ...]


class RollCard(Part):
    """An open roll with its children. It is `yours` if it waits for the reader, and `urgent` if any does."""

    id: str
    action: str
    root: bool
    gm: bool
    secret: bool
    yours: bool
    urgent: bool
    report: RollReport
    children: tuple["RollCard", ...]
    awaited: Awaited | None
    answers: Answers | None
    answer_for: Part | None


class Again(Part):
    button: Button


class Sentence(Part):
    """Its `id` is its text, so that a screen reader says it once."""

    id: str


class Announcements(Part):
    """For a screen reader: the latest entry and the open rolls. `your_move` also marks the tab's title."""

    told: tuple[Sentence, ...]
    your_move: bool


def cards(page: PageContext) -> tuple[RollCard, ...]:
    """The open rolls, oldest first, and those that wait for the reader after all others."""
    return page.make(_cards, page.game, _away(page))


def awaited(page: PageContext) -> Awaited | None:
    """Everyone but the GM for whom any roll waits."""
    return page.make(_all_awaited, _away(page))


def again(page: PageContext) -> Again | None:
    if (offer := page.seated.plain_again) is None:
        return None
    return Again(button=Button(label=offer.label, command=offer.command, price=offer.price))


def announcements(page: PageContext, shown: Sequence[RollCard]) -> Announcements:
    """`shown` are the page's `cards`."""
    reports = [item.reports for item in page.seated.log[-1:]]
    reports += [(each.report.report,) for card in shown for each in family(card)]
    told = [sentence for each in reports for sentence in _sentences(each, page.screen.language)]
    return Announcements(told=tuple(dict.fromkeys(told)), your_move=is_your_move(page.seated, shown))


@lru_cache(4096)
def _sentences(reports: tuple[Report, ...], language: Language) -> tuple[Sentence, ...]:
    return tuple([Sentence(id=". ".join(lines)) for lines in brief_lines(reports, language)])


def family(card: RollCard) -> Iterator[RollCard]:
    yield card
    for child in card.children:
        yield from family(child)


def is_your_move(seated: Seated, shown: Sequence[RollCard] | None = None) -> bool:
    """Whether a roll waits for the seat, or an actor of its own is due."""
    state, seat, game = seated.state, seated.seat, seated.game
    if shown is None:
        shown = made(state, _cards, seat, game, frozenset())
    return not seated.table.archived and (any(card.urgent for card in shown) or _is_due(state, seat, game))


@remembered
def _is_due(state: State, seat: Seat, game: Game) -> bool:
    screens = screens_of(game)
    return screens.given.standing is not None and any(
        screens.standing(state, seat, actor.id) == "due"
        for actor in state.present(Actor)
        if (actor.seat is None if seat.is_gm else actor.run_by(seat))
    )


def _away(page: PageContext) -> frozenset[str]:
    """Only the GM is told."""
    return frozenset(page.names.keys() - page.present - {GM} if page.seat.is_gm else ())


def _all_awaited(state: State, seat: Seat, away: frozenset[str]) -> Awaited | None:
    rolls = views.rolls_known(state, seat)
    return _awaited([each for roll in rolls for each in _waiting(state, seat, roll.id)], away)


def _awaited(waiting: list[views.Waiting], away: frozenset[str]) -> Awaited | None:
    names = tuple([(each.name, each.seat in away) for each in dict.fromkeys(waiting)])
    return Awaited(names=names) if names else None


def _cards(state: State, seat: Seat, game: Game, away: frozenset[str]) -> tuple[RollCard, ...]:
    known = {roll.id: roll.parent for roll in views.rolls_known(state, seat)}
    roots = [_card(state, seat, game, roll, away) for roll, parent in known.items() if parent not in known]
    return tuple(sorted(roots, key=lambda root: root.urgent))


@remembered
def _card(state: State, seat: Seat, game: Game, roll_id: str, away: frozenset[str]) -> RollCard:
    inner = [each for each in state.get(OpenRoll, roll_id).children(state) if views.is_known(each, seat)]
    children = tuple([_card(state, seat, game, child.id, away) for child in inner])
    roll, options = views.roll_view(state, roll_id, seat), views.options_for(state, roll_id, seat)
    own = [option for option in options if _is_own(state, option, seat)]
    yours = _waits(own)
    return RollCard(
        id=roll.id,
        action=roll.action,
        root=roll.parent is None,
        gm=seat.is_gm,
        secret=roll.secret,
        yours=yours,
        urgent=yours or any(child.urgent for child in children),
        report=RollReport(report=roll.report),
        children=children,
        awaited=None if yours else _awaited(list(roll.waiting), away),
        answers=_answers(state, seat, game, roll_id, True) if own else None,
        answer_for=disclosure(f"answer {roll_id}", msg("ui-answer-for"), _answers, game, roll_id, False)
        if len(own) < len(options)
        else None,
    )


@remembered
def _waiting(state: State, seat: Seat, roll_id: str) -> tuple[views.Waiting, ...]:
    return tuple([each for each in views.roll_view(state, roll_id, seat).waiting if each.seat != GM])


def _is_own(state: State, option: Option, seat: Seat) -> bool:
    return not seat.is_gm or state.seat_of(option.who) in (None, GM)


def _waits(options: list[Option]) -> bool:
    return any(not option.chip_in for option in options)


@remembered
def _answers(state: State, seat: Seat, game: Game, roll_id: str, own: bool) -> Answers:
    """The reader's own answers, or those that the GM may give for others."""
    screens = screens_of(game)
    options = [each for each in views.options_for(state, roll_id, seat) if _is_own(state, each, seat) == own]
    choices = views.choices(state, game, roll_id, seat, hint, options)
    if given := screens.answers(state, seat, roll_id, choices):
        return Answers(parts=(given,))
    roll = views.roll_view(state, roll_id, seat)
    by_chooser: dict[str, list[Choice]] = {}
    for choice in choices:
        by_chooser.setdefault(choice.command.who, []).append(choice)
    groups = [
        ChoicesOf(
            id=who,
            name=theirs[0].chooser if len(by_chooser) > 1 or not own else None,
            choices=tuple(theirs),
            details=tuple(filter(None, [screens.details(roll, choice) for choice in theirs])),
        )
        for who, theirs in by_chooser.items()
    ]
    return Answers(parts=tuple(groups))
