"""What a trap does by the rules: its effects, and its special properties."""

from typing import Annotated, Final, Literal, get_args

from msgspec import Meta

from stolik.core import Data, Deed, Text, Words, msg
from stolik.games.drd2.characters.abilities import lasting_rules
from stolik.games.drd2.terms import Attribute, Lasting, Penalty, word

Property = Literal["fast", "concealed", "stubborn", "cunning", "reusable"]
PROPERTIES: Final[tuple[Property, ...]] = get_args(Property)
Properties = Annotated[tuple[Property, ...], Meta(max_length=len(PROPERTIES))]

Harm = Literal["scar", "damage", "action", "out", Penalty]
HARMS: Final[tuple[Harm, ...]] = get_args(Harm)
PENALTIES: Final[tuple[Penalty, ...]] = get_args(Penalty)


class TrapEffect(Data, omit_defaults=True):
    """What an effect does besides raising Threat. `level` is a scar's, `until` a penalty's."""

    harms: Annotated[tuple[Harm, ...], Meta(max_length=len(HARMS))] = ()
    level: Annotated[int, Meta(ge=1, le=9)] = 1
    until: Literal["conflict", Lasting] = "conflict"

    @property
    def penalties(self) -> list[Penalty]:
        return [each for each in PENALTIES if each in self.harms]

    def deeds(self, attribute: Attribute, name: Text) -> tuple[Deed, ...]:
        """What its harms stand for. What outlasts the roll goes by that `name`."""
        deeds = {
            "scar": Deed(deed="scar", what=attribute, amount=self.level),
            "damage": Deed(deed="damage"),
            "action": Deed(deed="force-action", what=attribute, text=name),
            "out": Deed(deed="take-out"),
        }
        rules = tuple([rule for each in self.penalties for rule in lasting_rules(each)])
        lasting = [Deed(deed="effect", text=name, until=self.until, amount=1, rules=rules)] if rules else []
        return (*(deed for harm, deed in deeds.items() if harm in self.harms), *lasting)

    def in_words(self) -> list[Words]:
        said: list[Words] = [msg("drd2-harm-scar.level", level=self.level)] * ("scar" in self.harms)
        said += [harm_label(each) for each in HARMS[1:] if each in self.harms]
        return [*said, msg(f"drd2-until-{self.until}")] if self.penalties else said


def harm_label(harm: Harm) -> Words:
    return word(harm) if harm in PENALTIES else msg(f"drd2-harm-{harm}")


def property_label(special: str) -> Words:
    return msg(f"drd2-property-{special}")
