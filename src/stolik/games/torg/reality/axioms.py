"""Axioms: how much magic, society, spirit and technology a reality supports."""

from typing import Annotated, Final, Literal, get_args

from msgspec import Meta

from stolik.core import Data

Axiom = Literal["magic", "social", "spirit", "tech"]
AxiomLevel = Annotated[int, Meta(ge=0, le=40)]

AXIOMS: Final[tuple[Axiom, ...]] = get_args(Axiom)


class Axioms(Data, omit_defaults=True):
    """How much of each a reality supports. The defaults are our own world's."""

    magic: AxiomLevel = 9
    social: AxiomLevel = 23
    spirit: AxiomLevel = 10
    tech: AxiomLevel = 23

    @property
    def levels(self) -> tuple[tuple[Axiom, int], ...]:
        return tuple([(axiom, getattr(self, axiom)) for axiom in AXIOMS])


HOME: Final = Axioms()
