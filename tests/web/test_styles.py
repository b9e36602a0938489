"""What would make a phone work out the style of a whole page again after each small change."""

import re
from pathlib import Path

import pytest

import stolik


def _without_brackets(selector):
    """`:has(…)` becomes `!`, and `:is(…)` a class. Any other pseudo-class names no element."""
    marks = {"has": "!", "is": ".any", "where": ".any"}
    while found := re.search(r":([\w-]+)\(([^()]*)\)", selector):
        mark = marks.get(found[1], ":other") + "!" * ("!" in found[2])
        selector = selector.replace(found[0], mark)
    return selector


def restyles_everything(selectors):
    """Chromium keeps one list of what any `:has` can restyle, and an unnamed element there stands for all."""
    for selector in _without_brackets(re.sub(r"\[[^]]*\]", ".any", selectors)).split(","):
        *around, subject = re.split(r"\s*[>+~]\s*|\s+", selector.strip())
        if "!" in "".join(around) and not re.search(r"^[a-z]|[.#]", subject):
            return True
    return False


@pytest.mark.parametrize(
    ("selector", "costly"),
    [
        (".a:has(.b) > *", True),
        (".c, .a:not(:has(> .b)) > :not(#d)", True),
        (".a:has(.b) .c > :last-child", True),
        (".a:has(.b) > p:last-child", False),
        (".a:has(> *) [data-b='c d']", False),
        (".a > :has(.b)", False),
    ],
)
def test_the_check_knows_a_costly_selector(selector, costly):
    assert restyles_everything(selector) == costly


def test_a_selector_names_the_elements_that_follow_its_has():
    sheets = [file.read_text(encoding="utf-8") for file in Path(stolik.__file__).parent.rglob("*.css")]
    selectors = re.findall(r"([^{};]*)\{", re.sub(r"/\*.*?\*/", "", "".join(sheets), flags=re.DOTALL))
    assert len(selectors) > 500
    assert [each.strip() for each in selectors if ":has(" in each and restyles_everything(each)] == []
