"""The unconfirmed rules that a table can turn off, and the circumstances of a group's attack."""

import pytest

from stolik.core import GM_SEAT, replace
from stolik.games.torg.arms.house_numbers import AttackNumbers, SetAttackNumbers
from stolik.games.torg.combat.actions import Attack
from stolik.games.torg.combat.group_attack import GroupAttack
from stolik.games.torg.combat.hazards import DealDamage
from tests.games.torg.fight import PISTOL


@pytest.mark.rule("torg", "non-lethal")
@pytest.mark.parametrize(("spares", "waiting"), [(True, []), (False, ["DefeatDue"])])
def test_a_table_says_whether_non_lethal_damage_spares_the_defeat_test(fight, spares, waiting):
    fight.do(SetAttackNumbers(numbers=AttackNumbers(non_lethal_spares=spares)))
    fight.edit(fight.aya, possibilities=0, wounds=3)
    fight.do(DealDamage(target="aya", damage=13, traits=("non-lethal",)))
    assert [type(roll).__name__ for roll in fight.rolls] == waiting


@pytest.mark.rule("torg", "called-shot")
def test_a_table_can_do_without_gaps_in_armour(fight):
    fight.do(SetAttackNumbers(numbers=AttackNumbers(gaps_in_armour=False)))
    fight.refuses(Attack(actor="aya", using="weapon-0", targets=("foe",), bare=True), "called-shot")


@pytest.mark.rule("torg", "bursts")
def test_a_groups_attack_takes_the_circumstances_that_each_weapon_allows(fight):
    gun = replace(PISTOL, capacity=12, bursts=("short",))
    fight.edit(fight.foe, group="Gang", weapons=(gun,))
    fight.add_foe("other", group="Gang", weapons=(gun.holding(2),))
    fight.refuses(GroupAttack(actor="foe", burst=2), "bursts", GM_SEAT)
    fight.do(GroupAttack(actor="foe", burst=1, concealment=-4), dice=(11, 11))
    totals = [report.workings[1].total for report in fight.reports() if report.workings]
    assert totals == [10 + 2 - 4, 10 - 4]
    assert [fight[foe].weapons[0].rounds for foe in ("foe", "other")] == [9, 1]
