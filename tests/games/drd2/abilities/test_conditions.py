"""What each condition tells, and those that exclude each other."""

import pytest

from stolik.core import BadInput, Clause, When, say
from stolik.games.drd2 import game
from stolik.games.drd2.abilities.patterns import deed
from stolik.games.drd2.abilities.patterns import rule as on
from stolik.games.drd2.abilities.tags import Occasion, ask
from stolik.games.drd2.characters.sheet_lines import Ability, Activity, Scar, Spell
from stolik.i18n import LANGUAGES
from tests.games.drd2.rules import cost, give
from tests.games.drd2.tables import ARMOUR, SWORD

PLUS_TWO = deed("add", amount=2)


@pytest.mark.parametrize("kind", ["about", "danger"])
def test_each_common_topic_and_danger_is_known_by_its_name_in_every_language(table, kind):
    for value, label in game.vocabulary._tag[kind].values.items():
        table.change(
            "hero", abilities=(Ability(name="A", rules=(on("roll", PLUS_TWO, when=f"{kind}:{value}"),)),)
        )
        for said in [*(say(label, language) for language in LANGUAGES), "Nothing much"]:
            found = ask(table.state, table["hero"], "roll", occasion=Occasion(about=said, dangers=(said,)))
            assert found.has("add") == (said != "Nothing much"), said


@pytest.mark.parametrize(
    ("tag", "who", "fields"),
    [
        ("self:scarred", "hero", {"scars": (Scar(),)}),
        ("self:threatened", "hero", {"threat": 4}),
        ("self:advantaged", "hero", {"advantage": 1}),
        ("other:armoured", "wolf", {"items": (ARMOUR,)}),
        ("other:bigger", "wolf", {"body": 6}),
        ("other:friend", "wolf", {"master": "hero"}),
        ("sort:undead", "wolf", {"sort": "Undead"}),
        ("weapon:slashing", "hero", {"items": (SWORD,)}),
        ("weapon:close", "hero", {"items": (SWORD,)}),
        ("roll:spell", "hero", {"activities": (Activity(name="Hex", profession="bojovnik", spell=Spell()),)}),
        ("odds:outnumbered", "cub", {"away": False}),
    ],
)
def test_a_condition(table, tag, who, fields):
    table.add_creature("cub", away=True)
    give(table, "hero", on("roll", deed("hamper", amount=2), when=tag))
    assert cost(table, targets=("wolf",)) == {}
    table.change(who, **fields)
    assert sum(cost(table, targets=("wolf",)).values()) == 2


@pytest.mark.parametrize(
    "never",
    [
        on("roll", PLUS_TWO, when="weapon:close weapon:bow"),
        on("hit", deed("damage"), when="attack:close attack:ranged"),
        on("hit", deed("damage"), when="attack:spell attack:slashing"),
        on("roll", PLUS_TWO, when="roll:guard roll:ambush"),
        on("roll", PLUS_TWO, when="roll:test roll:challenge"),
        on("roll", PLUS_TWO, when="way:bojovnik way:lovec"),
        on("roll", PLUS_TWO, when="odds:outnumbered odds:two-to-one"),
        on("roll", deed("guard"), when="roll:action"),
        on("roll", PLUS_TWO, when="roll:action danger:fire"),
        on("roll", PLUS_TWO, when="against:body roll:ambush"),
        on("roll", deed("free", "obrana"), when="roll:action"),
        on("roll", PLUS_TWO, when="companion:master roll:action"),
        on("outcome", deed("damage"), when="roll:test outcome:draw"),
        on("outcome", deed("damage"), when="roll:action maneuver:obrana"),
        on("roll", deed("free-broadly"), when="roll:counter"),
        on("initiative", deed("slowly"), when="self:acted"),
        Clause(on="roll", do=(PLUS_TWO,), when=When(all=("time:first-round",), none=("time:conflict",))),
    ],
)
def test_a_rule_that_could_never_apply_is_refused(table, never):
    with pytest.raises(BadInput, match="never apply"):
        give(table, "hero", never)
