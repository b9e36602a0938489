import gc
import os
import re

import pytest
from hypothesis import settings

pytest_plugins = ["tests.browser.fixtures"]

SLOW_FIXTURES = {"system_browser", "server", "cluster", "postgres"}

# Servers and commands that the tests start inherit it, so a missing message fails there too.
os.environ["STOLIK_STRICT_MESSAGES"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="write recorded files anew, to review their diff")
    parser.addoption("--quick", action="store_true", help="leave out browsers, servers and slow tests")


def is_slow(item):
    return (
        "postgres" in item.name
        or not SLOW_FIXTURES.isdisjoint(item.fixturenames)
        or "random_play" in item.name
        or item.get_closest_marker("slow")
    )


def _group_of(item):
    """A folder's tests go to one worker, which starts their servers and fills their caches once."""
    if "system_browser" not in item.fixturenames:
        return re.match(r"(?:tests/)?(?:games/)?(\w*)", item.nodeid)[1]
    # A server's simulator gives way to every other process, and beside browsers gets next to no time.
    return "analysis" if "the_simulator" in item.name else None


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """Groups are dealt out first. Browser tests even the workers out, with the games' long ones leading."""
    if config.getoption("--quick"):
        config.hook.pytest_deselected(items=[item for item in items if is_slow(item)])
        items[:] = [item for item in items if not is_slow(item)]
    for item in items:
        if group := _group_of(item):
            item.add_marker(pytest.mark.xdist_group(group))
    items.sort(key=lambda item: not item.nodeid.startswith("tests/games/"))


def pytest_collection_finish():
    """Or else the collector would walk through every imported library, again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skipped test is a failure in CI: {report.longrepr}"
        vars(report).pop("wasxfail", None)
    return report


@pytest.fixture
def recorded(request):
    """Hold a text to a file in the repository."""

    def compare(path, text):
        if request.config.getoption("--record"):
            path.write_text(text, encoding="utf-8", newline="\n")
        assert text == path.read_text(encoding="utf-8"), "If the change is meant, run with --record."

    return compare
