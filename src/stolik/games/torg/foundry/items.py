"""An actor's items: weapons, armour, perks and powers."""

import re
from typing import Any, get_args

from stolik.core import Text, Words, joined, msg, quoted, replace
from stolik.games.torg.foundry.effects import boosts_of, is_on_actor, old_armour_bonus
from stolik.games.torg.foundry.fields import Fields
from stolik.games.torg.foundry.skills import Skills, attribute_of, our_name
from stolik.games.torg.gear import Armour, OwnSkill, Perk, Power, Weapon
from stolik.games.torg.traits import ATTRIBUTES, LABELS, SKILLS, Axiom, WeaponSkill

_WEAPONS = {
    "meleeweapon": "meleeWeapons",
    "missileweapon": "missileWeapons",
    "firearm": "fireCombat",
    "heavyweapon": "heavyWeapons",
    "customAttack": "unarmedCombat",
}
_POWERS = {"spell": "magic", "miracle": "spirit", "psionicpower": "social"}
_PERKS = ("perk", "enhancement", "specialability", "specialability-rollable", "implant", "race")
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
_TEXT_LIMIT = 600

# The sheet's own bookkeeping, and what is worked out from other fields.
_OF_NO_ACCOUNT = ("equipped", "equippedClass", "value", "cosm", "dnType", "grantedBy", "transferenceID")


class Inventory:
    """`changes` are what effects add to the sheet's own numbers. `carried` is gear that has no rules."""

    def __init__(self, scores: dict[str, int], skills: Skills) -> None:
        self.scores, self.skills = scores, skills
        self.weapons: list[Weapon] = []
        self.armour: list[Armour] = []
        self.perks: list[Perk] = []
        self.powers: list[Power] = []
        self.own_skills: list[OwnSkill] = []
        self.carried: list[str] = []
        self.changes = dict.fromkeys((*ATTRIBUTES, "wound_limit"), 0)
        self._wears_armour = False

    def apply_effects(self, effects: list[Fields], name: Text, *, in_use: bool = True) -> list[Perk]:
        """Returns the perks that they amount to."""
        perks = []
        for boost in boosts_of(effects, name, in_use=in_use):
            if boost.target in self.changes:
                self.changes[boost.target] += boost.bonus
            elif boost.target == "armour":
                self.armour.append(Armour(name=name, bonus=boost.bonus))
            else:
                affects: Any = boost.target
                perks.append(Perk(name=name, affects=affects, bonus=boost.bonus, favored=boost.favored))
        return perks

    def add_all(self, items: list[Fields], effects: list[list[Fields]]) -> None:
        """Effects come first, since a weapon's damage may hang on an attribute that one of them raises."""
        names = [item.name() for item in items]
        used, boosts = [], []
        for item, name, own in zip(items, names, effects, strict=True):
            restating = [effect for effect in own if _restates_armour(effect, item)]
            used.append(_in_use(item) or any(is_on_actor(e) and not e.take("disabled") for e in restating))
            boosts.append(self.apply_effects([e for e in own if e not in restating], name, in_use=used[-1]))
        self.scores = {key: min(40, max(1, score + self.changes[key])) for key, score in self.scores.items()}
        for item, name, perks, in_use in zip(items, names, boosts, used, strict=True):
            self._add(item, name, perks, in_use)

    def _add(self, item: Fields, name: str, perks: list[Perk], in_use: bool) -> None:
        kind, fields = item.word("type"), item.system
        armed = kind == "specialability-rollable" and fields.values.get("attackWith") in _WEAPONS.values()
        if kind in _WEAPONS or armed:
            self.weapons.append(self._weapon(fields, name, _WEAPONS.get(kind, "")))
        elif kind == "armor":
            # Foundry counts only the first that is worn.
            stowed = self._wears_armour or not in_use
            self._wears_armour |= not stowed
            self.armour.append(
                Armour(bonus=fields.number("bonus", 0, 99, 1), stowed=stowed, **_gear(fields, name))
            )
        elif kind == "shield":
            bonus = fields.number("bonus", 0, 99, 1)
            perks.append(Perk(affects="dodge", bonus=bonus, stowed=not in_use, **_gear(fields, name)))
            _leave_out(fields, msg("torg-foundry-shield", name=name))
        elif kind in _POWERS:
            self.powers.append(self._power(fields, name, _POWERS[kind]))
        elif kind in _PERKS:
            perks[:1] = [replace(perks[0] if perks else Perk(name=name), **_gear(fields, name))]
        elif kind == "customSkill":
            adds = fields.number("adds", 0, 20, 1)
            self.own_skills.append(OwnSkill(name=name, attribute=attribute_of(fields, "strength"), adds=adds))
        else:
            count = fields.number("quantity", -(10**9), 10**9)
            self.carried.append(f"{name} ×{count}" if count > 1 else name)
            _leave_out(fields, msg("torg-foundry-name-only", name=name, kind=quoted(kind)))
            fields = Fields({}, fields.findings)
        self.perks += perks
        if fields.values.get("quantity") == 1:
            fields.take("quantity")
        if unread := list(fields.unread(_OF_NO_ACCOUNT)):
            _leave_out(fields, msg("torg-foundry-fields", name=name, fields=joined(unread[:30])))

    def _value(self, skill: str) -> int:
        attribute, adds = self.skills.rating(skill) or ("dexterity", 0)
        return self.scores[attribute] + adds

    def _weapon(self, fields: Fields, name: str, usual_skill: str) -> Weapon:
        fields.take("bonus")  # The system stores it, and never uses it in an attack.
        written = our_name(fields.word("attackWith") or usual_skill)
        skill: Any = written if written in get_args(WeaponSkill) else "fire-combat"
        weapon = Weapon(skill=skill, piercing=fields.number("ap", 0, 99), **_gear(fields, name))
        if skill != written:
            weapon = replace(weapon, bonus=self._value(written) - self._value(skill))
            _leave_out(fields, msg("torg-foundry-other-skill", name=name, skill=LABELS[skill]))
        total = fields.number("damage", -99, 99) + self.scores.get(
            fields.word("damageType").removesuffix("Plus"), 0
        )
        damage = total - self.scores["strength"] if weapon.close else total
        if not 0 <= damage <= 99:
            _leave_out(fields, msg("torg-foundry-damage", name=name, damage=total))
        return replace(weapon, damage=min(99, max(0, damage)))

    def _power(self, fields: Fields, name: str, axiom: str) -> Power:
        gear = _gear(fields, name)
        if level := fields.number("axiom", 0, 40):
            gear |= {"axiom": axiom, "level": level}
        skill: Any = our_name(fields.word("skill"))
        bonus = fields.number("modifier", -50, 50)
        if skill not in SKILLS and skill not in ATTRIBUTES:
            # A power of ours cannot name one of a character's own skills, so it takes the same total.
            skill, adds = self.skills.rating(skill) or ("magic", 0)
            bonus += adds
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


def _leave_out(fields: Fields, what: Words) -> None:
    fields.findings.left_out.append(what)


def _restates_armour(effect: Fields, item: Fields) -> bool:
    bonus = old_armour_bonus(effect) if item.word("type") == "armor" else 0
    return bonus > 0 and str(bonus) == str(item.system.values.get("bonus"))


def _in_use(item: Fields) -> bool:
    """Only armour and shields are taken as put away. Many sheets never mark their weapons as held."""
    fields = item.system
    if item.word("type") not in ("armor", "shield"):
        return True
    if fields.holds_fields("equipped"):
        return fields.child("equipped").word("carryType") in ("worn", "held")
    return fields.take("equipped") is True


def _gear(fields: Fields, name: str) -> dict[str, Any]:
    """The fields that every entry on our sheet has."""
    text = fields.text("description")
    if len(text) > _TEXT_LIMIT:
        text = f"{text[: _TEXT_LIMIT - 1]}…"
        _leave_out(fields, msg("torg-foundry-cut", name=name, limit=_TEXT_LIMIT))
    levels = {axiom: fields.child("axioms").number(axiom, 0, 40) for axiom in get_args(Axiom)}
    levels["tech"] = fields.number("techlevel", 0, 40) or levels["tech"]
    if fields.holds_fields("secondaryAxiom"):
        second = fields.child("secondaryAxiom")
        if (axiom := second.word("selected")) in levels:
            levels[axiom] = second.number("value", 0, 40)
    else:
        fields.take("secondaryAxiom")
    needed = [(axiom, level) for axiom, level in levels.items() if level]
    for axiom, level in needed[1:]:
        _leave_out(fields, msg("torg-foundry-fields", name=name, fields=f"axioms.{axiom} {level}"))
    axiom, level = needed[0] if needed else ("tech", 0)
    return {"name": name, "text": text, "axiom": axiom, "level": level}
