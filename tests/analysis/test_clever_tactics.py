import pytest

from stolik.analysis.simulator import main_fight
from stolik.analysis.simulator.fights import exact_odds, play_fights
from stolik.core import GM_SEAT, Actor, Clause, CoreUseAbility, Deed, OpenRoll
from stolik.core.abilities.commands import CoreWriteRules
from stolik.core.actions.dice import Chance
from stolik.core.formats.packs import built_in_pack
from stolik.core.game import load_game
from stolik.core.scratch import Scratch
from stolik.games.torg.arms.readying import PreparePower
from stolik.games.torg.characters.gear import Power
from stolik.games.torg.combat.actions import Attack as TorgAttack
from stolik.games.vazhno.player_moves.moves import Attack
from stolik.testing import Sandbox


def staged(game_id):
    fight = main_fight(game := load_game(game_id))
    table = Sandbox(game, None)
    table.state = fight.state
    for command in fight.opening:
        table.do(command)
    return table


def answer(table):
    roll = table.state.all(OpenRoll)[-1]
    options = [option for option in roll.listed(table.state) if option.available(table.state)]
    return table.game.tactics.clever(exact_odds).choose(table.state, roll, options)


def commands(table, count=60):
    scratch, tactics = Scratch(table.game, table.state, Chance(1)), table.game.tactics.clever(exact_odds)
    state, given = scratch.state, []
    while len(given) < count and (state.all(OpenRoll) or not tactics.winner(state)):
        if rolls := state.all(OpenRoll):
            scratch.answer(rolls[-1], tactics.pick(state, rolls[-1], scratch.options(rolls[-1])))
        else:
            given.append(tactics.command(state))
            given[-1].admit(state, GM_SEAT)
            scratch.do(given[-1])
    return given


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game_id", "pack"),
    [("drd2", "sample"), ("torg", "sample"), ("vazhno", "sample"), ("vazhno", "cyberpunk")],
)
def test_clever_tactics_win_a_sample_more_often_than_plain_ones(game_id, pack):
    fight = main_fight(game := load_game(game_id), built_in_pack(game, pack))
    plain, clever = (
        play_fights(fight, 1, range(30), clever=each)["winner", "party", 0] for each in (False, True)
    )
    assert clever > plain


@pytest.mark.parametrize("game_id", ["drd2", "torg", "vazhno"])
def test_a_clever_fight_owes_nothing_to_those_before_it(game_id):
    fight = main_fight(load_game(game_id))
    apart = [play_fights(fight, 1, [number], clever=True) for number in (1, 0)]
    assert apart[0] + apart[1] == +play_fights(fight, 1, [0, 1], clever=True)


HARM = {
    "torg": ("perks", Deed(deed="take-wounds", amount=1)),
    "drd2": ("abilities", Deed(deed="threat", amount=3)),
}


@pytest.mark.parametrize(
    ("game_id", "owner"), [("torg", "aya"), ("torg", "warden"), ("drd2", "jitka"), ("drd2", "captain")]
)
def test_a_new_ability_is_used_on_an_enemy_and_one_that_only_hurts_its_owner_is_not(game_id, owner):
    table, (home, deed) = staged(game_id), HARM[game_id]
    for name, to in (("Hex", "target"), ("Folly", "self")):
        rule = Clause(on="use", to=to, do=(deed,), optional=True)
        table.do(CoreWriteRules(piece=owner, home=home, name=name, rules=(rule,)))
    uses = [command for command in commands(table) if isinstance(command, CoreUseAbility)]
    assert {use.rule for use in uses} == {f"{home}:Hex:0"}
    is_hero = table.state.get(Actor, owner).playable
    assert all(table.state.get(Actor, use.target).playable != is_hero for use in uses)


def test_a_mighty_power_that_takes_two_actions_is_prepared_and_cast():
    table = staged("torg")
    table.edit(
        table.state.get(Actor, "aya"), skills={"magic": 8}, powers=(Power(name="Doom", damage=40, actions=2),)
    )
    hers = [
        each for each in commands(table) if getattr(each, "using", "") == "power-0" and each.actor == "aya"
    ]
    assert [type(each) for each in hers[:2]] == [PreparePower, TorgAttack]


@pytest.mark.parametrize(("dexterity", "key"), [(12, "possibility"), (35, "accept")])
def test_a_possibility_goes_on_a_miss_that_it_may_turn_and_not_on_a_hopeless_one(dexterity, key):
    table = staged("torg")
    table.edit(table.state.get(Actor, "rower-1"), dexterity=dexterity)
    for hero in table.state.present(Actor):
        if hero.playable:
            table.edit(hero, hand=())
    # A 7 gives −2, so Aya's 13 misses a Dodge of 12, and a further 10 or more would hit it.
    table.do(TorgAttack(actor="aya", using="weapon-0", targets=("rower-1",)), dice=[7])
    assert answer(table).key == key


@pytest.mark.parametrize(("tokens", "key"), [(6, "reroll"), (1, "accept")])
def test_a_token_rerolls_a_failure_against_a_hard_foe_unless_it_is_the_last(tokens, key):
    table = staged("vazhno")
    for hero in ("borun", "tisa", "pim"):
        table.edit(table.state.get(Actor, hero), away=True)
    table.edit(table.state.get(Actor, "ilva"), tokens=tokens + 1)
    # With double harm paid for, a reroll that hits one time in three is worth more than its token.
    table.do(Attack(actor="ilva", targets=("king",), lines=(0,), amplify=True), dice=[1, 1, 1])
    assert answer(table).key == key
