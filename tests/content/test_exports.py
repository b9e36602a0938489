"""What is written reads back the same, and gives nothing away."""

import csv
import io
import tomllib
import zipfile

import openpyxl
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from stolik.analysis.simulator import main_fight
from stolik.content import (
    read_character,
    read_file,
    write_character,
    write_creatures,
    write_preparation,
    write_template,
)
from stolik.content.contents import pack_of
from stolik.content.packs.writer import pack_text
from stolik.core import (
    GM_SEAT,
    LIBRARY,
    PLAYERS,
    Data,
    Forbidden,
    NotFound,
    Piece,
    Record,
    Scene,
    Translations,
    replace,
)
from stolik.core.commands.pieces import Remove
from stolik.core.game import load_game
from stolik.games.drd2.characters import sheets as drd2
from stolik.games.drd2.equipment.traps import Trap
from stolik.games.torg.records import Drama
from stolik.i18n import LANGUAGES, say
from stolik.table.campaigns import AddFile
from stolik.testing import Sandbox
from stolik_lantern import game as lantern
from stolik_lantern.rules import Explorer, Shadow
from tests.content.files import each_game, table_with

each_format = pytest.mark.parametrize("sheet_format", ["csv", "xlsx"])

FORMULAS = [
    "=1+1",
    "+A1",
    "-2+3",
    "@SUM(A1)",
    "'=quoted",
    "＝1+1",
    '=HYPERLINK("x";"y")',
    "#N/A",
    "'tis",
    "007",
]


def test_a_preparation_is_written_as_a_person_would():
    table = Sandbox(lantern, None)
    crypt = table.put(Scene(title="The Crypt", text='Cold.\n"Very" cold.', played=True))
    table.put(Explorer(name=Translations(en="Ida", ru="Ида"), oil=5))
    table.join(table.put(Explorer(name="Tom", away=True)).id)
    table.put(Shadow(name="Gloom", scene=crypt.id, hidden=True))
    table.put(Shadow(name="Spare", scene=LIBRARY, dread=3))
    table.do(Remove(piece=table.put(Shadow(name="Dead")).id))
    download = write_preparation(lantern, table.state, "Night / one")
    assert (download.name, download.media_type) == ("night-one.toml", "application/toml")
    assert (
        download.data.decode()
        == r'''[pack]
format = 1
game = "lantern"
title = "Night / one"
opening = "scene-the-crypt"

[[scene]]
id = "scene-the-crypt"
title = "The Crypt"
text = """
Cold.
\"Very\" cold."""

[[explorer]]
oil = 5

[explorer.name]
en = "Ida"
ru = "Ида"

[[explorer]]
name = "Tom"

[[shadow]]
name = "Gloom"
scene = "scene-the-crypt"
hidden = true

[[shadow]]
name = "Spare"
dread = 3
'''
    )


@given(st.text(st.one_of(st.sampled_from("\"'\\\n\r\t\0 "), st.characters(codec="utf-8")), max_size=150))
@example("one\r\ntwo")
def test_any_text_survives_a_pack(text):
    table = Sandbox(lantern, None)
    table.put(Shadow(name="Gloom", notes=text + "."))
    table.put(Shadow(name="Murk", notes=Translations(en="." + text, ja=text + "。")))
    gloom, murk = tomllib.loads(write_preparation(lantern, table.state).data.decode())["shadow"]
    assert (gloom["notes"], murk["notes"]) == (text + ".", {"en": "." + text, "ja": text + "。"})


@each_game
def test_a_preparation_makes_the_same_table_again(game):
    sample = Sandbox(game)
    written = write_preparation(game, sample.state).data
    again = table_with(read_file(written))
    assert write_preparation(game, again.state).data == written
    assert [p.name for p in again.state.all(Piece)] == [p.name for p in sample.state.all(Piece)]


@each_game
def test_a_preparation_keeps_its_main_fight(game):
    pack = read_file(write_preparation(game, Sandbox(game).state).data).pack
    sample, again = main_fight(game), main_fight(game, pack)
    assert again.title == sample.title
    assert [each.name for each in again.party + again.foes] == [
        each.name for each in sample.party + sample.foes
    ]


def test_a_preparation_with_no_main_fight_is_fought_where_its_foes_are():
    game = load_game("drd2")
    table = Sandbox(game, None)
    table.put(drd2.Hero(name="Jitka"))
    table.put(game.scene(title="Inn"))
    table.put(drd2.Creature(name="Bear", scene=table.put(game.scene(title="Den")).id))
    assert main_fight(game, read_file(write_preparation(game, table.state).data).pack).title == "Den"


def test_a_preparation_holds_a_deck_only_if_the_table_has_changed_it():
    game = load_game("torg")
    table = Sandbox(game)
    table.join()  # A hand is dealt, which changes no card.
    assert not {"destiny", "drama"} & tomllib.loads(write_preparation(game, table.state).data.decode()).keys()
    table.put(replace(table.state.all(Drama)[0], id="", title="Ours"))
    pack = tomllib.loads(write_preparation(game, table.state).data.decode())
    assert (len(pack["drama"]), "destiny" in pack) == (41, False)


def named(state, name):
    return next(piece for piece in state.all(Piece) if say(piece.name) == name)


def test_a_helper_stays_with_its_hero_in_a_preparation_but_not_in_a_file_of_its_own():
    game = load_game("drd2")
    table = Sandbox(game, None)
    hero = table.put(drd2.Hero(name="Jitka"))
    dog = table.put(drd2.Creature(name="Dog", master=hero.id, bond=2, bond_limit=3))
    table.put(Trap(name="Snare", maker=hero.id, scene=LIBRARY))
    state = table_with(read_file(write_preparation(game, table.state).data)).state
    jitka, helper, snare = (named(state, name) for name in ("Jitka", "Dog", "Snare"))
    assert (helper.master, helper.bond, helper.bond_limit, helper.scene) == (jitka.id, 2, 3, None)
    assert (snare.maker, snare.scene) == (jitka.id, LIBRARY)
    alone = tomllib.loads(write_character(game, table.state, GM_SEAT, dog.id).data.decode())
    assert alone["creature"] == [{"name": "Dog"}]


def test_a_bond_stays_in_a_preparation():
    game = load_game("vazhno")
    sample = Sandbox(game).state
    borun, ilva = (say(sample.get(Piece, key).name) for key in ("borun", "ilva"))
    state = table_with(read_file(write_preparation(game, sample).data)).state
    assert named(state, borun).lines[3].bond == named(state, ilva).id


def test_a_kind_is_written_only_where_there_is_a_choice():
    class Sword(Data, tag=True): ...

    class Bow(Data, tag=True): ...

    class Rack(Record):
        swords: tuple[Sword, ...] = ()
        any: tuple[Sword | Bow, ...] | None = None

    text = pack_text(pack_of(lantern, [Rack(swords=(Sword(),), any=(Bow(),))]))
    assert tomllib.loads(text)["rack"] == [{"swords": [{}], "any": [{"type": "Bow"}]}]


def test_a_downloaded_pack_can_be_added_to_by_hand():
    text = pack_text(pack_of(load_game("drd2"), [drd2.Creature(name="Dog")]))
    assert text.startswith("[pack]\n")
    added = read_file(f'{text}\n[[creature]]\nname = "Cat"\n'.encode())
    assert [record.name for record in added.pack.records] == ["Dog", "Cat"]


@each_game
def test_one_undo_takes_a_whole_import_back(game):
    table = Sandbox(game)
    table.join()
    before = table.state
    table.do(AddFile(pack=read_file(write_preparation(game, before).data).pack, title="Again"))
    assert len(table.state.all(Piece)) == 2 * len(before.all(Piece))
    table.undo()
    assert table.state == before


@each_game
def test_a_character_goes_to_another_table(game):
    table = Sandbox(game)
    seat = table.join()
    hero = table.hero_of(seat)
    saved = write_character(game, table.state, seat, hero.id)
    assert seat.id not in saved.data.decode()
    other = table_with(read_character(saved.data, saved.name, game))
    arrived = other.hero_of(other.join())
    assert write_character(game, other.state, GM_SEAT, arrived.id) == saved
    assert [getattr(arrived, counter) for counter in hero.bounds()] == [
        getattr(hero.as_new(), counter) for counter in hero.bounds()
    ]


def test_a_players_file_holds_only_what_the_player_may_know():
    table = Sandbox(lantern)
    seat, other = table.join(), table.join()
    hero = table.edit(table.hero_of(seat), notes="my diary", scene="stairs")
    shared = table.put(Shadow(name="Guide", seat=PLAYERS, notes="a traitor"))
    assert tomllib.loads(write_character(lantern, table.state, seat, hero.id).data.decode())["explorer"] == [
        {"name": "Ida", "notes": "my diary"}
    ]
    assert b"traitor" not in write_character(lantern, table.state, seat, shared.id).data
    with pytest.raises(Forbidden):
        write_character(lantern, table.state, other, hero.id)
    with pytest.raises(NotFound):
        write_character(lantern, table.state, seat, "lurker")


@each_game
@each_format
@pytest.mark.parametrize("language", LANGUAGES)
def test_creatures_read_back_from_a_spreadsheet(game, sheet_format, language):
    state = Sandbox(game).state
    creatures = state.all(game.files.creatures.kind)
    first = read_file(write_creatures(game, state, sheet_format, language).data)
    assert first.game is game
    assert [item["name"] for item in first.items()] == [
        creature.name.pick(language) for creature in creatures
    ]
    assert [game.files.creatures.write(record, language) for record in first.pack.records] == [
        {key: cell.pick(language) if isinstance(cell, Translations) else cell for key, cell in cells.items()}
        for cells in (game.files.creatures.write(creature.as_new(), language) for creature in creatures)
    ]


@each_game
@each_format
def test_a_template_can_be_imported_as_it_is(game, sheet_format):
    template = write_template(game, sheet_format, "cs")
    assert template.name == f"{game.id}-šablona.{sheet_format}"
    assert 1 <= len(read_file(template.data).items()) <= 3


@each_format
def test_a_cell_that_begins_like_a_formula_stays_text(sheet_format):
    game = load_game("drd2")
    table = Sandbox(game, None)
    for text in FORMULAS:
        table.put(game.files.creatures.kind(name=text, notes=text))
    data = write_creatures(game, table.state, sheet_format).data
    assert [(item["name"], item["notes"]) for item in read_file(data).items()] == [(t, t) for t in FORMULAS]
    if sheet_format == "csv":
        cells = [cell for row in csv.reader(io.StringIO(data.decode("utf-8-sig"))) for cell in row]
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@＝"))]
    else:
        names = openpyxl.load_workbook(io.BytesIO(data)).active["A"][1:]
        assert [(cell.value, cell.data_type) for cell in names] == [
            ("''=quoted" if text == "'=quoted" else text, "s") for text in FORMULAS
        ]
        assert b"<f>" not in zipfile.ZipFile(io.BytesIO(data)).read("xl/worksheets/sheet1.xml")


def test_our_csv_saved_again_as_a_workbook_reads_the_same():
    game = load_game("drd2")
    table = Sandbox(game, None)
    table.put(drd2.Creature(name="=Wolf", notes="- bites"))
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in csv.reader(io.StringIO(write_creatures(game, table.state, "csv").data.decode("utf-8-sig"))):
        book.active.append(row)
    book.save(saved)
    assert [(item["name"], item["notes"]) for item in read_file(saved.getvalue()).items()] == [
        ("=Wolf", "- bites")
    ]


def test_a_game_without_columns_says_so():
    with pytest.raises(NotFound, match="has no table of creatures"):
        write_template(lantern, "csv")
