import re
from pathlib import Path

import pytest

from stolik.core.game import load_game


@pytest.mark.parametrize(("game", "count"), [("drd2", 57), ("torg", 36), ("vazhno", 49)])
def test_every_rule_has_a_marked_test(game, count):
    files = (Path(__file__).parent / game).rglob("test_*.py")
    tests = "".join(file.read_text(encoding="utf-8") for file in files)
    marked = set(re.findall(rf'^@(?:pytest\.mark\.)?rule\((?:"{game}", )?"(.+)"\)', tests, re.MULTILINE))
    assert marked == {rule.slug for rule in load_game(game).rules}
    assert len(marked) == count
