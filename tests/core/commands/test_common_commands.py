import pytest

from stolik.core import (
    LIBRARY,
    ONLOOKER,
    PLAYERS,
    BadInput,
    Forbidden,
    NotFound,
    Refusal,
    Scene,
    Translations,
    play,
)
from stolik.core.commands.pieces import Adjust, Assign, Claim, Conceal, Copy, Remove, SitOut, WriteNotes
from stolik.core.commands.scenes import AddPack, DiscardScene, EditScene, NextScene, PrepareScene
from stolik.core.commands.settings import Configure
from stolik_lantern.rules import AddExplorer, AddShadow, Brave, Explorer, Shadow


def names(table, seat):
    return [piece.name for piece in table.view(seat).scene.pieces]


def test_players_know_only_the_open_scenes_revealed_pieces(table, ida):
    assert names(table, ida) == ["Ida", "Tom", "Creeper"]
    assert table.view(ida).preparation is None
    table.do(Conceal(piece="lurker", hidden=False))
    assert names(table, ida)[-1] == "Lurker"
    assert table.log(ida).endswith("Lurker appears")


def test_a_masked_number_is_in_neither_the_view_nor_the_log(table, ida):
    table.do(Conceal(piece="creeper", masked=True))
    table.do(Adjust(record="creeper", counter="dread", to=13))
    assert table.view(ida).own.shadows[0].dread is None
    assert "13" not in table.log(ida)
    assert "Creeper: Dread 8 → 13" in table.log()


def test_notes_are_for_the_gm_and_the_player(table, ida, tom):
    table.do(WriteNotes(piece="ida", notes="owes Tom"), ida)
    assert [table.view(seat).scene.pieces[0].notes for seat in (ida, tom)] == ["owes Tom", ""]
    with pytest.raises(Forbidden):
        table.do(WriteNotes(piece="ida", notes=""), tom)


def test_the_next_scene_brings_its_pieces_and_ends_open_rolls(table, ida):
    table.do(Brave(explorer="ida", shadow="creeper"), ida)
    table.do(NextScene(scene="vault"))
    assert (names(table, ida), table.rolls) == (["Ida", "Tom", "Keeper"], [])
    assert (table.view(ida).scene.notes, table.view().scene.notes) == ("", "The door locks behind them.")


def test_a_scene_is_prepared_edited_and_discarded_unseen(table, ida):
    seen = table.view(ida), table.log(ida)
    table.do(PrepareScene(title="Attic"))
    scene = table.state.all(Scene)[-1].id
    table.do(EditScene(scene=scene, notes="dusty"))
    table.do(Copy(piece="creeper", scene=scene))
    prepared = table.view().preparation.scenes[-1]
    assert (prepared.title, prepared.notes, prepared.pieces[0].name) == ("Attic", "dusty", "Creeper")
    table.do(DiscardScene(scene=scene))
    assert [scene.title for scene in table.view().preparation.scenes] == ["The vault"]
    assert (table.view(ida), table.log(ida)) == seen
    with pytest.raises(NotFound):
        table.do(NextScene(scene=scene))
    with pytest.raises(Refusal, match="the open one"):
        table.do(DiscardScene(scene="stairs"))


def test_copies_are_numbered_without_counting_hidden_ones(table, ida):
    table.do(Copy(piece="creeper"))
    table.do(Conceal(piece=table.state.all(Shadow)[-1].id, hidden=True))
    table.do(Copy(piece="creeper"))
    table.do(Copy(piece="creeper", scene=LIBRARY))
    assert names(table, ida)[2:] == ["Creeper", "Creeper 2"]
    assert [piece.name for piece in table.view().preparation.library] == ["Creeper"]


def test_new_foes_of_one_name_are_numbered_without_counting_hidden_ones(table, ida):
    for hidden in (False, True, False):
        table.do(AddShadow(name="Wisp", hidden=hidden))
    assert names(table, ida)[-2:] == ["Wisp", "Wisp 2"]


def test_a_pack_added_twice_keeps_its_references_apart(table):
    table.do(AddPack(pack="sample"))
    scenes = table.view().preparation.scenes
    assert [[piece.name for piece in scene.pieces] for scene in scenes] == [
        ["Keeper"],
        ["Creeper", "Lurker"],
        ["Keeper"],
    ]


def test_a_player_swaps_a_hero_but_cannot_take_anothers(table, ida):
    table.do(Claim(actor="tom", instead_of="ida"), ida)
    other = table.join()
    assert (table.hero_of(ida).id, table.hero_of(other).id) == ("tom", "ida")
    with pytest.raises(Refusal, match="taken already"):
        table.do(Claim(actor="tom"), other)


def test_a_hero_who_sits_out_or_is_removed_cannot_act(table, ida, tom):
    brave = Brave(explorer="ida", shadow="creeper")
    table.do(SitOut(actor="ida"))
    with pytest.raises(Refusal, match="not in this scene"):
        table.do(brave, ida)
    table.do(Assign(actor="ida", seat=tom.id))
    table.do(brave, tom)
    table.do(Remove(piece="ida"))
    assert "Ida" not in names(table, tom)
    table.answer("accept")


@pytest.mark.parametrize(
    "command",
    [
        Adjust(record="ida", counter="name", by=1),
        Configure(option="odds", value="maybe"),
        Configure(option="id", value="x"),
    ],
)
def test_only_declared_counters_and_options_can_be_changed(table, command):
    with pytest.raises(BadInput):
        table.do(command)


def test_a_value_that_could_not_be_read_back_is_never_stored(table, monkeypatch):
    monkeypatch.setattr(AddExplorer, "run", lambda self, turn: turn.put(Explorer(name=self.name, notes=7)))
    with pytest.raises(BadInput, match="notes"):
        table.do(AddExplorer(name="Nell"))


def test_the_number_of_heroes_is_limited(table, monkeypatch):
    monkeypatch.setattr(play, "HERO_LIMIT", 3)
    table.do(AddExplorer(name="Third"))
    with pytest.raises(BadInput, match="characters is 3"):
        table.do(AddExplorer(name="Fourth"))


def test_a_player_cannot_overwrite_the_gms_notes_on_a_shared_actor(table, ida):
    table.do(Assign(actor="tom", seat=PLAYERS))
    table.do(WriteNotes(piece="tom", notes="a traitor"))
    with pytest.raises(Forbidden):
        table.do(WriteNotes(piece="tom", notes="our friend"), ida)


def test_a_masked_heros_numbers_are_told_to_its_own_player_alone(table, ida, tom):
    table.do(Conceal(piece="ida", masked=True))
    table.do(Adjust(record="ida", counter="oil", to=4))
    assert ["Oil 2 → 4" in table.log(seat) for seat in (ida, tom)] == [True, False]


def test_the_player_of_a_hidden_hero_still_reads_what_happens_to_it(table, ida, tom):
    table.do(Conceal(piece="ida", hidden=True))
    table.do(Adjust(record="ida", counter="oil", to=5))
    assert ["Oil 2 → 5" in table.log(seat) for seat in (ida, tom, ONLOOKER)] == [True, False, False]


def test_a_hidden_actor_of_all_the_players_stays_off_the_shared_screen(table, ida):
    table.edit(table.state.get(Explorer, "tom"), seat=PLAYERS, away=False, hidden=True)
    table.do(Adjust(record="tom", counter="oil", to=5))
    assert "Oil" not in table.log(ONLOOKER)


def test_a_copied_hero_goes_on_with_its_player(table, ida):
    table.do(Copy(piece="tom"))
    table.do(Assign(actor=table.state.all(Explorer)[-1].id, seat=ida.id))
    table.do(NextScene(scene="vault"))
    assert "Tom 2" in names(table, ida)


def test_saving_a_text_as_it_was_shown_keeps_its_translations(table, ida):
    notes = Translations(en="Owes Tom", cs="Dluží Tomovi")
    hero = table.edit(table.hero_of(ida), notes=notes)
    table.do(WriteNotes(piece="ida", notes="Dluží Tomovi"), ida)
    assert table.fresh(hero).notes == notes
    table.do(WriteNotes(piece="ida", notes="Paid"), ida)
    assert table.fresh(hero).notes == "Paid"
