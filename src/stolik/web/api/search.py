"""A seat's routes for looking back: the search, and the summary of an evening."""

from stolik.core import Data
from stolik.i18n import localised_json
from stolik.storage.search import Query
from stolik.table.chronicle.summaries import Summary, recall, summary
from stolik.table.search import search
from stolik.table.search.hits import Kind
from stolik.table.search.snippets import snippet
from stolik.table.snapshot import Seated
from stolik.web.api.routing import api
from stolik.web.guards import as_seat
from stolik.web.site import Request, bearer, number_in, site_of


class SearchHit(Data):
    """A thing that was found. For `chat` and `log`, `id` is the `action` of its entries in the log."""

    kind: Kind
    id: str
    title: str
    snippet: str


class SearchPage(Data):
    """`next` is the `start` of the following page, if there may be one."""

    hits: tuple[SearchHit, ...]
    next: int | None


class LastTime(Data):
    """`summary` is null if no such evening was played. `back` counts evenings from the latest, which is 0."""

    summary: Summary | None
    back: int


@api(
    "GET",
    "/tables/{id}/search",
    "seat",
    gives=SearchPage,
    query={
        "q": "Words, or their beginnings, that must all occur.",
        "start": "The `next` of the page before.",
    },
)
async def search_table(request: Request) -> SearchPage:
    """The pages, scenes, characters, notes and log that this seat may know. Titles come first."""
    query, start = Query(request.query_params.get("q", "")), number_in(request, "start") or 0

    def answer(me: Seated, language: str) -> SearchPage:
        page = search(me, query, language, start)
        hits = [
            SearchHit(kind=hit.kind, id=hit.id, title=hit.title, snippet="".join(snippet(hit.text, query)))
            for hit in page.hits
        ]
        return SearchPage(hits=tuple(hits), next=page.next)

    return await as_seat(request, answer)


@api(
    "GET",
    "/tables/{id}/last-time",
    "seat",
    gives=LastTime,
    query={"back": "How many evenings before the latest. By default, the last that is over."},
)
async def get_last_time(request: Request) -> bytes:
    """The summary of an evening, from what this seat may know."""
    site_of(request).heavy_work.take(bearer(request))
    back = number_in(request, "back")

    def answer(me: Seated, language: str) -> bytes:
        if recalled := recall(me, back):
            return localised_json(LastTime(summary=summary(me, recalled), back=recalled.back), language)
        return localised_json(LastTime(summary=None, back=back or 0), language)

    return await as_seat(request, answer)
