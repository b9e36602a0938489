"""The picture reader. The decoder's own process caps its memory and time, and keeps the interpreter free."""

import io
import json
import re
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, Literal, Self, cast

import msgspec

from stolik.core.errors import BadInput
from stolik.core.model.blobs import Blob, blob_of
from stolik.i18n import msg

MEDIA_TYPE = "image/webp"
FILE_LIMIT = 25 * 1024 * 1024
SECONDS_LIMIT = 120

Size = Literal["small", "medium", "large"]

_SIGNATURE = re.compile(rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP", re.DOTALL)
_OTHER_FORMATS = {
    "HEIC": rb"....ftyp(hei[cxms]|hev[cx]|m[is]f1)",
    "AVIF": rb"....ftypavi[fs]",
    "TIFF": rb"II\*\0|MM\0\*",
    "BMP": rb"BM....\0\0\0\0",
    "PDF": rb"%PDF",
    "PSD": rb"8BPS",
    "JPEG XL": rb"\xff\x0a|....JXL ",
    "SVG": rb".*<(svg|!DOCTYPE svg)",
}

# A picture that is not of our own size may take a gigabyte to decode.
_decoding = threading.Semaphore(2)


class Picture(msgspec.Struct, frozen=True, kw_only=True):
    """A picture that is ready to be stored. `renditions` are its smaller sizes, if they were asked for."""

    blob: Blob
    width: int
    height: int
    renditions: dict[str, bytes] = {}


def read_picture(file: IO[bytes]) -> Picture:
    with PictureReader() as reader:
        return reader.read(file, renditions=True)


class PictureReader:
    """Reads any number of pictures, one after another, in one process that starts when it is first needed."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            with suppress(OSError), process:
                pass

    def read(self, file: IO[bytes], *, keep: bool = False, renditions: bool = False) -> Picture:
        """Read a seekable file. With `keep`, one that Stolik could have stored is not encoded again."""
        length = file.seek(0, io.SEEK_END)
        _check_start(file, length)
        with _decoding:
            answer, made = self._ask({"length": length, "keep": keep, "renditions": renditions}, file)
        file.seek(0)
        blob = blob_of("picture", made.pop("large", b"") or file.read())
        return Picture(blob=blob, width=answer["width"], height=answer["height"], renditions=made)

    def renditions(self, stored: bytes) -> dict[str, bytes]:
        """The smaller sizes of a stored picture. That takes little memory, so it waits for no upload."""
        return self._ask({"length": len(stored), "keep": True, "renditions": True}, io.BytesIO(stored))[1]

    def _ask(self, job: dict[str, Any], file: IO[bytes]) -> tuple[dict[str, Any], dict[str, bytes]]:
        process = self._process = self._process or _start()
        jobs, answers = cast("IO[bytes]", process.stdin), cast("IO[bytes]", process.stdout)
        deadline = threading.Timer(SECONDS_LIMIT, process.kill)
        deadline.daemon = True
        deadline.start()
        try:
            jobs.write(json.dumps(job).encode() + b"\n")
            file.seek(0)
            shutil.copyfileobj(file, jobs)
            jobs.flush()
            answer = json.loads(answers.readline())
            made = {name: answers.read(length) for name, length in answer["lengths"].items()}
            if {name: len(data) for name, data in made.items()} != answer["lengths"]:
                raise EOFError
        except (OSError, ValueError, EOFError):
            self.__exit__()
            raise BadInput(msg("picture-too-complex")) from None
        finally:
            deadline.cancel()
        if refused := answer.get("refused"):
            raise BadInput(msg(refused[0], **refused[1]))
        return answer, made


def _start() -> "subprocess.Popen[bytes]":
    decoder = Path(__file__).with_name("decoder.py")
    return subprocess.Popen([sys.executable, "-P", decoder], stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def _check_start(file: IO[bytes], length: int) -> None:
    """Refuse what can be told from a file's length and first bytes."""
    if length > FILE_LIMIT:
        raise BadInput(msg("picture-too-large", limit=FILE_LIMIT // 1024**2))
    if not length:
        raise BadInput(msg("picture-empty"))
    file.seek(0)
    if not _SIGNATURE.match(start := file.read(4096)):
        found = (name for name, mark in _OTHER_FORMATS.items() if re.match(mark, start, re.DOTALL))
        name = next(found, None)
        raise BadInput(msg("picture-other-format", format=name) if name else msg("picture-not-one"))
