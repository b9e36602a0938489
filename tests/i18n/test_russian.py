"""The Russian keeps to ВАЖНО!'s own terms, and to one word for one thing."""

import re
from pathlib import Path

import pytest

import stolik
from stolik.core.game import game_ids, load_game
from stolik.i18n import msg, say

PACKAGE = Path(stolik.__file__).parent
FILES = [
    *PACKAGE.rglob("locales/ru/*.ftl"),
    *PACKAGE.glob("games/*/packs/*.toml"),
    Path(__file__).parents[2] / "docs" / "start" / "ru.md",
]


def lines_with(pattern, files=FILES):
    assert files
    return [
        f"{file.name}: {line}"
        for file in files
        for line in file.read_text(encoding="utf-8").splitlines()
        if re.search(pattern, line)
    ]


@pytest.mark.parametrize(
    "pattern",
    [
        "(?i)кубик",
        "(?i)хозяин",
        "(?i)расширить ход",
        "(?i)без сомнения",
        "(?i)сложение усилений",
        "(?i)переживает сцену",
        "Это может только",
        "(?i)на раунде",
        "(?i)импорт|экспорт",
        "[а-яё,;] Ведущ",
    ],
)
def test_a_word_that_was_given_up_stays_out(pattern):
    assert lines_with(pattern) == []


def test_only_torg_calls_its_characters_heroes():
    # Torg's two sides are heroes and villains.
    messages = [
        file for file in FILES if file.suffix == ".ftl" and "torg" not in file.relative_to(PACKAGE).parts
    ]
    assert lines_with(r"(?i)\bгеро(й|я|ю|и|ев|ям)\b", messages) == []


@pytest.mark.parametrize(
    ("message", "text"),
    [
        (msg("ui-party"), "Персонажи"),
        (msg("ui-amend"), "Исправить на тех же костях"),
        (msg("ui-cut-off", rounds=20, count=3), "Боёв, прерванных в раунде 20: 3."),
        (msg("vazhno-no-doubt"), "Норма"),
        (msg("vazhno-rule-stacking"), "Дважды ослаблен или усилен"),
        (msg("vazhno-ui-next-word", tokens=12), "Новое слово — при 12 токенах."),
        (msg("vazhno-ui-next-word", tokens=21), "Новое слово — при 21 токене."),
        (msg("vazhno-ui-tokens-of", pool=6), "Токены важности · пул 6"),
        (msg("drd2-error-experience", cost=12), "Нужно 12 очков опыта."),
        (msg("drd2-error-network-points", count=12), "Сумма трёх пределов сети должна быть равна 12."),
    ],
)
def test_the_wording(message, text):
    for game in game_ids():
        load_game(game)
    assert say(message, "ru") == text


def test_a_disconnected_hero_does_not_read_as_a_phone_that_is_offline():
    load_game("torg")
    assert say(msg("torg-ui-disconnected"), "ru") not in say(msg("ui-offline"), "ru")
