import re
from pathlib import Path

import pytest

from stolik.core.game import load_game


@pytest.mark.parametrize(("game", "count"), [("drd2", 62), ("torg", 76), ("vazhno", 49)])
def test_every_rule_has_a_marked_test(game, count):
    files = (Path(__file__).parent / game).rglob("test_*.py")
    tests = "".join(file.read_text(encoding="utf-8") for file in files)
    mark = rf'^(?:@|pytestmark = )(?:pytest\.mark\.)?rule\((?:"{game}", )?"(.+)"\)'
    marked = set(re.findall(mark, tests, re.MULTILINE))
    assert marked == {rule.slug for rule in load_game(game).rules}
    assert len(marked) == count
