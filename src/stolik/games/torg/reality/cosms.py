"""The eight cosms, and their axioms."""

from typing import Final, Literal, Protocol, TypeVar, get_args

from msgspec import UnsetType

from stolik.core import Message, Record, Turn, msg
from stolik.games.torg.reality.axioms import HOME, Axioms

R = TypeVar("R", bound=Record)

Cosm = Literal[
    "core-earth", "aysle", "cyberpapacy", "living-land", "nile-empire", "orrorsh", "pan-pacifica", "tharkold"
]

COSMS: Final[tuple[Cosm, ...]] = get_args(Cosm)
AXIOMS_OF: Final[dict[Cosm, Axioms]] = {
    "core-earth": HOME,
    "aysle": Axioms(magic=24, social=16, spirit=18, tech=14),
    "cyberpapacy": Axioms(magic=14, social=18, spirit=16, tech=26),
    "living-land": Axioms(magic=1, social=7, spirit=24, tech=6),
    "nile-empire": Axioms(magic=14, social=20, spirit=18, tech=20),
    "orrorsh": Axioms(magic=16, social=18, spirit=16, tech=18),
    "pan-pacifica": Axioms(magic=4, social=24, spirit=8, tech=24),
    "tharkold": Axioms(magic=12, social=25, spirit=4, tech=25),
}
COSM_LABELS: Final[dict[str, Message]] = {cosm: msg(f"torg-cosm-{cosm}") for cosm in COSMS}
_WITH_AXIOMS: Final = {axioms: cosm for cosm, axioms in AXIOMS_OF.items()}


class Reality(Protocol):
    """A zone, or a character's own reality."""

    @property
    def cosm(self) -> Cosm | None: ...

    @property
    def axioms(self) -> Axioms: ...


def cosm_of(reality: Reality) -> Cosm | None:
    """The one that it names, or else the one whose axioms it has."""
    return reality.cosm or _WITH_AXIOMS.get(reality.axioms)


def set_reality(turn: Turn, record: R, cosm: Cosm | UnsetType | None, axioms: Axioms | None) -> R:
    """A cosm brings its axioms, unless others are given. Returns the record as it now is."""
    if not isinstance(cosm, UnsetType):
        turn.set_named(record.id, "cosm", cosm)
        axioms = axioms or (AXIOMS_OF[cosm] if cosm else None)
    if axioms:
        turn.set_named(record.id, "axioms", axioms)
    return turn.fresh(record)
