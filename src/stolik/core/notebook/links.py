"""`[[Links]]` between pages: finding them in a text, and the page that each leads a reader to."""

import re
import unicodedata
from collections.abc import Mapping

from stolik.core.model.memo import remembered
from stolik.core.model.seats import Seat
from stolik.core.model.state import State
from stolik.core.notebook.pages import LINK_LIMIT, CorePage, pages_of
from stolik.i18n import Words, msg

LINK = re.compile(r"\[\[([^\[\]|\n]{1,100}?)(?:\\?\|([^\[\]\n]{1,200}))?\]\]")
"""A title, and the words that stand for it if they differ. In a table the bar has a backslash before it."""

MARK_LIMIT = 5000
"""Of line ends, bullets and other marks. It is they that take time to format."""

_MARKS = re.compile(r"[\n\r\[*_~`<>&\\#+]|(?:-|\d[.)])[ \t]")
_NOT_IN_A_LINK = re.compile(r"[\[\]|\\\s]+")


def linkable(title: str) -> str:
    return _NOT_IN_A_LINK.sub(" ", title).strip()


def title_key(title: str) -> str:
    """A title as links compare it. Accents count, since they tell Czech names apart."""
    return linkable(unicodedata.normalize("NFKC", title).casefold().replace("ё", "е"))[:200]


def links_in(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(key for found in LINK.finditer(text) if (key := title_key(found[1]))))


def text_fault(text: str) -> Words | None:
    if len(_MARKS.findall(text)) > MARK_LIMIT:
        return msg("page-fault-marks", limit=MARK_LIMIT)
    return msg("page-fault-links", limit=LINK_LIMIT) if len(links_in(text)) > LINK_LIMIT else None


@remembered
def titles(state: State, seat: Seat) -> Mapping[str, str]:
    """The ids of the pages that the seat may read, by `title_key`. Of namesakes, the oldest counts."""
    return {title_key(page.title): page.id for page in reversed(pages_of(state, seat))}


def targets(state: State, seat: Seat, page: CorePage, *, gm: bool = False) -> dict[str, str]:
    """Where the links of a page's text, or of the GM's, lead this seat. Those to no page are left out."""
    if not (keys := page.gm_links if gm else page.links):
        return {}
    by_title = titles(state, seat)
    return {key: by_title[key] for key in keys if key in by_title} | _followed(state, seat, page, gm)


def _followed(state: State, seat: Seat, page: CorePage, gm: bool) -> dict[str, str]:
    return {
        each.link: each.page
        for each in page.renamed
        if each.gm == gm and (target := state.maybe(CorePage, each.page)) and target.read_by(seat)
    }


def linking_to(state: State, seat: Seat, target: CorePage) -> list[tuple[CorePage, bool]]:
    """Each text that the seat may read and that links to the page: its page, and whether it is the GM's."""
    key = title_key(target.title)
    has_the_title = titles(state, seat).get(key) == target.id

    def leads_there(page: CorePage, gm: bool) -> bool:
        followed = _followed(state, seat, page, gm)
        by_title = has_the_title and key not in followed and key in (page.gm_links if gm else page.links)
        return by_title or target.id in followed.values()

    texts = (False, True) if seat.is_gm else (False,)
    return [(page, gm) for page in pages_of(state, seat) for gm in texts if leads_there(page, gm)]
