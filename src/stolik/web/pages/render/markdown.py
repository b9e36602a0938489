"""A page's Markdown as HTML that runs nothing and loads nothing, cut at its `[[links]]`."""

import re
from functools import cache, lru_cache
from html import escape
from typing import TYPE_CHECKING

from stolik.core import Data
from stolik.core.notebook.links import LINK, title_key

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.rules_inline import StateInline

# Stands for a link, whose own words never enter the HTML. markdown-it replaces it in what it reads.
_CUT = "\0"
_ADDRESS = re.compile("https?://|mailto:", re.IGNORECASE)
_MOST_CELLS = 4000
_DEEPEST = 16
# The page's title is its first heading, under those of the screen.
_HEADINGS = {"h1": "h4", "h2": "h4", "h3": "h5", "h4": "h5", "h5": "h5", "h6": "h5"}


class Run(Data):
    """Some HTML, and then perhaps a link: the `title` that it names, and its `label`."""

    html: str
    title: str = ""
    label: str = ""


def _page_link(state: "StateInline", silent: bool) -> bool:
    found = LINK.match(state.src, state.pos, state.posMax)
    if not (found and title_key(found[1])):
        return False
    if not silent:
        state.push("page_link", "", 0).meta = {"title": found[1].strip(), "label": found[2] or found[1]}
    state.pos = found.end()
    return True


def _small_table(state: "StateBlock", start: int, end: int, silent: bool) -> bool:
    """Short rows are filled up with cells, so a wide heading over many of them would take long."""
    from markdown_it.rules_block import table

    if not table(state, start, end, True):
        return False
    last = next((line for line in range(start, end) if state.isEmpty(line)), end)
    cells = (state.src.count("|", state.bMarks[start], state.eMarks[start]) + 1) * (last - start)
    if state.env["cells"] + cells > _MOST_CELLS:
        return False
    state.env["cells"] += 0 if silent else cells
    return table(state, start, end, silent)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt(
        "commonmark", {"html": False, "breaks": True, "xhtmlOut": False, "maxNesting": _DEEPEST}
    )
    # A reference could repeat a long address without end, and an indent is rarely meant as code.
    parser.enable(["table", "strikethrough"]).disable(["image", "reference", "code"])
    parser.block.ruler.at("table", _small_table, {"alt": ["paragraph"]})
    parser.inline.ruler.before("link", "page_link", _page_link)
    parser.add_render_rule("page_link", lambda *_: _CUT)
    # An address in angle brackets is shown as typed. Decoding it could make any character, `_CUT` too.
    parser.normalizeLinkText = lambda link: link  # type: ignore[method-assign]
    parser.validateLink = lambda url: bool(_ADDRESS.match(url))  # type: ignore[method-assign]
    return parser


@lru_cache(64)
def formatted(text: str) -> tuple[Run, ...]:
    parser, env = _parser(), {"cells": 0}
    tokens = parser.parse(text, env)
    if any(token.level >= _DEEPEST - 1 for token in tokens):  # markdown-it leaves out what is deeper.
        return (Run(html=f"<pre>{escape(text)}</pre>"),)
    links = []
    for token in tokens:
        token.tag = _HEADINGS.get(token.tag, token.tag)
        if style := token.attrs.pop("style", ""):
            token.attrs["class"] = str(style).replace("text-align:", "align-")
        for inner in token.children or ():
            if inner.type == "link_open":
                inner.attrs |= {"target": "_blank", "rel": "noopener noreferrer"}
            elif inner.type == "page_link":
                links.append(inner.meta)
    cuts = parser.renderer.render(tokens, parser.options, env).split(_CUT)
    return tuple([Run(html=html, **link) for html, link in zip(cuts, [*links, {}], strict=True)])
