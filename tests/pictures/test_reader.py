"""What the picture reader makes of a file, and what it refuses."""

import io
import struct
import zlib

import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps, PngImagePlugin

from stolik.core import BadInput
from stolik.pictures import PictureReader
from tests.pictures.files import noise, opened, saved
from tests.storage.places import refused

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


@pytest.fixture(scope="module")
def reader():
    with PictureReader() as running:
        yield running


@pytest.fixture
def read(reader):
    return lambda data, **options: opened(reader.read(io.BytesIO(data), **options).blob.data)


def quartered(size=(96, 64)):
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, WHITE])
    return image.resize(size, Image.Resampling.NEAREST)


def quarters(image, mode="RGB"):
    width, height = image.size
    return [image.convert(mode).getpixel((width * x // 4, height * y // 4)) for y in (1, 3) for x in (1, 3)]


def near(colours):
    return [pytest.approx(colour, abs=12) for colour in colours]


def exif(**tags):
    data = Image.Exif()
    data.update({ExifTags.Base[name]: value for name, value in tags.items()})
    return data


def png(width, height, rows):
    """A grey PNG, written without holding its pixels."""

    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows, 1)) + chunk(b"IEND", b"")


def with_history():
    """As some editors leave it: megabytes of XMP, compressed."""
    (info := PngImagePlugin.PngInfo()).add_text("XML:com.adobe.xmp", "<rdf:li/>" * 300_000, zip=True)
    return saved(quartered(), pnginfo=info)


LATER = {"save_all": True, "append_images": [Image.new("RGB", (96, 64))]}
FILES = {
    "jpeg": saved(quartered(), "JPEG"),
    "progressive": saved(quartered(), "JPEG", progressive=True),
    "cmyk": saved(quartered().convert("CMYK"), "JPEG"),
    "mpo": saved(quartered(), "MPO", **LATER),
    "jpeg and a trailer": saved(quartered(), "JPEG") + b"a phone's film clip",
    "broken metadata": saved(quartered(), "JPEG", exif=b"Exif\0\0junk", icc_profile=b"junk"),
    "png": saved(quartered()),
    "png with a long history": with_history(),
    "palette": saved(quartered().convert("P")),
    "animated png": saved(quartered(), **LATER),
    "gif": saved(quartered(), "GIF"),
    "animated gif": saved(quartered(), "GIF", **LATER),
    "animated gif and a line's end": saved(quartered(), "GIF", **LATER) + b"\r\n",
    "webp": saved(quartered(), "WEBP"),
    "animated webp": saved(quartered(), "WEBP", lossless=True, **LATER),
}


@pytest.mark.parametrize("name", FILES)
def test_every_kind_gives_a_still_webp_of_its_first_frame(read, name):
    image = read(FILES[name])
    assert (image.format, image.size, image.n_frames) == ("WEBP", (96, 64), 1)
    assert quarters(image) == near([RED, GREEN, BLUE, WHITE])


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_it_is_turned_upright(read, kind):
    for orientation in range(1, 9):
        data = saved(quartered(), kind, exif=exif(Orientation=orientation))
        image, expected = read(data), ImageOps.exif_transpose(opened(data))
        assert (image.size, quarters(image)) == (expected.size, near(quarters(expected)))


@pytest.mark.parametrize("keep", [False, True])
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_metadata_is_removed(reader, kind, keep):
    where = exif(Make="Secret camera", GPSInfo={ExifTags.GPS.GPSMapDatum: "Secret place"})
    data = saved(quartered(), kind, exif=where, xmp=b"<Secret/>", comment="Secret")
    picture = reader.read(io.BytesIO(data), keep=keep, renditions=True)
    assert b"Secret place" in data
    for made in (picture.blob.data, *picture.renditions.values()):
        assert b"Secret" not in made
        assert not opened(made).info.keys() & {"exif", "xmp", "icc_profile"}


def test_transparency_is_kept(read):
    clear = quartered().convert("RGBA")
    clear.paste((0, 0, 0, 0), (0, 0, 48, 32))
    keyed = saved(quartered(), transparency=RED)
    for data in (
        saved(clear),
        saved(clear.convert("LA")),
        saved(clear, "GIF"),
        saved(clear.quantize()),
        keyed,
    ):
        assert [colour[3] for colour in quarters(read(data), "RGBA")] == [0, 255, 255, 255]


def test_sixteen_bits_of_grey_are_scaled_and_not_clipped(read):
    grey = Image.frombytes("I;16", (2, 2), struct.pack("<4H", 0, 16448, 32896, 65535))
    grey = grey.resize((64, 64), Image.Resampling.NEAREST)
    assert quarters(read(saved(grey)), "L") == near([0, 64, 128, 255])
    assert [colour[3] for colour in quarters(read(saved(grey, transparency=16448)), "RGBA")] == [
        255,
        0,
        255,
        255,
    ]


def test_a_colour_profile_is_applied(read):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_for_blue = profile.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    assert quarters(read(saved(quartered(), icc_profile=red_for_blue))) == near([BLUE, GREEN, RED, WHITE])


@pytest.mark.parametrize(
    ("size", "scaled"),
    [((1, 1), (1, 1)), ((7680, 300), (2560, 100)), ((60_000, 2), (2560, 1)), ((1, 99_999), (1, 2560))],
)
def test_a_large_one_is_scaled_down_and_none_is_scaled_up(read, size, scaled):
    image = read(png(*size, (b"\0" + b"\x80" * size[0]) * size[1]))
    assert image.size == scaled
    assert image.convert("L").getextrema() == pytest.approx((128, 128), abs=3)


def test_even_noise_fits_a_phones_first_load(reader):
    """A page of 100 kB, a backdrop and five portraits, within 400 kB."""
    made = reader.read(io.BytesIO(saved(noise((900, 900)), "JPEG")), renditions=True).renditions
    assert len(made["medium"]) + 5 * len(made["small"]) <= 240_000


def test_a_stored_picture_is_kept_as_it_is_but_not_with_anything_after_it(reader):
    data = FILES["webp"]
    assert reader.read(io.BytesIO(data), keep=True).blob.data == data
    assert b"<script>" not in reader.read(io.BytesIO(data + b"<script>"), keep=True).blob.data


def cut(kind, **options):
    data = saved(noise((96, 64)), kind, **options)
    return data[: len(data) * 3 // 4]


def flipped(data):
    return data[:-40] + bytes([data[-40] ^ 1]) + data[-39:]


BAD = {
    "empty": (b"", "picture-empty"),
    "text": (b"Dear GM", "picture-not-one"),
    "svg": (b'<?xml version="1.0"?>\n<svg onload="alert(1)"/>', "picture-other-format"),
    "heic": (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "picture-other-format"),
    "tiff": (saved(quartered(), "TIFF"), "picture-other-format"),
    "only a signature": (b"\xff\xd8\xff", "picture-damaged"),
    **{f"cut {kind}": (cut(kind), "picture-damaged") for kind in ("JPEG", "PNG", "WEBP", "GIF")},
    "cut in a later frame": (
        cut("GIF", save_all=True, append_images=[noise((96, 64), 1)]),
        "picture-damaged",
    ),
    "a flipped bit": (flipped(saved(noise())), "picture-damaged"),
    "a pixel too many": (png(60_000_001, 1, b""), "picture-too-many-pixels"),
    "a bomb": (png(100_000, 100_000, b""), "picture-too-many-pixels"),
    "a bomb of a gif": (b"GIF89a\xff\xff\xff\xff" + FILES["gif"][10:], "picture-too-many-pixels"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_refused_with_its_cause_and_the_next_is_read(read, name):
    data, cause = BAD[name]
    with refused(cause, kind=BadInput):
        read(data)
    assert read(FILES["png"]).size == (96, 64)


def test_a_file_may_have_25_megabytes(read):
    assert read(FILES["jpeg"].ljust(25 * 2**20, b"\0")).size == (96, 64)
    with refused("picture-too-large", kind=BadInput):
        read(FILES["jpeg"].ljust(25 * 2**20 + 1, b"\0"))


def test_a_decoder_that_dies_costs_one_picture(reader, read):
    read(FILES["png"])
    reader._process.kill()
    with refused("picture-too-complex", kind=BadInput):
        read(FILES["png"])
    assert read(FILES["png"]).size == (96, 64)
