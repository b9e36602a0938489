"""The Czech keeps to the games' own terms, one form of address, and Czech word order."""

import random
import re
import tomllib
from pathlib import Path

import pytest

import stolik
from stolik.core import GM_SEAT, msg, say
from stolik.core.formats.plain_text import report_lines
from stolik.core.game import load_game
from stolik.testing import Sandbox
from stolik.testing.players import sensible_move

PACKAGE = Path(stolik.__file__).parent
GAMES = ("drd2", "torg", "vazhno")
# These lean on the word before them, so none can begin a clause.
CLITIC = r"(?:se|si|by|ho|mu)\b"


def czech_in(value):
    if isinstance(value, list):
        return [text for part in value for text in czech_in(part)]
    if isinstance(value, dict):
        return [value["cs"]] if "cs" in value else czech_in(list(value.values()))
    return []


def lines_under(folder):
    messages = [file.read_text(encoding="utf-8") for file in folder.rglob("cs/*.ftl")]
    packs = [tomllib.loads(file.read_text(encoding="utf-8")) for file in folder.rglob("packs/*.toml")]
    lines = "\n".join(messages + czech_in(packs)).splitlines()
    assert len(lines) > 300
    return lines


def matching(pattern, lines):
    return [line for line in lines if re.search(pattern, line, re.IGNORECASE)]


def test_no_message_begins_with_a_clitic_since_any_may_follow_a_name_and_a_colon():
    assert matching(rf"(?:[=:]|\[\w+\]) {CLITIC}", lines_under(PACKAGE)) == []


@pytest.mark.parametrize("game_id", GAMES)
def test_a_played_log_has_no_clitic_after_a_colon(game_id):
    table, rng = Sandbox(load_game(game_id), seed=1), random.Random(1)
    for _ in range(3):
        table.join()
    for _ in range(100):
        seat, command = sensible_move(table, rng)
        table.do(command, seat)
    reports = [report for entry in table.journal for report in entry.reports_for(GM_SEAT)]
    log = [line for report in reports for line in report_lines(report, "cs")]
    assert len(log) > 100
    assert matching(f": {CLITIC}", log) == []


@pytest.mark.parametrize(
    ("folder", "words"),
    [
        (".", r"tvor(?:ové|ů|a|y)?|vlastní kostky|nahrát|ťuk\w+"),
        (".", r"jsi|tě|ti|tobě|tvůj|tv[áé]|tvými|máš|hoď|vyber|řekni|vylož|přičti"),
        ("games/drd2", r"zasáhnout|všímavost|výzva dopadne"),
        ("games/vazhno/locales", r"hrdin\w+|bez pochyb|sčítání vlivů"),
        ("games/torg", r"výbav\w+|bez spojení"),
    ],
)
def test_words_that_stay_out(folder, words):
    assert matching(rf"\b(?:{words})\b", lines_under(PACKAGE / folder)) == []


@pytest.mark.parametrize(
    ("message", "czech"),
    [
        (msg("about", name="Vlk", what=msg("drd2-given-away")), "Vlk: prozrazuje se"),
        (msg("about", name="Hrdina", what=msg("drd2-surprised")), "Hrdina: nebezpečí přehlédne"),
        (msg("drd2-offer-step-in", skill="Meč"), "Zakročit: Meč"),
        (msg("drd2-alertness", name="Radka"), "Radka: výzva na povšimnutí (Duše)"),
        (msg("drd2-error-experience", cost=12), "Je třeba 12 bodů zkušeností."),
        (msg("drd2-error-network-points", count=12), "Součet tří hranic sítě musí být 12."),
        (msg("drd2-helper-paid", count=1, bond=2, limit=3), "dostává 1 platbu; Pouto 2 z 3"),
        (msg("drd2-catnap", name="Kuba", count=2), "Kuba odpočívá. Zbývá rozdělit 2 zdroje."),
        (msg("ui-export-creatures", format="CSV"), "Bytosti (CSV)"),
        (msg("vazhno-new-rank", rank=msg("vazhno-cell-mob")), "nyní rváč"),
    ],
)
def test_the_wording(message, czech):
    for game_id in GAMES:
        load_game(game_id)
    assert say(message, "cs") == czech
