"""What every line of a sheet takes from a Foundry item: its text, its axiom and its traits."""

from collections.abc import Iterable
from typing import Any, Final

from stolik.core import Words, fold, msg
from stolik.games.torg.characters.strikes import HIT_TRAITS
from stolik.games.torg.files.foundry.fields import Fields
from stolik.games.torg.files.foundry.skills import our_name
from stolik.games.torg.reality.axioms import AXIOMS
from stolik.games.torg.reality.cosms import COSMS, Cosm

TEXT_LIMIT: Final = 600
PERKS: Final = ("perk", "enhancement", "specialability", "specialability-rollable", "implant")
"""The types of item that become perks."""

_COSMS: Final = {fold(cosm): cosm for cosm in COSMS}


def leave_out(fields: Fields, what: Words) -> None:
    fields.findings.left_out.append(what)


def cosm_in(fields: Fields) -> Cosm | None:
    """One that is not known stays unread."""
    if cosm := _COSMS.get(fold(str(fields.values.get("cosm")))):
        fields.take("cosm")
    return cosm


def fitted(fields: Fields, name: str, text: str) -> str:
    if len(text) <= TEXT_LIMIT:
        return text
    leave_out(fields, msg("torg-foundry-cut", name=name, limit=TEXT_LIMIT))
    return f"{text[: TEXT_LIMIT - 1]}…"


def gear_of(fields: Fields, name: str) -> dict[str, Any]:
    text = fitted(fields, name, fields.text("description"))
    levels: dict[str, int] = {axiom: fields.child("axioms").number(axiom, 0, 40) for axiom in AXIOMS}
    levels["tech"] = fields.number("techlevel", 0, 40) or levels["tech"]
    if fields.holds_fields("secondaryAxiom"):
        second = fields.child("secondaryAxiom")
        if (axiom := second.word("selected")) in levels:
            levels[axiom] = second.number("value", 0, 40)
    else:
        fields.take("secondaryAxiom")
    needed = [(axiom, level) for axiom, level in levels.items() if level]
    for axiom, level in needed[1:]:
        leave_out(fields, msg("torg-foundry-fields", name=name, fields=f"axioms.{axiom} {level}"))
    axiom, level = needed[0] if needed else ("tech", 0)
    return {"name": name, "text": text, "axiom": axiom, "level": level}


def our_trait(trait: str) -> str:
    """`nonLethal` is our `non-lethal`, and `fireDamage` our `fire`."""
    return our_name(trait).removesuffix("-damage")


class Traits:
    """An item's traits. Those that nothing has taken are `left`, as Foundry writes them."""

    def __init__(self, fields: Fields) -> None:
        written = fields.values.get("traits")
        self.left = (
            {our_trait(str(trait)): str(trait) for trait in written} if isinstance(written, list) else {}
        )
        if isinstance(written, list):
            fields.take("traits")

    def take(self, trait: str) -> bool:
        return self.left.pop(trait, None) is not None

    def among(self, traits: Iterable[str], ending: str = "") -> tuple[Any, ...]:
        return tuple([trait for trait in traits if self.take(trait + ending)])

    def of_a_hit(self) -> tuple[Any, ...]:
        return self.among(HIT_TRAITS)
