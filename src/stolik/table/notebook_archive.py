"""A seat's notebook as a zip of Markdown files with their pictures, written as it is sent."""

import io
import json
import re
import time
import unicodedata
import zipfile
from collections.abc import Callable, Iterator, Mapping, Sequence

from stolik.core import Words, msg
from stolik.core.notebook.clocks import clocks_of
from stolik.core.notebook.links import LINK, targets, title_key
from stolik.core.notebook.pages import CorePage, pages_of
from stolik.core.notebook.purse import counted_name, purse_view
from stolik.i18n import say
from stolik.table.notebook import PAGES_AT_ONCE, PageView, page_views
from stolik.table.snapshot import Seated

# What Windows forbids in a name, and Obsidian in a link.
_UNSAFE = re.compile(r'[<>:"/\\|?*#^\[\]\s]+')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\w|lpt\w) *(\.|$)", re.IGNORECASE)
_LONGEST_NAME = 150
"""In bytes, of the 255 that file systems allow."""

_LINK_OUTSIDE_CODE = re.compile(rf"{LINK.pattern}|`[^`\n]{{1,500}}`")

Recap = Callable[[Seated, str], str]


class _Pipe(io.RawIOBase):
    """What has been written since it was last emptied."""

    def __init__(self) -> None:
        self._written: list[bytes] = []

    def write(self, data: object) -> int:
        self._written.append(chunk := bytes(data))  # type: ignore[call-overload]
        return len(chunk)

    def emptied(self) -> bytes:
        written, self._written = self._written, []
        return b"".join(written)


def _file_name(title: str, taken: set[str]) -> str:
    shown = "".join(c if c.isprintable() else " " for c in unicodedata.normalize("NFC", title))
    stem = _UNSAFE.sub(" ", shown).encode()[:_LONGEST_NAME].decode(errors="ignore").strip(". ") or "_"
    stem = f"_{stem}" if _DEVICE.match(stem) else stem
    name, number = stem, 1
    while name.casefold() in taken:
        name = f"{stem} ({(number := number + 1)})"
    taken.add(name.casefold())
    return name


def _relinked(text: str, files: Mapping[str, str]) -> str:
    """With each link naming its page's file, which an editor knows a page by."""

    def link(found: re.Match[str]) -> str:
        file = files.get(title_key(found[1] or ""))
        if file is None or file == found[1]:
            return found[0]
        in_table = "\\|" in found[0] or text.startswith("|", text.rfind("\n", 0, found.start()) + 1)
        bar = "\\|" if in_table else "|"
        return f"[[{file}{bar}{found[2] or found[1]}]]"

    return _LINK_OUTSIDE_CODE.sub(link, text)


def _markdown(seated: Seated, view: PageView, names: Mapping[str, str], language: str) -> str:
    page = seated.state.get(CorePage, view.id)

    def text(written: str, *, gm: bool) -> str:
        found = targets(seated.state, seated.seat, page, gm=gm)
        return _relinked(written, {key: names[target] for key, target in found.items()})

    # JSON is YAML too. Obsidian's tags hold no spaces.
    tags = json.dumps([tag.replace(" ", "-") for tag in view.tags], ensure_ascii=False)
    blocks = [
        view.tags and f"---\ntags: {tags}\n---",
        f"# {' '.join(view.title.split())}",
        view.picture and f"![](pictures/{view.picture}.webp)",
        text(view.text, gm=False),
        view.gm_text and f"## {say(msg('page-gm-text'), language)}\n\n{text(view.gm_text, gm=True)}",
    ]
    return "\n\n".join(block for block in blocks if block) + "\n"


def _lists(seated: Seated) -> Iterator[tuple[Words, Sequence[Words]]]:
    clocks, purse = clocks_of(seated.state, seated.seat), purse_view(seated.state)
    yield msg("clocks"), [msg("about", name=clock.name, what=clock.reading) for clock in clocks]
    money = msg("about", name=msg("purse-money"), what=seated.game.party_belongings.sum(purse.money))
    yield msg("purse"), [*[money] * bool(purse.money), *(counted_name(t.name, t.count) for t in purse.things)]


def _files(seated: Seated, language: str, recap: Recap) -> Iterator[tuple[str, bytes]]:
    pages = pages_of(seated.state, seated.seat)
    taken: set[str] = set()
    names = {page.id: _file_name(page.title, taken) for page in pages}
    for start in range(0, len(pages), PAGES_AT_ONCE):
        for view in page_views(seated, pages[start : start + PAGES_AT_ONCE]):
            yield f"{names[view.id]}.md", _markdown(seated, view, names, language).encode()
    for heading, lines in _lists(seated):
        if lines:
            title, items = say(heading, language), "".join(f"- {say(line, language)}\n" for line in lines)
            yield f"{_file_name(title, taken)}.md", f"# {title}\n\n{items}".encode()
    yield f"{_file_name(say(msg('notebook.recap'), language), taken)}.md", recap(seated, language).encode()
    for picture in dict.fromkeys(page.picture for page in pages if page.picture):
        yield f"pictures/{picture}.webp", seated.blobs.picture(picture)


def notebook_archive(seated: Seated, language: str, recap: Recap) -> Iterator[bytes]:
    """One file at a time is in memory. Each step may wait for the store."""
    pipe = _Pipe()
    with zipfile.ZipFile(pipe, "w") as archive:
        for name, data in _files(seated, language, recap):
            info = zipfile.ZipInfo(name, time.localtime()[:6])
            info.external_attr = 0o644 << 16
            archive.writestr(info, data, zipfile.ZIP_DEFLATED if name.endswith(".md") else zipfile.ZIP_STORED)
            yield pipe.emptied()
    yield pipe.emptied()
