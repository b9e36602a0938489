"""What every screen shows of the open rolls: a growing card for each, "Again", and whose move it is."""

from stolik.analysis import hint
from stolik.core import (
    GM,
    Actor,
    Button,
    Choice,
    Game,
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
from stolik.table.snapshot import Seated
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.game_screens import screens_of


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


class Announcements(Part):
    """For a screen reader: the latest entry and the open rolls. `your_move` also marks the tab's title."""

    told: tuple[tuple[Report, ...], ...]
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


def announcements(page: PageContext) -> Announcements:
    latest = [item.reports for item in page.seated.log[-1:]]
    return Announcements(told=(*latest, *page.make(_reports)), your_move=is_your_move(page.seated))


def is_your_move(seated: Seated) -> bool:
    """Whether a roll waits for the seat, or an actor of its own is due."""
    return not seated.table.archived and _has_the_move(seated.state, seated.seat, seated.game)


@remembered
def _has_the_move(state: State, seat: Seat, game: Game) -> bool:
    if any(_waits(_own(state, roll.id, seat)) for roll in views.rolls_known(state, seat)):
        return True
    screens = screens_of(game)
    return screens.given.standing is not None and any(
        screens.standing(state, seat, actor.id) == "due"
        for actor in state.present(Actor)
        if (actor.seat is None if seat.is_gm else actor.run_by(seat))
    )


def _away(page: PageContext) -> frozenset[str]:
    """Only the GM is told."""
    return frozenset(page.names.keys() - page.present - {GM} if page.seat.is_gm else ())


def _reports(state: State, seat: Seat) -> tuple[tuple[Report], ...]:
    return tuple([(views.roll_view(state, roll.id, seat).report,) for roll in views.rolls_known(state, seat)])


def _all_awaited(state: State, seat: Seat, away: frozenset[str]) -> Awaited | None:
    rolls = [views.roll_view(state, roll.id, seat) for roll in views.rolls_known(state, seat)]
    return _awaited([each for roll in rolls for each in roll.waiting if each.seat != GM], away)


def _awaited(waiting: list[views.Waiting], away: frozenset[str]) -> Awaited | None:
    names = tuple([(each.name, each.seat in away) for each in dict.fromkeys(waiting)])
    return Awaited(names=names) if names else None


def _cards(state: State, seat: Seat, game: Game, away: frozenset[str]) -> tuple[RollCard, ...]:
    parents = {roll.id: roll.parent for roll in views.rolls_known(state, seat)}

    def card(roll_id: str) -> RollCard:
        children = tuple([card(child) for child, parent in parents.items() if parent == roll_id])
        roll, own = views.roll_view(state, roll_id, seat), _own(state, roll_id, seat)
        yours = _waits(own)
        others = len(own) < len(views.options_for(state, roll_id, seat))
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
            if others
            else None,
        )

    roots = [card(roll_id) for roll_id, parent in parents.items() if parent not in parents]
    return tuple(sorted(roots, key=lambda root: root.urgent))


def _is_own(state: State, option: Option, seat: Seat) -> bool:
    return not seat.is_gm or state.seat_of(option.who) in (None, GM)


def _own(state: State, roll_id: str, seat: Seat) -> list[Option]:
    return [option for option in views.options_for(state, roll_id, seat) if _is_own(state, option, seat)]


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
