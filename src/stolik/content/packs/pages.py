"""The notebook's pages in a pack: which are written out, and the faults of those that come in."""

from collections.abc import Container, Iterator, Mapping

from msgspec.structs import replace

from stolik.content.validation import Found, unknown
from stolik.core.formats.cells import quoted
from stolik.core.formats.files import Path
from stolik.core.formats.packs import PARTY
from stolik.core.model.records import LIBRARY, Record
from stolik.core.model.seats import EVERYONE, GM
from stolik.core.notebook.links import text_fault
from stolik.core.notebook.pages import CorePage
from stolik.i18n import msg


def is_a_players_page(record: Record) -> bool:
    return isinstance(record, CorePage) and record.author != GM


def page_for_a_pack(page: CorePage, kept: Container[str]) -> CorePage:
    """Another table has other players, so a page for some of these is the GM's there."""
    renamed = tuple(each for each in page.renamed if each.page in kept)
    return replace(page, to=(EVERYONE if EVERYONE in page.to else GM,), renamed=renamed)


def faults_of_pages(records: Mapping[Path, Record], texts: Mapping[str, str]) -> Iterator[Found]:
    for path, page in records.items():
        if isinstance(page, CorePage):
            for place, to in enumerate(page.to):
                if to not in (GM, EVERYONE):
                    yield (*path, "to", place), unknown(to, (GM, EVERYONE))
            if page.scene in (LIBRARY, PARTY):
                yield (*path, "scene"), msg("file-no-such-id", id=quoted(page.scene))
            for field, text in (("text", page.text), ("gm_text", page.gm_text)):
                if fault := text_fault(texts.get(text, "")):
                    yield (*path, field), fault
