"""A seat's page as regions of HTML, drawn from its view alone."""

import zlib
from collections.abc import Iterable

from markupsafe import Markup

from stolik.core.actions.prices import priced_commands
from stolik.web.pages.render.context import PageContext


def whole_page(context: PageContext, drawn_with: str) -> str:
    screen = context.screen
    regions = {name: _draw(name, context) for batch in screen.batches for name in batch}
    return screen.jinja.get_template(f"{screen.kind}.html").render(
        m=context,
        regions=regions,
        digests={name: _digest(drawn) for name, drawn in regions.items()},
        drawn_with=drawn_with,
        priced=priced_commands(context.seated.game),
    )


def changed_regions(context: PageContext, names: Iterable[str]) -> dict[str, tuple[str, str]]:
    """Each of those regions that differs from what the page has, with its digest."""
    screen, changed = context.screen, {}
    for name in names:
        drawn = _draw(name, context)
        if (digest := _digest(drawn)) != screen.digests.get(name):
            screen.digests[name] = digest
            changed[name] = (digest, _without_sent_entries(drawn, context) if name == "log" else str(drawn))
        if name == "log":
            screen.entries_sent = set(context.entries.values()) if drawn else set()
    return changed


def _draw(name: str, context: PageContext) -> Markup:
    regions = context.screen.jinja.get_template(f"{context.screen.kind}/regions.html").module
    return Markup(getattr(regions, name)(context).strip())


def _without_sent_entries(drawn: str, context: PageContext) -> str:
    """Entries that the page has are only named."""
    named = (
        f'<div data-key="{key}" data-same></div>' if entry in context.screen.entries_sent else entry
        for key, entry in context.entries.items()
    )
    return str(drawn).replace("".join(context.entries.values()), "".join(named), 1)


def _digest(drawn: str) -> str:
    return f"{zlib.crc32(drawn.encode(errors='replace')):x}"
