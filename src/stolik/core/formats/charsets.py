"""The encodings of users' files. chardet tells which one a file is in, unless the user names it."""

import codecs
from collections.abc import Iterable
from typing import NamedTuple

from stolik.core.errors import BadInput
from stolik.core.formats.cells import quoted
from stolik.i18n import Words, msg


class _Charset(NamedTuple):
    name: str
    script: str
    language: str = ""


_CHARSETS = {
    "utf-8": _Charset("UTF-8", "unicode"),
    "utf-16": _Charset("UTF-16", "unicode"),
    "cp1252": _Charset("Windows-1252", "western", "en"),
    "cp1250": _Charset("Windows-1250", "central", "cs"),
    "iso8859-2": _Charset("ISO 8859-2", "central", "cs"),
    "cp852": _Charset("DOS 852", "central", "cs"),
    "cp1251": _Charset("Windows-1251", "cyrillic", "ru"),
    "koi8-r": _Charset("KOI8-R", "cyrillic", "ru"),
    "cp866": _Charset("DOS 866", "cyrillic", "ru"),
    "cp932": _Charset("Shift JIS", "japanese", "ja"),
    "euc_jp": _Charset("EUC-JP", "japanese", "ja"),
}

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Each further candidate takes some short files from these: see `benchmarks.code_pages`.
_CANDIDATES = (*UNICODE, "cp1250", "cp1251", "cp1252", "cp932", "koi8-r", "cp866", "euc_jp")

_SAME_AS = {"ascii": "utf-8", "utf-8-sig": "utf-8", "shift_jis": "cp932", "euc_jis_2004": "euc_jp"}
# Python has these among its text codecs, but no file is saved in them.
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "utf-7", "charmap")


def detect_encoding(data: bytes, candidates: Iterable[str] = _CANDIDATES) -> str | None:
    """`None` if the bytes are not text."""
    import chardet

    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=candidates,
        compat_names=False,
        no_match_encoding=None,
    )["encoding"]
    return found and named_encoding(found)


def named_encoding(name: str) -> str:
    """The one name that we use for an encoding, given any that Python knows it by."""
    try:
        "".encode(name)  # Fails for what is no text codec, such as base64.
        codec = codecs.lookup(name).name
    except (LookupError, ValueError):
        codec = None
    if codec is None or codec in _NOT_FOR_FILES:
        raise BadInput(msg("about", name=quoted(name), what=msg("file-unknown-encoding")))
    return _SAME_AS.get(codec, codec)


def codec_for(encoding: str) -> str:
    """The codec to read with. Python's `utf-8-sig` reads UTF-8 with a mark or without."""
    return "utf-8-sig" if encoding == "utf-8" else encoding


def encoding_name(encoding: str) -> str:
    return _CHARSETS[encoding].name if encoding in _CHARSETS else encoding.upper()


def encoding_choices(language: str, current: str) -> dict[str, Words]:
    """Encodings to offer, with their labels: Unicode, those of `language`, and the rest."""
    listed = sorted(_CHARSETS.items(), key=lambda item: item[1].language not in ("", language))
    labels: dict[str, Words] = {
        key: msg(f"file-script-{each.script}", name=each.name) for key, each in listed
    }
    return labels if not current or current in labels else {current: encoding_name(current), **labels}
