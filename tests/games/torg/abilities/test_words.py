"""Every word of the vocabulary does something, at each moment that allows it."""

import pytest

from stolik.core import Clause, When, replace, say
from stolik.core.abilities.checks import rule_faults
from stolik.core.abilities.commands import CoreAddEffect, CoreUseAbility
from stolik.games.torg import game
from stolik.games.torg.abilities.deeds import CHANGES
from stolik.games.torg.abilities.on_tests import PENALTIES
from stolik.games.torg.characters.gear import Armour, Power, Weapon
from stolik.games.torg.characters.strikes import HIT_TRAITS
from stolik.games.torg.characters.traits import ATTRIBUTES
from stolik.games.torg.combat.action_plan import Action
from stolik.games.torg.combat.actions import Interact, MakeTest, MultiAction
from stolik.games.torg.combat.actions_without_roll import EndTurn
from stolik.games.torg.combat.active_defense import Defend
from stolik.games.torg.combat.movement import Move
from stolik.games.torg.reality.disconnection import Reconnect
from stolik.games.torg.scenes_and_acts import NextAct, SetZone
from tests.games.torg.abilities.writing import deed, gift, give, harm, rule, terms
from tests.games.torg.fight import PISTOL, Fight, attempt, task

pytestmark = pytest.mark.rule("torg", "abilities")

WORDS = game.vocabulary
HOOK = Weapon(name="Hook", damage=4)
HOLD = CoreAddEffect(piece="aya", name="Trance", rules=(rule("numbers", deed("concentrate")),))


def test_each_pattern_is_valid_in_each_of_its_homes():
    for pattern in WORDS.patterns:
        for home in pattern.homes or WORDS._home:
            assert list(rule_faults(WORDS, pattern.rules, None, WORDS._home[home])) == []


def set_off(fight, moment):
    """Bring the moment about for Aya, with the foe as the other party."""
    if moment in ("outcome", "harms"):
        fight.shoot(9)
    elif moment in ("attacked", "hurt"):
        fight.shoot(9, actor="foe", targets=("aya",))
    elif moment == "turn-end":
        fight.do(EndTurn(actor="aya"), fight.ann)
    elif moment == "use":
        fight.do(CoreUseAbility(actor="aya", rule="perks:Gift:0", target="foe"), fight.ann)
    else:
        fight.do(SetZone(dramatic=False))
    while plain := {"accept", "no-defense"}.intersection(fight.options()):
        fight.answer(min(plain))


DONE_TO_BRUNO = {
    "recover": (deed("recover", 2), lambda f: f.bruno.shock == 1),
    "heal": (deed("heal", 2), lambda f: f.bruno.wounds == 0),
    "clear": (deed("clear", what="vulnerable"), lambda f: f.bruno.vulnerable == 0),
    "possibilities": (deed("possibilities", -2), lambda f: f.bruno.possibilities == 1),
    "draw": (deed("draw", 2), lambda f: len(f.bruno.hand) == 2),
    "extra-turn": (deed("extra-turn"), lambda f: f.bruno.extra_turns == 1),
    "condition": (deed("condition", what="prone"), lambda f: f.bruno.prone),
    "take-shock": (deed("take-shock", 6), lambda f: f.bruno.status == "shocked"),
    "take-wounds": (deed("take-wounds", 2), lambda f: f.bruno.wounds == 3),
    "hit": (deed("hit", 13, "fire"), lambda f: (f.rolls[-1].harm, f.rolls[-1].target) == ((1, 2), "bruno")),
    "ask-test": (deed("ask-test", 12, "medicine"), lambda f: f.rolls[-1].trait == "mind"),
    "effect": (deed("effect", text="Luck"), lambda f: "Bruno: Luck" in f.log()),
    "end-effect": (deed("end-effect", text="Curse"), lambda f: "“Curse” ends" in f.log()),
    "remind": (deed("remind", text="Hush"), lambda f: "Hush" in f.log()),
}
EVENTS = [moment.key for moment in WORDS.moments if moment.deeds == CHANGES]


@pytest.mark.parametrize("moment", [moment for moment in EVENTS if moment != "seen"])
def test_each_change_is_made_at_each_event(moment):
    assert DONE_TO_BRUNO.keys() == set(CHANGES)
    start = Fight()
    start.next_round()
    start.edit(start.bruno, shock=3, wounds=1, vulnerable=1)
    start.do(CoreAddEffect(piece="bruno", name="Curse"))
    for key, (change, is_done) in DONE_TO_BRUNO.items():
        fight = start.fork()
        give(fight, "aya", gift(rule(moment, change, to="allies")))
        set_off(fight, moment)
        assert is_done(fight), key


@pytest.mark.parametrize("moment", EVENTS)
def test_a_rule_goes_to_whom_it_names(moment):
    reached = {"self": "aya", "target": "foe", "allies": "bruno", "side": "aya bruno", "enemies": "foe"}
    for whom in WORDS._moment[moment].to:
        fight = Fight()
        fight.next_round()
        give(fight, "aya", gift(rule(moment, deed("condition", what="prone"), to=whom)))
        set_off(fight, moment)
        assert " ".join(one for one in ("aya", "bruno", "foe") if fight[one].prone) == reached[whom]


@pytest.mark.parametrize("moment", [moment.key for moment in WORDS.moments if moment.optional == "may"])
@pytest.mark.parametrize(("answer", "after"), [("ability", (True, 4)), ("pass", (False, 3))])
def test_an_optional_rule_waits_for_its_owner(fight, moment, answer, after):
    fight.next_round()
    chosen = rule(moment, deed("condition", what="prone"), optional=True, cost=1, pay="shock")
    give(fight, "aya", gift(chosen))
    set_off(fight, moment)
    fight.edit(fight.aya, shock=3)
    fight.answer(answer, fight.ann)
    assert ((fight.aya.prone, fight.aya.shock), fight.rolls) == (after, [])


# Aya's pistol deals 13 against Toughness 8 and armour 2: 2 Shock. Each Bonus Die shows 2.
ON_A_HIT = [
    (deed("damage", 2), (1, 2)),
    (deed("bonus-die", 1), (1, 2)),
    (deed("pierce", 9), (1, 2)),
    (deed("trait", what="painful"), (0, 3)),
    (deed("toughness", 4), (0, 1)),
    (deed("extra-wounds", 2), (2, 2)),
    (deed("extra-shock", -1), (0, 1)),
    (deed("no-harm", what="shock"), (0, 0)),
    (deed("no-harm", what="all"), (0, 0)),
]


@pytest.mark.parametrize(
    ("moment", "change", "dealt"),
    [
        (moment, change, dealt)
        for moment in ("rolled", "dealt", "taken", "struck")
        for change, dealt in ON_A_HIT
        if change.deed in WORDS._moment[moment].deeds
    ],
)
def test_each_deed_on_a_hit(fight, moment, change, dealt):
    give(fight, "aya")
    fight.edit(fight.foe, armour=(Armour(name="Vest", bonus=2),))
    give(fight, "aya" if moment in ("rolled", "dealt") else "foe", gift(rule(moment, change)))
    dice = (2,) if change.deed == "bonus-die" else ()
    fight.shoot(9, *(() if moment == "rolled" else dice))
    if moment in ("rolled", "struck"):
        fight.answer("ability", dice=dice)
    assert harm(fight.foe) == dealt


@pytest.mark.parametrize("moment", ["rolled", "watched"])
@pytest.mark.parametrize(
    ("deeds", "dice", "result"),
    [
        ([deed("add", 3)], (), (12, "standard")),
        ([deed("die")], (4,), (15, "good")),
        ([deed("reroll")], (1,), (1, "failure")),
        ([deed("reroll"), deed("die"), deed("add", 1)], (5, 3), (14, "standard")),
    ],
)
def test_each_deed_on_an_open_roll(fight, moment, deeds, dice, result):
    give(fight, "aya", possibilities=1)
    owner = "aya" if moment == "rolled" else "bruno"
    give(fight, owner, gift(rule(moment, *deeds)), possibilities=1)
    fight.test(7)
    fight.answer("ability", dice=dice, who=owner)
    assert (fight.results, "ability:perks:Gift:0" in fight.options()) == ([result], False)


def test_an_onlooker_can_make_a_success_fail(fight):
    give(fight, "bruno", gift(rule("watched", deed("fail"), when="target:enemy", uses=1, per="act")))
    fight.shoot(15, actor="foe", targets=("aya",))
    fight.answer("ability", fight.bob)
    assert (fight.results, harm(fight.aya), fight.rolls) == ([(12, "failure")], (0, 0), [])


def test_up_adds_a_die_to_the_first(fight):
    give(fight, "aya", gift(rule("test", deed("up"))))
    fight.test(7, 8)
    assert fight.results == [(13, "standard")]


@pytest.mark.parametrize("penalty", PENALTIES)
def test_each_penalty_can_be_ignored(fight, penalty):
    fight.next_round()
    give(fight, "aya", gift(rule("test", deed("ignore", what=penalty))), wounds=2, stymied=1, possibilities=1)
    fight.edit(fight.foe, size="small", prone=True)
    fight.add_foe("other")
    fight.do(Move(actor="aya", metres=9), fight.ann)
    if penalty == "concentration":
        fight.edit(fight.aya, skills={"faith": 1})
        fight.do(HOLD)
        fight.test(11, using="faith")
    elif penalty == "actions":
        deeds = (Action(using="find"), Action(using="stealth"))
        fight.do(MultiAction(actor="aya", deeds=deeds), fight.ann, (11,))
    else:
        fight.shoot(11, targets=("foe", "other"), darkness=-2, concealment=-2, band=2, called_shot=-2)
    assert terms(fight)[-1] == ("Gift", 2)


def test_two_rules_cancel_no_more_of_a_penalty_than_there_is(fight):
    ignoring = rule("test", deed("ignore", 2, "wounds"))
    give(fight, "aya", gift(ignoring), gift(ignoring, name="Grit"), wounds=3)
    fight.test(11)
    assert terms(fight)[2:] == [("Wounds", -3), ("Gift", 2), ("Grit", 1)]


def numbers(fight):
    aya = next(one for one in fight.view(fight.ann).own.characters if one.id == "aya")
    sheet, shown = aya.sheet, aya.numbers
    derived = {"toughness": shown.toughness, "shock": shown.shock_limit, "move": sheet.move}
    return {key: sheet.values[key] for key in ATTRIBUTES} | derived | {"dodge": shown.defenses["dodge"]}


@pytest.mark.parametrize(
    ("what", "raised"),
    [
        ("charisma", "charisma"),
        ("dexterity", "dexterity move dodge"),
        ("mind", "mind"),
        ("spirit", "spirit shock"),
        ("strength", "strength toughness"),
        ("toughness", "toughness"),
        ("armour", "toughness"),
        ("shock", "shock"),
        ("move", "move"),
    ],
)
def test_a_raised_number_carries_all_that_is_derived_from_it_and_is_not_stored(fight, what, raised):
    before = numbers(fight)
    give(fight, "aya", gift(rule("numbers", deed("raise", 2, what))))
    assert numbers(fight) == {key: value + 2 * (key in raised.split()) for key, value in before.items()}
    assert {getattr(fight.aya, key) for key in ATTRIBUTES} == {8}


def test_raised_attributes_count_in_an_attack_on_both_sides(fight):
    mighty = gift(rule("numbers", deed("raise", 3, "dexterity"), deed("raise", 5, "strength")))
    give(fight, "aya", mighty, weapons=(HOOK,), armour=(Armour(name="Mail", max_dex=10),))
    give(fight, "foe", gift(rule("numbers", deed("raise", 1, "dexterity"), deed("raise", 4, "strength"))))
    fight.shoot(11)
    attack, hit = [report for report in fight.reports() if report.workings]
    assert (attack.workings[1].total, attack.workings[1].against.value) == (8 + 2, 8 + 1)
    assert (hit.workings[0].total, hit.workings[0].against.value) == (8 + 4 + 5, 8 + 4)


def test_fatigue_and_the_possibilities_of_an_act_can_be_raised(fight):
    give(fight, "aya", gift(rule("numbers", deed("raise", 1, "fatigue"), deed("raise", 1, "possibilities"))))
    fight.next_round(heroes="fatigued")
    fight.do(EndTurn(actor="aya"), fight.ann)
    assert fight.aya.shock == 3
    fight.do(NextAct())
    assert (fight.aya.possibilities, fight.bruno.possibilities) == (4, 3)


@pytest.mark.parametrize(
    ("what", "left"),
    [
        ("shock", (2, 0, 1, 1)),
        ("wounds", (0, 3, 1, 1)),
        ("stymied", (2, 3, 0, 1)),
        ("vulnerable", (2, 3, 1, 0)),
    ],
)
def test_each_immunity_holds_against_hits_and_abilities(fight, what, left):
    curse = (deed("take-shock", 1), deed("take-wounds", 1), deed("condition", what="both"))
    give(fight, "aya", gift(rule("use", *curse, to="target")))
    give(fight, "foe", gift(rule("numbers", deed("immune", what=what))))
    fight.hurt("foe", 13)
    set_off(fight, "use")
    assert (*harm(fight.foe), fight.foe.stymied, fight.foe.vulnerable) == left


def test_each_tag_holds_in_some_play():
    """Aya is reminded of every tag that holds. Kinds whose values are all alike are tried on one."""
    alike = {"skill": ["find"], "attribute": ["mind"], "defense": ["dodge"], "target-effect": ["Mark"]}
    alike |= {kind.key: ["40"] for kind in WORDS.tags if kind.key.endswith("-below")}
    tags = {f"{kind.key}:{value}" for kind in WORDS.tags for value in alike.get(kind.key, kind.values)}
    reminders = [
        Clause(
            on="hurt" if tag.startswith("harm:") else "outcome",
            when=When(all=(tag,)),
            do=(deed("remind", text=f"<{tag}>"),),
        )
        for tag in sorted(tags)
    ]
    start = Fight()
    perks = tuple(gift(*reminders[at : at + 40], name=f"Gift {at}") for at in range(0, len(reminders), 40))
    give(start, "aya", *perks)
    logs = []

    def play(act, aya=(), foe=(), **zone):
        fight = start.fork()
        fight.do(SetZone(**zone))
        fight.next_round(approved=("any",))
        fight.edit(fight.aya, **dict(aya))
        fight.edit(fight.foe, **dict(foe))
        act(fight)
        while plain := {"accept", "no-defense", "take"}.intersection(fight.options()):
            fight.answer(min(plain))
        logs.append(fight.log())

    def shot(*dice, **how):
        return lambda fight: fight.shoot(*dice, **how)

    def hit_and_fall(fight):
        fight.hurt("aya", 40)
        fight.answer("roll", dice=(18,))

    def soak(fight):
        fight.hurt("aya", 13)
        fight.answer("soak", dice=(18,))

    def disturbed(fight):
        fight.do(HOLD)
        fight.hurt("aya", 9)
        fight.answer("roll", dice=(18,))

    def marked(fight):
        fight.do(CoreAddEffect(piece="bruno", name="Mark"))
        fight.edit(fight.bruno, acted_in=1)
        fight.shoot(2, targets=("bruno",))

    def resist(fight):
        fight.edit(fight.foe, perks=(gift(rule("use", deed("ask-test", 10, "mind"), to="target")),))
        fight.do(CoreUseAbility(actor="foe", rule="perks:Gift:0", target="aya"))
        fight.answer("roll", dice=(2,))

    def step(fight):
        task(fight)
        fight.next_round(steps=("A",))
        fight.do(attempt(), dice=(18,))

    worn = {"stymied": 2, "vulnerable": 2, "wounds": 1, "shock": 1, "prone": True, "disconnected": True}
    worn |= {"guard": 1, "moved": 20, "acted_in": 1, "extra_turns": 1, "weapons": (HOOK,)}
    worn |= {"armour": (Armour(name="Vest"),)}
    traits = (*HIT_TRAITS, "fragile", "unwieldy", "expendable")
    play(shot(2, all_out=True), worn | {"wound_limit": 3}, worn, dramatic=True, grip="pure", light="dim")
    play(shot(1), {"wound_limit": 0}, {"wound_limit": 0}, grip="dominant", light="dark")
    gun = replace(PISTOL, traits=traits, bursts=("short",))
    play(shot(7, burst=1, called_shot=-6), {"aiming": True, "weapons": (gun,)}, light="pitch-black")
    for size in ("tiny", "very-small", "small", "large", "very-large"):
        play(shot(2), {"size": size}, {"size": size})
    for dn in (2, 6, 11):
        play(lambda fight, dn=dn: fight.test(13, dn=dn))
    play(lambda f: f.do(Interact(actor="aya", using="taunt", targets=("foe",)), dice=(2,)))
    play(
        lambda f: f.do(MakeTest(actor="aya", using="power-0"), dice=(2,)),
        {"powers": (Power(name="P", skill="find"),)},
    )
    play(lambda f: f.do(MultiAction(actor="aya", deeds=(Action(using="find"),) * 2), dice=(2,)))
    play(lambda f: f.do(Defend(actor="aya"), dice=(2,)))
    play(lambda f: f.do(Reconnect(actor="aya"), dice=(2,)), {"disconnected": True})
    play(soak, {"possibilities": 1})
    play(shot(2, actor="foe", targets=("aya",)), foe={"perks": perks})
    for act in (hit_and_fall, disturbed, marked, resist, step):
        play(act)
    told = "".join(logs)
    assert {tag for tag in tags if f"<{tag}>" not in told} == set()
    assert say(WORDS._condition("magic-below:12", holds=False)) == "the zone’s Magic is 12 or more"
