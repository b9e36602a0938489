"""The Windows download under Wine: what a GM does with it, from unpacking to stopping."""

import io
import random
import re
import shutil
import socket
import struct
import zipfile
from contextlib import ExitStack

import pytest
from PIL import Image

from tests.platforms.wine import FLAGS, ROOT, ZIP, Window, Windows
from tests.server import Client, parse_events, random_command

LAUNCHER = "Start Stolik.cmd"
FUNNEL = """
import pathlib, socket, sys, time
alive = socket.create_server(("127.0.0.1", 0))
pathlib.Path("ports").write_text(f"{sys.argv[1]} {alive.getsockname()[1]}")
print("https://laptop.tail0000.ts.net/", flush=True)
time.sleep(200)
"""
pytestmark = pytest.mark.timeout(300)


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    with Windows(tmp_path_factory.mktemp("wine")) as windows:
        yield windows


@pytest.fixture(scope="module")
def download(windows):
    return windows.unpack("Мои игры (новые)")


@pytest.fixture
def window(windows, download):
    with Window(windows, download / LAUNCHER) as window:
        yield window


def test_the_zip_is_small_and_has_a_licence_for_all_that_it_holds():
    assert ZIP.stat().st_size <= 60_000_000
    with zipfile.ZipFile(ZIP) as download:
        names = download.namelist()
        assert not any(bytes(ROOT) in download.read(name) for name in names)

    def folders(pattern):
        return {re.sub("[._]", "-", found[1].lower()) for name in names if (found := re.match(pattern, name))}

    packages = folders(r"Stolik/program/packages/([^/]+)-[^-/]+\.dist-info/")
    assert {"stolik", "litestar", "pillow"} < packages
    assert packages | {"python", "openssl", "vc14-runtime"} <= folders(r"Stolik/licences/([^/]+)/.*[^/]$")
    # Windows stops at 260 characters, and Explorer unpacks into a folder of the user's.
    assert max(map(len, names)) < 160


def test_an_evening_and_then_a_newer_download_with_the_same_campaigns(windows, download, window):
    tables = {}
    for game in ("vazhno", "drd2", "torg"):
        gm, rng = window.new_table(game, name="Пятница"), random.Random(1)
        ann = gm.join("Анна")
        with ann.events() as events:
            gm.do({"type": "say", "text": "Žluťoučký 日本語"})
            assert next(events)[0] == ann.view()["version"]
        assert "Žluťoučký 日本語" in str(ann.view()["log"])
        for _ in range(15):
            gm.do(random_command(gm.view(), rng))
        tables[gm.table] = gm.token, gm.view()["log"]

    Image.effect_mandelbrot((1600, 1200), (-2, -1, 1, 1), 50).save(photo := io.BytesIO(), "JPEG")
    picture = gm.post("/pictures", content=photo.getvalue()).json()
    assert Image.open(io.BytesIO(gm.get(f"/pictures/{picture['id']}").content)).size == (1600, 1200)

    gm = window.new_table("torg")
    gm.join("Ann")
    simulated = gm.post("/simulations", json={"fights": 20, "seed": 1})
    assert list(parse_events(simulated.text.splitlines()))[-1][1]["result"]["fights"] == 20

    assert "/api/v1/tables" in window.host.get("/openapi.json").text
    exported = gm.get("/export").content
    assert window.host.post("/tables/import", content=exported).status_code == 201
    backup = window.host.post("/backups").json()["file"]
    assert backup.startswith(windows.name_of(windows.data / "backups"))
    window.stop()
    assert not (windows.data / "stolik.db-wal").exists()

    status, said = windows.double_click(download / "program" / "stolik.cmd", "restore", backup)
    assert status == 0, said
    with Window(windows, windows.unpack("Newer") / LAUNCHER) as newer:
        for table, (token, log) in tables.items():
            assert Client(newer, table, token).view()["log"] == log
        newer.stop()


def test_a_second_double_click_opens_the_server_that_is_running(windows, download, window):
    status, said = windows.double_click(download / LAUNCHER, *FLAGS)
    assert (status, "running already" in said, window.link in said) == (0, True, True)
    window.stop()


def test_phones_that_drop_off_while_connecting_keep_nobody_out(window):
    for _ in range(300):
        with socket.create_connection(("127.0.0.1", window.port), 20) as phone:
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    # More than the 512 that a selector loop could hold.
    with ExitStack() as held:
        phones = [
            held.enter_context(socket.create_connection(("127.0.0.1", window.port), 20)) for _ in range(600)
        ]
        for phone in phones:
            phone.sendall(b"GET /healthz HTTP/1.1\r\nHost: stolik\r\n\r\n")
        assert {phone.recv(12) for phone in phones} == {b"HTTP/1.1 200"}
    window.stop()


def test_a_taken_port_is_passed_over_and_ctrl_c_stops_it_cleanly(windows, download):
    """Without the launcher, since Wine's cmd ends at once on Ctrl+C and takes the console with it."""
    command = (download / "program" / "python.exe", "-m", "stolik", "serve", "--or-open")
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        with Window(windows, *command, port=taken) as window:
            assert window.port > taken
            window.new_table("vazhno")
            window.console.press(b"\x03")
            assert window.process.wait(120) == 0, window.console.said
            assert not (windows.data / "running.txt").exists()
            assert not (windows.data / "stolik.db-wal").exists()
            assert "Traceback" not in window.console.said


def test_a_tunnel_opens_and_ends_with_the_server(windows, download):
    """The stand-in is Python under the program's name, so `tailscale funnel` runs the script `funnel`."""
    shutil.copy(download / "program" / "python.exe", download / "program" / "tailscale.exe")
    (download / "funnel").write_text(FUNNEL, encoding="utf-8")
    with Window(windows, download / LAUNCHER, "--share", "tailscale") as window:
        window.console.wait_until(lambda: "at https://laptop.tail0000.ts.net" in window.console.said)
        assert window.new_table("vazhno").links["join_url"].startswith("https://laptop.tail0000.ts.net/")
        entrance, alive = map(int, (download / "ports").read_text().split())
        assert window.http.get(f"http://127.0.0.1:{entrance}/healthz").status_code == 200
        assert window.http.get(f"http://127.0.0.1:{entrance}/host").status_code == 403
        window.stop()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", alive), 5)


def test_a_launcher_that_is_still_in_its_zip_says_to_unpack(windows, download):
    shutil.copy(download / LAUNCHER, windows.drive)
    status, said = windows.double_click(windows.drive / LAUNCHER)
    assert (status, "Unpack the zip first" in said) == (1, True)


def test_the_launcher_of_the_source_says_what_to_install(windows):
    source = windows.drive / "Исходный код"
    shutil.copytree(ROOT / "scripts", source / "scripts")
    shutil.copy(ROOT / LAUNCHER, source)
    status, said = windows.double_click(source / LAUNCHER)
    assert (status, "needs Python 3.11" in said) == (1, True)
