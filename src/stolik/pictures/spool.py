"""Blobs held in a temporary file while the file that brought them is checked, so that they cost no memory."""

import io
import tempfile
import weakref
from collections.abc import Iterator
from typing import IO

from stolik.core.model.blobs import Blob, BlobKind


class BlobSpool:
    """Each blob once, in the order in which they were added. It can be read any number of times."""

    def __init__(self) -> None:
        self._file: IO[bytes] | None = None
        self._starts: dict[str, int] = {}
        self.kinds: dict[str, BlobKind] = {}
        self.lengths: dict[str, int] = {}

    def add(self, blob: Blob) -> None:
        if self._file is None:
            self._file = tempfile.TemporaryFile()  # noqa: SIM115 - it lives as long as this object
            weakref.finalize(self, self._file.close)
        if blob.id not in self._starts:
            self._starts[blob.id] = self._file.seek(0, io.SEEK_END)
            self.kinds[blob.id], self.lengths[blob.id] = blob.kind, self._file.write(blob.data)
            self._file.flush()

    def __getitem__(self, blob_id: str) -> Blob:
        start = self._starts[blob_id]
        assert self._file is not None
        self._file.seek(start)
        return Blob(blob_id, self.kinds[blob_id], self._file.read(self.lengths[blob_id]))

    def __iter__(self) -> Iterator[Blob]:
        return (self[blob_id] for blob_id in self._starts)

    def __len__(self) -> int:
        return len(self._starts)
