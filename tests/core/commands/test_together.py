"""Groups of like foes, and the command that is given to several at once."""

import msgspec
import pytest

from stolik.core import (
    GM_SEAT,
    LIBRARY,
    ONLOOKER,
    BadInput,
    CoreTogether,
    NeedsDice,
    NotFound,
    Refusal,
    Translations,
    groups_of,
    replace,
    say,
    views,
)
from stolik.core.commands.pieces import Adjust, Conceal, Copy, Remove, Rename
from stolik.core.formats.codec import to_request
from stolik.core.model.groups import group_of
from stolik.core.play import Amend, request_kinds, would_cancel
from stolik.games import drd2, torg, vazhno
from stolik.games.drd2.actions.clash import Action
from stolik.games.drd2.actions.declare import Act
from stolik.games.drd2.characters.creatures import AddCreature
from stolik.games.drd2.characters.editing import EraseLine, WriteLine
from stolik.games.drd2.characters.sheet_lines import Item
from stolik.games.drd2.characters.sheets import Creature
from stolik.games.torg.characters.foes import AddThreat
from stolik.games.vazhno.gm_moves.opponents import AddOpponent
from stolik.testing import Sandbox
from stolik_lantern.rules import Explorer, Shadow


def grouped(*pieces):
    pieces = [replace(piece, id=str(place)) for place, piece in enumerate(pieces)]
    return [(say(group.name), [int(each.id) for each in group.members]) for group in groups_of(pieces)]


def rat(name="Rat", **fields):
    return Creature(name=name, **fields)


@pytest.mark.parametrize(
    ("names", "groups"),
    [
        (["Rat", "Cat 7", "Rat 2", "Rat king"], [("Rat", [0, 2]), ("Cat 7", [1]), ("Rat king", [3])]),
        (["鼠１", "鼠　２", "鼠 3", "鼠12"], [("鼠", [0, 1, 2, 3])]),
        (["T-800", "T-1000", "12", "13"], [("T-800", [0]), ("T-1000", [1]), ("12", [2]), ("13", [3])]),
        ([Translations(en="Rat 1", ru="Крыса 1"), "Rat 2"], [("Rat", [0, 1])]),
        (["x" * 100, "x" * 95 + " 2"], [("x" * 100, [0, 1])]),
        (["Rat"] * 101, [("Rat", list(range(100))), ("Rat", [100])]),
    ],
)
def test_foes_with_one_name_but_for_a_number_are_a_group(names, groups):
    assert grouped(*map(rat, names)) == groups


def test_only_the_gms_own_actors_of_one_kind_and_place_are_alike():
    others = rat(scene=LIBRARY), rat(seat="anna"), rat(seat="anna"), Shadow(name="Rat")
    found = grouped(rat(), *others, Explorer(name="Rat"), Explorer(name="Rat"), rat(hidden=True))
    assert [members for _, members in found] == [[0, 7], [1], [2], [3], [4], [5], [6]]


def names_of(table, piece_id):
    return [say(each.name) for each in group_of(table.state, table.state.get(Creature, piece_id)).members]


def latest(table, seat=ONLOOKER):
    return [say(report.title) for report in table.journal[-1].reports_for(seat)]


@pytest.fixture
def table():
    table = Sandbox(drd2.game)
    table.join("radka")
    table.join("vojta")
    return table


@pytest.fixture
def rats(table):
    table.do(AddCreature(name="Rat", count=3))
    return tuple(each.id for each in table.state.all(Creature)[-3:])


@pytest.mark.parametrize(("game", "add"), [(drd2, AddCreature), (torg, AddThreat), (vazhno, AddOpponent)])
def test_several_foes_are_made_with_one_note_and_numbered_on(game, add):
    table = Sandbox(game.game, None)
    table.do(add(name="Rat", count=3))
    [note] = latest(table)
    assert "Rat ×3" in note
    table.do(add(name="Rat", count=2))
    assert [piece.name for piece in table.view().scene.pieces] == [f"Rat {n}" for n in range(1, 6)]


def test_several_are_copied_from_the_library_in_every_language(table):
    table.do(Copy(piece="hound", scene=LIBRARY))
    table.do(Copy(piece=table.view().preparation.library[-1].id, scene="mill", count=2))
    assert table.log(language="cs").endswith("Připraveno: Pes z rákosí ×2")
    assert names_of(table, table.state.all(Creature)[-1].id) == ["Reed hound 1", "Reed hound 2"]


def test_a_group_is_removed_in_one_line_and_comes_back_with_one_undo(table, rats):
    before = table.state
    table.do(CoreTogether(pieces=rats, command=Remove(piece=rats[0])))
    assert (names_of(table, rats[0]), latest(table)) == (["Rat 1"], ["Removed: Rat ×3"])
    table.undo()
    assert table.state == before


def test_the_count_in_the_log_leaves_out_a_hidden_member(table, rats):
    table.do(Conceal(piece=rats[1], hidden=True))
    table.do(CoreTogether(pieces=rats, command=Rename(piece=rats[0], name="Mouse")))
    assert latest(table) == ["Rat ×2 is now called Mouse ×2"]
    assert names_of(table, rats[0]) == ["Mouse 1", "Mouse 2", "Mouse 3"]


def test_unlike_changes_are_told_apart(table, rats):
    table.do(Adjust(record=rats[2], counter="sudba", to=2))
    table.do(CoreTogether(pieces=rats, command=Adjust(record=rats[0], counter="sudba", by=-1)))
    assert table.log().splitlines()[-2:] == ["Rat ×2: Fate 4 → 3", "Rat 3: Fate 2 → 1"]


def test_an_edit_finds_its_line_wherever_each_sheet_has_it(table, rats):
    tail, tooth = Item(name="Tail"), Item(name="Tooth")
    for each, items in zip(
        rats, [(tail, tooth), (tooth, tail), (replace(tooth, damaged=True),)], strict=True
    ):
        table.edit(table.state.get(Creature, each), items=items)
    table.do(CoreTogether(pieces=rats, command=WriteLine(character=rats[0], place=1, item=Item(name="Fang"))))
    found = [[item.name for item in table.state.get(Creature, each).items] for each in rats]
    assert found == [["Tail", "Fang"], ["Fang", "Tail"], ["Fang"]]
    with pytest.raises(Refusal, match="Rat 3: This sheet has no such line"):
        table.do(CoreTogether(pieces=rats, command=EraseLine(character=rats[0], section="items", place=0)))


def attack(rats, **fields):
    return CoreTogether(pieces=rats, command=Act(actor=rats[0], targets=("radka",)), **fields)


def attacks(table):
    return [(roll.actor.who, *roll.targets) for roll in table.state.all(Action)]


def test_attackers_take_the_targets_in_turn(table, rats):
    table.do(attack(rats, targets=("radka", "vojta")))
    assert attacks(table) == list(zip(rats, ["radka", "vojta", "radka"], strict=True))
    assert len({roll.action for roll in table.rolls}) == 1


def test_each_real_die_is_asked_for_by_its_rollers_name(table, rats):
    with pytest.raises(NeedsDice) as wanted:
        table.do(attack(rats), dice=[1, 2])
    assert say(wanted.value.purpose).startswith("Rat 2")


def test_an_amendment_is_for_all_on_the_same_dice_and_keeps_their_own_bonuses(table, rats):
    table.edit(table.state.get(Creature, rats[2]), characteristic=4)
    table.do(attack(rats), dice=[1, 2, 3, 4, 5, 6])
    table.do(Amend(terms={"difficulty": 1}))
    assert [die.face for die in table.journal[-1].faces.values()] == [1, 2, 3, 4, 5, 6]
    assert [roll.actor.way.bonus for roll in table.state.all(Action)] == [1, 1, 4]
    assert [[cost.value for cost in roll.actor.costs] for roll in table.state.all(Action)] == [[1]] * 3


def test_a_secret_attack_reaches_no_player(table, rats):
    table.do(attack(rats, secret=True))
    assert (latest(table), table.view(table.players[0]).rolls) == ([], ())


def test_removing_attackers_asks_about_each_of_their_rolls(table, rats):
    table.do(attack(rats))
    removal = CoreTogether(pieces=rats, command=Remove(piece=rats[0]))
    assert len(would_cancel(table.game, table.state, removal)) == 3


def test_again_is_for_those_who_still_can(table, rats):
    sent = table.attempt(attack(rats, targets=("radka", "vojta"))).entries[0].command
    table.do(Remove(piece=rats[0]))
    assert views.is_repeatable(table.game, sent)
    table.do(views.repeated(table.game, table.state, GM_SEAT, sent))
    assert attacks(table) == [(rats[1], "vojta"), (rats[2], "radka")]


REMOVE = {"type": "remove", "piece": "brigand"}


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"pieces": []}, "pieces"),
        ({"pieces": [str(n) for n in range(101)]}, "pieces"),
        ({"pieces": ["brigand", "brigand"]}, "pieces"),
        ({"pieces": ["poacher", "brigand"]}, "pieces"),
        ({"targets": ["radka"]}, "targets"),
        ({"command": "remove"}, "command"),
        ({"command": {"type": "undo"}}, "command"),
        ({"command": {"type": "remove"}}, "command.piece"),
        ({"command": {"type": "dance"}}, "command.type"),
        ({"command": REMOVE | {"secret": True}}, "command"),
        ({"command": {"type": "answer", "roll": "x", "who": "brigand", "option": "x", "step": 0}}, "command"),
        ({"command": {"type": "core-together", "pieces": ["brigand"], "command": REMOVE}}, "command"),
    ],
)
def test_a_malformed_command_names_its_field(table, fields, field):
    sent = {"type": "core-together", "pieces": ["brigand"], "command": REMOVE} | fields
    with pytest.raises(BadInput) as refused:
        table.do(to_request(sent, request_kinds(table.game)))
    assert refused.value.field == field


def test_a_missing_member_is_refused(table):
    command = CoreTogether(pieces=("brigand", "nobody"), command=Remove(piece="brigand"))
    with pytest.raises(NotFound):
        table.do(to_request(msgspec.to_builtins(command), request_kinds(table.game)))
