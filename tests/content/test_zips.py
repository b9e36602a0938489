"""Packs with pictures."""

import io
import tomllib
import unicodedata
import zipfile

import pytest

from stolik.content import BadFile, read_character, read_file, write_character, write_preparation
from stolik.core import GM_SEAT, Actor
from stolik.core.game import load_game
from stolik.i18n import LANGUAGES, say, say_strictly
from tests.content.files import table_with
from tests.pictures.files import PACK, PICTURE, noise, opened, pack, saved, zipped


def faults(data, name=""):
    with pytest.raises(BadFile) as caught:
        read_file(data, name)
    for language in LANGUAGES:
        say_strictly(caught.value.message, language)
    return str(caught.value)


def test_a_preparation_goes_out_as_a_zip_and_comes_back_the_same():
    first = read_file(pack(picture=saved(noise((3000, 30)), "JPEG")))
    (picture,) = first.pictures
    assert opened(picture.data).size == (2560, 26)
    table = table_with(first)
    download = write_preparation(table.game, table.state, "Inn", {picture.id: picture}.get)
    assert download[:2] == ("inn.zip", "application/zip")
    archive = zipfile.ZipFile(io.BytesIO(data := b"".join(download.chunks())))
    assert archive.namelist() == ["inn.toml", "pictures/scene-the-inn.webp"]
    assert (
        tomllib.loads(archive.read("inn.toml").decode())["hero"][0]["core_portrait"] == archive.namelist()[1]
    )
    again = read_file(data)
    assert (list(again.pictures), again.items()) == ([picture], first.items())

    hero = table.state.all(Actor)[0].id
    file = write_character(table.game, table.state, GM_SEAT, hero, blobs={picture.id: picture}.get)
    assert list(read_character(b"".join(file.chunks()), "", table.game).pictures) == [picture]


MACOS = {
    "Dobrodružství/": b"",
    "Dobrodružství/.DS_Store": b"junk",
    "Dobrodružství/inn.toml": PACK.format(name="obrázky/Krčma.webp"),
    "Dobrodružství/obrázky/Krčma.webp": PICTURE.data,
    "__MACOSX/Dobrodružství/._inn.toml": b"junk",
}


def of_windows(folder, name, encoding):
    text = PACK.format(name=f"./{name}.webp").replace("\n", "\r\n").encode("utf-8-sig")
    files = {"Thumbs.db": b"junk", "PACK.TOML": text, f"{name}.WEBP": PICTURE.data}
    return zipped({folder + each: data for each, data in files.items()}, encoding)


@pytest.mark.parametrize(
    "data",
    [
        zipped({unicodedata.normalize("NFD", name): data for name, data in MACOS.items()}, "utf-8"),
        of_windows("Приключение/", "Трактир", "cp866"),
        of_windows("Hra\\", "Krčma", "cp852"),
        of_windows("", "酒場の表", "cp932"),
    ],
    ids=["macOS", "Russian", "Czech", "Japanese"],
)
def test_zips_as_systems_make_them(data):
    reading = read_file(data)
    assert (list(reading.pictures), reading.left_out) == ([PICTURE], ())
    assert reading.pack.records[0].core_backdrop == PICTURE.id


def test_a_file_that_the_pack_does_not_name_is_told():
    reading = read_file(zipped({"inn.toml": PACK.format(name=""), "map.png": b""}))
    assert ["map.png" in say(each) for each in reading.left_out] == [True]


def encrypted(data):
    at = data.rindex(b"PK\1\2") + 8
    return data[:at] + b"\1" + data[at + 1 :]


def declaring(size):
    data = pack()
    at = data.rindex(b"PK\1\2") + 24
    return data[:at] + size.to_bytes(4, "little") + data[at + 4 :]


BAD = {
    "Line 7, scene[1].core_backdrop: The zip has no file “../inn.webp”": pack("../inn.webp"),
    "Line 11, hero[1].core_portrait: inn.webp: Stolik does not take SVG": pack(picture=b"<svg/>"),
    "Put the pack and its pictures in one zip": PACK.format(name=PICTURE.id).encode(),
    "Packs in this one: 0": zipped({"inn.png": b""}),
    "Packs in this one: 2": zipped({"a.toml": b"", "b.toml": b""}),
    "damaged or cut short": pack()[:-30],
    "The zip is damaged": declaring(10),
    "has a password": encrypted(pack()),
    "an unusual way": pack(method=zipfile.ZIP_BZIP2),
    "the limit is 25 MB": declaring(26 * 2**20),
    "the limit is 320 MB": declaring(2**31),
    "the limit is 8 MB": zipped({"inn.toml": bytes(2**23 + 1)}),
    "the limit is 5,000": zipped(dict.fromkeys(["inn.toml", *map(str, range(5000))], b""), method=0),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_one_is_refused_with_its_cause(cause):
    assert cause in faults(BAD[cause])


def test_a_player_cannot_bring_a_scene_in_a_zip():
    with pytest.raises(BadFile, match="one character"):
        read_character(pack(), "", load_game("drd2"))
