import pytest

from stolik.games.torg.characters.editing import SetAxioms
from stolik.games.torg.characters.gear import Perk
from stolik.games.torg.reality.axioms import Axioms
from stolik.games.torg.scenes_and_acts import SetZone

pytestmark = pytest.mark.rule("torg", "cosms")


def test_a_cosm_brings_its_axioms_unless_others_are_given(fight):
    fight.do(SetAxioms(character="aya", cosm="aysle"), fight.ann)
    assert fight.aya.axioms == Axioms(magic=24, social=16, spirit=18, tech=14)
    fight.do(SetZone(cosm="living-land"))
    fight.do(SetZone(dramatic=True))
    assert fight.state.scene.axioms == Axioms(magic=1, social=7, spirit=24, tech=6)
    fight.do(SetZone(cosm="orrorsh", axioms=Axioms(tech=20)))
    assert (fight.state.scene.cosm, fight.state.scene.axioms) == ("orrorsh", Axioms(tech=20))


@pytest.mark.parametrize(
    ("home", "zone", "die", "disconnected"),
    [
        ("aysle", "aysle", 1, False),
        ("aysle", None, 1, True),
        ("aysle", "orrorsh", 2, False),
        (None, "aysle", 1, False),
        (None, None, 1, True),
    ],
)
def test_a_cosms_perk_is_a_contradiction_elsewhere(fight, home, zone, die, disconnected):
    fight.edit(
        fight.aya, perks=(Perk(name="Elf sight", affects="find", bonus=1, cosm="aysle"),), possibilities=0
    )
    fight.do(SetAxioms(character="aya", cosm=home))
    fight.do(SetZone(cosm=zone))
    fight.test(die)
    assert fight.aya.disconnected is disconnected
