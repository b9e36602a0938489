import pytest

from stolik.analysis.simulator import main_fight
from stolik.analysis.simulator.fights import exact_odds, play_fights
from stolik.core import GM_SEAT, Actor, Clause, CoreUseAbility, Deed, OpenRoll, When
from stolik.core.abilities.commands import CoreWriteRules
from stolik.core.actions.dice import Chance
from stolik.core.formats.packs import built_in_pack
from stolik.core.game import load_game
from stolik.core.scratch import Scratch
from stolik.games.drd2.conflict.initiative import Initiative
from stolik.games.drd2.conflict.rounds import StartConflict
from stolik.games.torg.arms.readying import PreparePower
from stolik.games.torg.characters.gear import Perk, Power, Weapon
from stolik.games.torg.combat.actions import Attack as TorgAttack
from stolik.games.torg.combat.rounds import NextRound
from stolik.games.torg.records import clock_of
from stolik.games.vazhno.gm_moves.chance_to_react import Strike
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
        if state.all(OpenRoll):
            scratch.answer(tactics.pick)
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


def first_action(table, hero):
    """Of a hero who fights alone, with no cards, and goes first."""
    if not clock_of(table.state).round:
        table.do(NextRound())
    for one in table.state.present(Actor):
        if one.playable:
            table.edit(one, hand=(), away=one.id != hero)
        else:
            table.edit(one, acted_in=1, weapons=())
    return table.game.tactics.clever(exact_odds).command(table.state)


def test_an_ability_that_follows_a_success_makes_its_interaction_or_its_weapon_the_best():
    slaying = (Deed(deed="take-wounds", amount=9),)
    table = staged("torg")
    rule = Clause(on="outcome", when=When(all=("skill:taunt", "outcome:success")), to="target", do=slaying)
    for perks in ((), (Perk(name="Word", rules=(rule,)),)):
        table.edit(table.state.get(Actor, "aya"), skills={"taunt": 1, "trick": 9}, perks=perks)
        assert ("taunt" in [each.using for each in first_action(table, "aya").plan()]) is bool(perks)

    rule = Clause(on="outcome", when=When(all=("outcome:success",)), to="target", do=slaying)
    arms = (
        Weapon(name="Gun", skill="fire-combat", damage=9),
        Weapon(name="Dart", skill="fire-combat", damage=1, rules=(rule,)),
    )
    table.edit(table.state.get(Actor, "aya"), skills={"fire-combat": 5}, perks=(), weapons=arms)
    assert first_action(table, "aya").using == "weapon-1"


@pytest.mark.parametrize(("adds", "foes_strength", "all_out"), [(2, 1, True), (12, 25, False)])
@pytest.mark.parametrize("vulnerable", [0, 2], ids=["fresh", "after an all-out attack"])
def test_all_out_is_for_an_unsure_blow_at_weak_foes_and_not_a_sure_one_at_deadly_ones(
    adds, foes_strength, all_out, vulnerable
):
    table = staged("torg")
    for foe in table.state.present(Actor):
        if not foe.playable:
            table.edit(foe, strength=foes_strength, dexterity=10, skills={})
    axe = Weapon(name="Axe", skill="melee-weapons", damage=40)
    table.edit(table.state.get(Actor, "aya"), dexterity=9, skills={"melee-weapons": adds}, weapons=(axe,))
    table.edit(table.state.get(Actor, "aya"), vulnerable=vulnerable)
    assert first_action(table, "aya").all_out is all_out


@pytest.mark.parametrize(("adds", "burst"), [(1, 1), (20, 0)])
def test_a_burst_is_fired_unless_a_single_shot_is_as_sure(adds, burst):
    table = staged("torg")
    gun = Weapon(name="Gun", skill="fire-combat", damage=40, bursts=("short",))
    table.edit(table.state.get(Actor, "aya"), dexterity=8, skills={"fire-combat": adds}, weapons=(gun,))
    assert first_action(table, "aya").plan()[0].how.burst == burst


def test_a_stance_that_works_through_its_bearers_enemies_is_taken():
    table = staged("drd2")
    burning = Clause(on="outcome", to="target", do=(Deed(deed="threat", amount=1),))
    rule = Clause(
        on="use",
        do=(Deed(deed="effect", until="conflict", rules=(burning,)),),
        cost=1,
        pay="soul",
        optional=True,
    )
    table.do(CoreWriteRules(piece="jitka", home="abilities", name="Flame", rules=(rule,)))
    assert "abilities:Flame:0" in [
        each.rule for each in commands(table, 12) if isinstance(each, CoreUseAbility)
    ]


def test_rychle_is_taken_when_a_new_ability_makes_it_free_for_once():
    table = staged("drd2")
    rule = Clause(on="initiative", do=(Deed(deed="free-swiftly"),), uses=1, per="conflict")
    table.do(CoreWriteRules(piece="jitka", home="abilities", name="Dash", rules=(rule,)))
    table.do(StartConflict())
    taken = []
    while table.rolls and isinstance(table.rolls[-1], Initiative):
        option = answer(table)
        taken.append((option.who, option.key))
        table.answer(option.key, who=option.who)
    assert [who for who, key in taken if key == "rychle"] == ["jitka"]


def test_a_failed_helper_draws_a_blow_which_is_no_part_of_a_round():
    table = staged("vazhno")
    tactics = table.game.tactics.clever(exact_odds)
    table.do(Attack(actor="ilva", targets=("guard",), lines=(0,), doubt=1), dice=[2, 6])
    helped = answer(table)
    assert helped.verb == "help"
    table.answer(helped.key, who=helped.who, dice=[1, 1, 1, 1])
    while rolls := table.state.all(OpenRoll):
        option = tactics.choose(table.state, rolls[-1], list(rolls[-1].listed(table.state)))
        table.answer(option.key, who=option.who)
    blow = tactics.command(table.state)
    assert (type(blow), blow.targets) == (Strike, (helped.who,))
    assert tactics.rounds(table.state, 5) == 1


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
