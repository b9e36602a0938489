"""Write the fixtures for the current format: `python -m tests.storage.freeze`.

Run it once for each format, before that format is released. Released fixtures are never written again: a
change that stops them opening needs a migration.
"""

import gzip
import json
import random
import tempfile
from contextlib import suppress
from pathlib import Path

from stolik.content import write_preparation
from stolik.core import Actor, StolikError
from stolik.core.actions.dice import Chance
from stolik.core.game import game_ids
from stolik.i18n import localise
from stolik.storage.export import write_export
from stolik.storage.migrations import current_format
from stolik.storage.sqlite import SqliteStore
from stolik.table.library.requests import SavePreparation, SeatLibrary
from stolik.table.service import Tables
from tests.pictures.files import stored
from tests.server import random_command

FIXTURES = Path(__file__).parent / "fixtures"
RECEIPTED = {"type": "say", "text": "Привет, světe, 卓", "to": "gm"}
PAGE = {"title": "Трактирщик", "text": "Keeps [[the inn]]. Žluťoučký 宿屋.", "gm_text": "A spy."}
FIRST_DRAFT = "Keeps nothing."
CLOCK = {"name": "Тревога", "size": 6, "value": 2}


def open_questions(view):
    """Each open roll's answers, without the wording."""
    return {
        p["id"]: [[o["command"]["who"], o["command"]["option"]] for o in p["options"]]
        for p in view["prompts"]
    }


def furnish(tables, gm, player):
    """Pictures, a page, a clock and a library. Returns their ids."""
    ids = []
    for seed in range(4):
        tables.seated(*gm).blobs.bring_picture(picture := stored(seed))
        ids.append(picture.id)
    replaced, backdrop, portrait, drawing = ids
    hero = next(actor.id for actor in tables.seated(*gm).state.all(Actor) if actor.seat == player)
    page = tables.send(*gm, {"type": "core-write-page", "title": "Draft", "text": FIRST_DRAFT}).id
    for command in (
        {"type": "core-write-page", "page": page, "picture": drawing, "tags": ["people"], **PAGE},
        {"type": "core-set-backdrop", "picture": replaced},
        {"type": "core-set-backdrop", "picture": backdrop},
        {"type": "core-set-portrait", "piece": hero, "picture": portrait},
        {"type": "core-add-zone", "name": "Most", "x": 40, "y": 60},
        {"type": "core-show-page", "page": page, "to": player},
        {"type": "core-set-clock", **CLOCK},
        {"type": "core-add-thing", "name": "Lampa"},
    ):
        tables.send(*gm, command)
    library = SeatLibrary(tables, tables.seated(*gm))
    (adventure,) = library.do(SavePreparation(tags=("frozen",)), gm[1]).items
    return {"pictures": ids[1:], "replaced": replaced, "page": page, "adventure": adventure}


def play(tables, game):
    """A table with every kind of entry in its journal, and a roll open."""
    rng, opened = random.Random(game), tables.create(game, f"Frozen {game}", "sample")
    gm = (opened.id, opened.gm_token)
    anna, _, leaver = (tables.join(opened.id, opened.invite, name) for name in ("Анна", "Bořek", "大地"))
    answer = tables.send(opened.id, anna.token, RECEIPTED, key="frozen")
    tables.send(*gm, {"type": "roll", "expression": "4d6kh3+1 # loot"})
    tables.send(*gm, {"type": "remove-seat", "seat": leaver.seat})
    furnished = furnish(tables, gm, anna.seat)

    def view():
        return localise(tables.seated(*gm).view, "en")

    for step in range(1, 1000):
        if step > 60 and view()["prompts"]:
            break
        tables.send(*gm, random_command(view(), rng))
        if step % 15 == 0:
            tables.send(*gm, {"type": "undo"})
            tables.send(*gm, {"type": "redo"})
        elif step % 3 == 0 and (terms := view()["log"][-1]["terms"]):
            with suppress(StolikError):
                tables.send(*gm, {"type": "amend", "terms": {terms[0]["field"]: terms[0]["value"]}})
    assert view()["prompts"], f"no roll of {game} is open"
    return {
        "table": opened.id,
        "gm_token": opened.gm_token,
        "player_token": anna.token,
        "receipt": answer.id,
        "entries": tables.store.load(opened.id).length,
        "questions": open_questions(view()),
        **furnished,
    }


def freeze(folder):
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data:
        tables = Tables(store := SqliteStore(Path(data)), chance=Chance(1))
        facts = {game: play(tables, game) for game in game_ids()}
        for game, known in facts.items():
            export = b"".join(write_export(store, known["table"]))
            (folder / f"{game}.stolik.json.gz").write_bytes(gzip.compress(export, mtime=0))
            gm = tables.seated(known["table"], known["gm_token"])
            pack = write_preparation(gm.game, gm.whole_state(), gm.table.name, gm.blobs.named)
            (folder / f"{game}.zip").write_bytes(b"".join(pack.chunks()))
        store.close()
        (folder / "stolik.db.gz").write_bytes(gzip.compress(Path(data, "stolik.db").read_bytes(), mtime=0))
    lines = ",\n".join(f"{json.dumps(game)}: {json.dumps(known)}" for game, known in facts.items())
    (folder / "facts.json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    freeze(FIXTURES / f"format-{current_format()}")
