import pytest

from stolik.core import GM_SEAT, Translations
from stolik.core.commands.pieces import Conceal
from stolik.games.vazhno.characters.editing import Describe, WriteLine
from stolik.games.vazhno.characters.lines import Line
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.gm_moves.quests import AddQuest, Quest
from stolik.games.vazhno.gm_moves.rewards import Goods
from stolik.games.vazhno.gm_moves.threats import AddThreat, Threat
from stolik.games.vazhno.player_moves.moves import Talk


def test_a_piece_written_anew_keeps_its_place_and_its_secrecy(table):
    table.do(AddThreat(name="Trap"))
    trap = table.newest(Threat)
    table.do(Conceal(piece=trap.id, hidden=True))
    table.do(AddThreat(replaces=trap.id, name="Trap", serious=True))
    assert [(threat.serious, threat.hidden) for threat in table.state.all(Threat)] == [(True, True)]


def test_opponents_that_failures_bring_in_can_be_told_apart(table):
    for _ in range(2):
        table.play(Talk(actor="aya"), [1, 1])
        table.answer("opponent", text="Guard")
    assert table.names(Opponent) == ["Guard", "Guard 2"]


@pytest.mark.parametrize("cost", ["threat", "opponent"])
def test_what_a_secret_roll_brings_in_is_hidden(table, cost):
    table.play(Talk(actor="aya", secret=True), [1, 1], GM_SEAT)
    table.answer(cost, text="Eavesdropper")
    assert "Eavesdropper" in repr(table.view())
    assert "Eavesdropper" not in repr(table.view(table.ann))


def test_what_an_edit_leaves_alone_keeps_its_translations(table):
    fog, hero = Translations("fogbound", "в тумане"), Translations("hero", "герой")
    quest = table.put(Quest(name="Bell", text=fog, clears=fog, reward=Goods(line=hero, thing=hero)))
    table.do(
        AddQuest(replaces=quest.id, name="Bell", text="в тумане", reward=Goods(line="герой", thing="Меч"))
    )
    quest = table.fresh(quest)
    assert (quest.text, quest.clears, quest.reward) == (fog, "", Goods(line=hero, thing="Меч"))

    table.edit(table.aya, description=fog, lines=(Line(words=(fog, hero)),))
    table.do(WriteLine(character="aya", line=0, words=("герой", "дня")), table.ann)
    table.do(Describe(character="aya", description="fogbound"), table.ann)
    assert (table.aya.lines[0].words, table.aya.description) == ((hero, "дня"), fog)
