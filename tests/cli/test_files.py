"""The commands that read and write files and saved tables."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from stolik.core.game import load_game
from stolik.storage import open_store
from stolik.table.service import Tables


@pytest.fixture
def table():
    """The id of a table in the folder `here`."""
    with closing(open_store(Path("here"))) as store:
        tables = Tables(store)
        opened = tables.create("vazhno", "[red]Friday\x1b[0m", "sample")
        tables.join(opened.id, opened.invite, "Wren")
    return opened.id


def test_tables(cli, table):
    assert cli.json("tables --data hear") == {"tables": []}
    assert not Path("hear").exists()
    (listed,) = cli.json("tables --data here")["tables"]
    assert (listed["id"], listed["game"], listed["players"]) == (table, "vazhno", ["Wren"])
    assert "[red]Friday�[0m" in cli("tables --data here")
    assert "no tables yet" in cli("tables --data elsewhere")


def test_a_campaign_moves_between_folders(cli, table):
    file = cli.json(f"export {table} --data here")["file"]
    imported = cli.json(f"import {file} --data there")
    (listed,) = cli.json("tables --data there")["tables"]
    assert (listed["id"], listed["name"]) == (imported["id"], "[red]Friday\x1b[0m")
    assert "Imported" in cli(f"import {file} --data there")
    assert imported["id"] in cli.refusal("export --data there", listed["name"])
    assert "by-name.json" in cli("export --data here", listed["name"], "by-name.json")


@pytest.mark.parametrize("command", ["export {table}", "backup"])
def test_a_file_is_never_overwritten(cli, table, command):
    Path("notes").write_text("mine", encoding="utf-8")
    assert "notes" in cli.refusal(f"{command.format(table=table)} notes --data here")
    assert Path("notes").read_text(encoding="utf-8") == "mine"


def test_what_is_not_a_table_an_export_or_a_backup_changes_nothing(cli, table):
    Path("junk").write_bytes(b"\xff{junk")
    before = cli.json("tables --data here")
    assert "no table “Monday”" in cli.refusal("export Monday --data here")
    assert cli.refusal("import junk --data here")
    assert cli.refusal("restore junk --data here")
    assert cli.json("tables --data here") == before


def test_a_backup_is_restored(cli, table):
    file = cli.json("backup --data here")["file"]
    assert cli.json("restore --data there", file) == {"set_aside": None}
    assert cli.json("tables --data there") == cli.json("tables --data here")
    assert "kept in" in cli("restore --data there", file)


def test_check_lists_what_a_table_of_creatures_holds(cli):
    Path("foes.csv").write_text(
        "jméno;charakteristika;sudba;tělo;duše;vliv\nVlčák;3;7;4;2;1\n", encoding="cp1250"
    )
    (item,) = cli.json("check foes.csv --game drd2")["items"]
    assert (item["name"], item["characteristic"], item["sudba"]) == ("Vlčák", 3, 7)
    assert "Vlčák characteristic 3, sudba 7" in cli("check foes.csv --game drd2")


def test_check_reports_every_fault(cli):
    Path("foes.csv").write_text(
        "name,characteristic,sudba,body,soul,influence\nWolf,many,7,4,2,1\nBear,3,lots,6,2,1\n",
        encoding="utf-8",
    )
    first, second = cli.refusal("check foes.csv --game drd2").splitlines()
    assert "B2" in first
    assert "C3" in second


@pytest.mark.slow
def test_simulate_plays_a_game_and_its_pack_alike(cli):
    shutil.copy(load_game("vazhno").folder / "packs" / "sample.toml", "mine.toml")
    found = cli.json("simulate vazhno --fights 12 --seed 5")
    assert found["fights"] == 12
    assert found["win"]["low"] <= found["win"]["estimate"] <= found["win"]["high"]
    printed = cli("simulate mine.toml --fights 12 --seed 5")
    assert found["tactics"].split()[0] in printed
    assert f"Chance to win: {100 * found['win']['estimate']:.1f}".removesuffix(".0") in printed


@pytest.mark.slow
def test_simulate_suggests_changes_nearest_first(cli):
    Path("duel.toml").write_text(
        "[pack]\nformat = 1\ngame = 'vazhno'\n[[scene]]\nid = 'ford'\n[[hero]]\nname = 'Ann'\ntokens = 1\n"
        "[[opponent]]\nname = 'Pike'\nscene = 'ford'\ntokens = 1\n"
    )
    found = cli.json("simulate duel.toml --fights 400 --seed 1 --jobs 1 --tactics plain --balance 20%")
    misses = [abs(each["win"]["estimate"] - 0.2) for each in found["suggestions"]]
    assert misses == sorted(misses) != []
    assert all(each["changes"][0].startswith("Pike: ") for each in found["suggestions"])


def test_check_takes_an_encoding(cli):
    Path("foes.csv").write_text("name,characteristic,sudba,body,soul,influence\nЁж,3,7,4,2,1", "cp1251")
    found = cli.json("check foes.csv --encoding windows-1251")
    assert (found["encoding"], found["items"][0]["name"]) == ("cp1251", "Ёж")
    assert "Encoding: Windows-1251" in cli("check foes.csv --encoding cp1251")
    assert "klingon: Stolik knows no such encoding" in cli.refusal("check foes.csv --encoding klingon")
