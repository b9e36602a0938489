"""The parts of the pages, as plain structures."""

import pytest
from msgspec.structs import astuple

from stolik.core import GM_SEAT, Part, say
from stolik.core.model.seats import ONLOOKER
from stolik.core.parts import Closed
from stolik.games.drd2 import game
from stolik.games.drd2.abilities.patterns import deed
from stolik.games.drd2.abilities.patterns import rule as on
from stolik.games.drd2.actions.challenges import AskRoll
from stolik.games.drd2.characters.sheet_lines import Ability, Activity, Item, Scar
from stolik.games.drd2.conflict.rounds import Hold, StartConflict, TakeOut
from stolik.games.drd2.ui.screens.act import LikeTargets
from stolik.games.drd2.ui.screens.fields import Refused
from stolik.games.drd2.ui.screens.sheets import downtime
from stolik.storage.sqlite import SqliteStore
from stolik.table.service import Tables
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.pages import changed_parts
from stolik.web.pages.render.screens import PageQuery, Screen
from tests.games.drd2.rules import give, price
from tests.games.drd2.tables import ARMOUR, SWORD, rule


def made(table, place, *args, seat=GM_SEAT):
    return getattr(game.screens, place)(table.state, seat, *args)


def opened(table, closed, seat=GM_SEAT):
    return closed.make(table.state, seat, *closed.args)


def within(part):
    yield part
    for value in astuple(part):
        for inner in value if isinstance(value, tuple) else (value,):
            if isinstance(inner, Part):
                yield from within(inner)


def fold(table, part, title, seat=GM_SEAT):
    closed = next(each for each in within(part) if isinstance(each, Closed) and say(each.title) == title)
    return opened(table, closed, seat)


def answers(table, seat=GM_SEAT):
    own = tuple(choice for choice in table.choices(seat) if choice.seat == seat.id)
    return made(table, "answers", table.rolls[-1].id, own, seat=seat)


def labels(chooser):
    return [say(each.choice.label) for each in chooser.offered]


def tap(table, seat, label, dice=()):
    offered = [each.choice for chooser in answers(table, seat).shown for each in chooser.offered]
    table.do(next(each.command for each in offered if say(each.label).startswith(label)), seat, dice)


def pack(table, count):
    return tuple(table.add_creature(f"rat {number}").id for number in range(1, count + 1))


def test_a_heros_line_has_three_tracks_and_threat(table):
    table.change("hero", scars=(Scar(level=2),), body_left=1, threat=4)
    line = made(table, "piece", "hero")
    assert [(each.text, each.scarred) for each in line.gauges] == [("1/3", 2), ("5/5", 0), ("5/5", 0)]
    assert (line.seal.threat, line.seal.grave) == (4, True)


def test_a_foes_line_has_its_sudba_and_threat(table):
    table.change("wolf", spent=2)
    line = made(table, "piece", "wolf")
    assert (line.figure.value, line.figure.spent, line.seal.threat) == (6, 2, 2)


def test_a_masked_foe_shows_a_player_no_number(table):
    table.change("wolf", masked=True)
    assert [made(table, place, "wolf", seat=table.ann) for place in ("piece", "glance", "sheet")] == [
        None
    ] * 3
    assert made(table, "face", "wolf", seat=ONLOOKER).gauges == ()
    assert made(table, "status", seat=table.ann).pool == "?"
    assert say(made(table, "act", "hero", seat=table.ann).form.enemies[0].note) == "Threat ?"


def test_a_hidden_foe_is_in_no_list_of_a_players(table):
    table.change("wolf", hidden=True)
    form = made(table, "act", "hero", seat=table.ann).form
    assert (form.enemies, form.ambush, opened(table, form.more, table.ann).targets) == ((), None, ())
    assert made(table, "status", seat=table.ann) is None
    assert fold(table, made(table, "sheet", "hero", seat=table.ann), "Who is here", table.ann).members == ()


@rule("round")
def test_who_is_due_and_the_next_step_follow_the_round(table):
    def standing():
        return [made(table, "standing", who) for who in ("hero", "wolf")]

    assert (standing(), made(table, "next_step").start.command) == (["ready", "ready"], StartConflict())
    table.fight("hero", "wolf")
    assert standing() == ["due", "ready"]
    table.do(Hold(actor="hero"))
    assert (standing(), made(table, "next_step").due.id) == (["done", "due"], "wolf")
    table.do(TakeOut(character="wolf"))
    assert (standing(), made(table, "next_step").won) == (["done", "out"], True)


def test_the_gm_has_a_foes_attacks_out_of_turn_and_a_player_has_not(table):
    table.add_creature("cub")
    table.fight("cub", "hero", "wolf")
    assert [each.id for each in made(table, "act", "wolf").form.enemies] == ["hero"]
    waiting = made(table, "act", "hero", seat=table.ann)
    assert (waiting.form, opened(table, waiting.follows, table.ann).command.follows) == (None, True)


def test_an_action_starts_on_a_way_that_can_be_used(table):
    table.change("hero", activities=(Activity(name="Pick a lock", tool="Picks", needs_tool=True),))
    assert made(table, "act", "hero", seat=table.ann).form.manner.way == "bojovnik"


@rule("clash")
def test_a_clash_takes_its_actor_three_taps_after_the_way_though_other_foes_could_step_in(table):
    table.fight("hero", "wolf", *pack(table, 2))
    table.do(made(table, "act", "hero", seat=table.ann).form.enemies[0].button.command, table.ann, [6, 6])
    tap(table, GM_SEAT, "Counter", [1, 1])
    tap(table, table.ann, "No maneuver")
    tap(table, GM_SEAT, "Accept")
    tap(table, table.ann, "Loser’s Threat +1")
    assert (table.rolls, table["wolf"].threat) == ([], 3)


@rule("counter-action")
def test_bystanders_are_under_one_heading_and_any_can_step_in(table):
    rats = pack(table, 3)
    table.act("hero", "wolf", dice=[6, 6])
    given = answers(table)
    crowd = fold(table, given, "Others who could step in: 3").shown
    assert ([each.id for each in given.shown], tuple(each.id for each in crowd)) == (["wolf"], rats)
    table.do(opened(table, crowd[1].other).command, dice=[1, 1])
    assert [side.who for side in table.rolls[0].defenders] == ["rat 2"]


def test_many_targets_and_many_initiatives_are_folded_too(table):
    rats = pack(table, 4)
    table.act("hero", "wolf", *rats)
    assert len(answers(table).shown) == 2
    assert [each.id for each in fold(table, answers(table), "Still to answer: 3").shown] == [*rats[1:]]
    table.undo()
    table.do(StartConflict())
    assert labels(*answers(table).shown) == ["Roll for all of mine", "Roll for everyone left"]
    assert len(fold(table, answers(table), "Roll for each by itself: 5").shown) == 5


@rule("exhaustion")
def test_the_usual_payment_and_accept_come_first_and_one_form_mixes_the_rest(table):
    """Threat 2, less 1 for the armour."""
    table.change("hero", items=(SWORD, ARMOUR))
    table.act("hero", dice=[1, 1])
    (chooser,) = answers(table, table.ann).shown
    assert labels(chooser) == [
        "Exhaust: 1 Body",
        "Accept",
        "Take a level 1 scar",
        "Damage: Sword",
        "Damage: Mail",
    ]
    form = opened(table, chooser.other, table.ann)
    assert (form.given.scar, form.gear) == (1, ((0, "Sword"), (1, "Mail")))


def test_a_way_that_the_gm_has_fixed_is_not_offered_for_choice(table):
    table.do(AskRoll(profession="lovec"))
    assert opened(table, answers(table, table.ann).shown[0].other, table.ann).ways == ()


def test_a_group_attacks_with_those_who_stand_and_have_their_initiative(table):
    table.add_hero("ally")
    rats = pack(table, 5)
    table.do(StartConflict())
    table.answer("roll-rest")
    table.do(TakeOut(character="rat 1"))
    table.act("rat 2", dice=[6, 6])
    table.answer("reveal")
    table.answer("nothing")
    table.do(made(table, "group", rats).spread.command)
    attacks = [(roll.actor.who, *roll.targets) for roll in table.rolls]
    assert attacks == [("rat 3", "hero"), ("rat 4", "ally"), ("rat 5", "hero")]


def test_a_group_is_offered_only_the_ways_that_all_of_it_has(table):
    rats = pack(table, 2)
    table.change("rat 1", items=(SWORD,))
    action = made(table, "group", rats)
    assert [key for key, _, _ in action.manner.ways] == ["body", "soul", "influence"]
    table.do(action.targets[0].button.command)
    assert [roll.targets for roll in table.rolls] == [("hero",), ("hero",)]


@pytest.mark.parametrize(("materials", "start"), [(2, (2, False)), (1, (1, False)), (0, (2, True))])
def test_making_a_trap_starts_on_what_the_hero_can_afford(table, materials, start):
    table.change("hero", materials=materials)
    command = downtime.make_trap(table.state, table.ann, "hero").command
    assert (command.trap.strength, command.makeshift) == start


def test_a_form_that_cannot_be_sent_says_why(table):
    shown = fold(table, made(table, "sheet", "hero", seat=table.ann), "Draw a sigil", table.ann)
    assert isinstance(shown, Refused)
    assert "aterials" in say(shown.reason)


@rule("rest")
def test_the_others_can_rest_while_one_hero_is_in_a_roll(table):
    table.add_hero("ally")
    table.act("hero", dice=[1, 1])
    resting = fold(table, made(table, "moves"), "Rest and time")
    assert resting.rest.heroes == ("ally",)
    assert "Hero is in an open roll" in say(resting.why.reason)


def test_an_edit_keeps_what_its_form_does_not_ask_about(table):
    limp = Scar(name="Limp", treated=True, mended=3)
    table.change("hero", scars=(limp,))
    table.do(fold(table, made(table, "edit", "hero"), "Limp").command)
    assert table["hero"].scars == (limp,)


def test_paper_has_the_lines_and_nothing_to_tap(table):
    table.change("hero", abilities=(Ability(name="Luck", cost=1),), items=(Item(name="Pot", damaged=True),))
    paper = made(table, "print", "hero")
    assert [line.entry.name for section in paper.sections for line in section.lines] == ["Pot", "Luck"]
    assert not any(isinstance(each, Closed) for each in within(paper))


def test_an_open_attack_among_thirty_foes_sends_the_desk_at_most_20_kb():
    tables = Tables(SqliteStore.in_memory())
    table = tables.create("drd2", "A table", "sample")
    tables.join(table.id, table.invite, "Ann")
    screen = Screen(tables.seated(table.id, table.gm_token), "", "en", PageQuery(), ["http://127.0.0.1"])

    def sent_after(command):
        tables.send(table.id, table.gm_token, command)
        return "".join(changed_parts(PageContext(screen, tables.seated(table.id, table.gm_token))).values())

    for number in range(30):
        tables.send(table.id, table.gm_token, {"type": "add-creature", "name": f"{number}th brigand"})
    sent_after({"type": "adjust", "record": "radka", "counter": "threat", "by": 1})
    sent = sent_after({"type": "act", "actor": "radka", "targets": ["captain"]})
    assert "Others who could step in" in sent
    assert len(sent.encode()) <= 20_000


def test_optional_abilities_are_on_the_act_tab_and_rules_in_the_glance(table):
    assert made(table, "act", "hero", seat=table.ann).form.abilities == ()
    give(table, "hero", on("roll", deed("add", amount=2), optional=True, cost=1, pay="soul"))
    chips = made(table, "act", "hero", seat=table.ann).form.abilities
    assert [(key, say(label)) for key, label in chips] == [("", "Nothing"), ("Gift", "Gift (1 Soul)")]
    (entry,) = made(table, "glance", "hero").abilities
    assert "+2 to the roll" in say(entry.rules[0].says)


def test_a_button_shows_the_fee_that_its_label_does_not_name(table):
    give(table, "hero", on("roll", deed("mastery", "mocne"), cost=1, pay="soul"))
    table.clash("hero", "wolf", [6, 6], [1, 2])
    mocne = answers(table, table.ann).shown[0].offered[0].choice
    assert (say(mocne.label), price(mocne.price)) == ("Very mightily (1 Body)", {"Soul": 1})


def rows_of_enemies(table):
    enemies = made(table, "act", "hero", seat=table.ann).form.enemies
    return [[each.id for each in within(row) if not isinstance(each, LikeTargets)] for row in enemies]


def test_in_a_crowd_like_foes_share_a_button_while_their_threat_and_odds_agree(table):
    rats = pack(table, 7)
    assert rows_of_enemies(table) == [[each] for each in ("wolf", *rats)]
    rats = (*rats, table.add_creature("rat 8").id)
    assert rows_of_enemies(table) == [["wolf"], [*rats]]
    table.change("rat 2", threat=3)
    table.change("rat 3", characteristic=4)
    table.change("rat 5", characteristic=4)
    assert rows_of_enemies(table)[1:] == [["rat 1", "rat 4", *rats[5:]], ["rat 2"], ["rat 3", "rat 5"]]
    last = made(table, "act", "hero", seat=table.ann).form.enemies[1].others[-1]
    table.do(last.button.command, table.ann, [6, 6])
    assert table.rolls[0].targets == ("rat 8",)


def test_the_rows_of_a_masked_crowd_do_not_tell_its_numbers(table):
    rats = pack(table, 8)
    for each in rats:
        table.change(each, masked=True)
    table.change("rat 2", threat=3, characteristic=5)
    assert rows_of_enemies(table) == [["wolf"], [*rats]]
