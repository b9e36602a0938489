import pytest

from stolik.core import replace
from stolik.games.drd2.characters.heroes.creation import AddHero
from stolik.games.drd2.characters.sheets import Hero
from tests.games.drd2.tables import ABILITIES, rule

LAWFUL = AddHero(name="Ida", body=7, soul=3, professions={"lovec": 3}, trait="Bold", abilities=ABILITIES)


@rule("creation")
@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, []),
        ({"body": 8}, ["points"]),
        ({"professions": {"lovec": 4}}, ["levels"]),
        ({"professions": {"lovec": 2, "druid": 1}}, ["parents"]),
        ({"abilities": (), "trait": ""}, ["abilities", "trait"]),
    ],
)
def test_a_sheet_that_differs_is_kept_with_a_warning(table, change, expected):
    table.do(replace(LAWFUL, **change), table.ann)
    ida = table.state.all(Hero)[-1]
    assert (ida.name, ida.seat, ida.body_left) == ("Ida", table.ann.id, ida.body)
    assert [line.id.removeprefix("drd2-warning-") for line in table.reports(table.ann)[-1].lines] == expected
