import pytest

from stolik.core import BadInput, views
from stolik.core.play import Amend
from stolik.games.vazhno import game
from stolik.games.vazhno.characters.advancement import Refine
from stolik.games.vazhno.characters.editing import WriteLine
from stolik.games.vazhno.characters.negative_lines import AddNegativeLine, ClearNegativeLine
from stolik.games.vazhno.player_moves.moves import Act, Attack


def again(table):
    latest = next(entry for entry in reversed(table.journal) if entry.seat == table.ann.id and entry.terms)
    return views.repeated(game, table.state, table.ann, latest.command)


def test_again_repeats_no_token(table):
    table.edit(table.aya, tokens=7)
    table.play(Attack(actor="aya", targets=(table.foe(6).id,), lines=(1,), tokens=2, amplify=True), [6] * 5)
    table.do(again(table), table.ann, [6] * 3)
    assert table.aya.tokens == 4


def test_a_move_on_several_targets_is_not_offered_again(table):
    table.play(Attack(actor="aya", targets=(table.foe(6).id, table.foe(6).id), amplify=True), [6, 6])
    assert again(table) is None


def test_again_follows_its_line_or_goes_with_it(table):
    table.play(Act(actor="aya", lines=(1,)), [6] * 3)
    table.do(WriteLine(character="aya", line=0))
    table.edit(table.aya, earned_words=1)
    table.do(Refine(hero="aya", line=0, word="old"), table.ann)
    assert [table.aya.lines[place].text for place in again(table).lines] == ["old wood elf"]
    table.do(WriteLine(character="aya", line=0))
    assert again(table) is None


def test_again_spares_the_same_negative_line(table):
    for text in ("blind", "lame", "cursed"):
        table.do(AddNegativeLine(text=text, on=("aya",)))
    table.play(Act(actor="aya", spared=(1,)), [6] * 5)
    table.do(ClearNegativeLine(line=0, on="aya"))
    assert [table.aya.negative_lines[place].text for place in again(table).spared] == ["lame"]


def test_an_amended_roll_keeps_its_line_when_another_has_been_erased(table):
    action = table.do(Act(actor="aya", lines=(1,)), table.ann, [1, 2, 3]).entries[0].action
    table.do(WriteLine(character="aya", line=0))
    table.do(Amend(action=action, terms={"doubt": 1}))
    assert [line.text for line in table.attempt_open.reckoning.lines] == ["wood elf"]


@pytest.mark.rule("vazhno", "doubt-dice")
@pytest.mark.parametrize(("said", "doubt"), [(0, 2), (1, 2), (3, 3)])
def test_doubt_that_a_player_enters_starts_at_the_foes_own(table, said, doubt):
    table.do(Attack(actor="aya", targets=(table.foe(6, doubt=2).id,), least_doubt=said), table.ann)
    assert table.attempt_open.reckoning.doubt == doubt


def test_an_attack_on_nobody_asks_for_a_target(table):
    with pytest.raises(BadInput, match=r"^Pick a target"):
        table.do(Attack(actor="aya", targets=()), table.ann)
