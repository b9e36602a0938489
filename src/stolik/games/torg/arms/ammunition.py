"""A weapon's load, and the ammunition that is carried for it."""

from stolik.core import Data, Key, State, Text, Translations, Turn, replace, with_line
from stolik.games.torg.characters.character import Character, tell_numbers
from stolik.games.torg.characters.gear import Ammo, Weapon
from stolik.games.torg.characters.lookup import LineName, place_of
from stolik.games.torg.records import options_of

MOST_ROUNDS = 9999


def is_named(name: Text, given: Text) -> bool:
    """A form sends back only one language of a translated name."""
    if isinstance(name, Translations) and isinstance(given, str):
        return bool(given) and given in (name.en, name.ru, name.cs, name.ja)
    return name == given or (isinstance(name, str) and not isinstance(given, str) and is_named(given, name))


def is_counted(state: State, weapon: Weapon) -> bool:
    return weapon.capacity > 0 and options_of(state).count_ammo


def ammo_for(owner: Character, weapon: Weapon) -> dict[int, Ammo]:
    """The lines that fit it, by their places. Those for any weapon fit all that hold a load."""
    return {
        place: ammo
        for place, ammo in enumerate(owner.ammo)
        if (is_named(weapon.name, ammo.weapon) if ammo.weapon else weapon.capacity and not weapon.expendable)
    }


def _loaded_from(owner: Character, weapon: Weapon) -> int | None:
    """The place of the line that its load belongs to. A load with no name is the first plain one's."""
    for place, ammo in ammo_for(owner, weapon).items():
        if is_named(ammo.name, weapon.loaded) if weapon.loaded else ammo.is_plain:
            return place
    return None


def loaded_ammo(owner: Character, weapon: Weapon) -> Ammo | None:
    place = _loaded_from(owner, weapon) if weapon.loaded else None
    return None if place is None else owner.ammo[place]


def reloaded(state: State, owner: Character, index: int, ammo: int | None) -> Character:
    """The owner with that weapon filled from that line or, with none, from spares that nobody counts.

    Rounds of another kind go back to their own line first.
    """
    weapon, lines, counted = owner.weapons[index], owner.ammo, is_counted(state, owner.weapons[index])
    filled = replace(weapon, load=None, loaded="" if ammo is None else lines[ammo].name, reloading=0)
    if counted and (old := _loaded_from(owner, weapon)) is not None:
        lines = _with_more(lines, old, weapon.rounds)
    if counted and ammo is not None:
        taken = min(weapon.capacity, lines[ammo].count)
        lines, filled = _with_more(lines, ammo, -taken), filled.holding(taken)
    return replace(owner, weapons=with_line(owner.weapons, index, filled), ammo=lines)


def _with_more(lines: tuple[Ammo, ...], place: int, rounds: int) -> tuple[Ammo, ...]:
    count = min(MOST_ROUNDS, lines[place].count + rounds)
    return with_line(lines, place, replace(lines[place], count=count))


def refills(state: State, owner: Character, weapon: Weapon) -> list[int | None]:
    """The lines that reloading it would change something with, the kind that it holds first.

    `None` is ordinary rounds, which are not counted unless the sheet lists some.
    """
    if weapon.expendable or weapon.broken or not (weapon.capacity or owner.ammo):
        return []
    counted, fitting, own = is_counted(state, weapon), ammo_for(owner, weapon), _loaded_from(owner, weapon)
    sources: list[int | None] = [
        place for place, ammo in fitting.items() if not ammo.stowed and (ammo.count or not counted)
    ]
    if not any(ammo.is_plain for ammo in fitting.values()):
        sources.append(None)
    short = counted and weapon.rounds < weapon.capacity
    return sorted([each for each in sources if short or each != own], key=lambda each: each != own)


def put_weapon(turn: Turn, owner: Character, index: int, weapon: Weapon) -> None:
    turn.set(owner, Character.weapons, with_line(turn.fresh(owner).weapons, index, weapon))


def reload(turn: Turn, owner: Character, index: int, ammo: int | None) -> Weapon:
    after = reloaded(turn.state, turn.fresh(owner), index, ammo)
    turn.set(owner, Character.weapons, after.weapons)
    turn.set(owner, Character.ammo, after.ammo)
    return after.weapons[index]


class Fired(Data, omit_defaults=True):
    """The rounds that an attack takes from a weapon, which is found by its name if the sheet changes."""

    using: Key
    named: LineName = None
    rounds: int = 0

    def index_on(self, owner: Character) -> int | None:
        using = place_of(owner, self.using, self.named)
        return None if using is None else int(using.removeprefix("weapon-"))

    def take(self, turn: Turn, owner: Character) -> None:
        owner = turn.fresh(owner)
        if self.rounds and (index := self.index_on(owner)) is not None:
            weapon = owner.weapons[index]
            put_weapon(turn, owner, index, replace(weapon.holding(weapon.rounds - self.rounds), reloading=0))

    def give_back(self, turn: Turn, owner: Character) -> None:
        """What no longer fits, as the weapon has been reloaded since, goes to the carried rounds."""
        owner = turn.fresh(owner)
        if not self.rounds or (index := self.index_on(owner)) is None:
            return
        weapon = owner.weapons[index]
        rounds = weapon.rounds + self.rounds
        put_weapon(turn, owner, index, weapon.holding(rounds))
        if rounds > weapon.capacity and (line := _loaded_from(owner, weapon)) is not None:
            turn.set(owner, Character.ammo, _with_more(owner.ammo, line, rounds - weapon.capacity))
        tell_numbers(turn, owner, "torg-rounds-back", gear=weapon.label, count=self.rounds)


def load_words(weapon: Weapon) -> str:
    return f"{weapon.rounds}/{weapon.capacity}"
