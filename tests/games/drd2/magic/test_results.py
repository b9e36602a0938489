import pytest

from stolik.core import GM_SEAT, effects_on
from stolik.core.abilities.commands import CoreWriteRules
from stolik.core.play import Undo
from stolik.games.drd2.abilities.patterns import PATTERNS, deed
from stolik.games.drd2.abilities.patterns import rule as on
from stolik.games.drd2.actions.declare import Act
from stolik.games.drd2.actions.sides import Approach
from stolik.games.drd2.characters.sheet_lines import Ability, Activity, Spell
from stolik.games.drd2.conflict.rounds import EndConflict, NextRound, TakeOut
from stolik.games.drd2.helpers import BindHelper
from stolik.games.drd2.magic.spells import PassTime
from stolik.games.drd2.ui.screens.act import act, enemies_of
from stolik.games.drd2.ui.screens.vitals import top
from tests.games.drd2.rules import bill, give, lasting, price, teach
from tests.games.drd2.tables import learn, rule

HEX = Act(actor="hero", targets=("wolf",), how=Approach(skill="Hex"))


def cast(table, **how):
    """The wolf counters, loses and accepts."""
    table.clash("hero", "wolf", [6, 6], [1, 1], skill="Hex", **how)
    table.answer("go-on")
    table.answer("accept")


@rule("spell-scope")
@pytest.mark.parametrize(
    ("size", "body", "boon", "edge"),
    [("small", 3, 0, 0), ("small", 4, 0, -1), ("human", 9, 0, -1), ("human", 9, 1, 0), ("any", 40, 0, 0)],
)
def test_a_spell_is_imprecise_on_what_is_too_large(table, size, body, boon, edge):
    learn(table, size=size)
    table.change("wolf", body=body)
    if boon:
        give(table, "hero", on("casting", deed("enlarge", amount=boon)))
    assert HEX.forecast(table.state, table.ann).args[0] == edge


@rule("spell-scope")
def test_a_masked_targets_size_shows_in_no_odds_and_refuses_nothing(table):
    learn(table, size="small")
    table.change("wolf", masked=True)
    assert HEX.forecast(table.state, table.ann).args[0] == 0
    table.act("hero", "wolf", dice=[6, 6, 1], how={"presne": True}, seat=table.ann)
    assert (table.rolls[-1].actor.edge, table["hero"].soul_left) == (-1, 5)


@rule("spell-scope")
@pytest.mark.parametrize(("strength", "aid", "holds"), [(4, "", True), (3, "", False), (2, "Gift", True)])
def test_a_spell_weaker_than_the_limit_is_feeble_and_only_raises_threat(table, strength, aid, holds):
    learn(table, strength=strength, results=("out",), duration="dusk", grants="pomalu")
    teach(table, "stronger-spell")
    table.clash("hero", "wolf", [6, 6], [1, 1], ability=aid)
    if holds:
        table.answer("go-on")
    assert (bill(table), "Strength" in table.card()) == (2 if holds else 1, True)
    table.answer("accept")
    wolf = table["wolf"]
    assert (wolf.out, len(effects_on(table.state, "wolf")), wolf.threat) == (
        (True, 1, 2) if holds else (False, 0, 3)
    )


@rule("spell-results")
def test_results_take_the_place_of_a_consequence_and_a_friend_welcomes_calm(table):
    learn(table, results=("threat",))
    cast(table)
    assert (table["wolf"].threat, table.rolls) == (3, [])
    learn(table, results=("calm",), strength=1)
    table.add_hero("ally", threat=4)
    table.act("hero", "ally", dice=[6, 6])
    assert (table["ally"].threat, table.rolls) == (3, [])


@rule("spell-results")
def test_information_is_for_the_caster_alone_and_keeps_what_is_hidden(table):
    bob = table.join()
    learn(table, results=("information",))
    table.change("wolf", vulnerable="silver", abilities=(Ability(name="Howl"),))
    give(table, "wolf", on("pool", deed("full-sudba"), hidden=True), name="Cursed")
    cast(table)
    told = [[each in table.log(seat) for each in ("Howl", "silver", "Cursed")] for seat in (table.ann, bob)]
    assert told == [[True, True, False], [False] * 3]
    table.act("hero", dice=[6, 6])
    assert table.log().count("The GM answers") == 2


@rule("spell-results")
def test_a_forced_action_takes_the_next_turn_once(table):
    learn(table, results=("action",))
    table.fight("hero", "wolf")
    cast(table)
    assert table.rolls == []
    for forced in (True, False):
        table.do(NextRound())
        table.answer("initiative", who="hero", dice=[1, 1])
        table.answer("initiative", who="wolf", dice=[6, 6])
        assert (table["wolf"].footing.acted, len(table.rolls)) == (forced, forced)
        if forced:
            table.answer("decline")
            table.answer("raise")
    assert table["wolf"].threat == 3


@rule("spell-results")
@pytest.mark.parametrize(("duration", "end"), [("instant", EndConflict()), ("dusk", PassTime())])
def test_one_who_is_controlled_does_nothing_against_the_controller(table, duration, end):
    learn(table, results=("control",), duration=duration)
    cast(table)
    table.add_creature("boar")
    table.fight("hero", "wolf", "boar")
    with table.refusing("spell-results"):
        table.act("wolf", "hero")
    assert [each.id for each in enemies_of(table.state, GM_SEAT, table["wolf"])] == ["boar"]
    assert HEX.forecast(table.state, table.ann).args == (0, 2)
    obeying = table.fork()
    obeying.act("wolf", "boar", dice=[3, 3])
    assert "Its controller says" in obeying.card()
    table.do(end)
    assert Act(actor="wolf", targets=("hero",)).allowed(table.state, GM_SEAT)


@rule("spell-results")
def test_a_spell_that_counters_has_its_results_on_the_actor(table):
    learn(table, results=("threat", "control"))
    table.act("wolf", "hero", dice=[1, 1])
    table.answer("counter", who="hero", dice=[6, 6], skill="Hex")
    table.answer("go-on")
    table.answer("accept")
    assert (table["wolf"].threat, len(effects_on(table.state, "wolf")), table.rolls) == (3, 1, [])


@rule("abilities")
def test_a_spell_lasts_a_step_longer_unless_it_controls(table):
    learn(table, duration="dusk", grants="pomalu")
    teach(table, "longer-spell")
    longer = Act(actor="hero", targets=("wolf",), how=Approach(skill="Hex", ability="Gift"))
    assert price(longer.price_tag(table.state, table.ann)) == {"Soul": 1}
    cast(table, ability="Gift")
    assert (effects_on(table.state, "wolf")[0].until, table["hero"].soul_left) == ("solstice", 4)
    learn(table, results=("control",))
    with table.refusing("abilities"):
        table.do(longer)


@rule("abilities")
def test_a_spell_through_a_symbol_is_a_challenge(table):
    learn(table, results=("out",))
    teach(table, "symbolic-spell")
    table.act("hero", "wolf", how={"ability": "Gift", "presne": True}, seat=table.ann)
    assert "counter" not in table.options_of("wolf")
    table.answer("roll", dice=[3, 3])
    table.answer("accept")
    assert (table["wolf"].out, table["hero"].soul_left, table.rolls) == (True, 4, [])


@rule("abilities")
@pytest.mark.parametrize(("pattern", "threat", "effects"), [("better-spell", 4, 0), ("control", 3, 1)])
def test_a_spell_that_has_taken_hold_may_do_one_thing_more(table, pattern, threat, effects):
    learn(table, results=("threat",))
    teach(table, pattern)
    cast(table)
    table.answer("ability", table.ann)
    assert (table["wolf"].threat, table["hero"].soul_left) == (threat, 4)
    assert [effect.until for effect in effects_on(table.state, "wolf")] == ["conflict"] * effects


@rule("magic")
def test_a_spells_own_rule_leaves_a_timed_effect(table):
    learn(table)
    teach(table, "lasting-spell")
    cast(table)
    table.answer("nothing")
    assert Act(actor="wolf").forecast(table.state, GM_SEAT).args == (0, 2 + 1)


@rule("spell-results")
@pytest.mark.parametrize("end", [EndConflict(), TakeOut(character="hero"), Undo()])
def test_a_controlled_creature_is_run_by_the_casters_player_from_its_own_sudba(table, end):
    learn(table, results=("control",))
    table.add_creature("boar", sudba=9)
    cast(table)
    assert (table["wolf"].seat, table.pool) == (table.ann.id, 9)
    enemies = [[each.id for each in enemies_of(table.state, GM_SEAT, table[who])] for who in ("hero", "boar")]
    assert (enemies, top(table.state, table.ann, "wolf").gauges[0].text) == (
        [["boar"], ["hero", "wolf"]],
        "6/6",
    )
    playing = table.fork()
    playing.act("wolf", "boar", dice=[1, 1, 1], how={"presne": True}, seat=table.ann)
    assert (playing["wolf"].spent, playing.pool) == (1, 9)
    table.do(end)
    assert (table["wolf"].seat, table.pool) == (None, 9 + 1)


@rule("spell-results")
def test_a_controlled_helper_is_the_gms_until_it_returns_to_its_hero(table):
    table.add_creature("hound")
    table.do(BindHelper(creature="hound", hero="hero"))
    table.change("wolf", activities=(Activity(name="Hex", spell=Spell(results=("control",))),))
    table.act("wolf", "hound", obvious=True)
    assert table["hound"].seat is None
    table.do(EndConflict())
    assert table["hound"].seat == table.ann.id


def write_spell(table, pattern):
    rules = next(each.rules for each in PATTERNS if each.key == pattern)
    table.do(CoreWriteRules(piece="hero", home="activities", name="Hex", rules=rules), table.ann)


@rule("spell-results")
@pytest.mark.parametrize(
    ("pattern", "threat", "out", "effects"),
    [("threatening", 3, False, []), ("felling", 2, True, []), ("cursing", 2, False, ["nepresne"])],
)
def test_a_spell_from_a_pattern_has_its_rule_in_place_of_a_consequence(table, pattern, threat, out, effects):
    write_spell(table, f"{pattern}-spell")
    cast(table)
    wolf = table["wolf"]
    assert (wolf.threat, wolf.out, lasting(table, "wolf"), table.rolls) == (threat, out, effects, [])


@rule("spell-results")
@pytest.mark.parametrize(("pattern", "asked"), [("calming", False), ("lasting", False), ("cursing", True)])
def test_a_friend_need_not_answer_a_spell_whose_rules_only_help(table, pattern, asked):
    write_spell(table, f"{pattern}-spell")
    table.add_hero("ally")
    table.act("hero", "ally", dice=[6, 6], how={"skill": "Hex"})
    assert bool(table.rolls) == asked


@rule("spell-results")
def test_no_button_aims_a_spell_at_the_controller(table):
    learn(table, results=("threat",))
    table.change("wolf", activities=(Activity(name="Hex", spell=Spell(results=("control",))),))
    table.add_creature("boar")
    table.act("wolf", "hero", obvious=True)
    assert [each.id for each in act(table.state, table.ann, "hero").form.bearers] == ["hero", "boar"]


def test_the_log_names_a_spell_and_what_was_paid_for_it_on_its_card_alone(table):
    learn(table, results=("out",))
    give(table, "hero", on("roll", deed("add", amount=1), optional=True, cost=1, pay="soul"))
    cast(table, ability="Gift")
    lines = table.log(table.ann).splitlines()
    assert "Hero: Gift, Takes out" in lines
    assert {"Hero: Hex", "Hero: Gift"}.isdisjoint(lines)
