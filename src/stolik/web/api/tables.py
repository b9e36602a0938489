"""The host's routes: making, listing and arranging tables."""

from stolik.core import BadInput, Data, Key, Name, NotFound, Words
from stolik.core.formats.packs import SAMPLE, built_in_packs
from stolik.core.game import installed_games
from stolik.i18n import localised_json
from stolik.storage.store import Listed
from stolik.table.roster import active_seats
from stolik.table.service import Opened
from stolik.web import links
from stolik.web.api.routing import api, table_id
from stolik.web.site import Request, language_of, read_json, site_of


class NewTable(Data):
    """A table to make. `sample` starts it with the game's sample, and `pack` with another of its packs."""

    game: Key
    name: Name
    sample: bool = False
    pack: Key | None = None


class TableLinks(Data):
    id: str
    gm_token: str
    gm_url: str
    invite: str
    join_url: str


class Arrangement(Data):
    """A table's name, and whether it is archived. What is left out stays as it is."""

    name: Name | None = None
    archived: bool | None = None


class TableSummary(Data):
    """A table in the host's list. Times are seconds since 1970."""

    id: str
    game: str
    name: str
    archived: bool
    players: list[str]
    created: int
    played: int


class TableList(Data):
    tables: list[TableSummary]


class GameSummary(Data):
    id: str
    title: Words
    packs: tuple[str, ...]


class GameList(Data):
    games: list[GameSummary]


async def table_links(request: Request, opened: Opened) -> TableLinks:
    site = site_of(request)
    await site.tunnel.wait_for_address()
    origin = site.tunnel.status.address or site.phone_origins(request)[0]
    return TableLinks(
        id=opened.id,
        gm_token=opened.gm_token,
        gm_url=links.seat_url(site.origin(request), opened.id, opened.gm_token),
        invite=opened.invite,
        join_url=links.join_url(origin, opened.id, opened.invite),
    )


def _summary(listed: Listed) -> TableSummary:
    info = listed.info
    return TableSummary(
        id=info.id,
        game=info.game,
        name=info.name,
        archived=info.archived,
        players=[seat.name for seat in active_seats(info)[1:]],
        created=info.created,
        played=listed.played,
    )


@api("GET", "/games", "anyone", gives=GameList)
async def list_games(request: Request) -> bytes:
    """The installed games."""
    games = installed_games()
    summaries = [GameSummary(id=game.id, title=game.title, packs=built_in_packs(game)) for game in games]
    return localised_json(GameList(games=summaries), language_of(request))


@api("POST", "/tables", "host", takes=NewTable, gives=TableLinks, status=201)
async def create_table(request: Request) -> TableLinks:
    """Make a table."""
    site = site_of(request)
    wanted = await read_json(request, NewTable)
    pack = wanted.pack or (SAMPLE if wanted.sample else None)
    try:
        return await table_links(
            request, await site.blocking(site.tables.create, wanted.game, wanted.name, pack)
        )
    except NotFound as unknown:  # The route is there: it is the body that names no game or pack.
        raise BadInput(unknown.message) from None


@api("GET", "/tables", "host", gives=TableList)
async def list_tables(request: Request) -> TableList:
    """Every table, the latest played first."""
    site = site_of(request)
    return TableList(tables=[_summary(listed) for listed in await site.blocking(site.tables.listed)])


@api("PATCH", "/tables/{id}", "host", takes=Arrangement, gives=Arrangement)
async def arrange_table(request: Request) -> Arrangement:
    """Rename, archive or restore a table. An archived table can be read, but not played."""
    site = site_of(request)
    wanted = await read_json(request, Arrangement)
    info = await site.blocking(site.tables.update, table_id(request), wanted.name, wanted.archived)
    return Arrangement(name=info.name, archived=info.archived)


@api("POST", "/tables/{id}/desk", "host", gives=TableLinks, status=201)
async def new_gm_token(request: Request) -> TableLinks:
    """Make one more token for a table's GM."""
    site = site_of(request)
    return await table_links(request, await site.blocking(site.tables.new_gm_token, table_id(request)))
