"""Boons: the rules that bear on one side of a roll, as the roll keeps them."""

from functools import lru_cache
from typing import Final, Literal

from stolik.core import Applied, Clause, Data, Deed, Id, Seat, State, Words, shown_to

Standing = Literal["on", "due", "ready", "offered"]
"""In force; in force and yet to be paid for; to be paid for once it is needed; waiting to be chosen."""

BEFORE_THE_DICE: Final = ("roll", "casting", "crafting")
"""The moments whose rules become boons as an attempt is planned."""

WHEN_NEEDED: Final = frozenset(
    ("free", "free-broadly", "mastery", "maneuvers", "guard", "counts-as", "ease", "ease-scars", "lighten")
)
"""The deeds whose cost and uses are taken only if they come into play."""

PAYING: Final = ("discount", "richer-scar", "richer-damage", "break-makeshift")
"""The deeds that matter only to one who has lost."""


class Boon(Data, omit_defaults=True, cache_hash=True):
    """A rule of the ability `name`. A hidden one has a `secret`: that name, marked for `shown_to`."""

    key: str
    name: Words
    rule: Clause
    standing: Standing = "on"
    secret: Words | None = None
    other: Id | None = None

    @property
    def label(self) -> Words:
        return self.name if self.secret is None else self.secret

    def is_known_to(self, state: State, seat: Seat) -> bool:
        return self.secret is None or bool(shown_to(state, seat, [self.secret]))

    def does(self, deed: str, *what: str) -> bool:
        return any(each.deed == deed and (not what or each.what in what) for each in self.rule.do)


@lru_cache(maxsize=4096)
def deeds_of(
    boons: tuple[Boon, ...], deed: str, what: tuple[str, ...] = (), ready: bool = False
) -> tuple[tuple[Boon, Deed], ...]:
    """Those of the boons in force and, with `ready`, then of those that would have to be paid for."""
    held = [boon for boon in boons if boon.standing in ("on", "due")]
    held += [boon for boon in boons if ready and boon.standing == "ready"]
    return tuple([(b, d) for b in held for d in b.rule.do if d.deed == deed and (not what or d.what in what)])


@lru_cache(maxsize=1024)
def secrets_of(boons: tuple[Boon, ...]) -> tuple[Words, ...]:
    return tuple([boon.secret for boon in boons if boon.secret])


@lru_cache(maxsize=1024)
def has_offers(boons: tuple[Boon, ...]) -> bool:
    return any(boon.standing == "offered" for boon in boons)


def boon_of(applied: Applied, standing: Standing) -> Boon:
    return Boon(
        key=applied.key,
        name=applied.name,
        rule=applied.rule,
        standing=standing,
        secret=applied.label if applied.hidden else None,
        other=applied.other,
    )
