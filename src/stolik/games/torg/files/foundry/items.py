"""An actor's items: weapons, armour, perks and powers."""

import re
from typing import Any, get_args

from stolik.core import Findings, Words, joined, msg, quoted, replace
from stolik.games.torg.characters.gear import Armour, OwnSkill, Perk, Power, Weapon
from stolik.games.torg.characters.traits import ATTRIBUTES, LABELS
from stolik.games.torg.files.foundry.effects import boosts_of, is_on_actor, without_restatement
from stolik.games.torg.files.foundry.fields import Fields
from stolik.games.torg.files.foundry.skills import Skills, attribute_of, our_name
from stolik.games.torg.reality.axioms import Axiom

_WEAPONS = {
    "meleeweapon": "meleeWeapons",
    "missileweapon": "missileWeapons",
    "firearm": "fireCombat",
    "heavyweapon": "heavyWeapons",
    "customAttack": "unarmedCombat",
}
_HELD = ("meleeweapon", "missileweapon", "firearm", "heavyweapon", "shield")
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
_USUAL_DEXTERITY_CAP = 12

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
        self._more_armour: list[tuple[str, int]] = []
        self._holds_shield = False

    def apply_effects(self, effects: list[Fields], name: str, *, in_use: bool = True) -> list[Perk]:
        """Returns the perks that they amount to, one for each thing affected."""
        perks: dict[Any, Perk] = {}
        for boost in boosts_of(effects, name, in_use=in_use):
            if boost.target in self.changes and not boost.favored:
                self.changes[boost.target] += boost.bonus
            elif boost.target == "armour":
                self.armour.append(Armour(name=name, bonus=boost.bonus))
            elif boost.target == "more_armour":
                self._more_armour.append((name, boost.bonus))
            else:
                affects: Any = boost.target
                perk = perks.get(affects, Perk(name=name, affects=affects))
                perks[affects] = replace(
                    perk, bonus=perk.bonus + boost.bonus, favored=perk.favored or boost.favored
                )
        return list(perks.values())

    def add_all(self, items: list[Fields], effects: list[list[Fields]], findings: Findings) -> None:
        """Effects come first, since a weapon's damage may hang on an attribute that one of them raises."""
        names = [item.name() for item in items]
        used, boosts = [], []
        for item, name, own in zip(items, names, effects, strict=True):
            used.append(_in_use(item, own))
            boosts.append(self.apply_effects(_own_effects(item, own), name, in_use=used[-1]))
        self.scores = {key: min(40, max(1, score + self.changes[key])) for key, score in self.scores.items()}
        for item, name, perks, in_use in zip(items, names, boosts, used, strict=True):
            self._add(item, name, perks, in_use)
        self._add_more_armour(findings)

    def _add_more_armour(self, findings: Findings) -> None:
        """Only the best armour counts here, so what adds to any armour is written into each."""
        if not (bonus := min(99, sum(bonus for _, bonus in self._more_armour))):
            return
        name = quoted(" + ".join(dict.fromkeys(name for name, _ in self._more_armour)))
        if self.armour:
            findings.warnings.append(msg("torg-foundry-more-armour", name=name, bonus=bonus))
        raised = [replace(piece, bonus=min(99, piece.bonus + bonus)) for piece in self.armour]
        self.armour = [*raised, Armour(name=name, bonus=bonus)]

    def _add(self, item: Fields, name: str, perks: list[Perk], in_use: bool) -> None:
        kind, fields = item.word("type"), item.system
        armed = kind == "specialability-rollable" and fields.values.get("attackWith") in _WEAPONS.values()
        if kind in _WEAPONS or armed:
            weapon = self._weapon(fields, name, _WEAPONS.get(kind, ""))
            self.weapons.append(replace(weapon, stowed=not in_use))
        elif kind == "armor":
            self.armour.append(self._armour(fields, name, in_use))
        elif kind == "shield":
            bonus, stowed = fields.number("bonus", 0, 99, 1), self._holds_shield or not in_use
            self._holds_shield |= in_use
            perks.append(Perk(affects="dodge", bonus=bonus, stowed=stowed, **_gear(fields, name)))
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

    def _armour(self, fields: Fields, name: str, worn: bool) -> Armour:
        cap = fields.values.get("maxDex", _USUAL_DEXTERITY_CAP)
        if worn and isinstance(cap, int) and 0 < cap < self.scores["dexterity"]:
            fields.take("maxDex")
            _leave_out(fields, msg("torg-foundry-cap", name=name, cap=cap, value=self.scores["dexterity"]))
        return Armour(bonus=fields.number("bonus", 0, 99, 1), stowed=not worn, **_gear(fields, name))

    def _trait(self, fields: Fields, name: str, written: str, usual: str) -> Any:
        if (trait := our_name(written)) in LABELS:
            return self.skills.trait(trait)
        _leave_out(fields, _unknown_skill(name, trait, usual))
        return usual

    def _weapon(self, fields: Fields, name: str, usual_skill: str) -> Weapon:
        fields.take("bonus")  # The system stores it, and never uses it in an attack.
        written = fields.word("attackWith") or usual_skill
        skill = self._trait(fields, name, written, "fire-combat")
        weapon = Weapon(skill=skill, piercing=fields.number("ap", 0, 99), **_gear(fields, name))
        total = fields.number("damage", -99, 99)
        if (added := fields.word("damageType").removesuffix("Plus")) in self.scores:
            total += self.scores[added]
        elif added not in ("", "flat"):
            _leave_out(fields, msg("torg-foundry-fields", name=name, fields="damageType"))
        damage = total - self.scores["strength"] if weapon.close else total
        if not 0 <= damage <= 99:
            _leave_out(fields, msg("torg-foundry-damage", name=name, damage=total))
        return replace(weapon, damage=min(99, max(0, damage)))

    def _power(self, fields: Fields, name: str, axiom: str) -> Power:
        gear = _gear(fields, name)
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


def _leave_out(fields: Fields, what: Words) -> None:
    fields.findings.left_out.append(what)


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
