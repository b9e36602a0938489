"""A page as a tree of drawn parts, and the difference between two such trees."""

import zlib
from collections.abc import Container
from typing import Any

from msgspec.structs import astuple, replace

from stolik.core.parts import Closed, Part
from stolik.web.pages.parts.closed import Disclosure, Panel
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.drawing import HOLE, Drawing, Hole, draw
from stolik.web.pages.render.game_screens import GameTemplate
from stolik.web.pages.render.screens import Node

ROOT = "0"


def grow(page: PageContext, part: Part, old: Node | None) -> Node:
    """The tree of that part. Whatever is as it was in `old` is neither looked into nor drawn."""
    if old and not old.live and (old.part is part or old.part == part):
        return old
    shown, live = _opened(page, part) if type(part) is Closed else (part, False)
    inner = _Inner(page)
    holes = {
        field: inner.holes_for(value)
        for field, value in zip(shown.__struct_fields__, astuple(shown), strict=True)
        if _holds_parts(value)
    }
    shell = replace(shown, **holes) if holes else shown
    drawing = old.drawing if old and old.shell == shell else draw(page.screen.jinja, shell)
    before = old.children if old else {}
    children = {key: grow(page, inner.parts[key], before.get(key)) for key in drawing.holes}
    live = live or inner.live or any(child.live for child in children.values())
    return Node(part, shell, drawing, children, live)


def _holds_parts(value: object) -> bool:
    return isinstance(value, Part) or (type(value) is tuple and bool(value) and isinstance(value[0], Part))


def _opened(page: PageContext, closed: Closed) -> tuple[Part, bool]:
    """The part to draw for it, and whether its contents were made."""
    is_open = closed.id in page.screen.opened
    body = page.make(closed.make, *closed.args) if is_open else None
    if closed.folds:
        return Disclosure(id=closed.id, title=closed.title, icon=closed.icon, body=body), is_open
    return Panel(id=closed.id, title=closed.title, body=body), is_open


class _Inner:
    """The parts inside one part, by their keys."""

    def __init__(self, page: PageContext) -> None:
        self._page = page
        self.parts: dict[str, Part] = {}
        self.live = False

    def holes_for(self, value: Any) -> Any:
        if type(value) is tuple:
            return tuple([self.holes_for(part) for part in value])
        if type(value) is GameTemplate:
            self.live = True
            return self._page.game_template(value)
        name = f"{type(value).__name__} {getattr(value, 'id', '')}"
        key = f"{zlib.crc32(name.encode(errors='replace')) >> 8:x}"
        while key in self.parts:
            key += "+"
        self.parts[key] = value
        return Hole(key)


def whole(node: Node, path: str = ROOT) -> str:
    return HOLE.sub(
        lambda found: whole(node.children[found[1]], f"{path}/{found[1]}"), _html(node.drawing, path)
    )


def changes(node: Node, old: Node | None, have: Container[str] = ()) -> dict[str, str]:
    """By its path, the HTML of each part that differs from `old`, outermost first.

    A page that has just connected has no `old`, but says which digests it `have`s.
    """
    found: dict[str, str] = {}

    def visit(node: Node, old: Node | None, path: str) -> None:
        drawing = node.drawing
        if (old is None and _digest(drawing, path) not in have) or (old and old.drawing != drawing):
            found[path] = _html(drawing, path)
        for key, child in node.children.items():
            if child is not (before := old.children.get(key) if old else None):
                visit(child, before, f"{path}/{key}")

    visit(node, old, ROOT)
    return found


def _digest(drawing: Drawing, path: str) -> str:
    return f"{zlib.crc32(path.encode(), drawing.checksum):x}"


def _html(drawing: Drawing, path: str) -> str:
    key = path.rpartition("/")[2]
    return f'{drawing.start} data-part="{key}" data-digest="{_digest(drawing, path)}"{drawing.rest}'
