"""The commands for what is set once, and counts in every attack: size, lying prone, and a weapon's state."""

from stolik.core import BadInput, Label, Translations, Turn, line_at, msg, note_about, replace
from stolik.games.torg.arms.ammunition import ammo_for, is_named, put_weapon
from stolik.games.torg.arms.circumstances import size_label
from stolik.games.torg.characters.character import Character, tell, tell_numbers
from stolik.games.torg.characters.editing import Index, SheetCommand
from stolik.games.torg.characters.gear import Rounds
from stolik.games.torg.characters.strikes import Size


class SetSize(SheetCommand):
    size: Size

    def run(self, turn: Turn) -> None:
        character = turn.set(self.sheet(turn.state, turn.seat), Character.size, self.size)
        note_about(turn, character, size_label(self.size))


class SetProne(SheetCommand):
    """Drop prone, or get up. It takes no action."""

    prone: bool = True

    def run(self, turn: Turn) -> None:
        character = turn.set(self.sheet(turn.state, turn.seat), Character.prone, self.prone)
        tell(turn, character, "torg-lies-prone" if self.prone else "torg-gets-up")


class SetWeaponState(SheetCommand):
    """Correct what a weapon holds, and whether it is jammed or broken. What is left out stays as it is."""

    index: Index
    load: Rounds | None = None
    loaded: Label | Translations | None = None
    jammed: bool | None = None
    broken: bool | None = None

    def line_given(self) -> tuple[str, str]:
        return "index", "weapons"

    def run(self, turn: Turn) -> None:
        owner = self.sheet(turn.state, turn.seat)
        weapon = line_at(owner.weapons, self.index)
        if self.load is not None:
            if self.load > weapon.capacity:
                raise BadInput(msg("torg-out-of-range", trait=msg("torg-load"), low=0, high=weapon.capacity))
            weapon = weapon.holding(self.load)
        if self.loaded is not None:
            names = [ammo.name for ammo in ammo_for(owner, weapon).values()]
            loaded = next((name for name in ("", *names) if is_named(name, self.loaded)), None)
            if loaded is None:
                raise BadInput(msg("torg-no-such-entry", entry=self.loaded))
            weapon = replace(weapon, loaded=loaded)
        jammed = weapon.jammed if self.jammed is None else self.jammed
        broken = weapon.broken if self.broken is None else self.broken
        put_weapon(turn, owner, self.index, replace(weapon, jammed=jammed, broken=broken))
        tell_numbers(turn, owner, "sheet-changed")
