"""Every text gives a result or our own error, in any language."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import stolik
from stolik.core.formats.plain_text import report_lines
from stolik.i18n import LANGUAGES, say_strictly
from stolik.notation import expression_odds

OPERANDS = ["d6", "2d6", "3d4kh2", "4d2!dl", "d%!", "0d6", "0", "1", "7", "9" * 160, "500d10000", "(d3-2)"]
OPERATORS = ["+", "-", "*", "/", ">=", "!=", "=", "*-"]
NOISE = [*"()!%#dk <ー６д\n\0\ud800²{}", "kh", "dl", "te", "bd", "tg", "pos", "rt"]


def attempt(text):
    """What became of the text. A roll's total must be among those that its odds list."""
    try:
        result = stolik.roll(text, seed=1)
        assert report_lines(result.report, "en")
        assert result.total in expression_odds(text, seconds=0.02)
    except stolik.StolikError as error:
        for language in LANGUAGES:
            say_strictly(error.message, language)
        return "refused"
    return "answered"


@settings(max_examples=200)
@given(st.text())
def test_any_text(text):
    attempt(text)


@pytest.mark.slow
def test_expressions_with_a_slip_or_two():
    random, endings = Random(1), Counter()
    for _ in range(1500):
        pieces = [random.choice(OPERANDS)]
        for _ in range(random.randrange(4)):
            pieces += [random.choice(OPERATORS), random.choice(OPERANDS)]
        for _ in range(random.randrange(3)):
            pieces.insert(random.randint(0, len(pieces)), random.choice(NOISE))
        endings[attempt("".join(pieces))] += 1
    assert min(endings["answered"], endings["refused"]) > 250
