import gzip
import io
import json
import random
import tracemalloc
from functools import cache

import pytest

from stolik.core import BadInput, NotFound
from stolik.core.actions.effects import Put
from stolik.core.commands.pieces import Adjust, Copy
from stolik.core.commands.scenes import NextScene
from stolik.core.formats.codec import decode_state, encode_state
from stolik.core.game import game_ids, load_game
from stolik.core.play import Redo
from stolik.storage import reader
from stolik.storage.blobs import TABLE_QUOTA
from stolik.storage.export import ENTRY_LIMIT, STATE_LIMIT, read_export, write_export
from stolik.storage.library import GUEST_BYTES
from stolik.storage.sqlite import SqliteStore
from stolik.storage.store import SeatInfo
from stolik.table.page_edits import PLAYERS_TEXT_QUOTA
from stolik.testing import Sandbox
from tests.storage.campaigns import exported, imported, keep, played, signed
from tests.storage.places import add, entry, refused

GAME = game_ids()[0]
MEGABYTE = 1024 * 1024


@cache
def sample():
    return exported(played(GAME, 25))


def contents(file):
    campaign = imported(file)
    return campaign.game.id, campaign.name, campaign.seats, campaign.state, list(campaign.entries)


@pytest.mark.parametrize("game", game_ids())
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_whatever_play_makes_comes_back_whole(game, seed):
    table = played(game, 250, seed)
    campaign = imported(file := exported(table))
    assert (campaign.game, campaign.name) == (table.game, "Стол 卓")
    assert campaign.seats[:2] == (SeatInfo(id="gm", name=""), SeatInfo(id="player-1", name="Žofie player-1"))
    assert decode_state(table.game, campaign.state) == table.state
    assert list(campaign.entries) == table.journal
    assert b"SECRET" not in file


def test_a_record_that_an_undo_dropped_with_a_counter_out_of_range_comes_back():
    table = Sandbox(load_game("vazhno"))
    original = table.hero_of(table.join())
    made = table.do(Copy(piece=original.id)).entries[0]
    hero = next(effect.after for effect in made.effects if isinstance(effect, Put) and effect.before is None)
    table.do(Adjust(record=hero.id, counter="strengthened", to=2))
    spent = table.do(Adjust(record=hero.id, counter="strengthened", to=0)).entries[0]
    table.do(Adjust(record=hero.id, counter="strengthened", by=1000))
    table.undo(spent.action)  # The two cannot come back: the counter is full.
    before = table.state
    table.undo(made.action)
    assert list(imported(exported(table)).entries) == table.journal
    table.do(Redo())
    assert table.state == before


def test_a_counter_that_an_undo_set_back_from_out_of_range_comes_back():
    table = Sandbox(load_game("torg"))
    hero = table.hero_of(table.join())
    table.do(Adjust(record=hero.id, counter="shock", to=2))
    rested = table.do(NextScene()).entries[0]
    _, eased, _ = [table.do(Adjust(record=hero.id, counter="shock", by=by)) for by in (3, -3, 1000)]
    table.undo(eased.entries[0].action)  # The three cannot come back: the counter is full.
    before = table.state
    table.undo(rested.action)
    assert table.fresh(hero).shock == 2
    assert list(imported(exported(table)).entries) == table.journal
    table.do(Redo())
    assert table.state == before


def test_the_file_is_as_documented():
    document = json.loads(sample())
    assert list(document) == ["stolik", "table", "state", "journal", "sha256"]
    assert document["stolik"] == 2  # Even with no pictures: format 1 does not know the newer fields.
    assert json.loads(signed(document))["sha256"] == document["sha256"]
    assert sample().count(b"\n") == len(document["state"]) + len(document["journal"]) + 7


def test_an_export_is_the_moment_at_which_it_was_asked_for(store):
    table = played(GAME, 10)
    table.journal += [entry(f"c{n}", "chat", text="x" * 3000) for n in range(450)]
    chunks = write_export(keep(table, store), "t")
    add(store, entry("before-reading"), state=b"[]")
    first = next(chunks)
    add(store, entry("while-reading", "undo", takes=("c449",)))
    assert contents(first + b"".join(chunks))[3:] == (encode_state(table.state), table.journal)


def test_a_table_that_is_not_there_is_refused_before_any_byte():
    with pytest.raises(NotFound):
        write_export(SqliteStore.in_memory(), "t")


@pytest.mark.parametrize(
    "resave",
    [
        lambda file: b"\xef\xbb\xbf" + file.replace(b"\n", b"\r\n"),
        lambda file: file.replace(b"\n", b"\r"),
        lambda file: b"\n" + file.replace(b"\n", b" \t\n\n") + b"\x1a",
        lambda file: file.rstrip(),
        lambda file: file.decode().encode("utf-16"),
        lambda file: b"\xfe\xff" + file.decode().encode("utf-16-be"),
        lambda file: json.dumps(json.loads(file), indent=4).encode(),
        lambda file: json.dumps(dict(reversed(json.loads(file).items()))).encode(),
        lambda file: gzip.compress(b"\xef\xbb\xbf" + file),
    ],
    ids=["Windows", "CR", "spaces", "no newline", "UTF-16", "UTF-16-BE", "indented", "reordered", "gzip"],
)
def test_a_file_that_only_went_through_an_editor_is_the_same(resave):
    assert contents(resave(sample())) == contents(sample())


def test_values_may_straddle_any_read(monkeypatch):
    expected = contents(sample())
    monkeypatch.setattr(reader, "_WINDOW", 3)
    assert contents(json.dumps(json.loads(sample())).encode()) == expected


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda file: b"", "export-not-one"),
        (lambda file: b"name,body\nWolf,3\n", "export-not-one"),
        (lambda file: b'{"name": "Another program"}', "export-not-one"),
        (lambda file: b'{"stolik": true}', "export-not-one"),
        (lambda file: b"\x89PNG\r\n" + file, "export-encoding"),
        (lambda file: file.decode().encode("cp1251", "replace"), "export-encoding"),
        (lambda file: file[:-9], "export-damaged"),
        (lambda file: file + file, "export-damaged"),
        (lambda file: gzip.compress(file)[:-9], "export-damaged"),
        (lambda file: file.replace("Žofie".encode(), b"Sofie"), "export-damaged"),
        (lambda file: file.replace("Žofie".encode(), b"\\ud800"), "export-damaged"),
        (lambda file: file.replace(b'"odds":true', b'"odds":false'), "export-damaged"),
        (lambda file: b"\n".join(file.split(b"\n")[:-5] + file.split(b"\n")[-4:]), "export-damaged"),
        (lambda file: b'{"stolik":1,"table":' + b"9" * 5000 + b"}", "export-damaged"),
        (lambda file: b'{"stolik":3,"something":"new"}', "storage-newer"),
        (lambda file: signed(json.loads(file.replace(b'"game":"', b'"game":"x', 1))), "error-no-such-game"),
    ],
    ids=range(16),
)
def test_a_wrong_file_is_refused_with_its_cause(harm, message):
    with refused(message, kind=BadInput):
        imported(harm(sample()))


def test_no_damage_gets_through():
    rng, expected = random.Random(1), contents(sample())
    for _ in range(200):
        file = bytearray(rng.choice([sample(), gzip.compress(sample(), 1)]))
        at = rng.randrange(len(file))
        file[at : at + rng.choice([1, 1, 40, len(file)])] = rng.choice(
            [b"", b"0", b'"', b"[", rng.randbytes(2)]
        )
        try:
            found = contents(bytes(file))
        except BadInput:
            continue
        assert found == expected


@pytest.mark.parametrize(
    ("journal", "message"),
    [
        (lambda: b'{"id":' + b"[" * 100 + b"]" * 100 + b"}", "error-too-deep"),
        (lambda: b'{"id":' + b"[" * 100_000, "error-too-deep"),
        (lambda: b'{"id":"' + b"x" * 5 * MEGABYTE, "export-large-part"),
        (lambda: b'{"id":[' + b"[]," * MEGABYTE, "export-large-part"),
        (lambda: b'{"id":""},' * 1001, "export-too-many"),
        (lambda: b" " * 21 * MEGABYTE, "export-too-large"),
    ],
    ids=["deep", "deeper", "long", "wide", "many", "large"],
)
@pytest.mark.parametrize("pack", [bytes, lambda file: gzip.compress(file, 1)], ids=["plain", "gzip"])
def test_limits_are_held_in_little_memory(monkeypatch, journal, message, pack):
    for name, limit in (
        ("FILE_LIMIT", 20 * MEGABYTE),
        ("VALUE_LIMIT", 4 * MEGABYTE),
        ("_MOST_CONTAINERS", 10**5),
    ):
        monkeypatch.setattr(reader, name, limit)
    monkeypatch.setattr("stolik.storage.export.ENTRY_LIMIT", 1000)
    file = io.BytesIO(pack(b'{"stolik":1,"journal":[' + journal() + b"]}"))
    with refused("export-damaged", kind=BadInput):  # The first file also loads what detects encodings.
        read_export(io.BytesIO(b'{"stolik":1}'), load_game)
    tracemalloc.start()
    try:
        with refused(message, kind=BadInput):
            read_export(file, load_game)
        assert tracemalloc.get_traced_memory()[1] < 16 * MEGABYTE
    finally:
        tracemalloc.stop()


def test_a_table_with_every_quota_full_can_still_be_imported():
    in_base64 = (TABLE_QUOTA + GUEST_BYTES) * 4 // 3
    kilobyte_entries = ENTRY_LIMIT * 1024
    assert in_base64 + PLAYERS_TEXT_QUOTA + STATE_LIMIT + kilobyte_entries < reader.FILE_LIMIT


def test_brackets_and_quotes_in_what_people_typed_are_not_nesting():
    table = played(GAME, 1)
    table.journal.append(entry("c", "chat", text='\\"[{\\\\' * 300 + "\\"))
    assert list(imported(exported(table)).entries) == table.journal
