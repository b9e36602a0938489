import pytest

from stolik.core import replace
from stolik.games.torg.cards.skill_resolution import Step, Task, TryStep
from stolik.games.torg.characters.editing import EraseEntry, WriteEntry
from stolik.games.torg.characters.gear import OwnSkill, Perk, Power, Weapon
from stolik.games.torg.characters.traits import BROAD, SKILLS, Own
from stolik.games.torg.combat.actions import Attack, MakeTest
from stolik.games.torg.skill_tests.requested import AskRoll

pytestmark = pytest.mark.rule("torg", "skills")

COOKING, LASSO = OwnSkill(name="Cooking", adds=1), OwnSkill(name="Lasso", attribute="dexterity", adds=3)
ROPE = Weapon(name="Rope", skill=Own(own="lasso"), damage=2, melee=True)


def test_there_are_forty_and_a_sheet_can_hold_them_all(fight):
    forty = [skill for skill in SKILLS if skill not in BROAD]
    assert len(forty) == 40
    fight.edit(fight.aya, skills=dict.fromkeys(forty, 2))
    assert [fight.aya.values()[skill] for skill in forty] == [10] * 40


def test_a_broad_skill_stands_for_its_narrow_ones_and_they_for_it(fight):
    old = replace(fight.aya, spirit=10, skills={"vehicles": 2, "magic": 3, "land-vehicles": 4})
    asked = ("air-vehicles", "land-vehicles", "vehicles", "alteration", "conjuration")
    assert [old.rating(skill).value for skill in asked] == [10, 12, 10, 11, 13]
    new = replace(old, skills={"water-vehicles": 1, "conjuration": 2})
    assert [new.rating(skill).value for skill in ("vehicles", "magic")] == [9, 12]
    assert new.rating("alteration").barred
    assert "vehicles" not in new.values()


def test_an_own_skill_drives_a_weapon_and_a_perk_wherever_it_stands_and_through_a_renaming(fight):
    knack = Perk(name="Knack", affects=Own(own="Lasso"), bonus=1)
    fight.edit(fight.aya, own_skills=(COOKING, LASSO), weapons=(ROPE,), perks=(knack,))
    fight.do(EraseEntry(character="aya", section="own_skills", index=0))
    fight.do(WriteEntry(character="aya", index=0, entry=replace(LASSO, name="Whip")))
    attack = fight.view().own.characters[0].sheet.attacks[0]
    assert (attack.value, attack.damage, attack.close) == (12, 10, True)
    fight.test(11, using="own-0")
    assert fight.results == [(12, "standard")]


def test_a_weapon_or_a_power_whose_skill_is_lacking_cannot_be_used(fight):
    fight.edit(fight.aya, weapons=(ROPE,), powers=(Power(name="Push", skill="kinesis"),))
    fight.refuses(Attack(actor="aya", using="weapon-0", targets=("foe",)), "unskilled")
    fight.refuses(MakeTest(actor="aya", using="power-0"), "unskilled")
    assert [attack.using for attack in fight.view().own.characters[0].sheet.attacks] == ["unarmed"]


@pytest.mark.parametrize(("attribute", "asked"), [(None, ["aya"]), ("dexterity", ["aya", "bruno"])])
def test_the_gm_asks_for_an_own_skill_of_those_who_can_try_it(fight, attribute, asked):
    fight.edit(fight.aya, own_skills=(COOKING, LASSO))
    fight.do(AskRoll(trait=Own(own="Lasso", attribute=attribute)))
    assert [roll.hero for roll in fight.rolls] == asked


def test_a_step_of_a_task_takes_an_own_skill(fight):
    fight.edit(fight.aya, own_skills=(COOKING, LASSO))
    fight.put(Task(id="bull", name="Bull", steps=(Step(skill=Own(own="Lasso")),)))
    fight.next_round(steps=("A",))
    fight.refuses(TryStep(actor="bruno", task="bull"), "unskilled", fight.bob)
    fight.do(TryStep(actor="aya", task="bull"), fight.ann, (11,))
    assert fight.results == [(11, "standard")]
