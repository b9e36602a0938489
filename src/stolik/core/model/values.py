"""The base of every stored or sent structure, and the bounded types of its fields."""

import re
from typing import Annotated, Any, dataclass_transform

import msgspec
from msgspec import Meta

from stolik.structs import UntrackedMeta

NAME_LIMIT = 100
PROSE_LIMIT = 4000

Id = Annotated[str, Meta(max_length=64, extra={"reference": True})]
"""Names a record or a seat. Fields of this type are rewritten when a pack's records get new ids."""

Key = Annotated[str, Meta(max_length=200)]
Name = Annotated[str, Meta(max_length=NAME_LIMIT, pattern=r"\S")]
Label = Annotated[str, Meta(max_length=NAME_LIMIT)]
"""A name that may be left blank."""

Prose = Annotated[str, Meta(max_length=PROSE_LIMIT)]
Count = Annotated[int, Meta(ge=0, le=99)]
Modifier = Annotated[int, Meta(ge=-99, le=99)]


def kebab(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", class_name.rpartition(".")[2]).lower()


class _Defaults(UntrackedMeta):
    """The metaclass of `Data`. It passes on `kw_only`."""

    def __new__(cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any], **config: Any) -> Any:
        return super().__new__(cls, name, bases, namespace, **{"kw_only": True, **config})


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(msgspec.field,))
class Data(msgspec.Struct, metaclass=_Defaults, frozen=True, forbid_unknown_fields=True):
    """The base of stored and sent structures: frozen, built with keywords, strict about unknown fields."""
