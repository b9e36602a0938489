"""The example game as the first release shipped it, templates and all, runs unchanged."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

_PROGRAM = """
import stolik_lantern
from stolik.storage.sqlite import SqliteStore
from stolik.table.service import Tables
from stolik.testing import check_declarations, check_game
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.pages import whole_page
from stolik.web.pages.render.screens import Screen, PageQuery

game = stolik_lantern.game
check_declarations(game)
check_game(game)
tables = Tables(SqliteStore.in_memory(), lambda _: game)
table = tables.create("lantern", "A table", "sample")
ann = tables.join(table.id, table.invite, "Ann").token
tables.send(table.id, ann, {"type": "brave", "explorer": "ida", "shadow": "creeper"})
print(stolik_lantern.__file__)
for token in (table.gm_token, ann):
    seated = tables.seated(table.id, token)
    screen = Screen(seated, token, "en", PageQuery(me="ida"), ["http://127.0.0.1"])
    print(whole_page(PageContext(screen, seated), ""))
"""


@pytest.mark.slow
def test_the_first_releases_example_game(tmp_path):
    zipfile.ZipFile(Path(__file__).with_name("lantern-first-release.zip")).extractall(tmp_path)
    paths = os.pathsep.join(filter(None, (str(tmp_path), os.environ.get("PYTHONPATH"))))
    run = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", _PROGRAM],
        env=os.environ | {"PYTHONPATH": paths},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert run.returncode == 0, run.stderr
    assert run.stdout.startswith(str(tmp_path))
    desk, phone = run.stdout.split("</html>")[:2]
    assert "Ida braves Creeper" in desk
    assert "Burn oil" in phone
