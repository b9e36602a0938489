"""A word that a file could once use stays readable, however its message is reworded.

`first-release/` holds tables as the first release wrote them, in each language. They never change.
"""

import tomllib
from pathlib import Path

import pytest

import stolik
from stolik.content.spreadsheets.headers import columns_of
from stolik.core import fold, msg, one_of, say
from stolik.core.game import game_ids, load_game
from stolik.games.torg.characters.gear import Perk, Weapon
from stolik.i18n import LANGUAGES, add_locales
from stolik.i18n.catalog import common_spellings, kept_spellings
from tests.content.files import each_game, read

FIRST = Path(__file__).parent / "first-release"
LISTS = sorted(Path(stolik.__file__).parent.rglob("spellings.toml"))


@each_game
def test_the_first_releases_tables_read_alike_in_every_language(game):
    english, *others = map(read, (FIRST / f"{game.id}.txt").read_text(encoding="utf-8").split("\n\n"))
    assert len(others) == 3
    for reading in (english, *others):
        assert (reading.pack.records, reading.warnings) == (english.pack.records, ())
        assert not any(record.notes for record in reading.pack.records)


@pytest.mark.parametrize("file", LISTS, ids=lambda file: file.parent.parent.name)
def test_todays_wording_is_kept_for_when_it_changes(file):
    for game_id in game_ids():
        load_game(game_id)
    to_add = [
        (name, say(msg(name), language))
        for name, words in tomllib.loads(file.read_text(encoding="utf-8")).items()
        if name != "common"
        for language in LANGUAGES
        if fold(say(msg(name), language)) not in map(fold, words)
    ]
    assert to_add == [], f"Add these to {file}, and take nothing out."


@each_game
def test_every_column_has_words_of_its_own(game):
    labels = [column.label for column in (*columns_of(game), *game.files.creatures.also_read)]
    assert all(map(kept_spellings, labels))
    words = [set(map(fold, kept_spellings(label) + common_spellings(label))) for label in labels]
    assert sum(map(len, words)) == len(set().union(*words))


def test_a_reworded_label_keeps_its_old_word_and_takes_no_others(tmp_path):
    for language in LANGUAGES:
        (tmp_path / language).mkdir()
        (tmp_path / language / "words.ftl").write_text("reworded-axe = Hatchet\nreworded-maul = Chopper\n")
    (tmp_path / "spellings.toml").write_text('reworded-axe = ["Chopper"]\nreworded-maul = ["Mallet"]\n')
    add_locales("reworded", tmp_path)
    kind = one_of({"axe": msg("reworded-axe"), "maul": msg("reworded-maul")})
    assert [kind(word) for word in ("hatchet", "chopper", "mallet")] == ["axe", "axe", "maul"]


@pytest.mark.parametrize(
    ("perks", "piercing", "melee"), [("特典", "徹甲", "乱闘"), ("特技", "貫通", "白兵戦")]
)
def test_either_japanese_word_for_one_thing_is_read(perks, piercing, melee):
    text = f"名前,敏捷度,{melee},{perks},武器\n兵士,8,11,恐怖,槍（{melee}+2、{piercing}1）"
    (threat,) = read(text).pack.records
    assert (threat.skills, threat.perks) == ({"melee-weapons": 3}, (Perk(name="恐怖"),))
    assert threat.weapons == (Weapon(name="槍", damage=2, piercing=1),)
