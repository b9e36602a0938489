from stolik.games.drd2.magic.sigils import DisturbSigil, DrawSigil, Sigil
from stolik.games.drd2.magic.spells import PassTime
from tests.games.drd2.tables import SWORD, bearers, learn, rule


@rule("substances-sigils")
def test_a_disturbed_sigil_lets_its_mage_cast_from_its_resources(table):
    learn(table)
    with table.refusing("substances-sigils"):
        table.do(DrawSigil(mage="hero", name="Door", materials=6), table.ann)
    table.do(DrawSigil(mage="hero", name="Door", materials=3), table.ann)
    sigil = table.state.one(Sigil)
    table.fight("wolf", "hero")
    with table.refusing("substances-sigils"):
        table.act("hero", "wolf", sigil=sigil.id, seat=table.ann)
    table.do(DisturbSigil(sigil=sigil.id, intruder="wolf"))
    table.act("hero", "wolf", sigil=sigil.id, seat=table.ann)
    assert (table.fresh(sigil).resources, table["hero"].soul_left, table["hero"].materials) == (2, 5, 6)
    table.do(PassTime())
    assert table.fresh(sigil).gone


@rule("substances-sigils")
def test_only_a_spell_goes_through_a_sigil_and_it_spares_its_caster(table):
    learn(table, duration="dusk", grants="nepresne")
    table.change("hero", items=(SWORD,))
    table.put(Sigil(id="door", name="Door", mage="hero", resources=3, disturbed=True, intruder="wolf"))
    with table.refusing("substances-sigils"):
        table.act("hero", "wolf", sigil="door", how={"skill": "Sword"}, seat=table.ann)
    table.act("hero", sigil="door", how={"skill": "Hex"}, dice=[6, 6], seat=table.ann)
    assert (bearers(table), table.rolls) == ([], [])
