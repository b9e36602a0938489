"""One open page of a seat: its kind, its query, and what it has been sent."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import msgspec

from stolik.core import Part
from stolik.i18n import Language
from stolik.table.chronicle.summaries import greeting
from stolik.table.snapshot import Seated
from stolik.web.pages.render.drawing import Drawing
from stolik.web.pages.render.log_reader import LogReader
from stolik.web.pages.render.page_texts import PageTexts
from stolik.web.pages.render.templating import environment
from stolik.web.sharing.tunnel import Status, Tunnel


class PageQuery(NamedTuple):
    """What a page's reader has chosen to look at. It is the page's query, so it outlives a reload."""

    me: str = ""
    group: str = ""
    roll: str = ""
    edit: str = ""
    scene: str = ""
    sim: str = ""
    more: str = ""
    less: str = ""
    was: str = ""
    want: str = ""
    careful: str = ""
    stop: str = ""
    tab: str = ""
    find: str = ""
    find_scene: str = ""
    arrange: str = ""
    library_kind: str = ""
    library_tag: str = ""
    library_page: str = ""
    search: str = ""
    before: str = ""
    address: str = ""
    page: str = ""
    scenes_page: str = ""
    pieces_page: str = ""
    open: str = ""
    note: str = ""
    write: str = ""
    title: str = ""
    handout: str = ""
    tag: str = ""
    notes_page: str = ""

    @classmethod
    def read(cls, query: Mapping[str, str]) -> "PageQuery":
        return cls(*(query.get(name, "")[:2000] for name in cls._fields))


class Node(msgspec.Struct, gc=False):
    """A part as a page has it. `shell` is the part with holes for its `children`.

    A `live` one holds something that can change while the part stays equal, such as an open panel.
    """

    part: Part
    shell: Part
    drawing: Drawing
    children: dict[str, "Node"]
    live: bool


class Screen:
    """One open page. It remembers what that page has, so that only the difference is sent."""

    def __init__(
        self,
        seated: Seated,
        token: str,
        language: Language,
        query: PageQuery,
        origins: Sequence[str],
        tunnel: Tunnel | None = None,
    ) -> None:
        self.kind = "desk" if seated.seat.is_gm else "phone" if seated.seat.is_player else "tv"
        self.token = token
        self.language = language
        self.query = query
        self._origins = origins
        self._tunnel = tunnel
        self.jinja = environment(seated.game, language)
        self.opened = frozenset(query.open.split("|"))
        self.texts = PageTexts((query.write or query.note) if query.tab == "notebook" else "")
        self.tree: Node | None = None
        self.reader = LogReader(seated, query.before, query.search, language)
        self.greeting = greeting(seated)

    @property
    def sharing(self) -> Status:
        return self._tunnel.status if self._tunnel else Status()

    @property
    def origins(self) -> tuple[str, ...]:
        """The addresses that an invitation can have. A tunnel's comes and goes while the page is open."""
        return tuple(dict.fromkeys(filter(None, (self.sharing.address, *self._origins))))

    @property
    def origin(self) -> str:
        origins = self.origins
        return self.query.address if self.query.address in origins else origins[0]
