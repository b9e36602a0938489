"""What pictures cost in memory, and in other tables' time: `python -m benchmarks.pictures [PART...]`. Linux.

decoding  The decoder's peak memory and CPU for 60 megapixels in each format, and for files that it refuses.
moving    A table with 200 MB of pictures against one with 10 MB, each picture 1 MB of noise. It is exported
          and imported, as a campaign and as a pack, by a fresh server through the API and by the command
          line. The figure is the process's peak resident memory. `--postgres` keeps the tables there.
waiting   The time for a line of chat at one table: alone, while another table uploads photos of 12
          megapixels from four clients without a pause, while a campaign of 200 MB is imported, and while
          10,000 foes are put in the library, searched for the first time, and removed.

Targets: memory stays flat, and no table waits for another's upload.
"""

import argparse
import io
import os
import re
import statistics
import struct
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from PIL import Image

from stolik.core import BadInput
from stolik.core.model.blobs import blob_of
from stolik.pictures import PictureReader
from stolik.table.service import Tables
from tests.pictures.files import noise, saved
from tests.server import Client
from tests.storage.cluster import Cluster
from tests.storage.places import Place

MEGABYTE = 2**20
SMALL, LARGE = 10, 200
# A child's own count of its peak begins at its parent's size, so it reads the kernel's.
COMMAND = """import atexit, sys; from stolik.cli import main
atexit.register(lambda: print(open("/proc/self/status").read(), file=sys.stderr)); main()"""


def peak_of(status):
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


def peak(process):
    return peak_of(Path(f"/proc/{process.pid}/status").read_text())


def photo(size, mode="RGB"):
    return noise((60, 40)).resize(size, Image.Resampling.BILINEAR).convert(mode)


def decoding():
    size = (9486, 6324)
    files = {
        "JPEG, 12 megapixels": lambda: saved(photo((4000, 3000)), "JPEG"),
        "JPEG": lambda: saved(photo(size), "JPEG"),
        "JPEG, progressive CMYK": lambda: saved(photo(size, "CMYK"), "JPEG", progressive=True),
        "PNG with transparency": lambda: saved(Image.new("RGBA", size, "#8008"), compress_level=1),
        "PNG, one column": lambda: saved(Image.new("L", (1, 60_000_000)), compress_level=1),
        "PNG, one row": lambda: saved(Image.new("L", (60_000_000, 1)), compress_level=1),
        "GIF": lambda: saved(Image.new("P", size), "GIF"),
        "WebP": lambda: saved(photo(size), "WEBP", method=0),
        "WebP, lossless": lambda: saved(Image.new("RGBA", size, "#8008"), "WEBP", lossless=True, method=0),
        "PNG of 400 megapixels": lambda: saved(Image.new("1", (20_000, 20_000)), compress_level=1),
        "PNG, cut short": lambda: saved(Image.new("RGB", size), compress_level=1)[:-999],
    }
    for name, make in files.items():
        file, before = io.BytesIO(make()), sum(os.times()[2:4])
        with PictureReader() as reader:
            try:
                result = f"{reader.read(file, renditions=True).width} wide"
            except BadInput as error:
                result = error.message.id
            most = peak(reader._process)
        print(f"{name:24}{most:6.0f} MB{sum(os.times()[2:4]) - before:6.1f} s  {result}", flush=True)


def padded(webp, more):
    """The same picture under another id, which is much quicker than encoding one."""
    frame = webp[20:] + more
    return b"RIFF" + struct.pack("<I8sI", len(frame) + 12, b"WEBPVP8 ", len(frame)) + frame


def filled(place, megabytes):
    """A table with a scene for each picture."""
    tables, data = Tables(place.open()), saved(noise((1500, 1050)), "WEBP", method=0)
    opened = tables.create("torg", "Pictures")
    gm = (opened.id, opened.gm_token)
    for number in range(-(-megabytes * MEGABYTE // len(data))):
        picture = blob_of("picture", padded(data, number.to_bytes(2)))
        tables.seated(*gm).blobs.bring_picture(picture)
        tables.send(*gm, {"type": "next-scene", "title": f"Scene {number}"})
        tables.send(*gm, {"type": "core-set-backdrop", "picture": picture.id})
    place.close()
    return gm


def download(client, path, file):
    with client.server.http.stream("GET", **client._addressed(path, None)) as answer, file.open("wb") as out:
        answer.raise_for_status()
        out.writelines(answer.iter_bytes())


def upload(client, path, file):
    with file.open("rb") as body:
        client.post(path, content=body, timeout=600).raise_for_status()


def moved(place, megabytes):
    """Each way's name, peak memory and time."""
    gm = filled(place, megabytes)
    export, pack = place.folder.with_name("export.json"), place.folder.with_name("pack.zip")
    by_api = {
        "export, API": lambda server: download(Client(server, *gm), "/export", export),
        "import, API": lambda server: upload(server.host, "/tables/import", export),
        "pack out, API": lambda server: download(Client(server, *gm), "/preparation", pack),
        "pack in, API": lambda server: upload(server.new_table("torg", sample=False), "/files", pack),
    }
    for name, work in by_api.items():
        with place.server() as server:
            started = time.perf_counter()
            work(server)
            yield name, peak(server.process), time.perf_counter() - started
    where = ["--database", place.url] if place.url else ["--data", place.folder]
    again = export.with_name("again.json")
    for words in (["export", gm[0], again, *where], ["import", again, *where], ["check", pack]):
        started = time.perf_counter()
        said = subprocess.run(
            [sys.executable, "-c", COMMAND, *words], capture_output=True, text=True, check=True
        )
        yield f"stolik {words[0]}", peak_of(said.stderr), time.perf_counter() - started


def moving(new_place):
    small = list(moved(new_place(), SMALL))
    for (name, less, _), (_, more, seconds) in zip(small, moved(new_place(), LARGE), strict=True):
        print(f"{name:16}{less:5.0f} MB{more:5.0f} MB{more / less:6.2f} times{seconds:6.1f} s", flush=True)


def chat_times(gm, going_on):
    times = []
    while going_on(times):
        started = time.perf_counter()
        gm.do({"type": "say", "text": "Hello"})
        times.append(1000 * (time.perf_counter() - started))
        time.sleep(0.02)
    middle, most = statistics.median(times), statistics.quantiles(times, n=100, method="inclusive")[-1]
    return (
        f"median {middle:4.0f} ms, 99% within {most:4.0f} ms, slowest {max(times):4.0f} ms, of {len(times)}"
    )


def waiting(new_place):
    place, stop, jpeg = new_place(), threading.Event(), saved(photo((4000, 3000)), "JPEG", quality=98)
    large, export = filled(place, LARGE), place.folder.with_name("export.json")
    with place.server() as server, ThreadPoolExecutor(4) as pool:
        gm, other = server.new_table("torg"), server.new_table("torg")
        download(Client(server, *large), "/export", export)

        def send_photos():
            while not stop.is_set():
                other.post("/pictures", content=jpeg).raise_for_status()

        print("alone    ", chat_times(gm, lambda times: len(times) < 300), flush=True)
        senders = [pool.submit(send_photos) for _ in range(4)]
        try:
            print("uploads  ", chat_times(gm, lambda times: len(times) < 300), flush=True)
        finally:
            stop.set()
        for each in senders:
            each.result()
        foes = "Name\n" + "".join(f"Foe {number}\n" for number in range(10_000))
        chores = {
            "an import": lambda: upload(server.host, "/tables/import", export),
            "a library": lambda: server.host.post("/library?game=torg", content=foes).raise_for_status(),
            "its index": lambda: server.host.get("/library?search=foe").raise_for_status(),
            "its end  ": lambda: server.host.request("DELETE", "/library?game=torg").raise_for_status(),
        }
        for name, chore in chores.items():
            work = pool.submit(chore)
            print(
                name, chat_times(gm, lambda times, work=work: len(times) < 2 or not work.done()), flush=True
            )
            work.result()


def main(parts, postgres):
    with ExitStack() as stack:
        cluster = stack.enter_context(Cluster()) if postgres else None

        def new_place():
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            return Place(folder / "data", cluster and cluster.new_database())

        if "decoding" in parts:
            decoding()
        if "moving" in parts:
            moving(new_place)
        if "waiting" in parts:
            waiting(new_place)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", default=["decoding", "moving", "waiting"])
    parser.add_argument("--postgres", action="store_true")
    arguments = parser.parse_args()
    main(arguments.parts, arguments.postgres)
