"""The Japanese keeps to the terms of Torg Eternity's rules summary, with one word for one thing."""

import re
from pathlib import Path

import pytest

import stolik
from stolik.core import msg, say
from stolik.core.game import game_ids, load_game

PACKAGE = Path(stolik.__file__).parent
TEXTS = sorted([*PACKAGE.rglob("locales/ja/*.ftl"), *PACKAGE.rglob("packs/*.toml")])


@pytest.mark.parametrize(
    ("unwanted", "term"),
    [
        ("(?<!「)ヒーロー", "ストームナイト"),  # In quotes it names a card.
        ("(?<!推奨)行動(?!できません|か言葉)", "アクション"),  # The exceptions are everyday speech.
        ("手番", "ターン"),
        ("対象", "目標"),
        ("走行", "疾走"),
        ("特技", "特典"),
        ("貫通", "徹甲"),
        ("白兵戦", "乱闘"),
        ("本当の10", "実際の出目"),
        ("未確定", "未解決"),
        ("パーティー", "パーティ"),
        ("エクスポート", "書き出し"),
        ("ホストのページ", "ホスト用ページ"),
        ("～", "〜"),
    ],
)
def test_one_word_for_one_thing(unwanted, term):
    texts = {file: file.read_text(encoding="utf-8") for file in TEXTS}
    assert [file for file, text in texts.items() if re.search(unwanted, text)] == []
    assert any(term in text for text in texts.values())


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ("ui-act", "アクション"),
        ("ui-play-scene", "シーンを開始"),
        ("ui-redo", "やり直す"),
        ("ui-cancel-roll", "中止"),
        ("torg-answer-soak.text", "「よい」で負傷2点とすべてのショック"),
        ("torg-rule-soak.text", "「よい」で負傷2点とすべてのショック"),
        ("torg-rule-action-total.text", "標準的な難易度は10"),
        ("torg-rule-combat-options.text", "アクションを消費し、そのターンは走れない"),
        ("torg-rule-possibility.text", "実際の出目が10か20なら"),
        ("torg-rule-conflict-line.text", "高揚：各自の最初の判定にd20をもう1個足す"),
        ("drd2-rule-skills.text", "職業や特性がなければ試せません"),
    ],
)
def test_a_text_says_what_the_rules_say(message, words):
    for game_id in game_ids():
        load_game(game_id)
    assert words in say(msg(message), "ja")
