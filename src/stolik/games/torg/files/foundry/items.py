"""An actor's items: which line of the sheet each becomes."""

from typing import Any, TypeVar

from stolik.core import Clause, Deed, When, Words, joined, msg, name_key, quoted, replace
from stolik.games.torg.characters.gear import (
    MOST_OF_A_THING,
    Ammo,
    Armour,
    Item,
    OwnSkill,
    Perk,
    Power,
    Weapon,
)
from stolik.games.torg.characters.races import Race, RaceName
from stolik.games.torg.characters.traits import LABELS, Own
from stolik.games.torg.files.foundry.arms import ammo_of, armour_of, weapon_of
from stolik.games.torg.files.foundry.changes import Rules
from stolik.games.torg.files.foundry.effects import is_on_actor, title_of, with_changes
from stolik.games.torg.files.foundry.fields import Fields
from stolik.games.torg.files.foundry.lines import PERKS, Traits, cosm_in, gear_of, leave_out
from stolik.games.torg.files.foundry.origins import race_of_item
from stolik.games.torg.files.foundry.powers import POWER_AXIOMS, power_of
from stolik.games.torg.files.foundry.rules import RuleWriter
from stolik.games.torg.files.foundry.skills import Skills, attribute_of, our_name
from stolik.games.torg.growth.racial_traits import DARKVISION

W = TypeVar("W", Weapon, Power)

_WEAPONS = {
    "meleeweapon": "meleeWeapons",
    "missileweapon": "missileWeapons",
    "firearm": "fireCombat",
    "heavyweapon": "heavyWeapons",
    "customAttack": "unarmedCombat",
}
_HELD = ("meleeweapon", "missileweapon", "firearm", "heavyweapon", "shield")

_GRANTERS = ("grantedBy", "transferenceID")
# The sheet's own bookkeeping, and what is worked out from other fields.
_OF_NO_ACCOUNT = ("equipped", "equippedClass", "value", "cosm", "dnType", *_GRANTERS)


class Inventory:
    """`scores` are the attributes with what is always added to them, once the items are in."""

    def __init__(self, scores: dict[str, int], skills: Skills, writer: RuleWriter) -> None:
        self.scores, self.skills, self.writer = dict(scores), skills, writer
        self.weapons: list[Weapon] = []
        self.armour: list[Armour] = []
        self.perks: list[Perk] = []
        self.powers: list[Power] = []
        self.own_skills: list[OwnSkill] = []
        self.ammo: list[Ammo] = []
        self.items: list[Item] = []
        self.race: RaceName | Race | None = None
        self.money = 0
        self._loaded: list[str] = []
        self._purse: Fields | None = None

    def add_all(self, items: list[Fields], effects: list[list[Fields]], own_effects: list[Fields]) -> None:
        """Effects come first, since a weapon's damage may hang on an attribute that one of them raises.

        Ammunition comes last, since it is counted by what the weapons hold.
        """
        of_the_actor = []
        for effect, changes in with_changes(own_effects):
            if rules := self.writer.rules_of([(effect, changes)], self.writer.actor):
                of_the_actor.append(Perk(name=quoted(title_of(effect)) or self.writer.actor, rules=rules))
                self._count(rules)
        self._purse, race = _purse_among(items), self._read_race(items)
        rows = []
        for item, own in zip(items, effects, strict=True):
            name, in_use = item.name(), _in_use(item, own)
            if own and race and race in (item.word("_id"), *map(item.system.word, _GRANTERS)):
                item.findings.warnings.append(msg("torg-foundry-racial", name=name))
                own = []
            wielded = _is_weapon(item) or item.word("type") in POWER_AXIOMS
            rules = self.writer.rules_of(with_changes(own, item), name, wielded=wielded, stowed=not in_use)
            self._count(rules if in_use else ())
            rows.append((item, name, rules, in_use))
        for row in sorted(rows, key=lambda row: row[0].word("type") == "ammunition"):
            self._add(*row)
        self.perks += of_the_actor

    def _count(self, rules: Rules) -> None:
        for deed in (deed for rule in rules if rule.when == When() for deed in rule.do):
            if deed.deed == "raise" and deed.what in self.scores:
                self.scores[deed.what] += deed.amount

    def _read_race(self, items: list[Fields]) -> str:
        """Returns the id of a race that is one of ours, which brings its own traits."""
        if (item := next((item for item in items if item.word("type") == "race"), None)) is None:
            return ""
        self.race = race_of_item(item.system, item.name())
        return "" if isinstance(self.race, Race) else item.word("_id")

    def _wielding(self, line: W, rules: Rules) -> W:
        """Its rules for tests count only when it is used, so those for other skills become a perk."""
        own = {f"skill:{name_key(line.skill.own) if isinstance(line.skill, Own) else line.skill}"}

        def is_apart(rule: Clause) -> bool:
            named = {tag for tag in rule.when.all if tag.startswith(("skill:", "attribute:"))}
            return rule.on in ("test", "dealt") and not named <= own

        if apart := tuple(filter(is_apart, rules)):
            self.perks.append(Perk(name=line.name, rules=apart, stowed=line.stowed))
        return replace(line, rules=tuple([rule for rule in rules if not is_apart(rule)]))

    def _add(self, item: Fields, name: str, rules: Rules, in_use: bool) -> None:
        kind, fields = item.word("type"), item.system
        traits = Traits(fields)
        if _is_weapon(item):
            skill = self._trait(fields, name, fields.word("attackWith") or _WEAPONS[kind], "fire-combat")
            self._loaded.append(fields.word("loadedAmmo"))
            weapon = replace(weapon_of(fields, name, traits, skill, self.scores), stowed=not in_use)
            self.weapons.append(self._wielding(weapon, rules))
        elif kind in ("armor", "shield"):
            piece = armour_of(fields, name, traits, is_shield=kind == "shield")
            second = kind == "shield" and any(
                each.form == "shield" and not each.stowed for each in self.armour
            )
            self.armour.append(replace(piece, stowed=second or not in_use, rules=rules + _immunities(traits)))
        elif kind in POWER_AXIOMS:
            skill = self._trait(fields, name, fields.word("skill"), "magic")
            self.powers.append(
                self._wielding(power_of(fields, name, traits, skill, POWER_AXIOMS[kind]), rules)
            )
        elif kind in PERKS:
            tied = kind == "perk" and fields.take("generalContradiction") is not False
            cosm = cosm_in(fields) if tied else None
            self.perks.append(Perk(rules=rules + _immunities(traits), cosm=cosm, **gear_of(fields, name)))
        elif kind in ("ammunition", "race", "customSkill") or item is self._purse:
            self._add_without_rules(item, name, traits)
            if kind == "race" and fields.take("darkvision") is True and self.race not in ("dwarf", "elf"):
                rules = (*rules, DARKVISION)
            if rules and kind == "ammunition":
                leave_out(fields, msg("torg-foundry-fields", name=name, fields="effects"))
            elif rules:
                self.perks.append(Perk(name=name, rules=rules))
        else:
            count = fields.maybe_number("quantity", 0, MOST_OF_A_THING, 1)
            self.items.append(Item(count=count, rules=rules, **gear_of(fields, name)))
        if fields.values.get("quantity") in (1, "1"):
            fields.take("quantity")
        lost = [f"traits.{quoted(trait)}" for trait in traits.left.values()]
        if unread := [*fields.unread(_OF_NO_ACCOUNT), *lost]:
            leave_out(fields, msg("torg-foundry-fields", name=name, fields=joined(unread[:30])))

    def _add_without_rules(self, item: Fields, name: str, traits: Traits) -> None:
        kind, fields = item.word("type"), item.system
        if kind == "ammunition":
            self._add_ammo(item, name, traits)
        elif kind == "customSkill":
            adds = fields.number("adds", 0, 20, 1)
            self.own_skills.append(OwnSkill(name=name, attribute=attribute_of(fields, "strength"), adds=adds))
        elif kind == "race":
            # The actor has these as items of its own.
            fields.take("perksData")
            fields.take("customAttackData")
        else:
            self.money = fields.maybe_number("quantity", 0, MOST_OF_A_THING)
            fields.findings.warnings.append(msg("torg-foundry-money", name=name))
            gear_of(fields, name)

    def _add_ammo(self, item: Fields, name: str, traits: Traits) -> None:
        places = [at for at, loaded in enumerate(self._loaded) if loaded and loaded == item.word("_id")]
        self.ammo.append(
            ammo_of(item.system, name, traits, [self.weapons[at] for at in places], self.weapons)
        )
        for at in places:
            self.weapons[at] = replace(self.weapons[at], loaded=name)

    def _trait(self, fields: Fields, name: str, written: str, usual: str) -> Any:
        if (trait := our_name(written)) in LABELS:
            return self.skills.trait(trait)
        leave_out(fields, _unknown_skill(name, trait, usual))
        return usual


def _purse_among(items: list[Fields]) -> Fields | None:
    """The currency that becomes the sheet's money: Core Earth's, or the only one. Others are plain gear."""
    currencies = [item for item in items if item.word("type") == "currency"]
    usual = (item for item in currencies if len(currencies) == 1 or cosm_in(item.system) == "core-earth")
    return next(usual, None)


def _unknown_skill(name: str, written: str, used: str) -> Words:
    return msg("torg-foundry-unknown-skill", name=name, written=quoted(written), skill=LABELS[used])


def _is_weapon(item: Fields) -> bool:
    armed = item.system.values.get("attackWith") in _WEAPONS.values()
    return item.word("type") in _WEAPONS or (armed and item.word("type") == "specialability-rollable")


def _immunities(traits: Traits) -> Rules:
    deeds = [Deed(deed="immune", what=what) for what in ("shock", "wounds") if traits.take(f"ignore-{what}")]
    return (Clause(on="numbers", do=tuple(deeds)),) if deeds else ()


def _in_use(item: Fields, effects: list[Fields]) -> bool:
    """Armour counts when it is worn, and a weapon or a shield when it is held."""
    kind, fields = item.word("type"), item.system
    if kind != "armor" and kind not in _HELD:
        return True
    if fields.holds_fields("equipped"):
        return fields.child("equipped").word("carryType") == ("worn" if kind == "armor" else "held")
    # An old sheet put a thing to use by turning its effect on.
    if any(is_on_actor(effect) and not effect.take("disabled") for effect in effects):
        return True
    equipped = fields.take("equipped")
    return equipped is True or (equipped is None and kind in _WEAPONS)
