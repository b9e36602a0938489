"""The parts of a printed threat that no spreadsheet has: its attributes, equipment, special abilities."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any, Final, get_args

from stolik.core import BadInput, Column, Findings, fold, joined, msg, one_of, parts_of, replace
from stolik.games.torg.characters.character import MOST_ENTRIES, Threat
from stolik.games.torg.characters.gear import Item, Perk, Weapon
from stolik.games.torg.characters.strikes import Size
from stolik.games.torg.characters.traits import ATTRIBUTES, LABELS
from stolik.games.torg.files.entry_cells import read_perks, read_powers, read_weapons

SPECIAL: Final = "special"
LABELLED = (
    Column("attributes", msg("torg-printed-attributes")),
    Column("equipment", msg("torg-printed-equipment"), aliases=("gear",)),
    Column("spells", msg("torg-printed-spells"), aliases=("miracles", "psionic powers"), repeats=True),
    Column(SPECIAL, msg("torg-printed-special")),
)

_BETWEEN = ",;，、；"
_LONGEST_TEXT = 600
_SCORE = re.compile(r"(\D++)(\d{1,2})")
_UNSKILLED = re.compile(r"(?<=[^\d\s])\s*+[(（](\d{1,2})[)）]")
_ENTRY = re.compile(r"([^(（]++)(?:[(（](.*)[)）])?", re.DOTALL)
_ABILITY = re.compile(r"([•●▪■◆・*–-]?)\s*+([^:：.]{1,50})[:：]\s*+(.*)")
_DAMAGE = re.compile(
    r"(?:(?:damage|ダメージ)(?: value)?[ :：]*+)?(?:strength|str|筋力) ?[+＋] ?(?P<added>\d{1,2})"
    r"(?: ?/ ?\d++| ?[(（]\d++[)）])?"
    r"|(?:damage|ダメージ)(?: value)?[ :：]*+(?:[+＋](?P<plus>\d{1,2})(?: ?/ ?\d++)?|(?P<total>\d{1,2}))",
    re.IGNORECASE,
)
_ARMOUR = re.compile(r"(?:armou?r|装甲)? ?[+＋](\d{1,2})(?: armou?r)?", re.IGNORECASE)
_BOW = re.compile(r"bow\b|sling|javelin|throw|弓", re.IGNORECASE)
_WORDS_FOR_ARMOUR = ("armor", "armour", "naturalarmor", "naturalarmour", "装甲")

_read_attribute = one_of({key: LABELS[key] for key in ATTRIBUTES})
_SHORT = {key[:3]: key for key in ATTRIBUTES}
_read_size = one_of({size: msg(f"torg-size-{size}") for size in get_args(Size)})


def read_printed(
    parts: dict[str, str], as_row: Callable[[Mapping[str, str]], Threat], findings: Findings
) -> Threat:
    block = _Block(parts, findings)
    threat = as_row(block.cells)
    if block.armour and threat.armour:
        threat = replace(threat, armour=(replace(threat.armour[0], **block.armour),))
    if block.perks:
        findings.warnings.append(msg("torg-printed-only-text", names=joined(p.name for p in block.perks)))
    return replace(
        threat,
        weapons=(*threat.weapons, *(weapon(threat.strength) for weapon in block.weapons)),
        perks=(*threat.perks, *block.perks),
        items=tuple(block.items),
    )


def _listed(text: str) -> list[str]:
    return parts_of(" ".join(text.split()).rstrip(".。"), _BETWEEN, MOST_ENTRIES)


def _named(entry: str) -> tuple[str, str]:
    """A name, and what stands in brackets after it."""
    found = _ENTRY.fullmatch(entry)
    return (found[1].strip(), found[2] or "") if found else (entry, "")


def _abilities(text: str) -> list[tuple[str, str]]:
    """Each name and its text. Where there are bullets, only a line with one begins another."""
    lines = [line for line in text.split("\n") if line]
    found = [_ABILITY.fullmatch(line) for line in lines]
    if not any(found):
        return [_named(entry) for entry in _listed(text)]
    bulleted = any(each[1] for each in found if each)
    entries: list[tuple[str, str]] = []
    for line, each in zip(lines, found, strict=True):
        if each and (each[1] or not (bulleted or each[2][0].islower())):
            entries.append((each[2].strip(), each[3]))
        elif entries and line[0] not in "•●▪■◆・":
            entries[-1] = entries[-1][0], f"{entries[-1][1]} {line}".strip()
        else:
            entries.append(_named(line.lstrip("•●▪■◆・ ")))
    return entries


class _Block:
    """`cells` are for a row. The rest is laid over the threat that the row makes, and changes no total."""

    def __init__(self, parts: dict[str, str], findings: Findings) -> None:
        self.cells, self._findings = dict(parts), findings
        self.weapons: list[Callable[[int], Weapon]] = []
        self.perks: list[Perk] = []
        self.items: list[Item] = []
        self.armour: dict[str, Any] = {}
        self.cells |= self._scores(self.cells.pop("attributes", ""))
        if "skills" in parts:
            self.cells["skills"] = _UNSKILLED.sub(r" \1", parts["skills"])
        for entry in _listed(self.cells.pop("equipment", "")):
            self._equipment(*_named(entry))
        for key, read in (("perks", read_perks), ("powers", read_powers)):
            if readable := "; ".join(self._readable(self.cells.pop(key, ""), read)):
                self.cells[key] = readable
        for entry in _listed(self.cells.pop("spells", "")):
            self._as_text(*_named(entry))
        for name, text in _abilities(self.cells.pop(SPECIAL, "")):
            self._special(name, text)

    def _scores(self, text: str) -> dict[str, str]:
        scores: dict[str, str] = {}
        for part in _listed(re.sub(r"(?<=\d)\s++(?=\w)", ", ", text)):
            with suppress(BadInput):
                if found := _SCORE.fullmatch(part):
                    key = _SHORT.get(fold(found[1])) or _read_attribute(found[1])
                    if scores.setdefault(key, found[2]) == found[2]:
                        continue
            self._findings.left_out.append(part)
        return scores

    def _readable(self, text: str, read: Callable[[str], tuple[Any, ...]]) -> Iterator[str]:
        """The entries that are written with numbers, as in a spreadsheet."""
        for entry in _listed(text):
            with suppress(BadInput):
                if _named(entry)[1] and read(entry):
                    yield entry
                    continue
            self._as_text(*_named(entry))

    def _text(self, name: str, text: str) -> str:
        if len(text) <= _LONGEST_TEXT:
            return text
        self._findings.left_out.append(f"{name}: {text}")
        return ""

    def _as_text(self, name: str, text: str) -> None:
        self.perks.append(Perk(name=name, text=self._text(name, text)))

    def _equipment(self, name: str, details: str) -> None:
        bonus = _ARMOUR.match(details)
        if damage := _DAMAGE.search(details):
            self._weapon(name, details, damage, "melee-weapons")
        elif bonus and self._wears(name, bonus[1], "worn", details[bonus.end() :].strip(" ,;")):
            return
        else:
            self.items.append(Item(name=name, text=self._text(name, details)))
            self._findings.left_out += [f"{name} ({details})"] if bonus else []

    def _wears(self, name: str, bonus: str, form: str, text: str) -> bool:
        """Only the armour that Toughness has in its brackets, if it has any, can take this name."""
        printed = _named(self.cells.get("toughness", ""))[1] or self.cells.get("armour", bonus)
        if self.armour or printed != bonus:
            return False
        self.cells["armour"], self.armour = (
            bonus,
            {"name": name, "form": form, "text": self._text(name, text)},
        )
        return True

    def _special(self, name: str, text: str) -> None:
        bonus = _ARMOUR.search(text)
        if damage := _DAMAGE.match(text):
            self._weapon(name, text, damage, "unarmed-combat")
        elif not (bonus and fold(name) in _WORDS_FOR_ARMOUR and self._wears(name, bonus[1], "natural", text)):
            self._as_text(name, text)
            with suppress(BadInput):
                size = re.split("[.,(]", text)[0] if fold(name) in ("size", "サイズ") else _named(name)[0]
                self.cells.setdefault("size", _read_size(size))
                self.perks[-1:] = self.perks[-1:] if fold(text) not in ("", fold(size)) else []

    def _weapon(self, name: str, text: str, damage: re.Match[str], close: str) -> None:
        """No block names a weapon's skill, so it follows from how the damage is given."""
        added = damage["added"] or damage["plus"]
        if added or close == "unarmed-combat":
            skill = close
        else:
            skill = "missile-weapons" if _BOW.search(name) else "fire-combat"
        self._findings.warnings.append(msg("torg-printed-skill", name=name, skill=LABELS[skill]))
        details, unread = [f"{skill} +{added}" if added else f"{skill} {damage['total']}"], []
        rest = f"{text[: damage.start()]},{text[damage.end() :]}"
        for detail in filter(None, (each.strip(" .。") for each in _listed(rest))):
            try:
                read_weapons(f"({', '.join([*details, detail])})")
                details.append(detail)
            except BadInput:
                unread.append(detail)
        if unread:
            self._findings.left_out.append(f"{name}: {', '.join(unread)}")
        (weapon,) = read_weapons(f"({', '.join(details)})")
        self.weapons.append(lambda strength: replace(weapon(strength), name=name))
