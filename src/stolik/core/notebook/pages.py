"""A page of the notebook, and who may read it."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from msgspec import Meta

from stolik.core.errors import NotFound
from stolik.core.model.blobs import TextId
from stolik.core.model.pictures import Pictured
from stolik.core.model.seats import GM, Seat
from stolik.core.model.state import Matching, State
from stolik.core.model.values import Data, Id, Key, Name
from stolik.i18n import msg

TEXT_LIMIT = 40_000
LINK_LIMIT = 200

Tag = Annotated[str, Meta(max_length=40, pattern=r"\S")]
Tags = Annotated[tuple[Tag, ...], Meta(max_length=20)]
Links = Annotated[tuple[Key, ...], Meta(max_length=LINK_LIMIT)]


class Renamed(Data, omit_defaults=True):
    """A link that still leads to the `page` which had that title. `gm` says which of the texts has it."""

    link: Key
    page: Id
    gm: bool = False


class CorePage(Pictured, omit_defaults=True):
    """A page of the notebook. Its author and the GM always read it.

    text, gm_text: the ids of its texts in the store. The second is the GM's alone.
    links, gm_links: the titles that each text links to, as `title_key` gives them.
    to: the audience that reads it and writes in it.
    shown: the audience that only reads it, because the GM has shown it.
    scene: the scene whose handout it is.
    revision, gm_revision: count the changes that its readers can see, and those that only the GM can. An undo
    takes them back, so a table adds to them (`table/page_edits.py`).
    """

    packable: ClassVar[bool] = True

    title: Name
    text: TextId = ""
    gm_text: TextId = ""
    tags: Tags = ()
    to: tuple[Key, ...] = (GM,)
    shown: tuple[Key, ...] = ()
    author: Key = GM
    scene: Id | None = None
    links: Links = ()
    gm_links: Links = ()
    renamed: tuple[Renamed, ...] = ()
    revision: Annotated[int, Meta(ge=1)] = 1
    gm_revision: Annotated[int, Meta(ge=0)] = 0

    @property
    def audience(self) -> tuple[str, ...]:
        """All who read it."""
        return tuple(dict.fromkeys((GM, self.author, *self.to, *self.shown)))

    def read_by(self, seat: Seat) -> bool:
        return self.owned_by(seat) or seat.hears(self.to) or seat.hears(self.shown)

    def shows_to(self, state: State, seat: Seat) -> bool:
        return self.read_by(seat)

    def written_by(self, seat: Seat) -> bool:
        return self.owned_by(seat) or (seat.is_player and seat.hears(self.to))

    def owned_by(self, seat: Seat) -> bool:
        """Whether the seat may say whom it is for, and delete it."""
        return seat.id in (GM, self.author)

    def revision_for(self, seat: Seat) -> int:
        return self.revision + self.gm_revision if seat.is_gm else self.revision


PAGE_FIELDS_OF_PLAY = tuple(
    f"core-page.{field}" for field in ("shown", "author", "links", "gm_links", "revision", "gm_revision")
)


def find_page(state: State, page_id: str, seat: Seat) -> CorePage:
    """The page that a user named. One that they may not read is refused in the words for a missing one."""
    page = state.maybe(CorePage, page_id)
    if page is None or not page.read_by(seat):
        raise NotFound(msg("error-no-such-thing", id=page_id))
    return page


def pages_of(state: State, seat: Seat) -> list[CorePage]:
    """Every page that the seat may read, oldest first. Not for what is always on screen."""
    pages = state.all(CorePage)
    return pages if seat.is_gm else [page for page in pages if page.read_by(seat)]


def handouts_of(state: State, scene: str) -> list[CorePage]:
    return state._listed(Matching(CorePage, "scene", scene))


def pages_differ(before: State, after: State, ids: Iterable[str], seat: Seat) -> bool:
    """Whether a player reads any of those pages differently. Ids of other records are passed over."""

    def as_read(state: State, page_id: str) -> object:
        page = state.maybe(CorePage, page_id)
        return (page.revision, page.to) if page and page.read_by(seat) else None

    return any(as_read(before, page_id) != as_read(after, page_id) for page_id in ids)
