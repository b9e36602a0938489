"""The HTML of one part, with a hole for each part inside it."""

import re
import zlib
from collections.abc import Callable
from functools import cache
from typing import Any

import msgspec
from jinja2 import Environment
from markupsafe import Markup

from stolik.core.model.values import kebab
from stolik.core.parts import Part
from stolik.structs import Frozen

HOLE = re.compile(r"<!--#([0-9a-f]+\+*)-->")

_FRAME = "stolik.web.pages.parts."
_FIRST_TAG = re.compile(r"<[a-z][a-z0-9]*")
_SHARED_CHARACTERS = 4_000_000


class Drawing(msgspec.Struct, frozen=True, gc=False):
    """One element, cut after its tag's name. `holes` are the keys of the parts that it has a place for."""

    start: str
    rest: str
    checksum: int
    holes: tuple[str, ...]


class Hole(Frozen, tag=True):
    """The place of a part in the one that holds it. Unlike `Markup`, it is no work for the collector."""

    key: str

    def __html__(self) -> str:
        return f"<!--#{self.key}-->"

    def __str__(self) -> str:
        return Markup(self.__html__())


def _tell_apart(value: object) -> msgspec.msgpack.Ext:
    """Markup must never be taken for the text that spells it."""
    return msgspec.msgpack.Ext(0, repr(value).encode())


_fingerprint = msgspec.msgpack.Encoder(enc_hook=_tell_apart).encode


class _Shared:
    """The latest drawings of all pages, bounded in size: when the newer half is full, the older goes."""

    def __init__(self) -> None:
        self.newer: dict[bytes, Drawing] = {}
        self.older: dict[bytes, Drawing] = {}
        self.size = 0

    def keep(self, key: bytes, drawing: Drawing) -> None:
        size = len(key) + len(drawing.rest) + 200
        self.size += size
        if self.size > _SHARED_CHARACTERS // 2:
            self.newer, self.older, self.size = {}, self.newer, size
        self.newer[key] = drawing


_shared = _Shared()


def draw(jinja: Environment, shell: Part) -> Drawing:
    """`shell` holds holes in place of parts. Seats that read one language share what is drawn."""
    macro = _macro(jinja, type(shell))
    try:
        key = _fingerprint((id(macro), shell))
    except (OverflowError, UnicodeError):  # Such as a total past 64 bits.
        return _drawn(macro, shell)
    if (drawing := _shared.newer.get(key)) is None:
        drawing = _shared.older.get(key) or _drawn(macro, shell)
        _shared.keep(key, drawing)
    return drawing


def _drawn(macro: Callable[[Part], Markup], shell: Part) -> Drawing:
    html = str.strip(macro(shell))
    if not (tag := _FIRST_TAG.match(html)):
        raise ValueError(f"the part {type(shell).__name__} must be drawn as one element")
    return Drawing(
        tag[0], html[tag.end() :], zlib.crc32(html.encode(errors="replace")), (*HOLE.findall(html),)
    )


@cache
def _macro(jinja: Environment, kind: type[Part]) -> Any:
    module = kind.__module__
    if module.startswith(_FRAME):
        name = "parts/" + module.removeprefix(_FRAME).replace(".", "/")
    else:
        name = "game/" + module.rpartition(".")[2]
    return getattr(jinja.get_template(f"{name}.html").module, kebab(kind.__name__).replace("-", "_"))
