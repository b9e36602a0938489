"""Pictures: whatever a user sends is decoded in a process of its own, and encoded anew as WebP."""

from stolik.pictures.reader import FILE_LIMIT, MEDIA_TYPE, Picture, PictureReader, Size, read_picture
from stolik.pictures.spool import BlobSpool

__all__ = ["FILE_LIMIT", "MEDIA_TYPE", "BlobSpool", "Picture", "PictureReader", "Size", "read_picture"]
