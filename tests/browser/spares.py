"""Browsers that one test hands on to the next, wiped. A new one costs as much as five taps."""

from collections import defaultdict

from playwright.sync_api import BrowserContext, Page

# What a test may use and still leave nothing that `take_back` does not wipe.
_OF_A_PAGE = (
    *("locator", "get_by_", "evaluate", "wait_for_", "expect_", "keyboard", "mouse", "touchscreen"),
    *("goto", "reload", "url", "title", "content", "context", "screenshot", "viewport_size"),
    "set_viewport_size",
)
_OF_A_CONTEXT = ("cookies", "set_offline")


def _watched(kind, harmless):
    class Watched(kind):
        meddled_with = False

        def __getattribute__(self, name):
            if name in vars(kind) and not name.startswith(("_", *harmless)):
                self.meddled_with = True
            return super().__getattribute__(name)

    return Watched


_WatchedPage, _WatchedContext = _watched(Page, _OF_A_PAGE), _watched(BrowserContext, _OF_A_CONTEXT)


class Spares:
    """Pages by their kind, each alone in its context. One with a route, a clock or the like is not kept."""

    def __init__(self):
        self._idle = defaultdict(list)
        self._lent = {}

    def take(self, kind):
        return self._idle[kind].pop() if self._idle[kind] else None

    def lend(self, page, kind, blank):
        """`blank` is an address of the page's origin that runs no script."""
        page.__class__, page.context.__class__ = _WatchedPage, _WatchedContext
        self._lent[page] = kind, blank

    def take_back(self, page):
        """Whether it is kept."""
        if page not in self._lent:
            return False
        kind, blank = self._lent.pop(page)
        context = page.context
        page.__class__, context.__class__ = Page, BrowserContext
        if any(vars(each).get("meddled_with") for each in (page, context)) or context.pages != [page]:
            return False
        context.set_offline(False)
        page.goto(blank)
        page.evaluate("localStorage.clear(), sessionStorage.clear()")
        page.mouse.move(0, 0)
        context.clear_cookies()
        self._idle[kind].append(page)
        return True
