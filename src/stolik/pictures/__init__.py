"""Pictures: whatever a user sends is decoded in a process of its own, and encoded anew as WebP."""

from stolik.pictures.reader import (
    FILE_LIMIT,
    MEDIA_TYPE,
    STORED_LIMIT,
    Picture,
    PictureReader,
    Size,
    read_picture,
)

__all__ = ["FILE_LIMIT", "MEDIA_TYPE", "STORED_LIMIT", "Picture", "PictureReader", "Size", "read_picture"]
