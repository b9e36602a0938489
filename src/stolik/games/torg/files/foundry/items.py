"""An actor's items: which line of the sheet each becomes."""

import re
from typing import Any

from stolik.core import Findings, Words, joined, msg, quoted, replace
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
from stolik.games.torg.characters.traits import ATTRIBUTES, LABELS
from stolik.games.torg.files.foundry.arms import ammo_of, armour_of, weapon_of
from stolik.games.torg.files.foundry.effects import boosts_of, is_on_actor, without_restatement
from stolik.games.torg.files.foundry.fields import Fields
from stolik.games.torg.files.foundry.lines import Traits, cosm_in, gear_of, leave_out
from stolik.games.torg.files.foundry.origins import race_of_item
from stolik.games.torg.files.foundry.skills import Skills, attribute_of, our_name

_WEAPONS = {
    "meleeweapon": "meleeWeapons",
    "missileweapon": "missileWeapons",
    "firearm": "fireCombat",
    "heavyweapon": "heavyWeapons",
    "customAttack": "unarmedCombat",
}
_HELD = ("meleeweapon", "missileweapon", "firearm", "heavyweapon", "shield")
_POWERS = {"spell": "magic", "miracle": "spirit", "psionicpower": "social"}
_PERKS = ("perk", "enhancement", "specialability", "specialability-rollable", "implant")
_DIFFICULTIES = {
    "veryEasy": 6,
    "easy": 8,
    "standard": 10,
    "challenging": 12,
    "hard": 14,
    "veryHard": 16,
    "heroic": 18,
    "nearImpossible": 20,
}
_TYPED_DN = re.compile(r"[A-Za-z ]*+\(DN ([1-4]?[0-9])\)")

# The sheet's own bookkeeping, and what is worked out from other fields.
_OF_NO_ACCOUNT = ("equipped", "equippedClass", "value", "cosm", "dnType", "grantedBy", "transferenceID")


class Inventory:
    """`changes` are what effects add to the sheet's own numbers."""

    def __init__(self, scores: dict[str, int], skills: Skills) -> None:
        self.scores, self.skills = scores, skills
        self.weapons: list[Weapon] = []
        self.armour: list[Armour] = []
        self.perks: list[Perk] = []
        self.powers: list[Power] = []
        self.own_skills: list[OwnSkill] = []
        self.ammo: list[Ammo] = []
        self.items: list[Item] = []
        self.race: RaceName | Race | None = None
        self.money = 0
        self.changes = dict.fromkeys((*ATTRIBUTES, "wound_limit"), 0)
        self._loaded: list[str] = []
        self._purse: Fields | None = None

    def apply_effects(self, effects: list[Fields], name: str, *, in_use: bool = True) -> list[Perk]:
        """Returns the perks that they amount to, one for each thing affected."""
        perks: dict[Any, Perk] = {}
        for boost in boosts_of(effects, name, in_use=in_use):
            if boost.target in self.changes and not boost.favored:
                self.changes[boost.target] += boost.bonus
            elif boost.target in ("armour", "more_armour"):
                adds = boost.target == "more_armour"
                self.armour.append(Armour(name=name, bonus=boost.bonus, form="natural", adds=adds))
            else:
                affects: Any = boost.target
                perk = perks.get(affects, Perk(name=name, affects=affects))
                perks[affects] = replace(
                    perk, bonus=perk.bonus + boost.bonus, favored=perk.favored or boost.favored
                )
        return list(perks.values())

    def add_all(self, items: list[Fields], effects: list[list[Fields]]) -> None:
        """Effects come first, since a weapon's damage may hang on an attribute that one of them raises.

        Ammunition comes last, since it is counted by what the weapons hold.
        """
        names = [item.name() for item in items]
        used, boosts = [], []
        for item, name, own in zip(items, names, effects, strict=True):
            used.append(_in_use(item, own))
            boosts.append(self.apply_effects(_own_effects(item, own), name, in_use=used[-1]))
        self.scores = {key: min(40, max(1, score + self.changes[key])) for key, score in self.scores.items()}
        self._purse = _purse_among(items)
        rows = zip(items, names, boosts, used, strict=True)
        for row in sorted(rows, key=lambda row: row[0].word("type") == "ammunition"):
            self._add(*row)

    def _add(self, item: Fields, name: str, perks: list[Perk], in_use: bool) -> None:
        kind, fields = item.word("type"), item.system
        traits = Traits(fields)
        armed = kind == "specialability-rollable" and fields.values.get("attackWith") in _WEAPONS.values()
        if kind in _WEAPONS or armed:
            skill = self._trait(fields, name, fields.word("attackWith") or _WEAPONS[kind], "fire-combat")
            self._loaded.append(fields.word("loadedAmmo"))
            self.weapons.append(
                replace(weapon_of(fields, name, traits, skill, self.scores), stowed=not in_use)
            )
        elif kind == "ammunition":
            self._add_ammo(item, name, traits)
        elif kind in ("armor", "shield"):
            piece = armour_of(fields, name, traits, is_shield=kind == "shield")
            second = kind == "shield" and any(
                each.form == "shield" and not each.stowed for each in self.armour
            )
            self.armour.append(replace(piece, stowed=second or not in_use))
        elif kind in _POWERS:
            self.powers.append(self._power(fields, name, _POWERS[kind]))
        elif kind == "race":
            self.race = race_of_item(fields, name)
        elif kind in _PERKS:
            tied = kind == "perk" and fields.take("generalContradiction") is not False
            gear = gear_of(fields, name) | {"cosm": cosm_in(fields) if tied else None}
            perks[:1] = [replace(perks[0] if perks else Perk(name=name), **gear)]
        elif kind == "customSkill":
            adds = fields.number("adds", 0, 20, 1)
            self.own_skills.append(OwnSkill(name=name, attribute=attribute_of(fields, "strength"), adds=adds))
        elif item is self._purse:
            self.money = fields.maybe_number("quantity", 0, MOST_OF_A_THING)
            fields.findings.warnings.append(msg("torg-foundry-money", name=name))
            gear_of(fields, name)
        else:
            count = fields.maybe_number("quantity", 0, MOST_OF_A_THING, 1)
            self.items.append(Item(count=count, **gear_of(fields, name)))
        self.perks += perks
        if fields.values.get("quantity") == 1:
            fields.take("quantity")
        lost = [f"traits.{quoted(trait)}" for trait in traits.left.values()]
        if unread := [*fields.unread(_OF_NO_ACCOUNT), *lost]:
            leave_out(fields, msg("torg-foundry-fields", name=name, fields=joined(unread[:30])))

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

    def _power(self, fields: Fields, name: str, axiom: str) -> Power:
        gear = gear_of(fields, name)
        if level := fields.number("axiom", 0, 40):
            gear |= {"axiom": axiom, "level": level}
        skill = self._trait(fields, name, fields.word("skill"), "magic")
        bonus = fields.number("modifier", -50, 50)
        dn = fields.values.get("dn")
        if isinstance(dn, str) and dn in _DIFFICULTIES:
            gear["dn"] = _DIFFICULTIES[fields.word("dn")]
        elif isinstance(dn, str) and (typed := _TYPED_DN.fullmatch(dn.strip())):
            fields.take("dn")
            gear["dn"] = int(typed[1])
        if fields.take("isAttack") not in (None, False, "", "false"):
            gear |= {"damage": fields.number("damage", 0, 99), "piercing": fields.number("ap", 0, 99)}
            if dn == "targetDodge":
                fields.take("dn")
        if fields.take("applyArmor") is False and gear.get("damage"):
            gear["piercing"] = 99
        fields.take("applySize")
        return Power(skill=skill, bonus=bonus, **gear)


def _purse_among(items: list[Fields]) -> Fields | None:
    """The currency that becomes the sheet's money: Core Earth's, or the only one. Others are plain gear."""
    currencies = [item for item in items if item.word("type") == "currency"]
    usual = (item for item in currencies if len(currencies) == 1 or cosm_in(item.system) == "core-earth")
    return next(usual, None)


def _unknown_skill(name: str, written: str, used: str) -> Words:
    return msg("torg-foundry-unknown-skill", name=name, written=quoted(written), skill=LABELS[used])


def _own_effects(item: Fields, effects: list[Fields]) -> list[Fields]:
    if item.word("type") != "armor":
        return effects
    # A fault in it is reported where the armour is read.
    bonus = Fields(item.system.values, Findings()).number("bonus", 0, 99, 1)
    return [rest for effect in effects if (rest := without_restatement(effect, bonus))]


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
