"""Data that each released format wrote still opens whole, plays on, undoes and reads."""

import gzip
import io
import json
import random
import tomllib
import zipfile

import pytest

from stolik.content import read_file
from stolik.content.exports import write_pack
from stolik.core import Piece, Refusal
from stolik.core.formats.codec import encode_state
from stolik.core.formats.plain_text import report_lines
from stolik.core.game import game_ids
from stolik.core.notebook.clocks import CoreClock
from stolik.core.notebook.pages import CorePage
from stolik.i18n import LANGUAGES, localise
from stolik.storage import list_backups, restore
from stolik.storage.migrations import current_format, steps_between
from stolik.storage.sqlite import SqliteStore
from stolik.table.campaigns import import_table
from stolik.table.library.catalogue import Selection
from stolik.table.library.requests import CopyItem, SeatLibrary
from stolik.table.service import Tables
from tests.content.files import table_with
from tests.pictures.files import opened
from tests.server import random_command
from tests.storage.freeze import CLOCK, FIRST_DRAFT, FIXTURES, PAGE, RECEIPTED, open_questions

each_format = pytest.mark.parametrize("version", range(1, current_format() + 1))


def frozen(version, name):
    return gzip.decompress((FIXTURES / f"format-{version}" / f"{name}.gz").read_bytes())


def facts(version):
    return json.loads((FIXTURES / f"format-{version}" / "facts.json").read_bytes())


def frozen_table(version, game):
    tables = Tables(SqliteStore.in_memory())
    with (FIXTURES / f"format-{version}" / f"{game}.stolik.json.gz").open("rb") as file:
        table = import_table(tables, file)
    return tables, (table.id, table.gm_token)


def journal_of(tables, gm):
    return list(tables.store.entries(gm[0], 0, tables.store.load(gm[0]).length))


def holds(now, then):
    """Whether all that was stored is still there. A later version may have added fields with defaults."""
    if isinstance(then, dict):
        return isinstance(now, dict) and all(name in now and holds(now[name], then[name]) for name in then)
    if isinstance(then, list):
        return isinstance(now, list) and len(now) == len(then) and all(map(holds, now, then))
    return now == then


def check_page(seated, page):
    assert (page.title, seated.blobs.text(page.text), seated.blobs.text(page.gm_text)) == tuple(PAGE.values())
    assert opened(seated.blobs.picture(page.picture)).size == (24, 16)


def check_campaign(tables, gm, known):
    """What format 2 added."""
    seated = tables.seated(*gm)
    check_page(seated, seated.state.get(CorePage, known["page"]))
    assert [{name: getattr(each, name) for name in CLOCK} for each in seated.state.all(CoreClock)] == [CLOCK]
    for picture in (*known["pictures"], known["replaced"]):
        assert opened(seated.blobs.named(picture).data).size == (24, 16)
    assert FIRST_DRAFT in tables.store.blobs.texts(gm[0], tables.store.blobs.in_use(gm[0])).values()


def check_library(tables, game, known):
    table = tables.create(game, "Another")
    library = SeatLibrary(tables, tables.seated(table.id, table.gm_token), as_host=True)
    assert library.catalogue.item(known["adventure"]).tags == ("frozen",)
    library.do(CopyItem(item=known["adventure"]), table.gm_token)
    seated = tables.seated(table.id, table.gm_token)
    check_page(seated, next(page for page in seated.state.all(CorePage) if page.title == PAGE["title"]))
    assert all(map(seated.blobs.picture, known["pictures"]))


def check_table(tables, gm, version, game):
    known, rng = facts(version)[game], random.Random(1)

    def view():
        return localise(tables.seated(*gm).view, "en")

    if version > 1:
        check_campaign(tables, gm, known)
    questions = open_questions(view())
    assert list(questions) == list(known["questions"]) != []
    for roll, answers in known["questions"].items():  # Later rules may offer more.
        assert [answer for answer in answers if answer not in questions[roll]] == []
    if not any(step.converts for step in steps_between(version)):
        state = json.loads(encode_state(tables.seated(*gm).whole_state()))
        assert holds(state, json.loads(frozen(version, f"{game}.stolik.json"))["state"])

    journal = journal_of(tables, gm)
    assert len(journal) == known["entries"]
    assert {entry.kind for entry in journal} == {"action", "answer", "undo", "redo", "chat", "seat"}
    for language in LANGUAGES:
        for entry in journal:
            assert all(report_lines(note.report, language)[0] for note in entry.notes)
            localise(entry.terms, language)

    tables.send(*gm, view()["prompts"][0]["options"][0]["command"])
    for _ in range(10):
        tables.send(*gm, random_command(view(), rng))
    with pytest.raises(Refusal, match="nothing to undo"):  # noqa: PT012
        for _ in range(len(journal) + 12):
            tables.send(*gm, {"type": "undo"})
    assert view()["prompts"] == []


def test_every_game_is_frozen_in_the_current_format():
    assert sorted(facts(current_format())) == game_ids()


@each_format
@pytest.mark.slow
def test_a_frozen_database(version, place, tmp_path):
    if place.url:
        (tmp_path / "old.db").write_bytes(frozen(version, "stolik.db"))
        restore(tmp_path / "old.db", None, place.url)
    else:
        place.folder.mkdir()
        place.file.write_bytes(frozen(version, "stolik.db"))
    tables = Tables(place.open())
    for game, known in facts(version).items():
        assert tables.send(known["table"], known["player_token"], RECEIPTED, "frozen").id == known["receipt"]
        check_table(tables, (known["table"], known["gm_token"]), version, game)
        if version > 1:
            check_library(tables, game, known)


def test_format_2_moves_each_state_as_it_is_and_keeps_a_backup_of_format_1(place, new_place, tmp_path):
    (tmp_path / "old.db").write_bytes(frozen(1, "stolik.db"))
    restore(tmp_path / "old.db", place.folder, place.url)
    before = place.rows()
    store = place.open()
    states = {table: state for table, *_, state in before["stolik_tables"]}
    assert {table: store.load(table).state for table in states} == states != {}
    assert place.rows()["stolik_journal"] == before["stolik_journal"]
    (backup,) = list_backups(store)
    restore(backup.path, (copy := new_place("sqlite")).folder)
    assert copy.rows() == before


@each_format
def test_frozen_exports(version):
    for game in facts(version):
        tables, gm = frozen_table(version, game)
        if version > 1:
            (item,) = SeatLibrary(tables, tables.seated(*gm)).catalogue.page(Selection(), 0, 9)[0]
            check_library(tables, game, facts(version)[game] | {"adventure": item.id})
        check_table(tables, gm, version, game)


def standing(tables, gm):
    journal = journal_of(tables, gm)
    undone = {entry: mark for each in journal for entry, mark in each.marks.items()}
    return [entry for entry in journal if not undone.get(entry.id)]


def dice_of(entries, action):
    return {place: die for entry in entries if entry.action == action for place, die in entry.faces.items()}


@each_format
@pytest.mark.parametrize("game", game_ids())
def test_amending_a_frozen_roll_keeps_its_dice(version, game):
    tables, gm = frozen_table(version, game)
    amended = 0
    while actions := [entry for entry in standing(tables, gm) if entry.kind == "action"]:
        action, terms = actions[-1].id, {term.field: term.value for term in actions[-1].terms}
        if terms and (dice := dice_of(standing(tables, gm), action)):
            action = tables.send(*gm, {"type": "amend", "action": action, "terms": terms}).action
            # A die that was not found again would be rolled anew, and filed under a further place.
            assert dice_of(standing(tables, gm), action) == dice
            amended += 1
        tables.send(*gm, {"type": "undo", "action": action})
    assert amended


def parts_of(pack):
    """Its TOML, parsed, and its pictures."""
    if not zipfile.is_zipfile(file := io.BytesIO(pack)):
        return tomllib.loads(pack.decode()), {}
    with zipfile.ZipFile(file) as archive:
        text, *pictures = archive.namelist()
        return tomllib.loads(archive.read(text).decode()), {name: archive.read(name) for name in pictures}


@each_format
def test_frozen_packs(version):
    for game, known in facts(version).items():
        zipped = FIXTURES / f"format-{version}" / f"{game}.zip"
        data = zipped.read_bytes() if version > 1 else frozen(version, f"{game}.toml")
        reading = read_file(data)
        assert sorted(reading.pictures.kinds) == sorted(known.get("pictures", ()))
        again = b"".join(write_pack(reading.pack, game, reading.pictures.__getitem__).chunks())
        assert all(map(holds, parts_of(again), parts_of(data)))
        pieces = [record.name for record in reading.pack.records if isinstance(record, Piece)]
        assert [piece.name for piece in table_with(reading).state.all(Piece)] == pieces != []
