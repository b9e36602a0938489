"""The game's fixed vocabulary, and how each word is shown."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Annotated, Final, Literal, get_args

from msgspec import Meta

from stolik.core import Id, Message, msg

Attribute = Literal["body", "soul", "influence"]
ATTRIBUTES: Final[tuple[Attribute, ...]] = get_args(Attribute)

Knack = Literal["presne", "mocne", "lstive"]
"""The maneuvers that zběhlost makes free, and that together make a vulnerability."""

Maneuver = Literal[Knack, "rychle", "rozsahle", "obrana"]
Penalty = Literal["nepresne", "chabe", "hloupe", "pomalu"]
Grant = Literal["none", Knack, "nadani", Penalty, "control"]
"""What a lasting effect does: zběhlost in a maneuver, nadání, a penalty, or control of its bearer."""

KNACKS: Final[tuple[Knack, ...]] = get_args(Knack)
FORBIDDEN_BY: Final[Mapping[str, Penalty]] = {
    "presne": "nepresne",
    "mocne": "chabe",
    "lstive": "hloupe",
    "rychle": "pomalu",
}

Lasting = Literal["dusk", "solstice"]
"""Until the next dusk or dawn, or until the next solstice or equinox."""

Load = Literal["light", "medium", "heavy"]
LOADS: Final[tuple[Load, ...]] = get_args(Load)
"""Each one's place is its difficulty."""

HIGHEST_LEVEL: Final = 5
HIGHEST_LIMIT: Final = 40
USUAL_THREAT: Final = 2
GROSCHEN: Final = 10
"""In haléře, as all money is kept. One material is worth as much."""

DUCAT: Final = 100
RICHEST: Final = 99_999_999

Level = Annotated[int, Meta(ge=0, le=HIGHEST_LEVEL)]
Limit = Annotated[int, Meta(ge=0, le=HIGHEST_LIMIT)]
Strength = Annotated[int, Meta(ge=1, le=HIGHEST_LIMIT)]
Threat = Annotated[int, Meta(ge=1, le=999)]
Small = Annotated[int, Meta(ge=0, le=9)]
Money = Annotated[int, Meta(ge=0, le=RICHEST)]


@cache
@lru_cache(maxsize=256)
def word(term: str) -> Message:
    """An attribute, a profession, a maneuver, a penalty, a load or a duration."""
    return msg(f"drd2-word-{term}")


def coins(money: int) -> Message:
    ducats, rest = divmod(money, DUCAT)
    return msg("drd2-coins", ducats=ducats, groschen=rest // GROSCHEN, hellers=rest % GROSCHEN)


BigCount = Annotated[int, Meta(ge=0, le=9999)]

Ids = Annotated[tuple[Id, ...], Meta(max_length=40)]
