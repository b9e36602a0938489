import pytest

from stolik.core import LIBRARY, Forbidden, Scene, Translations
from stolik.core.commands.scenes import AddPack
from stolik.games.vazhno import game
from stolik.games.vazhno.characters.sheet import Hero
from stolik.games.vazhno.gm_moves.allies import Ally
from stolik.games.vazhno.gm_moves.facts import Fact
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.gm_moves.quests import Quest
from stolik.games.vazhno.gm_moves.rewards import Reward
from stolik.games.vazhno.gm_moves.threats import Threat
from stolik.games.vazhno.setting import AddToSetting, DropFromSetting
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
