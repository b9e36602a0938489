"""What we count on in other packages, and their older versions lack."""

import tomllib
from importlib.metadata import version
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from stolik.storage.sqlite import SqliteStore
from stolik.table.service import Tables
from stolik.web import server
from stolik.web.site import Site
from tests.content.files import CREATURES, ROWS, creatures, repacked, workbook

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
REQUIRED = {
    canonicalize_name(each.name): each.specifier
    for each in map(Requirement, PROJECT["dependencies"] + PROJECT["optional-dependencies"]["postgres"])
}


@pytest.mark.parametrize("file", ["requirements.txt", "requirements-dev.txt"])
def test_the_pinned_versions_are_within_the_bounds(file):
    pins = [line.split()[0].split("==") for line in (ROOT / file).read_text().splitlines()]
    assert {name for name, pinned in pins if pinned in REQUIRED.get(name, ())} == REQUIRED.keys()


@pytest.mark.parametrize(
    ("name", "broken"), [("litestar", "2.18.0"), ("openpyxl", "3.1.0"), ("uvicorn", "0.52.4")]
)
def test_a_version_that_is_known_not_to_work_is_not_allowed(name, broken):
    assert broken not in REQUIRED[name]


def test_typer_is_capped_because_we_patch_it():
    major, minor, *_ = version("typer").split(".")
    assert f"{major}.{int(minor) + 1}" not in REQUIRED["typer"]


@pytest.mark.parametrize("wanted", ["Vl*", " ", "3", "šaman"])
def test_a_sheet_with_a_filter_is_read(wanted):
    filtered = (
        '</sheetData><autoFilter ref="A1:F3"><filterColumn colId="0"><customFilters>'
        f'<customFilter operator="notEqual" val="{wanted}"/></customFilters></filterColumn></autoFilter>'
    ).encode()
    book = repacked(
        workbook(ROWS), "xl/worksheets/sheet1.xml", lambda sheet: sheet.replace(b"</sheetData>", filtered)
    )
    assert creatures(book) == CREATURES


@pytest.fixture
def config(monkeypatch):
    """The server's own settings, around an application that only notes whom it takes the client for."""

    async def application(scope, receive, send):
        scope["taken for"] = scope["client"][0]

    monkeypatch.delenv("FORWARDED_ALLOW_IPS", raising=False)
    monkeypatch.setattr(server, "create_app", lambda site: application)
    site = Site(Tables(SqliteStore.in_memory()), "a host key", ("127.0.0.1", 8420), None)
    made = server._Server(site, "en", open_browser=False, launch=None, provider=None, share_host=False).config
    made.load()
    return made


@pytest.mark.parametrize(
    ("peer", "client"), [("127.0.0.1", "192.0.2.7"), ("::1", "192.0.2.7"), ("192.0.2.1", "192.0.2.1")]
)
def test_only_a_proxy_on_this_machine_is_believed(config, peer, client):
    scope = {"type": "http", "client": (peer, 1), "headers": [(b"x-forwarded-for", b"192.0.2.7")]}
    # With no event loop, since the browser's tests may have one running in this thread.
    with pytest.raises(StopIteration):
        config.loaded_app(scope, None, None).send(None)
    assert scope["taken for"] == client


def test_an_idle_connection_outlasts_the_two_minutes_for_which_caddy_keeps_it(config):
    assert config.timeout_keep_alive > 120
