"""What follows on a sheet when one line of its gear is written: armour gives way, and names stay tied."""

from stolik.core import Turn, replace
from stolik.games.torg.arms.ammunition import is_named
from stolik.games.torg.characters.character import Character, tell_numbers
from stolik.games.torg.characters.gear import Ammo, Armour, SheetEntry, Weapon


def as_written(line: SheetEntry) -> SheetEntry:
    """Without what changes in play."""
    return line.as_new() if isinstance(line, Weapon) else line


def with_state_of(old: SheetEntry | None, new: SheetEntry) -> SheetEntry:
    """A weapon that is written anew keeps its load and its faults, unless it comes with its own."""
    if isinstance(old, Weapon) and isinstance(new, Weapon) and new == new.as_new():
        kept = replace(new, loaded=old.loaded, reloading=old.reloading, jammed=old.jammed, broken=old.broken)
        return kept if old.load is None else kept.holding(old.rounds)
    return new


def follow_up(
    turn: Turn, owner: Character, index: int, old: SheetEntry | None, new: SheetEntry | None
) -> None:
    """`new` has just taken the place of `old`, at that `index` of its section."""
    owner = turn.fresh(owner)
    if isinstance(new, Armour):
        if _takes_the_place(new) and not (isinstance(old, Armour) and _rivals(old, new)):
            _stow_rivals(turn, owner, index, new)
    elif isinstance(old, Weapon) and isinstance(new, Weapon) and old.name and old.name != new.name:
        if not any(other.name == old.name for other in owner.weapons):
            lines = [replace(a, weapon=new.name) if is_named(old.name, a.weapon) else a for a in owner.ammo]
            turn.set(owner, Character.ammo, tuple(lines))
    elif isinstance(old, Ammo) and not any(other.name == old.name for other in owner.ammo):
        name = new.name if isinstance(new, Ammo) else ""
        weapons = [replace(w, loaded=name) if is_named(old.name, w.loaded) else w for w in owner.weapons]
        turn.set(owner, Character.weapons, tuple(weapons))


def _takes_the_place(piece: Armour) -> bool:
    """Whether it is the one armour, or the one shield, that can be in use."""
    return not piece.stowed and (piece.form == "shield" or (piece.form == "worn" and not piece.adds))


def _rivals(one: Armour, other: Armour) -> bool:
    return one.form == other.form and _takes_the_place(one) and _takes_the_place(other)


def _stow_rivals(turn: Turn, owner: Character, index: int, worn: Armour) -> None:
    pieces = list(owner.armour)
    for place, piece in enumerate(pieces):
        if place != index and _rivals(piece, worn):
            pieces[place] = replace(piece, stowed=True)
            tell_numbers(turn, owner, "torg-stows", gear=piece.label)
    turn.set(owner, Character.armour, tuple(pieces))
