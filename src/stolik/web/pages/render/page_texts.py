"""The formatted texts of the notebook that one open page shows."""

from stolik.core.model.pictures import showings
from stolik.core.notebook.pages import CorePage
from stolik.table.snapshot import Seated
from stolik.web.pages.render.markdown import Run, formatted


class PageTexts:
    """Reading and formatting may take a while, so a stream has them done in a thread before it draws."""

    def __init__(self, opened: str) -> None:
        self._opened = opened
        self._held: dict[str, tuple[str, tuple[Run, ...]]] = {"": ("", ())}

    def _wanted(self, seated: Seated) -> set[str]:
        state, seat = seated.state, seated.seat
        shown = () if seat.is_gm else [each.page for each in showings(state, seat)]
        pages = [page for key in (self._opened, *shown) if (page := state.maybe(CorePage, key))]
        texts = [(page.text, page.gm_text if seat.is_gm else "") for page in pages if page.read_by(seat)]
        return {""}.union(*texts)

    def are_read(self, seated: Seated) -> bool:
        return self._wanted(seated) <= self._held.keys()

    def read(self, seated: Seated) -> None:
        self._held = {text_id: self.of(seated, text_id) for text_id in self._wanted(seated)}

    def of(self, seated: Seated, text_id: str) -> tuple[str, tuple[Run, ...]]:
        """The text as it was written, and formatted."""
        if text_id not in self._held:
            text = seated.blobs.text(text_id)
            self._held[text_id] = text, formatted(text)
        return self._held[text_id]
