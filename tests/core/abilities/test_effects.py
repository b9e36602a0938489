"""Timed effects, and rules that set off rules."""

from itertools import permutations

import pytest

from stolik.core import (
    GM_SEAT,
    CoreEffect,
    Forbidden,
    NextScene,
    NotFound,
    Refusal,
    Scene,
    Turn,
    ask_rules,
    effects_on,
    lay_effect_if_room,
    say,
)
from stolik.core.abilities.clauses import MOST_EFFECTS
from stolik.core.abilities.commands import CoreAddEffect, CoreEndEffect, CoreUseAbility
from stolik.core.commands.pieces import Remove
from tests.core.abilities.duel import EndTurn, Strike, Wait
from tests.core.abilities.writing import fighter, give

BLESS = (
    'on = "outcome", to = "target", do = [{ deed = "effect", until = "turn", amount = 2, '
    'rules = [{ on = "strike", do = [{ deed = "add", amounts = [1, 3] }] }] }]'
)


def bonus(table, who):
    return ask_rules(table.state, fighter(table, who), "strike").total("add")


def borne(table, who="bob"):
    return [effect.name for effect in effects_on(table.state, who)]


def test_an_effect_goes_by_the_level_that_laid_it_and_replaces_itself(table):
    give(table, "ann", "Bless", BLESS)
    table.do(Strike(actor="ann", target="bob"), dice=[3])
    assert borne(table) == []
    table.do(Strike(actor="ann", target="bob", high=True), dice=[6])
    assert bonus(table, "bob") == 3
    table.do(Strike(actor="ann", target="bob"), dice=[4])
    assert (borne(table), bonus(table, "bob")) == (["Bless"], 1)


def test_an_effect_can_lay_another_and_both_go_by_the_first_roll(table):
    weaken = 'rules = [{ on = "strike", do = [{ deed = "add", amounts = [-1, -2] }] }]'
    thorns = (
        f'rules = [{{ on = "hurt", to = "target", do = [{{ deed = "effect", text = "Stung", {weaken} }}] }}]'
    )
    give(table, "ann", "Thorns", f'on = "outcome", do = [{{ deed = "effect", {thorns} }}]')
    table.do(Strike(actor="ann", target="ogre", high=True), dice=[6])
    table.do(Strike(actor="bob", target="ann"), dice=[4])
    assert (borne(table), bonus(table, "bob")) == (["Stung"], -2)


def test_it_counts_its_bearers_turns_and_nothing_else(table):
    table.do(CoreAddEffect(piece="bob", name="Haste", until="turn", count=2))
    for command in (EndTurn(actor="ann"), Wait(period="round"), EndTurn(actor="bob"), Wait(period="round")):
        table.do(command)
    assert [say(each.ends) for each in table.view().scene.pieces[1].effects] == ["until the turn ends"]
    table.do(EndTurn(actor="bob"))
    assert borne(table) == []
    assert table.log(table.players[0]).endswith("Bob: “Haste” ends")
    table.undo()
    assert borne(table) == ["Haste"]


def test_a_longer_period_ends_the_shorter_ones_and_keeps_its_own_name_in_the_log(table):
    for until in ("turn", "round", "scene", "dusk", ""):
        table.do(CoreAddEffect(piece="bob", name=until or "ever", until=until, count=1 + (until == "round")))
    assert say(table.do(NextScene()).entries[0].notes[0].report.title).startswith("Scene")
    assert borne(table) == ["dusk", "ever"]
    table.do(Wait(period="dusk"))
    assert borne(table) == ["ever"]


@pytest.mark.parametrize("end", [lambda held: CoreEndEffect(effect=held.id), lambda _: Remove(piece="ann")])
def test_an_effect_ends_with_the_one_that_it_hangs_on(table, end):
    turn = Turn(table.game, table.state, GM_SEAT, table.chance)
    held = lay_effect_if_room(turn, CoreEffect(bearer="ann", name="Holding", source="ann"))
    lay_effect_if_room(turn, CoreEffect(bearer="bob", name="Shield", source="ann", hangs_on=held.id))
    table.state = turn.state
    table.do(end(held))
    assert table.state.all(CoreEffect) == []


def test_time_does_not_pass_for_a_prepared_foe(table):
    table.edit(fighter(table, "ogre"), scene=table.put(Scene(title="Later")).id)
    table.do(CoreAddEffect(piece="ogre", name="Drunk", until="scene"))
    table.do(NextScene(scene=fighter(table, "ogre").scene))
    assert borne(table, "ogre") == ["Drunk"]
    table.do(NextScene())
    assert borne(table, "ogre") == []


def test_a_player_ends_only_what_their_character_laid(table):
    ann, bob = table.players
    give(table, "ann", "Bless", BLESS)
    table.do(Strike(actor="ann", target="bob"), dice=[4])
    table.do(CoreAddEffect(piece="bob", name="Curse", hidden=True))
    bless, curse = effects_on(table.state, "bob")
    with pytest.raises(Forbidden):
        table.do(CoreEndEffect(effect=bless.id), bob)
    with pytest.raises(NotFound):
        table.do(CoreEndEffect(effect=curse.id), bob)
    table.do(CoreEndEffect(effect=bless.id), ann)
    assert borne(table) == ["Curse"]
    assert "Curse" not in table.log(bob) + repr(table.view(bob))


def test_a_player_does_not_get_rid_of_an_effect_by_adding_its_namesake(table):
    bob = table.players[1]
    table.do(CoreAddEffect(piece="bob", name="Poison"))
    table.do(CoreAddEffect(piece="bob", name="Curse", hidden=True))
    with pytest.raises(Forbidden):
        table.do(CoreAddEffect(piece="bob", name="Poison"), bob)
    for _ in range(2):
        table.do(CoreAddEffect(piece="bob", name="Curse", hidden=True), bob)
    assert [(it.name, it.source) for it in effects_on(table.state, "bob")] == [
        ("Poison", None),
        ("Curse", None),
        ("Curse", "bob"),
    ]


def test_effects_that_one_ability_lays_together_become_one(table):
    plus = '{ on = "strike", do = [{ deed = "add", amount = 1 }] }'
    lay = f'on = "outcome", do = [{{ deed = "effect", rules = [{plus}] }}]'
    give(table, "bob", "Flow", lay, lay)
    table.do(Strike(actor="bob", target="ogre"), dice=[1])
    assert (borne(table), bonus(table, "bob")) == (["Flow"], 2)


def test_effects_of_one_ability_each_last_their_own_time(table):
    def effect(until, amount):
        plus = f'{{ on = "strike", do = [{{ deed = "add", amount = {amount} }}] }}'
        return f'{{ deed = "effect", until = "{until}", rules = [{plus}] }}'

    give(table, "bob", "Flow", f'on = "use", do = [{effect("turn", 1)}, {effect("scene", 2)}]')
    for _ in range(2):
        table.do(CoreUseAbility(actor="bob", rule="gifts:Flow:0"))
        assert bonus(table, "bob") == 3
    assert len({each.key for each in ask_rules(table.state, fighter(table, "bob"), "strike").applied}) == 2
    table.do(EndTurn(actor="bob"))
    assert bonus(table, "bob") == 2


def test_a_stance_is_switched_on_and_off_by_two_rules(table):
    give(
        table,
        "bob",
        "Rage",
        'on = "use", when = { not = ["effect:Rage"] }, do = [{ deed = "effect" }]',
        'on = "use", when = { all = ["effect:Rage"] }, do = [{ deed = "end-effect" }]',
    )
    for expected in (["Rage"], []):
        [use] = [o.command for o in table.offers(table.players[1]) if isinstance(o.command, CoreUseAbility)]
        table.do(use)
        assert borne(table) == expected


def test_one_effect_too_many_is_refused_but_never_stops_a_roll(table):
    for number in range(MOST_EFFECTS):
        table.put(CoreEffect(bearer="bob", name=str(number)))
    with pytest.raises(Refusal, match="the limit is 30"):
        table.do(CoreAddEffect(piece="bob", name="More"))
    give(table, "ann", "Bless", BLESS)
    table.do(Strike(actor="ann", target="bob"), dice=[4])
    assert "no room for “Bless”" in table.log()


def test_the_order_of_rules_does_not_matter(table):
    written = [
        'on = "outcome", do = [{ deed = "steel" }]',
        'on = "outcome", do = [{ deed = "wound", amount = 2 }]',
    ]
    for order in permutations(written):
        fork = table.fork()
        give(fork, "ann", "Both", *order)
        fork.do(Strike(actor="ann", target="ogre"), dice=[1])
        assert fighter(fork, "ann").grit == 2


def test_rules_that_answer_each_other_come_to_an_end(table):
    for who in ("ann", "ogre"):
        give(table, who, "Thorns", 'on = "hurt", to = "target", do = [{ deed = "wound", amount = 1 }]')
    table.do(Strike(actor="ann", target="ogre"), dice=[4])
    # The blow, the Ogre's thorns, and Ann's. A rule does not set itself off again.
    assert (fighter(table, "ann").wounds, fighter(table, "ogre").wounds) == (1, 2)


def test_a_storm_of_triggers_is_cut_short_and_the_gm_is_told(table):
    for who in ("ann", "bob", "ogre"):
        give(table, who, "Storm", *['on = "hurt", to = "others", do = [{ deed = "wound", amount = 1 }]'] * 5)
    told = table.do(Strike(actor="ann", target="ogre"), dice=[4]).entries[0]
    assert table.log().count("keep setting each other off") == 1
    assert len(told.notes) < 400


def test_uses_can_be_counted_for_each_other_party(table):
    give(
        table,
        "ogre",
        "Glare",
        'on = "hurt", to = "target", do = [{ deed = "wound", amount = 1 }], uses = 1, per = "scene"',
    )
    for who in ("ann", "bob", "ann"):
        table.do(Strike(actor=who, target="ogre"), dice=[4])
    assert (fighter(table, "ann").wounds, fighter(table, "bob").wounds) == (1, 1)
