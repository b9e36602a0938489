import json
import random

import pytest

from stolik.core import Term, Working
from stolik.i18n import (
    LANGUAGES,
    MissingMessage,
    Translations,
    ViewEncoder,
    add_locales,
    joined,
    localise,
    msg,
    pick_language,
    say,
)
from stolik.testing import Sandbox
from stolik.testing.players import sensible_move
from stolik_lantern import game


@pytest.mark.parametrize(
    ("wishes", "language"),
    [
        ("cs-CZ,cs;q=0.9,en;q=0.8", "cs"),
        ("de-DE,de;q=0.9,ru;q=0.5,en;q=0.7", "en"),
        ("en;q=0, ja;q=0.1", "ja"),
        ("ru_RU.UTF-8", "ru"),
        ("Japanese_Japan", "ja"),
        ("de", "en"),
        ("", "en"),
    ],
)
def test_the_best_wish_is_granted(wishes, language):
    assert pick_language(wishes) == language


def test_a_message_words_its_arguments_in_the_readers_language():
    names = joined([Translations(en="Wolf", ja="狼"), "Ida", msg("the-gm")])
    assert say(msg("undone", what=names), "ja") == "取り消し：狼、Ida、GM"
    assert say(msg("undone", what=names), "ru") == "Отменено: Wolf, Ida, Ведущий"


def test_typed_text_of_any_length_stays_text():
    typed = "{ $what } <b>" * 300
    assert say(msg("undone", what=typed)) == f"Undone: {typed}"


def test_a_gap_in_a_translation_falls_back_to_english_but_fails_a_test(tmp_path, monkeypatch):
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "gap.ftl").write_text("gap-hello = Hello", encoding="utf-8")
    add_locales("gap", tmp_path)
    with pytest.raises(MissingMessage):
        say(msg("gap-hello"), "cs")
    monkeypatch.delenv("STOLIK_STRICT_MESSAGES")
    assert say(msg("gap-hello"), "cs") == "Hello"


def test_encoded_views_are_the_same_as_fresh_ones():
    table = Sandbox(game)
    table.join("ida")
    rng, retelling = random.Random(1), ViewEncoder()
    for _ in range(60):
        seat, command = sensible_move(table, rng)
        table.do(command, seat)
        shown = (table.view(seat), table.offers(seat), table.reports(seat), [Working(total=10**30)])
        language = rng.choices(LANGUAGES, (9, 1, 1, 1))[0]
        assert json.loads(retelling.json(shown, language)) == localise(shown, language)


def test_a_retold_list_is_right_however_its_items_move_repeat_or_change():
    rng, retelling = random.Random(1), ViewEncoder()
    terms = [Term(label, value) for label in ("a", "b", msg("the-gm")) for value in (1, 2)]
    for _ in range(300):
        items = [
            term if rng.random() < 0.5 else Term(term.label, term.value)
            for term in rng.choices(terms, k=rng.randrange(6))
        ]
        expected = [(say(term.label), term.value) for term in items]
        assert [
            (told["label"], told["value"]) for told in json.loads(retelling.json(items, "en"))
        ] == expected
