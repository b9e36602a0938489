"""Damaged and meddled files, from fixed seeds. Each is refused cleanly, or can be played with."""

import json
import random
import zipfile
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import msgspec
import pytest
from msgspec import inspect

from stolik.content import BadFile, read_file, write_creatures, write_preparation, write_template
from stolik.content.packs.writer import pack_text
from stolik.core import GM_SEAT, Scene, StolikError, replace
from stolik.core.commands.scenes import NextScene
from stolik.core.formats.codec import decode_state, encode_state
from stolik.core.formats.packs import SAMPLE, built_in_pack
from stolik.core.game import load_game
from stolik.i18n import localise, say_strictly
from stolik.testing import Sandbox
from stolik.testing.players import sensible_move
from tests.content.files import each_game, repacked, table_with

FOUNDRY = sorted((Path(__file__).parents[1] / "games" / "torg" / "files" / "foundry").glob("*.json"))
SPLINTERS = [
    *(bytes([byte]) for byte in b"\"',;\t\n\r\0[]{}()<>=#\\.-+/: 09\xff\x8a"),
    *(
        text.encode()
        for text in ('"""', "１", "²", "ー", "1e99", "9" * 30, "null", "true", "[[", "sep=", "&#0;")
    ),
]
ODD_VALUES = [
    None,
    True,
    -1,
    0,
    1.5,
    10**30,
    float("nan"),
    "",
    " ",
    "7",
    "x" * 5000,
    "\ud800",
    [],
    [1],
    [{}],
    {},
    {"a": 1},
]


def damaged(data, rng):
    for _ in range(rng.choice([1, 1, 2, 6])):
        at = rng.randrange(len(data) + 1)
        end = at + rng.choice([0, 0, 1, 2, 20])
        data = data[:at] + rng.choice([b"", data[at:end] * 2, *rng.sample(SPLINTERS, 4)]) + data[end:]
    return data


def outcomes(files, game, moves=0):
    """Whether each file was accepted."""
    for number, data in enumerate(files):
        try:
            reading = read_file(data, game=game)
        except BadFile as refusal:
            say_strictly(refusal.message, "ru")
            yield False
            continue
        assert json.dumps([reading.items(), localise([reading.left_out, reading.warnings], "ja")])
        play(table_with(reading), random.Random(number), moves)
        yield True


def play(table, rng, moves):
    assert decode_state(table.game, encode_state(table.state)) == table.state
    if moves:
        player = table.join()
        if scenes := [scene for scene in table.state.all(Scene) if scene.id != table.state.scene.id]:
            table.do(NextScene(scene=rng.choice(scenes).id))
        for _ in range(moves):
            seat, command = sensible_move(table, rng)
            with suppress(StolikError):
                table.do(command, seat)
        assert table.view(player).id == table.view(GM_SEAT).id
        read_file(write_preparation(table.game, table.state).data)


def both_happen(results):
    return set(results) == {True, False}


@each_game
@pytest.mark.slow
def test_csv(game):
    rng = random.Random(1)
    text = write_creatures(game, Sandbox(game).state, "csv", game.files.language).data.decode("utf-8-sig")
    code_page = {"cs": "cp1250", "ru": "cp1251", "ja": "cp932"}[game.files.language]
    saved = [text.encode(codec, "replace") for codec in ("utf-8", "utf-8", "utf-16", code_page)]
    assert both_happen(outcomes((damaged(rng.choice(saved), rng) for _ in range(200)), game))


@pytest.mark.slow
def test_xlsx():
    rng, game = random.Random(2), load_game("drd2")
    data = write_template(game, "xlsx").data
    parts = [*zipfile.ZipFile(BytesIO(data)).namelist(), *["xl/worksheets/sheet1.xml"] * 5]
    inside = [repacked(data, rng.choice(parts), lambda xml: damaged(xml, rng)) for _ in range(120)]
    assert both_happen(outcomes([*inside, *(damaged(data, rng) for _ in range(120))], game))


@each_game
@pytest.mark.slow
def test_toml(game):
    rng, pack = random.Random(3), built_in_pack(game, SAMPLE)
    scenes = [record for record in pack.records if isinstance(record, Scene)]
    others = [record for record in pack.records if record not in scenes]
    texts = [pack_text(replace(pack, records=(*scenes, record))).encode() for record in others]
    assert both_happen(outcomes((damaged(rng.choice(texts), rng) for _ in range(100)), game))


@pytest.mark.parametrize("file", FOUNDRY, ids=lambda file: file.stem)
@pytest.mark.slow
def test_foundry(file):
    rng, data = random.Random(4), file.read_bytes()

    def meddled(value):
        if not isinstance(value, dict | list) or not value or rng.random() < 0.15:
            return rng.choice(ODD_VALUES)
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy = value.copy()
        copy[key] = meddled(value[key])
        return copy

    files = [json.dumps(meddled(json.loads(data))).encode() for _ in range(250)]
    assert both_happen(outcomes([*files, *(damaged(data, rng) for _ in range(50))], load_game("torg")))


def extreme(kind, ids, rng):
    """A value that the type allows, at one of its edges."""
    match kind:
        case inspect.Metadata(extra={"reference": True}):
            return rng.choice(ids)
        case inspect.Metadata():
            return extreme(kind.type, ids, rng)
        case inspect.UnionType():
            return extreme(
                rng.choice([t for t in kind.types if not isinstance(t, inspect.NoneType)]), ids, rng
            )
        case inspect.IntType():
            return rng.choice([kind.ge or 0, 1, 999 if kind.le is None else kind.le])
        case inspect.BoolType():
            return rng.random() < 0.7
        case inspect.LiteralType():
            return rng.choice(kind.values)
        case inspect.VarTupleType():
            return tuple(extreme(kind.item_type, ids, rng) for _ in range(rng.choice([0, 1, 3])))
        case inspect.DictType():
            return {extreme(kind.key_type, ids, rng): extreme(kind.value_type, ids, rng)}
        case inspect.StructType():
            chosen = [field for field in kind.fields if field.required or rng.random() < 0.4]
            return kind.cls(**{field.name: extreme(field.type, ids, rng) for field in chosen})
    return rng.choice(["", "x", "ř" * 100])


def meddled_packs(game, rng, count):
    pack = built_in_pack(game, SAMPLE)
    ids = [record.id for record in pack.records if record.id]
    for _ in range(count):
        records = list(pack.records)
        for at in rng.sample(range(len(records)), 3):
            field = rng.choice(inspect.type_info(type(records[at])).fields[1:])
            records[at] = msgspec.structs.replace(records[at], **{field.name: extreme(field.type, ids, rng)})
        yield pack_text(replace(pack, records=tuple(records))).encode()


@each_game
@pytest.mark.slow
def test_no_pack_that_passes_crashes_a_table(game):
    assert both_happen(outcomes(meddled_packs(game, random.Random(5), 20), game, moves=15))
