"""The records that the whole table shares: the conflict and the options."""

from typing import Annotated, Final, Literal

from msgspec import Meta

from stolik.core import Bounds, Label, Record, Settings, State
from stolik.games.drd2.terms import Attribute, BigCount


class Conflict(Record):
    """The table's one conflict, which in round 0 is not fought. A `hazard` challenges heroes every round."""

    round: BigCount = 0
    extra_sudba: Annotated[int, Meta(ge=-999, le=999)] = 0
    hazard: Label = ""
    hazard_attribute: Attribute = "body"
    hazard_laden: bool = False
    hazard_unprotected: bool = False
    pack_sudba: BigCount = 0
    """What the creatures' abilities have added to the pool, for the rest of the conflict."""

    def bounds(self) -> Bounds:
        return {"extra_sudba": (-999, 999)}


CONFLICT: Final = "conflict"


class Options(Settings, tag="settings"):
    exhaustion_raises_threat: Literal["no", "yes"] = "no"
    quick_game: Literal["no", "yes"] = "no"
    weapon_length: Literal["no", "yes"] = "no"


def conflict_of(state: State) -> Conflict:
    return state.get(Conflict, CONFLICT)


def quick_game(state: State) -> bool:
    return state.one(Options).quick_game == "yes"
