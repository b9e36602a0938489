import pytest

from stolik.core import LIBRARY, Forbidden, NextScene, OpenRoll, Piece, Scene, Translations
from stolik.core.commands.pieces import Claim
from stolik.core.commands.scenes import AddPack
from stolik.games.vazhno import game
from stolik.games.vazhno.characters.negative_lines import AddNegativeLine
from stolik.games.vazhno.characters.sheet import Hero
from stolik.games.vazhno.gm_moves.allies import Ally
from stolik.games.vazhno.gm_moves.facts import Fact
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.gm_moves.quests import Quest
from stolik.games.vazhno.gm_moves.rewards import Reward
from stolik.games.vazhno.gm_moves.threats import Threat
from stolik.games.vazhno.player_moves.moves import Act
from stolik.games.vazhno.records import world_of
from stolik.games.vazhno.setting import AddToSetting, DropFromSetting, Setting, StartSetting
from stolik.i18n import LANGUAGES
from stolik.testing import Sandbox


@pytest.mark.rule("vazhno", "setting")
def test_everyone_adds_to_the_setting(table):
    table.do(AddToSetting(part="origins", text="wookiee"), table.ann)
    table.do(AddToSetting(part="serious-threats", text="Plague"), table.bob)
    table.do(AddToSetting(part="scenes", text="The docks"), table.bob)
    assert table.own(table.bob).suggestions["origins"] == ["wookiee"]
    assert (table.newest(Threat).scene, table.newest(Threat).serious) == (LIBRARY, True)
    assert table.newest(Scene).title == "The docks"
    with pytest.raises(Forbidden):
        table.do(DropFromSetting(part="origins", text="wookiee"), table.ann)
    table.do(DropFromSetting(part="origins", text="Wookiee"))
    assert table.own(table.bob).suggestions["origins"] == []


@pytest.mark.parametrize("pack", ["sample", "cyberpunk"])
def test_each_setting_is_a_whole_adventure_in_four_languages(table, pack):
    state = Sandbox(game, pack).state
    assert len(state.all(Hero)) >= 5
    assert all(hero.tokens == hero.pool for hero in state.all(Hero))
    assert all(state.all(kind) for kind in (Ally, Threat, Reward, Fact))
    assert state.present(Opponent)
    assert state.present(Quest)
    for name in [piece.name for kind in (Hero, Opponent, Threat) for piece in state.all(kind)]:
        assert isinstance(name, Translations)
        assert all(getattr(name, language) for language in LANGUAGES)
    table.do(AddPack(pack=pack))
    assert all(table.own(table.ann).suggestions.values())


@pytest.mark.rule("vazhno", "setting")
def test_a_players_idea_is_shown_to_all_and_the_gms_to_nobody(table):
    table.do(AddToSetting(part="opponents", text="Sandworm"), table.ann)
    table.do(AddToSetting(part="opponents", text="The traitor"))
    assert table.own(table.bob).ideas == {"opponents": ["Sandworm"]}
    table.do(DropFromSetting(part="opponents", text="sandworm"))
    assert table.own(table.bob).ideas == {}
    assert [foe.name for foe in table.state.placed(Opponent, LIBRARY)] == ["Sandworm", "The traitor"]


@pytest.mark.rule("vazhno", "setting")
def test_a_new_setting_starts_empty_and_the_old_one_waits_in_the_library(table):
    table.do(AddToSetting(part="origins", text="wookiee"), table.ann)
    old, scene = table.newest(Setting), table.state.scene
    with pytest.raises(Forbidden):
        table.do(StartSetting(name="Mars"), table.ann)
    table.do(StartSetting(name="Mars"))
    table.do(AddToSetting(part="origins", text="Martian"), table.bob)
    assert table.own(table.ann).suggestions["origins"] == ["Martian"]
    assert (table.names(Setting), table.names(Hero), table.state.scene) == (["Mars"], ["Aya", "Bor"], scene)
    assert (table.fresh(old).scene, table.fresh(old).origins) == (LIBRARY, ("wookiee",))


@pytest.mark.rule("vazhno", "setting")
def test_a_new_story_leaves_the_whole_sample_behind():
    table = Sandbox(game, "sample")
    ann, first = table.join(), table.state.scene.id
    table.do(AddNegativeLine(text="endless night", permanent=True))
    table.do(Act(actor="ilva"), ann)
    before = table.state
    table.do(StartSetting(new_story=True))
    assert [type(piece) for piece in table.state.here(Piece)] == [Setting]
    assert (table.state.all(OpenRoll), world_of(table.state).negative_lines) == ([], ())
    table.undo()
    assert table.state == before

    table.do(StartSetting(new_story=True))
    table.do(NextScene(scene=first))
    table.do(Claim(actor="ilva"), ann)
    table.do(NextScene())
    assert [hero.id for hero in table.state.present(Hero)] == ["ilva"]
