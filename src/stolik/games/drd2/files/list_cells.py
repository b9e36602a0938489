"""Lists of abilities and gear in one cell, such as `tusks (short piercing), hide (leather)`."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple, get_args

from stolik.core import BadInput, Message, enquote, fold, msg, one_of, parts_of, prose, say, unquote
from stolik.games.drd2.characters.sheet_lines import MOST_LINES, Ability, Item, ItemKind

_BETWEEN = ",;\n"
_WITH_TEXT = re.compile(r'("(?:[^"]|"")*+"|(?:\([^()]*+\)|[^:"])++) *+:(.*)', re.DOTALL)
_WITH_ASIDE = re.compile(r'("(?:[^"]|"")*+"|[^(（"]++) *+[(（](.*)[)）]', re.DOTALL)
_LONGEST_NAME = _LONGEST_DETAILS = 100

_KINDS = {kind: msg(f"drd2-cell-{kind}") for kind in get_args(ItemKind)}
_LENGTHS = {"short": 1, "medium": 2, "long": 3}
_TRAITS = {trait: msg(f"drd2-cell-{trait}") for trait in (*_LENGTHS, "quality")}
_read_kind, _read_trait = one_of(_KINDS), one_of(_TRAITS)
# The books put in a natural tool's brackets what it does the work of.
_TOOLS_FOR = ("slova",)


class ItemCell(NamedTuple):
    """An item as read. It is `unclear` if its brackets name no kind, and so stay in its name."""

    item: Item
    unclear: bool = False


def split_aside(text: str) -> tuple[str, str]:
    """What stands before the closing brackets, and what is in them."""
    found = _WITH_ASIDE.fullmatch(text)
    return (found[1].strip(), found[2].strip()) if found else (text, "")


def read_abilities(cell: str) -> tuple[Ability, ...]:
    """A line of the cell is `Name: what it does`, or names with commas between them."""
    abilities = []
    for line in cell.split("\n", MOST_LINES):
        if found := _WITH_TEXT.fullmatch(line):
            abilities.append(Ability(name=unquote(found[1].strip()), text=prose(found[2].strip())))
        else:
            abilities += map(_named_ability, parts_of(line, _BETWEEN, MOST_LINES))
    return tuple(abilities)


def _named_ability(part: str) -> Ability:
    name, text = split_aside(part) if len(part) > _LONGEST_NAME else (part, "")
    return Ability(name=unquote(name), text=prose(text))


def write_ability(ability: Ability, language: str) -> str:
    name = enquote(ability.name, language, _BETWEEN + ":")
    text = say(ability.text, language).replace("\n", " ")
    return f"{name}: {text}" if text else name


def read_gear(cell: str) -> tuple[ItemCell, ...]:
    return tuple(map(_read_item, parts_of(cell, _BETWEEN, MOST_LINES)))


def _read_item(part: str) -> ItemCell:
    name, details = split_aside(part)
    if fold(details) in _TOOLS_FOR:
        return ItemCell(Item(name=unquote(part), kind="tool"))
    if 0 < len(details) <= _LONGEST_DETAILS:
        with suppress(BadInput):
            return ItemCell(Item(name=unquote(name), **_read_details(details)))
    return ItemCell(Item(name=unquote(part)), unclear=bool(details))


@lru_cache(maxsize=256)
def _read_details(details: str) -> Mapping[str, Any]:
    """A kind, which may be of two words, with a length and a quality anywhere around it."""
    fields: dict[str, Any] = {}
    kind = []
    for word in re.findall(r"[^\s,;、]+", details):
        try:
            trait = _read_trait(word)
            fields |= {"length": _LENGTHS[trait]} if trait in _LENGTHS else {"quality": True}
        except BadInput:
            kind.append(word)
    return (
        fields if not kind and fields.keys() == {"quality"} else fields | {"kind": _read_kind("".join(kind))}
    )


def traits_of(item: Item) -> list[Message]:
    details = [_TRAITS["quality"]] if item.quality else []
    if item.kind != "plain":
        details += [_TRAITS[key] for key in ("short", "long") if _LENGTHS[key] == item.length]
        details.append(_KINDS[item.kind])
    return details


def write_item(item: Item, language: str) -> str:
    name, details = enquote(item.name, language, _BETWEEN + "()（）"), traits_of(item)
    return f"{name} ({' '.join(say(detail, language) for detail in details)})" if details else name
