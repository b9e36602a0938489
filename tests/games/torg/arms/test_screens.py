"""What the pages show and offer of attacks and gear."""

import pytest

from stolik.core import GM_SEAT, replace
from stolik.games.torg.arms.house_numbers import AttackNumbers, SetAttackNumbers
from stolik.games.torg.characters.gear import Ammo, Armour
from stolik.games.torg.characters.strikes import Wards
from stolik.games.torg.scenes_and_acts import SetZone
from stolik.games.torg.ui.parts.controls import Remark
from stolik.games.torg.ui.parts.sheets import GearLine
from stolik.games.torg.ui.parts.targets import Target
from stolik.games.torg.ui.screens import SCREENS
from stolik.i18n import say
from tests.games.torg.arms.armoury import GRENADES, RIFLE, RIVET_GUN, STOKERS_APRON, load
from tests.games.torg.ui.test_parts import ayas, labels, opened, rats, tap, within


def presets(form):
    return {
        pick.field: [(value, say(label)) for value, label, _ in pick.presets] for pick in form.picks.picks
    }


def test_the_panel_offers_what_the_weapon_can_do_now(fight):
    fight.edit(fight.aya, weapons=(replace(RIFLE, load=6),))
    fight.do(SetZone(light="dark"))
    fight.do(SetAttackNumbers(numbers=AttackNumbers(heavy_cover=8)))
    form = ayas(fight, "attack-weapon-0")
    offered = presets(form)
    assert offered["burst"] == [(0, "one shot"), (1, "short burst")]
    assert offered["band"] == [(0, "to 10 m"), (2, "to 25 m"), (3, "to 40 m")]
    assert [value for value, _ in offered["cover"]] == [0, 2, 4, 8]
    assert [value for value, _ in offered["darkness"]] == [0, -2, None, -6]
    assert (say(form.light), labels(form)) == ("Dark −4", ["Reload"])
    assert presets(ayas(fight, "attack-unarmed")).keys() == {
        "cover",
        "concealment",
        "darkness",
        "called_shot",
    }


def test_a_blast_can_catch_friends_too(fight):
    fight.edit(fight.aya, weapons=(GRENADES,))
    form = ayas(fight, "attack-weapon-0")
    assert [piece for piece, _ in form.several] == ["foe", "bruno"]
    assert "within 5 m" in say(form.blast)


@pytest.mark.parametrize(("state", "label"), [({"load": 0}, "Reload"), ({"jammed": True}, "Clear the jam")])
def test_a_weapon_that_cannot_fire_gives_its_place_to_the_remedy(fight, state, label):
    fight.edit(fight.aya, weapons=(replace(RIFLE, **state),))
    assert labels(ayas(fight))[:2] == [label, "Unarmed Combat"]
    tap(fight, ayas(fight), label, fight.ann)
    assert labels(ayas(fight))[0] == "Rifle 30/30"


def test_a_weapon_with_nothing_to_load_says_so(fight):
    fight.edit(fight.aya, weapons=(replace(RIFLE, load=0),), ammo=(Ammo(name="Ball"),))
    assert [say(each.text) for each in within(ayas(fight), Remark)] == [
        "There is nothing left to reload Rifle with."
    ]


def test_a_group_shoots_with_those_who_can_and_reloads_the_rest(fight):
    members = rats(fight, 3)
    for member, rounds in zip(members, (0, 4, 0), strict=True):
        fight.edit(fight[member], weapons=(replace(RIFLE, load=rounds),))
    group = SCREENS.group(fight.state, GM_SEAT, members)
    assert labels(group)[:2] == ["Reload ×2", "Rifle ×1"]
    tap(fight, group, "Reload ×2")
    tap(fight, opened(fight, GM_SEAT, group, "group-weapon-0"), "Aya", dice=[2])
    assert [load(fight[member]) for member in members] == [30, 3, 30]


def test_in_a_crowd_only_those_with_the_same_odds_share_a_button(fight):
    members = rats(fight, 9)
    fight.edit(fight[members[0]], size="small")
    fight.edit(fight[members[1]], prone=True)
    fight.edit(fight[members[2]], armour=(Armour(name="Mirror", bonus=0, defense_against=Wards(fire=2)),))
    own_odds = [each.id for each in within(ayas(fight, "attack-weapon-0"), Target) if each.stem is None]
    assert own_odds == ["foe", *members[:4]]


@pytest.mark.parametrize("place", ["sheet", "glance", "print"])
def test_gear_shows_wherever_a_sheet_is_read(fight, place):
    rivets = Ammo(name="Rivets", count=24, piercing=1)
    fight.edit(fight.aya, weapons=(replace(RIVET_GUN, load=9),), ammo=(rivets,), armour=(STOKERS_APRON,))
    fight.edit(fight.aya, dexterity=10, size="large")
    part = getattr(SCREENS, place)(fight.state, GM_SEAT, "aya")
    assert {line.label: " · ".join(map(say, line.facts)) for line in within(part, GearLine)} == {
        "Rivet Gun": "Fire Combat · Damage 12 · Load 9/12 · short burst · painful · stagger",
        "Rivets": "×24 · Piercing +1",
        "Stoker’s Apron": "Toughness +2 · armour +3 against fire · Max Dex 9 · Fatigues 1",
    }
    body = getattr(part, "sheet", part).body
    assert list(map(say, body)) == ["Size: large +2", "Under this gear, Dexterity 10 counts as 9"]
