"""The base of frozen structures, which the cycle collector need not walk through."""

from typing import Any, dataclass_transform

import msgspec


class UntrackedMeta(msgspec.StructMeta):
    """A metaclass that hides instances from the cycle collector, since frozen data forms no cycle.

    msgspec refuses to hide a class with a `__dict__` or weak references, so such a subclass stays tracked.
    """

    def __new__(cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any], **config: Any) -> Any:
        inherits = any(base.__dictoffset__ or base.__weakrefoffset__ for base in bases)
        tracked = bool(inherits or config.get("dict") or config.get("weakref"))
        return super().__new__(cls, name, bases, namespace, **{"gc": tracked, **config})


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))
class Frozen(msgspec.Struct, metaclass=UntrackedMeta, frozen=True):
    """The base of small structures whose fields are given by position."""
