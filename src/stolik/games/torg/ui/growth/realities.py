"""The fields that pick a cosm by name, for a character or a zone."""

from stolik.core import Data
from stolik.games.torg.reality.cosms import AXIOMS_OF, COSMS, Cosm, Reality


class RealityFields(Data):
    """With `own_axioms`, they are not those of its `cosm`."""

    cosm: Cosm | None
    axioms: tuple[tuple[str, int], ...]
    own_axioms: bool
    cosms: tuple[str, ...] = COSMS


def reality_fields(reality: Reality) -> RealityFields:
    own = reality.cosm is not None and reality.axioms != AXIOMS_OF[reality.cosm]
    return RealityFields(cosm=reality.cosm, axioms=reality.axioms.levels, own_axioms=own)
