"""Files whose checksums are right, but whose contents play could not have made."""

import json
import random
from functools import cache

import pytest

from stolik.core import GM_SEAT, ONLOOKER, BadInput, StolikError
from stolik.core.actions.answers import Answer
from stolik.core.formats.codec import decode_state
from stolik.core.formats.plain_text import report_lines
from stolik.core.game import game_ids
from stolik.core.play import Undo
from tests.storage.campaigns import exported, imported, play_on, played, signed
from tests.storage.places import refused


@cache
def campaign(game):
    table = played(game, 30)
    return table, exported(table)


def record(document, **wanted):
    return next(r for r in document["state"] if wanted.items() <= r.items())


def first_entry(**fields):
    """An edit that is as far as can be from the latest undo."""
    entry = {"id": "x", "action": "x", "kind": "action", "seat": "gm"} | fields
    return lambda document: document["journal"].insert(0, entry)


def note(title):
    return [{"report": {"title": title}, "to": ["all"]}]


EDITS = {
    "no stage": lambda d: d["state"].remove(record(d, id="stage")),
    "no settings": lambda d: d["state"].remove(record(d, id="settings")),
    "a stage that is no scene": lambda d: record(d, id="stage").update(scene="settings"),
    "two records with one id": lambda d: d["state"].append(record(d, id="settings")),
    "a hero in no scene": lambda d: record(d, seat="player-1").update(scene="nowhere"),
    "a hero of nobody": lambda d: record(d, seat="player-1").update(seat="stranger"),
    "a roll that waits for itself": lambda d: (r := record(d, parent=None)).update(parent=r["id"]),
    "an unknown kind": lambda d: d["state"].append({"record": "dragon", "id": "d"}),
    "no GM": lambda d: d["table"]["seats"].pop(0),
    "a seat twice": lambda d: d["table"]["seats"].append(d["table"]["seats"][1]),
    "a seat called all": lambda d: d["table"]["seats"].append({"id": "all", "name": "All"}),
    "a seat with a key": lambda d: d["table"]["seats"][1].update(keys=["mine"]),
    "a blank name": lambda d: d["table"].update(name=" "),
    "adding to a text": first_entry(effects=[["add", "stage", "scene", 1]]),
    "setting no field": first_entry(effects=[["set", "settings", "colour", 1, 2]]),
    "setting an id": first_entry(effects=[["set", "settings", "id", "other", "settings"]]),
    "a wrong type before": first_entry(effects=[["set", "settings", "odds", "yes", True]]),
    "no scene before": first_entry(effects=[["set", "stage", "scene", "nowhere", "x"]]),
    "no stage before": first_entry(effects=[["put", "stage", None, {}]]),
    "another kind before": first_entry(
        effects=[["put", "settings", {"record": "scene", "id": "settings"}, {}]]
    ),
    "an effect on nothing": first_entry(effects=[["add", "nothing", "wounds", 1]]),
    "a face that no die has": first_entry(faces={"roll1//d6/1": {"sides": 6, "face": 7}}),
    "a die in another's place": first_entry(faces={"roll1//d6/1": {"sides": 20, "face": 7}}),
    "an answer by nobody": first_entry(kind="answer", path="roll1"),
    "a date past any calendar": first_entry(at=2**62),
    "a clamp that is no effect": first_entry(kind="undo", clamps=[0]),
    "NUL in an id": first_entry(id="a\0"),
    "a text that multiplies": first_entry(notes=note(["+", [["x" * 999, "a"], ["", "b"]]])),
}


@pytest.mark.parametrize("edit", EDITS)
def test_a_forged_campaign_is_refused(edit):
    document = json.loads(campaign(game_ids()[0])[1])
    first_entry(notes=note("harmless"))(document)
    imported(signed(document))
    EDITS[edit](document)
    with refused("export-unsound", kind=BadInput):
        imported(signed(document))


def test_a_bug_behind_a_button_does_not_keep_a_campaign_out(monkeypatch):
    table, file = campaign(game_ids()[0])
    for command in (Answer, *table.game.commands):
        monkeypatch.setattr(command, "run", lambda self, turn: 1 / 0)
    accepted = imported(file)
    assert decode_state(accepted.game, accepted.state) == table.state


def mutate(document, rng):
    """Change, remove or repeat one value anywhere in the state or the journal."""
    ids = [each["id"] for each in document["state"]]
    holder = document[rng.choice(["state", "journal"])]
    key = rng.choice([rng.randrange(len(holder)), -rng.randint(1, 3)])
    while isinstance(value := holder[key], (dict, list)) and value and rng.random() < 0.93:
        holder, key = value, rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if rng.random() < 0.15:
        del holder[key]
    elif isinstance(value, bool):
        holder[key] = not value
    elif isinstance(value, int):
        holder[key] = rng.choice([0, -1, value + 1, 99, 10**30])
    elif isinstance(value, list):
        holder[key] = rng.choice([[], value * 2, [rng.choice(ids)]])
    else:
        holder[key] = rng.choice([rng.choice(ids), rng.choice(ids), "", "gm", "nothing", None])


def use(original, accepted, rng):
    """Read it, play on, and undo everything. A refusal is fine, and any other exception is not."""
    table = original.fork()
    table.state, table.journal = decode_state(accepted.game, accepted.state), list(accepted.entries)
    for report in table.reports():
        report_lines(report, "ru")
    play_on(table.fork(), 8, rng)
    while True:
        for seat in (GM_SEAT, rng.choice([ONLOOKER, *table.players])):
            table.view(seat), table.choices(seat)
        try:
            table.do(Undo())
        except StolikError:
            return


def fuzz(game, seed):
    """Whether the mutated file was accepted."""
    (table, file), rng = campaign(game), random.Random(seed)
    mutate(document := json.loads(file), rng)
    try:
        accepted = imported(signed(document))
    except BadInput:
        return False
    use(table, accepted, rng)
    return True


@pytest.mark.parametrize("game", game_ids())
@pytest.mark.slow
def test_a_mutated_campaign_is_refused_or_plays(game, monkeypatch):
    monkeypatch.delenv("STOLIK_STRICT_MESSAGES")  # As in play, an unknown message is shown as its id.
    assert {fuzz(game, seed) for seed in range(30)} == {True, False}
