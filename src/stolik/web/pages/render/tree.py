"""A page as a tree of drawn parts, and the difference between two such trees."""

import hashlib
import zlib
from array import array
from collections.abc import Container

from markupsafe import Markup
from msgspec.structs import asdict, replace

from stolik.core.parts import Closed, Part
from stolik.web.pages.parts.closed import Disclosure, Panel
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.drawing import HOLE, Drawing, Hole, draw
from stolik.web.pages.render.game_screens import GameTemplate
from stolik.web.pages.render.screens import Node

ROOT = "0"
_INLINE = "inline"


def grow(page: PageContext, part: Part, old: Node | None) -> Node:
    """The tree of that part. Whatever is as it was in `old` is neither looked into nor drawn."""
    if old and not old.live and old.part == part:
        return old
    shown, live = _opened(page, part) if type(part) is Closed else (part, False)
    inner: dict[str, Part] = {}
    holes: dict[str, object] = {}
    for field, value in asdict(shown).items():
        if isinstance(value, Part):
            holes[field] = _hole(page, value, inner)
        elif type(value) is tuple and value and isinstance(value[0], Part):
            holes[field] = tuple([_hole(page, each, inner) for each in value])
    shell = replace(shown, **holes) if holes else shown
    drawing = old.drawing if old and old.shell == shell else draw(page.screen.jinja, shell)
    before, children = old.children if old else {}, {}
    for key in drawing.holes:
        child = before.get(key)
        if child is None or child.live or child.part is not inner[key]:
            child = grow(page, inner[key], child)
            live = live or child.live
        children[key] = child
    return Node(part, shell, drawing, children, live or _INLINE in inner)


def _opened(page: PageContext, closed: Closed) -> tuple[Part, bool]:
    """The part to draw for it, and whether its contents were made."""
    is_open = closed.id in page.screen.opened
    body = page.make(closed.make, *closed.args) if is_open else None
    if closed.folds:
        return Disclosure(id=closed.id, title=closed.title, icon=closed.icon, body=body), is_open
    return Panel(id=closed.id, title=closed.title, body=body), is_open


def _hole(page: PageContext, part: Part, inner: dict[str, Part]) -> Hole | Markup:
    """What stands for the part in the one around it, among whose `inner` parts it is filed."""
    if type(part) is GameTemplate:
        inner[_INLINE] = part
        return page.game_template(part)
    name = f"{type(part).__name__} {getattr(part, 'id', '')}"
    key = f"{zlib.crc32(name.encode(errors='replace')) >> 8:x}"
    while key in inner:
        key += "+"
    inner[key] = part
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


def fingerprint(root: Node) -> str:
    """Of all that is drawn in the tree."""
    nodes = [root]
    for node in nodes:
        nodes += node.children.values()
    return hashlib.blake2b(array("Q", [node.drawing.checksum for node in nodes]), digest_size=8).hexdigest()


def _digest(drawing: Drawing, path: str) -> str:
    return f"{zlib.crc32(path.encode(), drawing.checksum):x}"


def _html(drawing: Drawing, path: str) -> str:
    key = path.rpartition("/")[2]
    return f'{drawing.start} data-part="{key}" data-digest="{_digest(drawing, path)}"{drawing.rest}'
