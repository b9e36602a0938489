"""Damage to items: which can be given up to pay, what that yields, and making them whole."""

from stolik.core import Turn, Words, by_identity, msg, replace, with_line
from stolik.games.drd2.characters.sheet_lines import Item, line_key
from stolik.games.drd2.characters.sheets import Character


def yield_of(item: Item) -> int:
    return 2 if item.quality else 1


@by_identity
def _with_damage(items: tuple[Item, ...], place: int) -> tuple[Item, ...]:
    """The same object in every simulated fight, so that what is worked out from the items is kept too."""
    return with_line(items, place, replace(items[place], damaged=True))


def damage_item(turn: Turn, character: Character, place: int) -> Words:
    items = turn.fresh(character).items
    turn.set(character, Character.items, _with_damage(items, place))
    return msg("drd2-item-damaged", item=items[place].name)


def damaged_place(owner: Character, name: str) -> int | None:
    """The place of the damaged item with that name."""
    places = (at for at, item in enumerate(owner.items) if item.damaged and line_key(item.name) == name)
    return next(places, None)


def repair_item(turn: Turn, owner: Character, name: str) -> Words | None:
    if (place := damaged_place(owner, name)) is None:
        return None
    whole = replace(owner.items[place], damaged=False)
    turn.set(owner, Character.items, with_line(owner.items, place, whole))
    return msg("drd2-repaired", item=whole.name)
