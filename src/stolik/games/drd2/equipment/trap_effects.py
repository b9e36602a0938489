"""What a trap does by the rules: its effects, and its special properties."""

from collections.abc import Iterator
from typing import Annotated, Final, Literal, get_args

from msgspec import Meta

from stolik.core import CoreEffect, Data, Text, Turn, Words, lay_if_room, msg
from stolik.games.drd2.actions.consequences import take_out, wound
from stolik.games.drd2.actions.forced import force_action
from stolik.games.drd2.actions.reports import StoryLine
from stolik.games.drd2.characters.abilities import rules_of_effect
from stolik.games.drd2.characters.sheet_lines import Effect, Scar
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.equipment.damage import damage_item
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

    def in_words(self) -> list[Words]:
        said: list[Words] = [msg("drd2-harm-scar.level", level=self.level)] * ("scar" in self.harms)
        said += [harm_label(each) for each in HARMS[1:] if each in self.harms]
        return [*said, msg(f"drd2-until-{self.until}")] if self.penalties else said


def harm_label(harm: Harm) -> Words:
    return word(harm) if harm in PENALTIES else msg(f"drd2-harm-{harm}")


def property_label(special: str) -> Words:
    return msg(f"drd2-property-{special}")


def strike(turn: Turn, effect: TrapEffect, target: Character, attribute: Attribute) -> Iterator[StoryLine]:
    """The harms that are done at once. Of gear, the first piece that still works is damaged."""
    if "scar" in effect.harms:
        yield from wound(turn, target, Scar(attribute=attribute, level=effect.level))
    if "damage" in effect.harms:
        whole = [at for at, i in enumerate(target.items) if i.works and i.kind != "consumable"]
        for place in whole[:1]:
            yield StoryLine(who=target.id, what=damage_item(turn, target, place))
    if "out" in effect.harms and not turn.fresh(target).out:
        yield take_out(turn, target.id)


def linger(turn: Turn, effect: TrapEffect, target: Character, attribute: Attribute, name: Text) -> None:
    """The harms that outlast the roll."""
    if rules := [
        rule for each in effect.penalties for rule in rules_of_effect(Effect(name=name, grants=each))
    ]:
        lay_if_room(turn, CoreEffect(bearer=target.id, name=name, rules=tuple(rules), until=effect.until))
    if "action" in effect.harms:
        force_action(turn, target, attribute, name)
