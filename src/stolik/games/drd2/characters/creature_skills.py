"""The skills that a creature or a network lists: common ones by their keys, and any other by its name."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Final

from stolik.core import BadInput, Text, Translations, fold, msg, parts_of, translated, unquote
from stolik.games.drd2.characters.sheet_lines import MOST_LINES
from stolik.games.drd2.terms import ATTRIBUTES, Attribute, word

COMMON_SKILLS: Final[Mapping[str, Attribute]] = {
    **dict.fromkeys(("melee", "shooting", "running", "swimming", "climbing", "flying", "sneaking"), "body"),
    **dict.fromkeys(("senses", "tracking", "lore", "handiwork", "sorcery"), "soul"),
    **dict.fromkeys(("intimidation", "persuasion", "deceit", "trade", "command", "rumours"), "influence"),
}

_STEMS: Final[Mapping[Attribute, str]] = {
    "soul": r"\b(scent|smell|sight|hear|track|magic|spell|know|čich|zrak|sluch|smysl|stop|kouz|magi|znal"
    r"|нюх|слух|зрен|след|выслеж|маги|чар|знан)|[嗅聴視魔呪知]|追跡",
    "influence": r"\b(intimidat|threat|persua|bargain|lur[ei]|lead|zastraš|výhrůž|vyhrož|přesvědč"
    r"|smlouv|vel[ei]|vábe|запуг|угроз|убежд|торг|команд)|[脅嚇]|説得|交渉",
    "body": r"\b(fight|combat|brawl|bit[ei]|wrestl|swim|climb|run|fly|hid[ei]|lurk|boj|rvač|kous|zápas"
    r"|plav|šplh|běh|l[eé]t|číh|plíž|skrýv|střel"
    r"|бой|драк|укус|борь|плав|лаз|бег|пол[её]т|засад|стрел)|[闘泳登走飛噛潜射]",
}
"""How the names of other skills begin, in the four languages."""


@lru_cache(maxsize=512)
def skill_name(skill: str) -> Text:
    return translated(msg(f"drd2-skill-{skill}")) if skill in COMMON_SKILLS else skill


def _spellings(text: Text) -> list[str]:
    return (
        [fold(each) for each in (text.en, text.ru, text.cs, text.ja)]
        if isinstance(text, Translations)
        else []
    )


@cache
def _common_by_name() -> dict[str, str]:
    return {name: skill for skill in COMMON_SKILLS for name in _spellings(skill_name(skill))}


@lru_cache(maxsize=512)
def attribute_of(skill: str) -> Attribute | None:
    """That of a common skill; or the one that its name ends with, in brackets; or that its words suggest."""
    if skill in COMMON_SKILLS:
        return COMMON_SKILLS[skill]
    if aside := re.search(r"[(（]([^()（）]+)[)）]$", skill):
        for attribute in ATTRIBUTES:
            if fold(aside[1]) in _spellings(translated(word(attribute))):
                return attribute
    return next((each for each, stems in _STEMS.items() if re.search(stems, skill.lower())), None)


def read_skills(text: str) -> list[str]:
    """Those in a typed list. A common one is recognised in any language."""
    names = map(unquote, parts_of(text, ",;、，\n", MOST_LINES))
    return [_common_by_name().get(fold(name), name) for name in names]


def skill_list(*lists: Iterable[str]) -> tuple[str, ...]:
    skills = tuple(dict.fromkeys(skill for each in lists for skill in each if skill.strip()))
    if len(skills) > MOST_LINES:
        raise BadInput(msg("fault-too-many", value=MOST_LINES))
    return skills
