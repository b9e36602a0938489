"""Stat blocks as they are pasted from a PDF. Every creature here is invented."""

import re
import textwrap

import pytest

from stolik.content import BadFile, read_file
from stolik.core.game import load_game
from stolik.i18n import say

RAIDER = """Marsh Raider
They come with the fog, and leave with the cattle.
Attributes: Charisma 6, Dexterity 9, Mind 5, Spirit 7, Strength 10
Skills: Dodge 10, find 7, fire combat 11, melee weapons 12, taunt (6), basket weaving 8
Move: 9; Tough: 12 (2); Shock: 7; Wounds: —
Equipment: Eelskin coat (Armor +2), ﬂare rifle (Damage 13, AP 2, Range 10/25/40, smoky),
gaff (Damage Strength +2/12), rope
Perks: Brawler
Possibilities: Rare (2)
Special Abilities:
• Bite: Damage Strength +1 (11).
• Large: Attacks against it gain +2.
• Fog Born: It sees through any mist. Move: as on land.
"""

SNAKES = """Bahenní had
Žije v rákosí.
Charakteristika: 2—4 (zejména plavání, číhání v rákosí)
Sudba: 6
Hranice: Tělo 5, Duše 2, Vliv 3
Přirozené zbraně a zbroje: ocas (dlouhá drtivá), šupiny (kožená)
Výskyt: bažiny
Zvláštní schopnosti: Zranitelnost (sůl, oheň), Nezranitelnost (utopení)

Starý had
Charakteristika: 4 (had + zastrašování)
Sudba: 11
Hranice: Tělo 7, Duše 3, Vliv 4
"""


def read(text, game=None):
    return read_file(text.encode(), "", game and load_game(game))


def wrapped(text, width):
    return "\n".join(part for line in text.split("\n") for part in textwrap.wrap(line, width) or [""])


def test_a_printed_threat():
    found = read(RAIDER)
    (raider,) = found.pack.records
    row = found.items()[0]
    assert (raider.name, raider.dexterity, raider.strength, raider.size) == ("Marsh Raider", 9, 10, "large")
    assert raider.skills == {"dodge": 1, "find": 2, "fire-combat": 2, "melee-weapons": 3}
    assert [row[key] for key in ("move", "toughness", "armour", "shock", "wounds")] == [9, 12, 2, 7, 0]
    assert [(w.name, w.skill, w.damage, w.piercing, w.range.long) for w in raider.weapons] == [
        ("flare rifle", "fire-combat", 13, 2, 40),
        ("gaff", "melee-weapons", 2, 0, 0),
        ("Bite", "unarmed-combat", 1, 0, 0),
    ]
    assert [each.name for each in (*raider.armour, *raider.items)] == ["Eelskin coat", "rope"]
    assert [perk.name for perk in raider.perks] == ["Brawler", "Large", "Fog Born"]
    assert raider.perks[-1].text == "It sees through any mist. Move: as on land."
    assert len(found.left_out) == 1
    told = " ".join(map(say, (*found.left_out, *found.warnings)))
    for unread in ("basket weaving 8", "smoky"):
        assert unread in told
        assert unread in raider.notes


def test_a_bestiarys_entries():
    found = read(SNAKES)
    young, old = found.pack.records
    assert (young.name, young.characteristic, young.sudba, young.body, young.soul) == (
        "Bahenní had",
        3,
        6,
        5,
        2,
    )
    assert ([item.name for item in young.items], young.vulnerable) == (["ocas", "šupiny"], "sůl, oheň")
    assert young.notes == "Žije v rákosí.\nVýskyt: bažiny"
    assert [say(each) for each in found.left_out] == [
        "Bahenní had: “Výskyt: bažiny” was not understood, and goes to the notes."
    ]
    assert (old.name, old.sudba, len(old.listed_skills)) == ("Starý had", 11, 3)


@pytest.mark.parametrize("text", [RAIDER, SNAKES, RAIDER + RAIDER.replace("Marsh", "Fen")])
def test_a_pdfs_line_breaks_and_hyphens_change_nothing(text):
    expected = read(text).pack.records
    for width in range(22, 90, 3):
        assert read(wrapped(text, width)).pack.records == expected, width
    broken = text
    for word in ("Dexterity", "weapons", "Equipment", "plavání", "schopnosti", "Charakteristika"):
        broken = broken.replace(word, f"{word[:3]}-\r\n{word[3:]}")
    assert read(broken).pack.records == expected


def test_any_games_columns_serve_as_labels():
    (goblin,) = read("Гоблин\nСтроки: горный гоблин / лучник\nЖетоны: 3", "vazhno").pack.records
    assert (goblin.name, len(goblin.lines), goblin.tokens) == ("Гоблин", 2, 3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SNAKES.replace("Sudba: 11\n", ""), "Starý had: There is no line for “Sudba”"),
        (SNAKES.replace("Sudba: 6", "Sudba: hodně"), "hodně"),
        (SNAKES.split("\n", 2)[2], "needs its name"),
        (SNAKES * 26, "50 stat blocks"),
    ],
)
def test_a_block_that_makes_no_creature_is_refused_with_the_cause(text, cause):
    with pytest.raises(BadFile, match=cause):
        read(text, "drd2")


@pytest.mark.parametrize("text", [RAIDER, SNAKES.replace("Výskyt: bažiny\n", "")])
@pytest.mark.parametrize(
    ("line", "as_copied"),
    [(r"^", "> "), (r"^([\w ]+):", r"- **\1:**"), (r"^([\w ]+): ", "\\1\t")],
    ids=["a quotation", "a list", "a table"],
)
def test_a_web_pages_layout_changes_nothing(text, line, as_copied):
    assert read(re.sub(line, as_copied, text, flags=re.MULTILINE)).pack.records == read(text).pack.records
