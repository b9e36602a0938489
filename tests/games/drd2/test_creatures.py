import pytest

from stolik.core import Forbidden, replace, say
from stolik.core.piece_commands import Adjust, Assign, Conceal, Remove, SitOut
from stolik.games.drd2.bonds import BindHelper, FoundNetwork, PayHelper
from stolik.games.drd2.challenges import AskRoll
from stolik.games.drd2.conflicts import EndConflict
from stolik.games.drd2.crafting import Repair
from stolik.games.drd2.entries import Scar
from stolik.games.drd2.records import Creature
from stolik.games.drd2.recovery import Rest
from stolik.games.drd2.sheets import WriteLine
from stolik.games.drd2.surprise import Ambush
from tests.games.drd2.tables import SWORD, rule


@rule("sudba")
def test_creatures_share_one_pool_a_conflict(table):
    table.add_creature("cub", sudba=4)
    table.add_creature("dam", sudba=4)
    assert table.pool == 8
    table.fight("cub", "wolf", "dam", "hero")
    table.act("cub", "hero", how={"presne": True})
    table.do(Adjust(record="conflict", counter="extra_sudba", by=3))
    table.do(Remove(piece="wolf"))
    assert table.pool == 10
    table.do(EndConflict())
    assert table.pool == 5


@rule("sudba")
def test_a_hidden_creature_joins_the_pool_only_when_it_is_revealed(table):
    table.add_creature("bear", sudba=9, hidden=True)
    table.act("bear", difficulty=8)
    assert table.pool == 6
    table.do(Conceal(piece="bear", hidden=False))
    assert table.pool == 9 + 1 - 8


@rule("creatures")
def test_a_limit_caps_one_exhaustion(table):
    table.change("wolf", body=3, sudba=8, threat=4)
    table.clash("hero", "wolf", [6, 6], [1, 1])
    table.answer("go-on")
    assert table.options() == ["accept"]
    with table.refusing("exhaustion"):
        table.force("wolf", "exhaust")


@rule("creatures")
def test_a_creature_is_out_when_its_scars_exceed_a_limit(table):
    table.do(WriteLine(character="wolf", scar=Scar(level=4)))
    assert (table["wolf"].limit("body"), table["wolf"].out) == (4, False)
    table.clash("hero", "wolf", [6, 6], [1, 1])
    for option in ("go-on", "accept", "wound"):
        table.answer(option)
    assert table["wolf"].out


@rule("creatures")
def test_vulnerability_and_invulnerability(table):
    table.change("hero", items=(replace(SWORD, nature="Silver"),))
    proof = table.fork()
    table.change("wolf", vulnerable="fire, silver")
    table.clash("hero", "wolf", [1, 6, 6], [1, 1])
    assert "+2 Threat +1 Mightily = 3" in table.card()
    table.answer("accept")
    table.answer("raise")
    assert (table["wolf"].threat, table["hero"].body_left) == (4, 5)
    proof.change("wolf", invulnerable="silver")
    proof.clash("hero", "wolf", [3, 6, 6], [1, 1])
    assert "[3] [6] (6)" in proof.card()
    assert "+2 Threat −1 Feebly = 1" in proof.card()
    proof.answer("accept")
    assert "raise" not in proof.options()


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


@rule("creatures")
def test_each_of_many_targets_keeps_its_own_nature(table):
    table.change("hero", items=(replace(SWORD, nature="silver"),))
    table.add_creature("wight", vulnerable="silver")
    table.add_creature("golem", invulnerable="silver")
    targets, prices = ("wolf", "wight", "golem"), []
    table.act("hero", *targets, dice=[6, 6])
    for who in targets:
        table.answer("counter", who=who, dice=[1, 1])
    for who in targets:
        paid = table.fork()
        paid.answer("exhaust", who=who)
        prices.append(paid[who].spent)
        table.answer("accept", who=who)
    table.answer("raise")
    assert prices == [2, 3, 1]
    assert [table[who].threat for who in targets] == [3, 4, 2]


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
