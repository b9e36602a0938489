import pytest

from stolik.core import GM_SEAT, ONLOOKER, BadInput, Forbidden, NotFound, Option, Refusal, replace
from stolik.core.commands.pieces import Adjust
from stolik.core.commands.settings import Configure
from stolik.core.errors import NeedsDice, Stale
from stolik_lantern.rules import Brave, Braving, Explorer

BRAVE = Brave(explorer="ida", shadow="creeper")


def test_a_roll_waits_for_its_player_and_charges_the_cost(table, ida, tom):
    table.do(BRAVE, ida, dice=[2, 3])
    assert (table.options(ida), table.options(tom)) == (["burn", "accept"], [])
    table.answer("burn", ida, dice=[4])
    assert table.rolls[0].total == 9
    assert table.state.get(Explorer, "ida").oil == 1


def test_everyone_sees_the_card_and_whom_it_waits_for(table, ida):
    table.do(BRAVE, ida, dice=[2, 3])
    (roll,) = table.view(ONLOOKER).rolls
    assert [die.face for die in roll.report.workings[0].dice] == [2, 3]
    assert [(waiting.seat, waiting.name) for waiting in roll.waiting] == [(ida.id, "Ida")]


def test_the_gm_answers_for_anyone_and_a_player_only_for_their_own(table, ida, tom):
    table.do(BRAVE, ida, dice=[2, 3])
    accept = table.choices(ida)[1].command
    with pytest.raises(Forbidden):
        table.do(accept, tom)
    table.do(accept, GM_SEAT)
    assert table.state.get(Explorer, "ida").nerve == 2


def test_a_repeated_answer_is_stale_and_names_the_rule(table, ida):
    table.do(BRAVE, ida, dice=[2, 3])
    burn = table.choices(ida)[0].command
    table.do(burn, ida)
    with pytest.raises(Stale, match=r"Rule: Burning oil\.$"):
        table.do(burn, ida)
    assert table.state.get(Explorer, "ida").oil == 1


def test_an_answer_that_cannot_be_paid_is_not_offered_and_is_refused(table, ida):
    table.do(BRAVE, ida, dice=[2, 3])
    burn = table.choices(ida)[0].command
    table.do(Adjust(record="ida", counter="oil", to=0))
    assert table.options(ida) == ["accept"]
    with pytest.raises(Refusal) as refusal:
        table.do(burn, ida)
    assert refusal.value.rule == "burn"


def test_a_question_with_one_free_answer_is_skipped(table, ida):
    table.do(Adjust(record="ida", counter="oil", to=0))
    table.do(BRAVE, ida, dice=[2, 3])
    assert table.rolls == []
    assert table.state.get(Explorer, "ida").nerve == 2


@pytest.mark.parametrize(
    "options",
    [
        [Option("ida", "accept", waits=True)],
        [Option("ida", "accept"), Option("tom", "burn", chip_in=True, barred=True)],
        [Option("ida", "burn", barred=True), Option("ida", "accept")],
    ],
    ids=["it waits", "a chip-in that nobody can make", "a barred answer"],
)
def test_a_question_is_not_skipped_if_that_would_tell_or_rush(table, ida, monkeypatch, options):
    monkeypatch.setattr(Braving, "options", lambda self, state: options)
    table.do(BRAVE, ida, dice=[2, 3])
    assert table.options() == ["accept"]


def test_a_parent_waits_for_its_child(table, ida, tom):
    table.do(BRAVE, ida, dice=[2, 3])
    parent = table.rolls[0]
    table.put(replace(parent, id="", parent=parent.id, explorer="tom"))
    assert table.options(ida) == []
    table.answer("accept", tom)
    assert table.options(ida) == ["burn", "accept"]


@pytest.mark.parametrize(
    ("faces", "error", "words"),
    [
        ([2], NeedsDice, "a d6 is still"),
        ([2, 3, 4], BadInput, "Too many"),
        ([2, 7], BadInput, "cannot show 7"),
    ],
)
def test_wrong_real_dice_change_nothing(table, ida, faces, error, words):
    before = table.state
    with pytest.raises(error, match=words):
        table.do(BRAVE, ida, dice=faces)
    assert table.state is before


def test_real_dice_are_marked_and_can_be_turned_off_for_players(table, ida):
    table.do(BRAVE, ida, dice=[2, 3])
    table.answer("burn", ida)
    assert [die.real for die in table.rolls[0].dice] == [True, True, False]
    table.do(Configure(option="real_dice", value=False))
    with pytest.raises(Refusal, match="real dice off"):
        table.do(BRAVE, ida, dice=[6, 6])


def test_a_secret_roll_is_the_gms_alone(table, ida):
    log = table.log(ida)
    table.do(replace(BRAVE, secret=True), dice=[2, 3])
    accept = table.choices()[1].command
    assert (table.view(ida).rolls, table.options(ida)) == ((), [])
    with pytest.raises(Stale):
        table.do(accept, ida)
    table.do(accept)
    assert table.log(ida) == log
    with pytest.raises(Forbidden):
        table.do(replace(BRAVE, secret=True), ida)


def test_a_hidden_piece_is_refused_in_the_words_of_a_missing_one(table, ida):
    for shadow in ("lurker", "keeper", "nobody"):
        with pytest.raises(NotFound) as error:
            table.do(replace(BRAVE, shadow=shadow), ida)
        assert str(error.value) == f"There is no “{shadow}” at this table, or not any more."
