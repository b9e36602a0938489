"""The pictures that a pack names. Each is a file in the pack's zip."""

from collections.abc import Iterator, Mapping

from stolik.content.faults import BadFile
from stolik.content.packs.zips import PackZip
from stolik.content.validation import Found
from stolik.core.errors import BadInput
from stolik.core.formats.cells import quoted
from stolik.core.formats.files import Path
from stolik.core.model.blobs import blob_fields, blobs_named, map_blobs
from stolik.core.model.records import Record
from stolik.i18n import msg
from stolik.pictures import PictureReader


def _named(records: Mapping[Path, Record]) -> Iterator[tuple[Path, str]]:
    for path, record in records.items():
        for name, kind in blobs_named(record).items():
            if kind == "picture":
                fields = [field for field in blob_fields(type(record)) if getattr(record, field) == name]
                yield (*path, *fields[:1]), name


def missing_pictures(records: Mapping[Path, Record], archive: PackZip | None) -> Iterator[Found]:
    for path, name in _named(records):
        if archive is None:
            yield path, msg("pack-picture-needs-zip", name=quoted(name))
        elif archive.find(name) is None:
            yield path, msg("pack-picture-missing", name=quoted(name))


def read_pictures(records: dict[Path, Record], archive: PackZip) -> Iterator[Found]:
    """Put each picture's id in place of its file's name, or tell what is wrong with the file."""
    ids: dict[str, str] = {}
    with PictureReader() as reader:
        for path, name in _named(records):
            try:
                ids[name] = archive.read_picture(file, reader) if (file := archive.find(name)) else ""
            except BadFile:
                raise
            except BadInput as error:
                yield path, msg("about", name=quoted(name), what=error.message)
    for path, record in records.items():
        records[path] = map_blobs(record, lambda kind, name: ids.get(name, "") if kind == "picture" else name)
