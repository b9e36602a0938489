import json
import random
import re
import subprocess
from pathlib import Path

import pytest

import stolik
from stolik.core import BadInput, TypedFaces
from stolik.core.formats.plain_text import report_lines
from stolik.games.torg import game

HERE = Path(__file__).parent


def roll(text, *faces):
    return game.dice_bot(text.lower()).roll(TypedFaces(faces))


@pytest.mark.parametrize(
    ("text", "faces", "total", "outcome"),
    [
        ("TE", [1], -10, "mishap"),
        ("TG14", [1], 4, None),
        ("TG 12 + 5", [10, 3], 18, None),
        ("UP10", [1], 0, "mishap"),
        ("UP", [7, 1], -2, None),
        ("POS6+12", [3], 9, None),
        ("CPOS8", [3], 0, None),
        ("3BD+10", [6, 1, 2, 3], 21, None),
        ("BT21+5", [], 13, None),
        ("Total1", [], -10, "mishap"),
        ("RT4-6", [], -2, "failure"),
        ("Result9", [], 9, "good"),
    ],
)
def test_the_commands(text, faces, total, outcome):
    result = roll(text, *faces)
    assert (result.total, result.outcome, len(result.dice)) == (total, outcome, len(faces))


def test_the_damage_table_has_no_ceiling():
    assert roll("DT70").extra == {"wounds": 14, "shock": 28}


@pytest.mark.parametrize("text", ["te+5", "0bd", "1001bd", "bt0", "pos8-1", "tg5+", "rt" + "9" * 400])
def test_a_malformed_command_is_bad_input(text):
    with pytest.raises(BadInput):
        game.dice_bot(text)


@pytest.mark.parametrize("text", ["2d6", "damage", "test", "up we go", "tg1 2", "t e", ""])
def test_other_text_is_left_alone(text):
    assert game.dice_bot(text) is None


def random_case(rng):
    a, b = rng.randint(1, 40), rng.randint(-9, 9)
    command = rng.choice(
        [
            *("TE", "TG", f"TG{a}", f"TG{a}{b:+}", "UP", f"UP{a}", f"POS{a}", f"POS{a}+{abs(b)}", f"CPOS{a}"),
            *(f"{a % 4 + 1}BD", f"{a % 4 + 1}BD{b:+}", f"BT{2 * a - 1}", f"Bonus{a}{b:+}", f"Total{a}"),
            *(f"TG({a}{b:+})", f"TG(({a}{b:+})/3*2)", f"({a % 4}+1)BD", f"RT({b}-2)", f"BT({a}+1){b:+}"),
            *(f"RT{a % 12}{b:+}", f"Result{b}", f"DT{a}{b:+}", f"Damage{b}"),
        ]
    )
    # Weighted, so that explosions and Mishaps are common.
    faces = [*range(1, 7), 6] if "BD" in command else [*range(1, 21), 1, 1, *[10, 20] * 3]
    return command + rng.choice(["", " 射撃", "\u3000second shot"]), rng.choices(faces, k=60)


def read_bcdice(command, text):
    """Its total, outcome and further figures, as far as it prints them."""
    last = text.rpartition("＞")[2]
    if "Mishap" in last:
        return "mishap"
    if command.startswith("R"):
        return int(re.search(r"\[(-?\d+)]", text)[1]), re.findall("[A-Z][a-z]+", last)[-1].lower()
    if command.startswith("D"):
        harm = [re.search(rf"(\d+){word}", last) for word in ("レベル負傷", "ショック")]
        return int(re.search(r"\[(-?\d+)]", text)[1]), *(int(found[1]) if found else 0 for found in harm)
    skilled, *unskilled = map(int, re.findall(r"[-+]?\d+", re.sub(r"\[.*?]", "", last)))
    return skilled, *unskilled


def read_ours(command, result):
    if result.outcome == "mishap":
        return "mishap"
    if command.startswith("R"):
        return result.total, result.outcome
    if command.startswith("D"):
        return result.total, result.extra["wounds"], result.extra["shock"]
    unskilled = re.findall(r"Unskilled: die \d+, total (-?\d+)", "\n".join(report_lines(result.report, "en")))
    return result.total, *map(int, unskilled)


@pytest.mark.slow
def test_the_commands_agree_with_bcdice_on_random_faces():
    assert (HERE.parents[2] / "node_modules" / "bcdice").is_dir(), (
        "Run `npm install` in the repository first."
    )
    rng = random.Random(5)
    cases = [random_case(rng) for _ in range(1500)]
    run = subprocess.run(
        ["node", HERE / "bcdice.js"],
        input=json.dumps(cases),
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        check=True,
    )
    for (command, faces), (text, used) in zip(cases, json.loads(run.stdout), strict=True):
        ours = stolik.roll(command, dice=faces[:used])
        assert (read_ours(command, ours), len(ours.dice)) == (read_bcdice(command, text), used), text
