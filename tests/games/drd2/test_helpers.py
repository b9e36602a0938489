import pytest

from stolik.core import LIBRARY, Forbidden, replace, say
from stolik.core.commands.pieces import Assign, Remove, SitOut
from stolik.games.drd2.actions.challenges import AskRoll
from stolik.games.drd2.characters.sheets import Creature
from stolik.games.drd2.conflict.surprise import Ambush
from stolik.games.drd2.equipment.crafting import Repair
from stolik.games.drd2.helpers import BindHelper, FoundNetwork, PayHelper
from stolik.games.drd2.recovery.rest import Rest
from tests.games.drd2.tables import SWORD, rule


@rule("helpers")
def test_a_helper_pays_from_a_bond_that_payments_keep_up(table):
    table.change("hero", money=200, influence=4)
    table.do(BindHelper(creature="wolf", hero="hero", wage=10))
    table.act("wolf", dice=[1, 1], seat=table.ann)
    table.answer("exhaust", table.ann)
    table.do(Rest())
    assert table["wolf"].bond == 1
    table.do(PayHelper(helper="wolf"), table.ann)
    table.do(PayHelper(helper="wolf", strengthen=True), table.ann)
    assert (table["wolf"].bond, table["wolf"].bond_limit, table["hero"].money) == (3, 4, 140)
    with table.refusing("helpers"):
        table.do(PayHelper(helper="wolf", strengthen=True), table.ann)


@rule("helpers")
def test_a_bond_is_scarred_healed_and_broken(table):
    table.do(BindHelper(creature="wolf", hero="hero"))
    table.act("wolf", dice=[1, 1])
    table.answer("scar", table.ann)
    assert table["wolf"].scarred_bond == 2
    table.do(PayHelper(helper="wolf", strengthen=True), table.ann)
    assert (table["wolf"].scarred_bond, table["wolf"].bond_limit) == (3, 3)
    table.act("wolf", dice=[1, 1])
    table.answer("scar", table.ann, scar=3)
    assert (table["wolf"].master, table["wolf"].seat) == (None, None)


def test_a_helper_goes_with_its_hero_unless_the_gm_moves_it_alone(table):
    bob = table.join()
    table.do(BindHelper(creature="wolf", hero="hero"))
    steps = [
        (SitOut(actor="hero"), table.ann, True),
        (Assign(actor="hero", seat=bob.id), bob, False),
        (Assign(actor="wolf", seat=table.ann.id), table.ann, False),
        (SitOut(actor="wolf"), table.ann, True),
    ]
    for command, seat, away in steps:
        table.do(command)
        assert (table["wolf"].seat, table["wolf"].away) == (seat.id, away)


def test_the_gm_takes_over_the_helper_of_a_hero_who_is_removed(table):
    table.do(BindHelper(creature="wolf", hero="hero"))
    table.do(Remove(piece="hero"))
    assert (table["wolf"].master, table["wolf"].seat) == (None, None)


def test_a_helper_in_the_library_follows_its_hero_too(table):
    table.do(BindHelper(creature="wolf", hero="hero"))
    table.put(replace(table["wolf"], scene=LIBRARY))
    table.do(SitOut(actor="hero"))
    assert table["wolf"].away
    table.do(Remove(piece="hero"))
    assert table["wolf"].master is None


def test_no_roll_waits_for_a_helper_whose_hero_sits_out(table):
    table.do(BindHelper(creature="wolf", hero="hero"))
    table.do(AskRoll(who=("wolf",)))
    table.do(SitOut(actor="hero"))
    assert table.rolls == []


@rule("helpers")
def test_a_bond_is_refilled_no_higher_than_the_heros_influence_limit(table):
    table.do(BindHelper(creature="wolf", hero="hero"))
    table.change("wolf", bond=0, bond_scars=1)
    table.change("hero", influence=1)
    table.do(PayHelper(helper="wolf"), table.ann)
    for strengthen in (False, True):
        with table.refusing("helpers"):
            table.do(PayHelper(helper="wolf", strengthen=strengthen), table.ann)
    assert table["wolf"].bond == 1


@rule("item-damage")
@pytest.mark.parametrize("maker", ["hero", "wolf"])
def test_a_helpers_gear_is_repaired(table, maker):
    table.change("wolf", items=(replace(SWORD, damaged=True),))
    with pytest.raises(Forbidden):
        table.do(Repair(maker=maker, owner="wolf", item=0), table.ann)
    table.do(BindHelper(creature="wolf", hero="hero"))
    table.do(Repair(maker=maker, owner="wolf", item=0), table.ann, [6, 6])
    assert table["wolf"].items == (SWORD,)


@rule("networks")
def test_a_network_starts_with_no_bond_and_is_not_broken(table):
    table.change("hero", money=100)
    with table.refusing("networks"):
        table.do(FoundNetwork(hero="hero", name="Beggars", body=5), table.ann)
    table.do(FoundNetwork(hero="hero", name="Beggars", characteristic=2), table.ann)
    network = table.state.all(Creature)[-1]
    assert (network.bond_limit, network.master) == (0, "hero")
    table.do(PayHelper(helper=network.id, strengthen=True), table.ann)
    assert (table[network.id].bond, table["hero"].money) == (1, 0)


def gossips(table):
    table.do(FoundNetwork(hero="hero", name="Gossips", skill="Rumours", characteristic=5), table.ann)
    return table.state.all(Creature)[-1].id


@rule("networks")
def test_a_network_is_no_target(table):
    network = gossips(table)
    assert not [offer for offer in table.offers() if "Gossips" in say(offer.label)]
    with table.refusing("networks"):
        table.act("wolf", network)
    with table.refusing("networks"):
        table.do(Ambush(actor="wolf", target=network))


@rule("networks")
def test_a_network_lays_no_ambush_and_is_offered_no_part_in_a_fight(table):
    network = gossips(table)
    with table.refusing("networks"):
        table.do(Ambush(actor=network, target="wolf"), table.ann)
    table.fight("hero", "wolf")
    commands = [offer.command for offer in table.offers(table.ann)]
    own = [command for command in commands if getattr(command, "actor", None) == network]
    assert [(command.__struct_config__.tag, command.targets) for command in own] == [("act", ())]


@rule("networks")
def test_a_networks_characteristic_counts_for_its_one_skill(table):
    gossips(table)
    ways = table.view(table.ann).own.characters[-1].sheet.ways
    assert {say(way.label): way.bonus for way in ways} == {"Rumours": 5, "Body": 0, "Soul": 0, "Influence": 0}
