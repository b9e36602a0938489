"""A pack with pictures: a zip of its TOML and the files that it names."""

import io
import posixpath
import tempfile
import unicodedata
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import IO, Any

from stolik.content.faults import BadFile, Fault
from stolik.content.limits import MEGABYTE, PICTURES_LIMIT, ZIP_FILE_LIMIT
from stolik.core.errors import BadInput
from stolik.core.formats.cells import quoted
from stolik.core.model.blobs import Blob
from stolik.i18n import Words, msg
from stolik.pictures import FILE_LIMIT, BlobSpool, PictureReader

_UTF8_NAMES = 0x800
_ENCRYPTED = 0x1
# A zip does not say how else its names are encoded. macOS writes UTF-8, and Windows its language's code page.
_NAME_ENCODINGS = ("utf-8", "cp866", "cp852", "cp932", "cp850")
_CLUTTER = ("__macosx", "thumbs.db", "desktop.ini")
_DIRECTORY_LIMIT = 4 * MEGABYTE
_CHUNK = 256 * 1024


class _Sipping:
    """A file that refuses a long read, which is how zipfile takes in a directory of any length."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def read(self, size: int = -1) -> bytes:
        if size > _DIRECTORY_LIMIT:
            raise _too_many_files()
        return self._file.read(size)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)


def _too_many_files() -> BadFile:
    return BadFile(Fault(msg("pack-too-many-files", limit=ZIP_FILE_LIMIT)))


def _damaged() -> BadFile:
    return BadFile(Fault(msg("pack-zip-damaged")))


class PackZip:
    """A zip of which nothing is trusted. Pictures are named from the TOML's own folder."""

    def __init__(self, archive: zipfile.ZipFile, files: list[zipfile.ZipInfo], toml: zipfile.ZipInfo) -> None:
        self._archive = archive
        self._toml = toml
        self._unused = dict.fromkeys(file for file in files if file is not toml)
        self._files: dict[str, zipfile.ZipInfo] = {}
        # By each reading of a name: as written if it can be, and else whatever its case, as on Windows.
        for fold in (str, str.casefold):
            for file in self._unused:
                for name, beside in zip(_names(file), _names(toml), strict=True):
                    folder = posixpath.dirname(beside)
                    if name.startswith(f"{folder}/" if folder else ""):
                        self._files.setdefault(fold(name[len(folder) :].lstrip("/")), file)
        self._read: dict[zipfile.ZipInfo, str] = {}
        self.pictures = BlobSpool()

    def text(self, limit: int) -> bytes:
        if self._toml.file_size > limit:
            raise BadFile(Fault(msg("pack-text-too-large", limit=limit // MEGABYTE)))
        return self._unpacked(self._toml).getvalue()

    def find(self, name: str) -> zipfile.ZipInfo | None:
        return self._files.get(name := _tidy(name)) or self._files.get(name.casefold())

    def read_picture(self, file: zipfile.ZipInfo, reader: PictureReader) -> str:
        """The id of the picture, which is then among `pictures`."""
        if file not in self._read:
            if file.file_size > FILE_LIMIT:
                raise BadInput(msg("picture-too-large", limit=FILE_LIMIT // MEGABYTE))
            self.pictures.add(blob := reader.read(self._unpacked(file), keep=True).blob)
            if sum(self.pictures.lengths.values()) > PICTURES_LIMIT:
                raise BadFile(Fault(msg("pack-pictures-too-large", limit=PICTURES_LIMIT // MEGABYTE)))
            self._read[file] = blob.id
            del self._unused[file]
        return self._read[file]

    def left_out(self) -> tuple[Words, ...]:
        names = [_names(file)[0] or file.filename for file in self._unused]
        return tuple(msg("pack-file-unused", name=quoted(name)) for name in names)

    def _unpacked(self, file: zipfile.ZipInfo) -> io.BytesIO:
        if file.flag_bits & _ENCRYPTED or file.compress_type not in (
            zipfile.ZIP_STORED,
            zipfile.ZIP_DEFLATED,
        ):
            raise BadFile(Fault(msg("pack-zip-unusual")))
        unpacked = io.BytesIO()
        try:
            with self._archive.open(file) as packed:  # It gives no more than the declared size.
                while chunk := packed.read(_CHUNK):
                    unpacked.write(chunk)
        except Exception as error:  # zipfile and zlib each fail in their own ways.
            raise _damaged() from error
        return unpacked


def open_pack_zip(file: IO[bytes], name: str, limit: int) -> PackZip | None:
    """`None` for a zip that is better taken for a workbook. `name` only hints at what a broken one is."""
    if file.seek(0, io.SEEK_END) > limit:
        raise BadFile(Fault(msg("pack-zip-too-large", limit=limit // MEGABYTE)))
    try:
        archive = zipfile.ZipFile(_Sipping(file))
    except BadFile:
        raise
    except Exception as error:
        file.seek(0)
        if name.lower().endswith(".zip") or b".toml" in file.read(300):
            raise _damaged() from error
        return None
    files = [each for each in archive.infolist() if not _is_clutter(each)]
    tomls = [each for each in files if each.filename.lower().endswith(".toml")]
    parts = (each.filename.endswith(".xml") or each.filename.startswith("xl/") for each in files)
    if not tomls and (any(parts) or name.lower().endswith(".xlsx")):
        return None
    if len(tomls) != 1:
        raise BadFile(Fault(msg("pack-zip-one-text", count=len(tomls))))
    if len(files) > ZIP_FILE_LIMIT:
        raise _too_many_files()
    if sum(each.file_size for each in files) > limit:
        raise BadFile(Fault(msg("pack-zip-too-large", limit=limit // MEGABYTE)))
    return PackZip(archive, files, tomls[0])


def _is_clutter(file: zipfile.ZipInfo) -> bool:
    """A folder, or what macOS or Windows keeps in one for itself."""
    parts = file.filename.replace("\\", "/").lower().split("/")
    return (
        not parts[-1] or parts[-1].startswith(("._", ".ds_store")) or any(each in _CLUTTER for each in parts)
    )


def _tidy(name: str) -> str:
    return posixpath.normpath(unicodedata.normalize("NFC", name).replace("\\", "/")).lstrip("/")


def _names(file: zipfile.ZipInfo) -> list[str]:
    """The file's name in each of `_NAME_ENCODINGS`. It is empty in one that does not fit."""
    if file.flag_bits & _UTF8_NAMES:
        return [_tidy(file.filename)] * len(_NAME_ENCODINGS)
    names = [""] * len(_NAME_ENCODINGS)
    for place, encoding in enumerate(_NAME_ENCODINGS):
        with suppress(UnicodeError):
            names[place] = _tidy(file.orig_filename.encode("cp437").decode(encoding))
    return names


def write_pack_zip(
    name: str, text: bytes, pictures: Mapping[str, str], read: Callable[[str], Blob]
) -> Iterator[bytes]:
    """`pictures` gives each picture's file name, by its id. Only one of them is in memory at a time."""
    with tempfile.TemporaryFile() as file:
        with zipfile.ZipFile(file, "w") as archive:
            archive.writestr(name, text, zipfile.ZIP_DEFLATED)
            for picture, file_name in pictures.items():
                archive.writestr(file_name, read(picture).data)
        file.seek(0)
        while chunk := file.read(_CHUNK):
            yield chunk
