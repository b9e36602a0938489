import pytest

from stolik.core.abilities.commands import CoreSetSwitch
from stolik.games.torg.combat.actions_without_roll import EndTurn
from stolik.games.torg.growth.origins import SetRace
from stolik.games.torg.scenes_and_acts import SetZone
from tests.games.torg.fight import task

pytestmark = pytest.mark.rule("torg", "races")


@pytest.mark.parametrize(("race", "penalty"), [("human", -6), ("dwarf", -2), ("elf", -2)])
def test_darkvision_cancels_4(fight, race, penalty):
    fight.do(SetRace(character="aya", race=race))
    fight.do(SetZone(light="pitch-black"))
    fight.shoot(11)
    assert fight.results[0][0] == 12 + penalty


@pytest.mark.parametrize(("among_its_own", "total"), [(False, 8 - 4), (True, 8)])
def test_an_edeinos_persuades_other_races_at_minus_4(fight, among_its_own, total):
    fight.do(SetRace(character="aya", race="edeinos"))
    if among_its_own:
        fight.do(CoreSetSwitch(name="Among edeinos"), fight.ann)
    fight.test(11, using="persuasion")
    assert fight.results[0][0] == total


@pytest.mark.parametrize(("using", "favored"), [("dexterity", True), ("dodge", False)])
def test_an_elfs_bare_dexterity_is_favored(fight, using, favored):
    fight.do(SetRace(character="aya", race="elf"))
    fight.test(5, using=using)
    assert ("reroll" in fight.options(fight.ann)) is favored


@pytest.mark.parametrize(("cosm", "shock"), [("core-earth", 3), ("tharkold", 2)])
def test_an_elf_tires_sooner_where_magic_is_below_12(fight, cosm, shock):
    fight.do(SetRace(character="aya", race="elf"))
    fight.do(SetZone(cosm=cosm))
    fight.next_round(heroes="fatigued")
    fight.do(EndTurn(actor="aya"), fight.ann)
    assert fight.aya.shock == shock


def test_a_task_has_no_race(fight):
    task(fight)
    assert [each.id for each in fight.view().own.tasks] == ["bomb"]
