"""`roll`, `odds`, `rules` and the games' verbs."""

import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stolik.cli.charts import MOST_ROWS, rows_of
from stolik.core.game import game_ids, load_game
from stolik.i18n import LANGUAGES

VERBS = [
    "vazhno move --words 3 --doubt 1",
    "drd2 test --bonus -1 --presne",
    "drd2 clash --bonus 2 --against 1 --initiative theirs",
    "torg test --skill 10 --up",
    "torg attack --skill 14 --damage 13 --toughness 9 --possibility",
]


def test_a_roll_as_json(cli):
    assert cli.json("roll 2d6kl+1 --dice 5,2", "# on  guard") == {
        "total": 3,
        "dice": [{"sides": 6, "face": 5, "kept": False}, {"sides": 6, "face": 2, "kept": True}],
        "label": "on  guard",
    }


@pytest.mark.parametrize(
    ("line", "total"),
    [
        ("-2d6kh1 --dice 5,2", -5),
        ("--dice 5 -d6", -5),
        ("-7/2", -4),
        ("--3", 3),
        ("-1=-1", 1),
        ("d6 - 2 --dice=５", 3),
        ("2d6 --dice ５、２", 7),
        ("3 --dice=", 3),
    ],
)
def test_expressions_and_faces_as_people_type_them(cli, line, total):
    assert cli.json(f"roll {line}")["total"] == total


def test_a_dice_bot_command_has_its_own_fields(cli):
    assert cli.json("roll RT9")["outcome"] == "good"
    assert cli.json("roll DT10").keys() == {"total", "dice", "wounds", "shock"}


def test_a_seed_repeats_a_roll_and_no_seed_does_not(cli):
    assert cli("roll 30d20 --seed 4") == cli("roll 30d20 --seed 4") != cli("roll 30d20 --seed -4")
    assert cli("roll 30d20") != cli("roll 30d20")


@pytest.mark.parametrize("verb", VERBS)
def test_a_verbs_dice_give_its_roll_again(cli, verb):
    rolled = cli.json(f"{verb} --seed 7")
    faces = ",".join(str(die["face"]) for die in rolled["dice"])
    assert cli.json(f"{verb} --dice {faces}") == rolled
    assert f"= {rolled['total']}" in cli(f"{verb} --dice {faces}")
    assert "Too many faces" in cli.refusal(f"{verb} --dice {faces},1")


@pytest.mark.parametrize("verb", VERBS)
def test_a_verbs_odds_sum_to_one(cli, verb):
    odds = cli.json(f"{verb} --odds")
    unexplored = Fraction(odds["unexplored"])
    assert sum(map(Fraction, odds["outcomes"].values())) + unexplored == 1
    assert unexplored <= (Fraction(1, 10**9) if "torg" in verb else 0)
    assert all("█" in cli(f"{verb} --odds --lang {language}") for language in LANGUAGES)


def test_each_bar_stands_beside_its_own_total(cli):
    rows = [line.split() for line in cli("odds 2d2").splitlines()[2:6]]
    assert rows == [
        ["Total", "Chance", "At", "least"],
        ["2", "25.00%", "100%", "█" * 16],
        ["3", "50.00%", "75.00%", "█" * 32],
        ["4", "25.00%", "25.00%", "█" * 16],
    ]


def test_a_chance_is_never_rounded_to_impossible_or_certain(cli):
    assert re.findall(r"\S+%", cli("odds 10d6=60")) == [">99.99%", "<0.01%"]
    assert re.findall(r"\S+ %", cli("odds d8=1 --lang cs")) == ["87,50 %", "12,50 %"]


def test_a_total_too_large_for_a_float_has_a_mean(cli):
    assert f"Mean 15{'0' * 399}.00" in cli(f"odds d2*1{'0' * 400}")


@given(st.lists(st.integers(0, 6), min_size=1, max_size=300), st.integers(1, 50), st.integers(-500, 500))
def test_a_charts_rows_are_few_and_each_holds_what_its_label_says(powers, step, start):
    counts = {start + step * index: 10**power for index, power in enumerate(powers)}
    rows = rows_of(counts)
    assert len(rows) <= MOST_ROWS
    assert sum(ways for _, ways in rows) == sum(counts.values())
    for label, ways in rows:
        ends = [int(end) for end in label.lstrip("≤≥").split("…")]
        low, high = min(counts) if "≤" in label else ends[0], max(counts) if "≥" in label else ends[-1]
        assert ways == sum(count for total, count in counts.items() if low <= total <= high)


def test_a_nearly_certain_total_keeps_a_row_of_its_own(cli):
    rows = [line.split()[:2] for line in cli("odds 500d20kh2").splitlines()[3:5]]
    assert rows == [["≤39", "<0.01%"], ["40", ">99.99%"]]


@pytest.mark.parametrize("game", game_ids())
def test_the_rules_reference(cli, game):
    rules = cli.json(f"rules {game}")["rules"]
    assert [rule["slug"] for rule in rules] == [rule.slug for rule in load_game(game).rules]
    assert all(rule.keys() == {"slug", "title", "text", "basis"} and all(rule.values()) for rule in rules)
    (first,) = cli.json(f"rules {game} {rules[0]['slug']} --lang ja")["rules"]
    assert first["text"] != rules[0]["text"]
    printed = cli(f"rules {game}")
    assert all(rule["title"] in printed for rule in rules)


def test_bars_shrink_to_a_narrow_terminal(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "47")
    assert cli("odds 2d2").splitlines()[4].split() == ["3", "50.00%", "75.00%", "█" * 20]
