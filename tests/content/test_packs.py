"""Packs that people write. The game is the example's."""

import tomllib

import pytest

from stolik.content import BadFile, read_character
from stolik.content.places import places
from stolik.core.formats.packs import built_in_pack, built_in_packs
from stolik.core.game import game_ids, load_game
from stolik.testing import Sandbox
from stolik_lantern import game as lantern
from tests.content import files

HEAD = '[pack]\nformat = 1\ngame = "lantern"\n'
PACK = HEAD + '\n[[scene]]\nid = "crypt"\ntitle = "Krypta"\n\n[[shadow]]\nname = "Stín"\nscene = "crypt"\n'


def faults(text):
    return files.faults(text, "pack.toml", lantern)


@pytest.mark.parametrize("game", [*map(load_game, game_ids()), lantern], ids=lambda game: game.id)
def test_the_packs_that_a_game_ships_pass_the_same_checks(game):
    for name in built_in_packs(game):
        data = (game.folder / "packs" / f"{name}.toml").read_bytes()
        assert files.read(data, game=game).pack == built_in_pack(game, name)


@pytest.mark.parametrize(
    "saved",
    [
        PACK.encode("utf-8-sig"),
        PACK.encode("utf-16"),
        PACK.encode("cp1250"),
        PACK.replace("\n", "\r"),
        f"```toml\n{PACK}```",
    ],
)
def test_a_pack_reads_the_same_however_it_was_saved(saved):
    items = files.read(saved, game=lantern).items()
    assert [(item["record"], item["name"]) for item in items] == [("scene", "Krypta"), ("shadow", "Stín")]


def test_items_are_in_the_readers_language():
    reading = files.read(HEAD + '[[shadow]]\nname = { en = "Gloom", cs = "Šero" }', game=lantern)
    assert [reading.items(language)[0]["name"] for language in ("cs", "ja")] == ["Šero", "Gloom"]


def test_every_fault_is_reported_at_once_with_its_line():
    text = """[pack]
format = 1
game = "lantern"
opening = "ida"

[[explorer]]
id = "ida"
name = "Ida"
notes = '''
[[explorer]]
'''
oil = 9
seat = "gm"

[[explorer]]
id = "ida"
nerve = "three"
hiden = true

[[shadow]]
name = { en = "Gloom", de = "Düster" }
dread = high
scene = "attic"
gone = true

[[shadows]]
"""
    assert faults(text) == [
        "Line 4, pack.opening: “ida” is a [[explorer]], which cannot be named here.",
        "Line 12, explorer[1].oil: The most allowed is 5.",
        "Line 13, explorer[1].seat: This belongs to one table’s play, and a pack cannot hold it.",
        "Line 15, explorer[2]: “name” is missing.",
        "Line 16, explorer[2].id: The id “ida” is used twice.",
        "Line 17, explorer[2].nerve: Expected a whole number, without quotes.",
        "Line 18, explorer[2].hiden: “hiden” is not known here. Did you mean “hidden”?",
        "Line 21, shadow[1].name.de: “de” is not known here. The choices are: en, ru, cs, ja.",
        "Line 22: “dread = high” is not valid TOML (Invalid value).",
        "Line 23, shadow[1].scene: Nothing in the pack has the id “attic”.",
        "Line 24, shadow[1].gone: This belongs to one table’s play, and a pack cannot hold it.",
        "Line 26, shadows: “shadows” is not known here. Did you mean “shadow”?",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PACK.replace("= 1", "= 2") + "[[dragon]]", "Line 2, pack.format: The pack is in format 2"),
        (PACK.replace("= 1", "= 0"), "Line 2, pack.format: The least allowed is 1"),
        (PACK.replace("format = 1\n", ""), "Line 1, pack: “format” is missing"),
        (PACK.replace("lantern", "torg"), "The file is for the game “torg”, not for “lantern”"),
        (PACK.removeprefix(HEAD), "The table [pack] is missing"),
        (HEAD, "The pack holds nothing"),
        ("shadow = []\n" + HEAD, "The pack holds nothing"),
        (PACK.replace('scene = "crypt"', 'scene = ""'), "Nothing in the pack has the id “”"),
        (PACK.replace('"Stín"', "{}"), "Line 10, shadow[1].name: This cannot be blank"),
        (PACK.replace('"Stín"', f'{{ cs = "{"í" * 101}" }}'), "Too long: the limit is 100"),
        (PACK.replace("= 1", "= 0x" + "f" * 9000), "Update Stolik"),
        (PACK.replace("[[shadow]]", "[shadow]"), "Line 9, shadow: Begin each of these with [[shadow]]"),
        (PACK.replace("crypt", "stage"), "The id “stage” is reserved"),
        (PACK + "dread = 9\ndread = 8", "Line 13: “dread = 8” is not valid TOML (Cannot overwrite a value)"),
        (PACK + "notes = “Boo”", "The line has U+201C"),
        (PACK + 'notes = """Boo\n', 'Line 12: “notes = """Boo” is not valid TOML (Unterminated string)'),
        (PACK + "dread = " + "9" * 5000, "Exceeds the limit"),
        (PACK + "notes = " + "[" * 5000, "Line 12: The data is nested too deeply; the limit is 32"),
        (PACK + "a." * 5000 + "a = 1", "Line 12: The data is nested too deeply"),
        (HEAD + '[[explorer]]\nname = "Ida"\n' * 201, "the limit of players’ characters is 200"),
        (HEAD + "[[scene]]\n" * 20_001, "20,000"),
    ],
    ids=lambda text: text[-30:],
)
def test_a_refusal_names_its_cause(text, cause):
    (fault,) = faults(text)
    assert cause in fault


@files.each_game
def test_the_ids_that_an_empty_table_has_are_reserved(game):
    own = [record.id for record in Sandbox(game, None).state.records() if not record.packable]
    scenes = "".join(f'[[scene]]\nid = "{name}"\n' for name in own)
    report = files.faults(HEAD.replace("lantern", game.id) + scenes)
    assert len(own) > 2
    assert [fault.partition(": ")[2] for fault in report] == [
        f"The id “{name}” is reserved. Choose another." for name in own
    ]


@pytest.mark.parametrize("field", ["sudba", "baggage", "name", "hidden"])
def test_a_number_too_long_to_print_is_a_fault(field):
    pack = HEAD.replace("lantern", "drd2") + f"[[creature]]\n{field} = 0x{'f' * 9000}"
    assert any(f"creature[1].{field}" in fault for fault in files.faults(pack))


def test_an_unknown_game_is_answered_with_the_known_ones():
    assert "Did you mean “drd2”?" in files.faults(PACK.replace("lantern", "DrD2"))[0]


def test_a_value_is_found_on_its_line_in_any_layout():
    text = """top = 1 # [[hero]]
[[hero]]
[[hero.gear]]
[[hero]]
"odd = key" = 1979-05-27T07:32:00.5
lines = [ # a comment, [
  { words = ["a,", 'b]'] },

  { words = [
    1.5, "c" ], more.deep = true },
]
[[hero.gear]]
[hero.gear.name]
en = "\\" [x]"
"""
    tomllib.loads(text)
    lines = dict(places(text, json=False))
    assert lines["hero", 0, "gear", 0] == 3
    assert lines["hero", 1, "odd = key"] == 5
    assert lines["hero", 1, "lines", 0, "words", 1] == 7
    assert lines["hero", 1, "lines", 1, "words", 1] == lines["hero", 1, "lines", 1, "more", "deep"] == 10
    assert lines["hero", 1, "gear", 0, "name", "en"] == 14


def test_a_player_brings_one_hero_and_nothing_else():
    hero = '[[explorer]]\nname = "Ida"\nhidden = true\n'
    (ida,) = read_character((HEAD + hero).encode(), "", lantern).pack.records
    assert (ida.name, ida.hidden) == ("Ida", False)
    for more in (hero + hero, hero + '[[shadow]]\nname = "Gloom"', '[[shadow]]\nname = "Gloom"'):
        with pytest.raises(BadFile, match="one character"):
            read_character((HEAD + more).encode(), "", lantern)


def test_tables_past_the_limit_are_refused_but_brackets_in_a_text_are_not_tables():
    (fault,) = faults(HEAD + "".join(f"[a{number}]\n" for number in range(250_000)))
    assert "too many tables" in fault
    assert (
        len(files.read(HEAD + f'[[scene]]\ntext = "{"[{." * 1000}"\n' * 90, game=lantern).pack.records) == 90
    )


def test_a_players_file_has_a_small_limit_of_its_own():
    hero = (HEAD + '[[explorer]]\nname = "Ida"\n').encode()
    assert read_character(hero.ljust(2**20), "", lantern).items()[0]["name"] == "Ida"
    with pytest.raises(BadFile, match="the limit is 1 MB"):
        read_character(hero.ljust(2**20 + 1), "", lantern)
    assert files.read(hero.ljust(2**20 + 1), game=lantern).items()[0]["name"] == "Ida"


@pytest.mark.parametrize("broken", [files.workbook(files.ROWS)[:-200], b"name\nWolf"], ids=["xlsx", "csv"])
def test_a_players_table_is_refused_unread(broken):
    with pytest.raises(BadFile, match="A player can bring one character"):
        read_character(broken, "", load_game("drd2"))


def test_reading_stops_once_the_report_is_full(monkeypatch):
    parsed, loads = [], tomllib.loads
    monkeypatch.setattr(tomllib, "loads", lambda text: parsed.append(len(text)) or loads(text))
    text = HEAD + "".join(f"key{number} = 1\n" for number in range(100_000))
    report = faults(text)
    assert (len(report), report[0][:17]) == (1001, "Line 4, pack.key0")
    assert sum(parsed) < len(text) / 10


def test_a_long_pack_may_be_cut_anywhere_for_that_look():
    shadow = '[[shadow]]\nnotes = """\n{}"""\nname = "Moth"\nscene = "attic"\n'.format("dust\n" * 700)
    assert len(files.read(HEAD + shadow * 80 + '[[scene]]\nid = "attic"', game=lantern).pack.records) == 81


def test_a_name_must_show():
    (fault,) = faults(HEAD + '[[shadow]]\nname = "\\u3164"')
    assert fault.startswith("Line 5, shadow[1].name")
