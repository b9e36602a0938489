"""Pictures to send, and packs that hold them."""

import io
import random
import zipfile

from PIL import Image

from stolik.core.model.blobs import blob_of


def saved(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def opened(data):
    return Image.open(io.BytesIO(data))


def noise(size=(24, 16), seed=0):
    """Nothing compresses worse."""
    return Image.frombytes("RGB", size, random.Random(seed).randbytes(size[0] * size[1] * 3))


def stored(seed=0, size=(24, 16)):
    """A picture as Stolik keeps one, made without the reader."""
    return blob_of("picture", saved(noise(size, seed), "WEBP", method=0))


PACK = """[pack]
format = 1
game = "drd2"

[[scene]]
title = "The inn"
core_backdrop = "{name}"

[[hero]]
name = "Jitka"
core_portrait = "{name}"
"""
PICTURE = stored()


def zipped(files, encoding=None, method=zipfile.ZIP_DEFLATED):
    """With an `encoding`, names are written in it and not marked, as macOS and Windows do."""

    class Unmarked(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):
            return self.filename.encode(encoding), self.flag_bits

    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            # A bare name would be stamped with the time, and the same files would give other bytes.
            archive.writestr((Unmarked if encoding else zipfile.ZipInfo)(name), data, method)
    return file.getvalue()


def pack(name="inn.webp", picture=PICTURE.data, **options):
    return zipped({"inn.toml": PACK.format(name=name), "inn.webp": picture}, **options)
