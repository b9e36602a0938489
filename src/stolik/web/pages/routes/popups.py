"""What a seat's page asks for now and then: the menu, the why of an action, sheets to print."""

from itertools import islice
from typing import Any

from litestar import Response
from markupsafe import Markup

from stolik.core import Button, StolikError, Words, views
from stolik.core.commands.settings import Configure, setting_choices, setting_label
from stolik.core.model.records import SETTINGS, Settings
from stolik.core.play import Amend, Undo
from stolik.i18n import msg
from stolik.table.log import LogItem
from stolik.table.roster import RenameSeat, SetLanguage
from stolik.table.snapshot import Seated
from stolik.web.pages.parts import rolls
from stolik.web.pages.parts.lessons import lessons_of
from stolik.web.pages.parts.printing import papers
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.telling import Source, source_of, tell
from stolik.web.pages.render.tree import grow, whole
from stolik.web.pages.routes.routing import SEAT_PAGE, as_reader, cookie_token, page_route, render
from stolik.web.pages.routes.seats import screen_for
from stolik.web.site import Request, language_of, site_of

_FURTHEST_ENTRY = 20_000


def _drawn(request: Request, seated: Seated, name: str, **more: Any) -> Response[bytes]:
    return render(request, name, seated.game, m=PageContext(screen_for(request, seated), seated), **more)


@page_route(SEAT_PAGE + "/menu")
async def menu(request: Request) -> Response[Any]:
    def draw(seated: Seated) -> Response[bytes]:
        game, chosen = seated.game, seated.state.get(Settings, SETTINGS)
        settings = [
            (
                Configure(option=option, value=getattr(chosen, option)),
                setting_label(game, option),
                [(value, setting_label(game, option, value)) for value in values],
            )
            for option, values in setting_choices(game).items()
        ]
        return _drawn(
            request,
            seated,
            "popups/menu.html",
            settings=settings,
            teaches=bool(lessons_of(game)),
            set_language=SetLanguage(language=language_of(request)),
            rename=RenameSeat(seat=seated.seat.id, name=""),
        )

    return await as_reader(request, draw)


def _entries_of(seated: Seated, action: str) -> list[LogItem]:
    found = []
    for item in islice(seated.read_back(), _FURTHEST_ENTRY):
        if item.action == action:
            found.append(item)
            if item.kind != "answer":
                break
    return found[::-1]


def _undo_takes(seated: Seated, action: str) -> tuple[Words, ...] | None:
    try:
        return seated.preview(Undo(action=action)).takes
    except StolikError:
        return None


@page_route(SEAT_PAGE + "/why/{action:str}")
async def why(request: Request) -> Response[Any]:
    """An action's whole story and its rules; for the GM, amending and undoing it too."""
    action = request.path_params["action"]
    site_of(request).heavy_work.take(cookie_token(request))

    def draw(seated: Seated) -> Response[bytes]:
        items = _entries_of(seated, action)
        state, seat = seated.state, seated.seat
        rolls = [roll.id for roll in views.rolls_known(state, seat) if roll.action == action]
        cards = [views.roll_view(state, roll, seat).report for roll in rolls]
        sources = [*map(source_of, items), *([Source(tuple(cards))] if cards else ())]
        title, told = tell(sources) if sources else (msg("error-roll-closed"), [])
        takes = _undo_takes(seated, action)
        label = msg("ui-cancel-rolls" if rolls[1:] else "ui-cancel-roll" if rolls else "ui-undo")
        undo = Button(label=label, command=Undo(action=action))
        terms = items[0].terms if items and takes is not None else ()
        return render(
            request,
            "popups/why.html",
            seated.game,
            title=title,
            told=told,
            of_abilities=dict.fromkeys(
                line for each in sources for report in each.reports for line in report.why
            ),
            rules=dict.fromkeys(slug for each in sources for report in each.reports for slug in report.rules),
            undo=None if takes is None else undo,
            also_undone=(takes or ())[1:],
            amend=Amend(action=action, terms={}) if terms else None,
            terms=terms,
        )

    return await as_reader(request, draw)


@page_route(SEAT_PAGE + "/result/{entry:str}")
async def result(request: Request) -> Response[Any]:
    """A recent entry, or its action's open rolls. Nothing if one waits for the reader, who is taken to it."""

    def draw(seated: Seated) -> Response[bytes]:
        context = PageContext(screen_for(request, seated), seated)
        items = [item for item in seated.log if item.id == request.path_params["entry"]]
        cards = [card for item in items for card in rolls.cards(context) if card.action == item.action]
        reports = [card.report.report for card in cards] or [each for item in items for each in item.reports]
        waits = any(card.urgent for card in cards)
        return render(request, "popups/result.html", seated.game, reports=[] if waits else reports)

    return await as_reader(request, draw)


@page_route(SEAT_PAGE + "/print")
async def sheets_to_print(request: Request) -> Response[Any]:
    def draw(seated: Seated) -> Response[bytes]:
        page = PageContext(screen_for(request, seated), seated)
        drawn = Markup(whole(grow(page, papers(page), None)))
        return render(request, "print.html", seated.game, table=seated.table.name, papers=drawn)

    return await as_reader(request, draw)


routes = [menu, why, result, sheets_to_print]
