"""One open page of a seat: its kind, its query, and what it has been sent."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from urllib.parse import urlsplit

from stolik.i18n import Language
from stolik.table.snapshot import Seated
from stolik.web.addresses import is_local
from stolik.web.pages.render.cache import PartCache
from stolik.web.pages.render.older_log import look_back
from stolik.web.pages.render.templating import environment

# What follows a roll is sent first, so that nobody waits for their sheet to be drawn.
_REGIONS = {
    "phone": (("now", "announce"), ("top", "status", "act", "sheet", "cards", "log")),
    "desk": (("now", "announce"), ("top", "status", "party", "focus", "moves", "side", "log", "whom")),
    "tv": (("now", "announce"), ("top", "order", "invitation")),
}


class PageQuery(NamedTuple):
    """What a page's reader has chosen to look at. It is the page's query, so it outlives a reload."""

    me: str = ""
    edit: str = ""
    scene: str = ""
    sim: str = ""
    more: str = ""
    less: str = ""
    was: str = ""
    stop: str = ""
    tab: str = ""
    find: str = ""
    search: str = ""
    before: str = ""
    address: str = ""
    page: str = ""
    scenes_page: str = ""
    pieces_page: str = ""

    @classmethod
    def read(cls, query: Mapping[str, str]) -> "PageQuery":
        return cls(*(query.get(name, "")[:2000] for name in cls._fields))


class Screen:
    """One open page. It remembers what that page has, so that only the difference is sent."""

    def __init__(
        self, seated: Seated, token: str, language: Language, query: PageQuery, origins: Sequence[str]
    ) -> None:
        self.kind = "desk" if seated.seat.is_gm else "phone" if seated.seat.is_player else "tv"
        self.batches = _REGIONS[self.kind]
        self.token = token
        self.language = language
        self.query = query
        self.origins = origins
        self.origin = query.address if query.address in origins else origins[0]
        self.only_local = is_local(urlsplit(self.origin).hostname or "")
        self.jinja = environment(seated.game, language)
        self.parts = PartCache()
        self.digests: dict[str, str] = {}
        self.entries_sent: set[str] = set()
        # A search or older entries are read from the store once.
        self.older = look_back(seated, query.before, query.search, language)
