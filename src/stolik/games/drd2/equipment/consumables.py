"""Consumables, which hold resources or grant an ability."""

from stolik.core import (
    Command,
    CoreEffect,
    Id,
    Refusal,
    Seat,
    State,
    Turn,
    Words,
    joined,
    lay_effect_if_room,
    line_at,
    msg,
    note_about,
    replace,
    with_line,
)
from stolik.games.drd2.characters.abilities import lasting_rules
from stolik.games.drd2.characters.sheet_lines import Item, Place
from stolik.games.drd2.characters.sheets import Character, Hero
from stolik.games.drd2.magic.spells import drop_namesake
from stolik.games.drd2.terms import word


class Consume(Command):
    """A consumable refills its attribute as far as it can, and what it grants lasts until dusk or dawn."""

    character: Id
    item: Place

    def line_given(self) -> tuple[str, str]:
        return "item", "items"

    def check(self, state: State, seat: Seat) -> None:
        character = state.actor(Character, self.character, seat)
        item = line_at(character.items, self.item)
        useful = _refill(character, item) or item.grants != "none" or item.rules
        if not (item.kind == "consumable" and item.works and useful):
            raise Refusal(msg("drd2-error-no-use", item=item.name), rule="items")

    def run(self, turn: Turn) -> None:
        character = turn.state.get(Character, self.character)
        item = character.items[self.item]
        said: list[Words] = [msg("drd2-uses", what=item.name)]
        if refill := _refill(character, item):
            turn.add_named(character.id, f"{item.attribute}_left", refill)
            said.append(msg("drd2-regains", amount=refill, attribute=word(item.attribute)))
        left = item.amount - refill
        rest = replace(item, amount=left, grants="none", rules=()) if left else None
        turn.set(character, Character.items, with_line(character.items, self.item, rest))
        note_about(turn, character, joined(said), numbers=True)
        if item.grants != "none" or item.rules:
            who, rules = character.id, (*item.rules, *lasting_rules(item.grants))
            drop_namesake(turn, who, item.name)
            lay_effect_if_room(
                turn, CoreEffect(bearer=who, name=item.name, rules=rules, until="dusk", source=who)
            )


def _refill(character: Character, item: Item) -> int:
    if not isinstance(character, Hero):
        return 0
    return min(item.amount, character.limit(item.attribute) - character.left(item.attribute))
