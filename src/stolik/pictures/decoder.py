"""The program that decodes pictures. It imports nothing of Stolik's, so that it starts quickly.

A job is a line of JSON and then a file. Its answer is a line of JSON and then the pictures that it lists.
"""

import contextlib
import io
import json
import os
import sys
import warnings
from typing import Any

from PIL import ExifTags, Image, ImageCms, PngImagePlugin

PIXEL_LIMIT = 60_000_000
MEMORY_LIMIT = 1280 * 1024 * 1024
STORED_LIMIT = 8 * 1024 * 1024

LONGEST_SIDE = 2560
# The longest side, and the most bytes. A page, a backdrop and five portraits must fit in 400 kB.
RENDITIONS = {"small": (384, 24_000), "medium": (1280, 120_000)}

_STRIP_PIXELS = 2_000_000
_PLAIN_CHUNKS = {b"VP8 ", b"VP8L", b"VP8X", b"ALPH"}
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class Refused(Exception):
    """The id of a message, and its arguments."""


def _open(data: bytes) -> Image.Image:
    image = Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "WEBP", "GIF"))
    if image.width * image.height > PIXEL_LIMIT:
        raise _too_many_pixels()
    return image


def _too_many_pixels() -> Refused:
    return Refused("picture-too-many-pixels", {"limit": PIXEL_LIMIT // 1_000_000})


def _decoded(data: bytes) -> Image.Image:
    """The first frame: upright, in sRGB, no larger than is stored, and with nothing but its pixels."""
    image = _open(data)
    if image.format == "PNG":
        _open(data).verify()  # Decoding reads no checksums.
    elif (
        image.format == "GIF"
        and getattr(image, "is_animated", False)
        and not data.rstrip(b"\0\r\n ").endswith(b";")
    ):
        raise EOFError  # Only the first frame is decoded.
    size = _fitted(image.size, LONGEST_SIDE)
    image.draft(None, size)
    image.load()
    turn, profile = _upright(image), image.info.get("icc_profile")
    image = _in_srgb(_reduced(image, size).resize(size, Image.Resampling.LANCZOS), profile)
    image.info.clear()
    return image if turn is None else image.transpose(turn)


def _fitted(size: tuple[int, int], side: int) -> tuple[int, int]:
    scale = min(1, side / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _upright(image: Image.Image) -> Image.Transpose | None:
    with contextlib.suppress(Exception):  # Viewers show a picture whose metadata is broken.
        return _UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return None


def _reduced(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Shrunk by whole factors, a strip at a time, so that there is never a second copy at full size."""
    across, down = image.width // size[0], image.height // size[1]
    rows = down * max(1, _STRIP_PIXELS // (image.width * down))
    mode = "RGBA" if image.has_transparency_data else "CMYK" if image.mode == "CMYK" else "RGB"
    reduced = Image.new(mode, (-(-image.width // across), -(-image.height // down)))
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        reduced.paste(_converted(strip, mode).reduce((across, down)), (0, top // down))
    return reduced


def _converted(strip: Image.Image, mode: str) -> Image.Image:
    if not strip.mode.startswith("I"):
        return strip if strip.mode == mode else strip.convert(mode)
    # Pillow clips 16 bits of grey to 8, where it should scale them.
    wide = strip.convert("I")
    grey = wide.point(lambda value: value / 257 + 0.5).convert("L")
    grey.info.clear()
    if mode == "RGBA":
        clear = strip.info["transparency"]
        grey.putalpha(wide.point([0 if value == clear else 255 for value in range(65536)], "L"))
    return grey.convert(mode)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        # Viewers ignore a profile that is broken, or that is for another kind of colour.
        with contextlib.suppress(OSError, ImageCms.PyCMSError):
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            image = (
                ImageCms.profileToProfile(image, source, ImageCms.createProfile("sRGB"), outputMode=mode)
                or image
            )
    return image.convert(mode)


def _encoded(image: Image.Image, quality: int) -> bytes:
    image.save(file := io.BytesIO(), "WEBP", quality=quality, method=2)
    return file.getvalue()


def _rendition(image: Image.Image, side: int, most: int) -> bytes:
    """Too many bytes cost a little quality first, and then size."""
    quality = 78
    while len(data := _encoded(scaled := _scaled(image, side), quality)) > most:
        if quality == 60:
            side = int(max(scaled.size) * 0.95 * (most / len(data)) ** 0.5)
        quality = 60
    return data


def _scaled(image: Image.Image, side: int) -> Image.Image:
    return image.resize(_fitted(image.size, side), Image.Resampling.LANCZOS, reducing_gap=2)


def _as_stored(data: bytes) -> Image.Image | None:
    """The picture, if it is one that Stolik could have stored: a still WebP of its size, with no metadata."""
    if data[8:12] != b"WEBP" or int.from_bytes(data[4:8], "little") + 8 != len(data):
        return None
    at, seen = 12, set[bytes]()
    while at < len(data) and (name := data[at : at + 4]) in _PLAIN_CHUNKS - seen:
        length = int.from_bytes(data[at + 4 : at + 8], "little")
        at += 8 + length + length % 2
        seen.add(name)
    if at != len(data) or len(data) > STORED_LIMIT or max((image := _open(data)).size) > LONGEST_SIDE:
        return None
    image.load()
    return image


def _answer(job: dict[str, Any], data: bytes) -> tuple[dict[str, Any], dict[str, bytes]]:
    """`large` is left out where the file is kept as it is."""
    pictures = {}
    if (image := _as_stored(data) if job["keep"] else None) is None:
        image = _decoded(data)
        pictures["large"] = _encoded(image, 82)
        if len(pictures["large"]) > STORED_LIMIT:  # Noise in every channel.
            pictures["large"] = _rendition(image, LONGEST_SIDE, STORED_LIMIT)
            image = _open(pictures["large"])
    if job["renditions"]:
        pictures |= {name: _rendition(image, *bounds) for name, bounds in RENDITIONS.items()}
    return {"width": image.width, "height": image.height}, pictures


def _refusal(error: Exception) -> Refused:
    if isinstance(error, Image.DecompressionBombError | Image.DecompressionBombWarning):
        return _too_many_pixels()
    if isinstance(error, Refused):
        return error
    return Refused("picture-too-complex" if isinstance(error, MemoryError) else "picture-damaged", {})


def main() -> None:
    if sys.platform != "win32":
        os.nice(4)  # Play comes first.
    if sys.platform == "linux":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_AS)[1]
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_LIMIT if hard < 0 else min(hard, MEMORY_LIMIT), hard))
    Image.MAX_IMAGE_PIXELS = PIXEL_LIMIT
    # An editor's history or a colour profile can be many times Pillow's default of 1 MB.
    PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY
    warnings.simplefilter("ignore")
    warnings.simplefilter("error", Image.DecompressionBombWarning)
    jobs, answers = sys.stdin.buffer, sys.stdout.buffer
    while line := jobs.readline():
        job = json.loads(line)
        try:
            answer, pictures = _answer(job, jobs.read(job["length"]))
        except Exception as error:  # Pillow's formats raise errors of every kind.
            answer, pictures = {"refused": _refusal(error).args}, {}
        answer["lengths"] = {name: len(data) for name, data in pictures.items()}
        answers.writelines((json.dumps(answer).encode(), b"\n", *pictures.values()))
        answers.flush()


if __name__ == "__main__":
    with contextlib.suppress(BrokenPipeError, KeyboardInterrupt):  # The server has gone, or is going.
        main()
