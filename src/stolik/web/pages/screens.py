"""A seat's page as regions of HTML, drawn from its view alone."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlsplit

from markupsafe import Markup

from stolik.core.prices import priced_commands
from stolik.i18n import Language
from stolik.table.snapshot import Seated
from stolik.web.addresses import is_local
from stolik.web.pages.history import look_back
from stolik.web.pages.reuse import Parts
from stolik.web.pages.templating import environment

if TYPE_CHECKING:
    from stolik.web.pages.moments import Moment

# What follows a roll is sent first, so that nobody waits for their sheet to be drawn.
_REGIONS = {
    "phone": (("now", "announce"), ("top", "status", "act", "sheet", "cards", "log")),
    "desk": (("now", "announce"), ("top", "status", "party", "focus", "moves", "side", "log", "whom")),
    "tv": (("now", "announce"), ("top", "order", "invitation")),
}


class Wanted(NamedTuple):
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
    def read(cls, query: Mapping[str, str]) -> "Wanted":
        return cls(*(query.get(name, "")[:2000] for name in cls._fields))


class Screen:
    """One open page. It remembers what that page has, so that only the difference is sent."""

    def __init__(
        self, seated: Seated, token: str, language: Language, wanted: Wanted, origins: Sequence[str]
    ) -> None:
        self.kind = "desk" if seated.seat.is_gm else "phone" if seated.seat.is_player else "tv"
        self.batches = _REGIONS[self.kind]
        self.token = token
        self.language = language
        self.wanted = wanted
        self.origins = origins
        self.origin = wanted.address if wanted.address in origins else origins[0]
        self.only_local = is_local(urlsplit(self.origin).hostname or "")
        self.jinja = environment(seated.game, language)
        self.parts = Parts()
        self.digests: dict[str, str] = {}
        self._entries_sent: set[str] = set()
        # A search or older entries are read from the store once.
        self.older = look_back(seated, wanted.before, wanted.search, language)

    def page(self, moment: "Moment", drawn_with: str) -> str:
        regions = {name: self._draw(name, moment) for batch in self.batches for name in batch}
        digests = {name: _digest(drawn) for name, drawn in regions.items()}
        return self.jinja.get_template(f"{self.kind}.html").render(
            m=moment,
            regions=regions,
            digests=digests,
            drawn_with=drawn_with,
            priced=priced_commands(moment.seated.game),
        )

    def changes(self, moment: "Moment", names: Iterable[str]) -> dict[str, tuple[str, str]]:
        """Each of those regions that differs from what the page has, with its digest."""
        changed = {}
        for name in names:
            drawn = self._draw(name, moment)
            if (digest := _digest(drawn)) != self.digests.get(name):
                self.digests[name] = digest
                changed[name] = (digest, str(self._abridged(drawn, moment) if name == "log" else drawn))
            if name == "log":
                self._entries_sent = set(moment.entries.values()) if drawn else set()
        return changed

    def _draw(self, name: str, moment: "Moment") -> Markup:
        return Markup(
            getattr(self.jinja.get_template(f"{self.kind}/regions.html").module, name)(moment).strip()
        )

    def _abridged(self, drawn: str, moment: "Moment") -> str:
        """Entries that the page has are only named."""
        entries = moment.entries
        named = (
            f'<div data-key="{key}" data-same></div>' if entry in self._entries_sent else entry
            for key, entry in entries.items()
        )
        return str(drawn).replace("".join(entries.values()), "".join(named), 1)


def _digest(drawn: str) -> str:
    return f"{zlib.crc32(drawn.encode(errors='replace')):x}"
