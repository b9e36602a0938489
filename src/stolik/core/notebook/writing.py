"""The commands that write, show and delete a page."""

from typing import Annotated, Any

from msgspec import UNSET, Meta, UnsetType

from stolik.core.actions.turn import Turn
from stolik.core.commands.base import Command, GmCommand
from stolik.core.commands.showing import audience_of, drop_showings_of, hearers, show
from stolik.core.errors import BadInput, Forbidden, Refusal
from stolik.core.formats.decoding import convert, in_field
from stolik.core.model.blobs import PictureId
from stolik.core.model.pictures import CoreShown
from stolik.core.model.records import Scene
from stolik.core.model.seats import EVERYONE, GM, Seat
from stolik.core.model.state import Matching, State
from stolik.core.model.values import Data, Id, Key, Name
from stolik.core.notebook.links import linking_to, links_in, text_fault, title_key
from stolik.core.notebook.pages import TEXT_LIMIT, CorePage, Renamed, Tags, find_page
from stolik.i18n import msg

PAGE_LIMIT = 5000
PLAYER_PAGE_LIMIT = 500

PageText = Annotated[str, Meta(max_length=TEXT_LIMIT)]
To = Key | Annotated[tuple[Key, ...], Meta(max_length=200)]


class PageChanged(Refusal):
    """The page is no longer at the revision that was edited. The table fills in both `versions`."""

    def __init__(self, page: CorePage) -> None:
        super().__init__(msg("page-error-changed", title=page.title))
        self.versions: tuple[Any, Any] = (None, None)


def _tell(turn: Turn, audience: tuple[str, ...], message_id: str, page: CorePage) -> None:
    turn.note(msg(message_id, title=page.title), to=hearers(audience))


class _Tagged(Data):
    tags: Tags


class CoreWritePage(Command):
    """Write a page of the notebook, whose id is that of the action. Only its author and the GM read it,
    unless it is `to` others.

    To change a `page`, give what changes, and the rest stays. `null` takes a picture or a scene away.
    With `base`, the change is refused unless the page is still at that revision.
    `tags` are a list, or one text with commas. `gm_text` and `scene` are the GM's alone.
    """

    page: Id | None = None
    base: Annotated[int, Meta(ge=0)] | None = None
    title: Name | None = None
    text: PageText | None = None
    gm_text: PageText | None = None
    tags: Tags | Annotated[str, Meta(max_length=1000)] | None = None
    to: To | None = None
    picture: PictureId | UnsetType | None = UNSET
    scene: Id | UnsetType | None = UNSET

    def as_sent(self) -> dict[str, Any]:
        return {key: value for key, value in super().as_sent().items() if key not in ("text", "gm_text")}

    def check(self, state: State, seat: Seat) -> None:
        if not seat.is_gm and (self.gm_text is not None or self.scene is not UNSET):
            raise Forbidden(msg("error-gm-only"))
        if isinstance(self.scene, str):
            state.find(Scene, self.scene, seat)
        for field, text in (("text", self.text), ("gm_text", self.gm_text)):
            if text and (fault := text_fault(text)):
                raise in_field(field, fault)
        self._tags()
        if self.page is None:
            self._check_new(state, seat)
            return
        page = find_page(state, self.page, seat)
        if not page.written_by(seat):
            raise Forbidden(msg("page-error-read-only", title=page.title))
        if self.to is not None and not page.owned_by(seat) and audience_of(self.to) != page.to:
            raise Forbidden(msg("page-error-not-author", title=page.title))
        if self.base is not None and self.base != page.revision_for(seat):
            raise PageChanged(page)

    def _check_new(self, state: State, seat: Seat) -> None:
        if self.title is None:
            raise in_field("title", msg("page-fault-title"))
        # A player is held to their own number alone, or they could count the GM's pages.
        own = state._ids(Matching(CorePage, "author", seat.id))
        if len(own) >= (limit := PAGE_LIMIT if seat.is_gm else PLAYER_PAGE_LIMIT):
            raise BadInput(msg("page-error-too-many", limit=limit))

    def _tags(self) -> tuple[str, ...] | None:
        if self.tags is None:
            return None
        listed = self.tags.translate(_COMMAS).split(",") if isinstance(self.tags, str) else self.tags
        tidy = {tag.casefold(): tag for each in listed if (tag := " ".join(each.lstrip("# ").split()))}
        return convert({"tags": list(tidy.values())}, _Tagged).tags

    def _fields(self, turn: Turn) -> dict[str, Any]:
        given: dict[str, Any] = {"title": self.title and self.title.strip(), "tags": self._tags()}
        for prefix, text in (("", self.text), ("gm_", self.gm_text)):
            if text is not None:
                given |= {f"{prefix}text": turn._keep_text(text), f"{prefix}links": links_in(text)}
        given = {field: value for field, value in given.items() if value is not None}
        if self.to is not None:
            given["to"] = audience_of(self.to)
        for field, value in (("picture", self.picture), ("scene", self.scene)):
            if value is not UNSET:
                given[field] = value or None
        return given

    def run(self, turn: Turn) -> None:
        fields = self._fields(turn)
        if old := turn.state.maybe(CorePage, self.page):
            _change(turn, old, fields)
        else:
            page = turn.put(CorePage(id=turn.id, author=turn.seat.id, **fields))
            _tell(turn, page.audience, "page-written", page)


_COMMAS = str.maketrans("、，", ",,")


def _change(turn: Turn, old: CorePage, fields: dict[str, Any]) -> None:
    changed = {field for field, value in fields.items() if getattr(old, field) != value}
    if "title" in changed and title_key(fields["title"]) != title_key(old.title):
        _keep_links_to(turn, old)
    for field in sorted(changed):
        turn.set_named(old.id, field, fields[field])
    if "to" in fields and old.owned_by(turn.seat) and (turn.seat.is_gm or "to" in changed):
        _narrow(turn, old)
    page = turn.fresh(old)
    kept = [each for each in page.renamed if each.link in (page.gm_links if each.gm else page.links)]
    turn.set(page, CorePage.renamed, tuple(kept))
    if changed & {"title", "text", "tags", "picture"}:
        turn.set(page, CorePage.revision, page.revision + 1)
    elif changed & {"gm_text", "scene"}:
        turn.set(page, CorePage.gm_revision, page.gm_revision + 1)
    if changed - {"gm_text", "gm_links", "scene"}:
        _tell(turn, page.audience, "page-changed", page)
    else:
        _tell(turn, (turn.seat.id,), "page-changed", page)


def _narrow(turn: Turn, page: CorePage) -> None:
    """Only those whom the page is for go on reading it, or being shown it."""
    page = turn.set(page, CorePage.shown, ())
    turn.drop_all(
        each
        for each in turn.state.all(CoreShown)
        if each.page == page.id and not (EVERYONE in page.to or set(each.to) <= set(page.audience))
    )


def _keep_links_to(turn: Turn, target: CorePage) -> None:
    """Before it is renamed. A link that its author could not follow would give the old title away."""
    key = title_key(target.title)
    for page, gm in linking_to(turn.state, Seat(GM), target):
        page = turn.fresh(page)
        led_there = key in (page.gm_links if gm else page.links) and (gm or target.read_by(Seat(page.author)))
        if led_there and not any((each.link, each.gm) == (key, gm) for each in page.renamed):
            turn.set(page, CorePage.renamed, (*page.renamed, Renamed(link=key, page=target.id, gm=gm)))


class CoreShowPage(GmCommand):
    """Put a page on the screens of `all`, of one seat or of several, who can read it from then on.

    `to` the `gm` takes it back from all to whom it was shown.
    """

    page: Id
    to: To

    def check(self, state: State, seat: Seat) -> None:
        find_page(state, self.page, seat)

    def run(self, turn: Turn) -> None:
        page, to = turn.state.get(CorePage, self.page), audience_of(self.to)
        if to == (GM,):
            drop_showings_of(turn, page.id)
            _tell(turn, to, "page-taken-back", turn.set(page, CorePage.shown, ()))
            return
        show(turn, to, page=page.id)
        turn.set(page, CorePage.shown, audience_of((*page.shown, *to)))
        _tell(turn, to, "page-shown", page)


class CoreDeletePage(Command):
    """Delete a page. A player can delete only their own."""

    page: Id

    def check(self, state: State, seat: Seat) -> None:
        if not (page := find_page(state, self.page, seat)).owned_by(seat):
            raise Forbidden(msg("page-error-not-author", title=page.title))

    def run(self, turn: Turn) -> None:
        page = turn.state.get(CorePage, self.page)
        drop_showings_of(turn, page.id)
        turn.drop(page)
        _tell(turn, page.audience, "page-deleted", page)
