from stolik.core import remembered, remembering, replace
from stolik_lantern.rules import Explorer


def test_a_result_lasts_until_its_record_is_replaced_or_it_has_long_been_unused(monkeypatch):
    monkeypatch.setattr(remembering, "_GENERATION", 4)
    asked = []

    @remembered
    def oil_with(explorer, more):
        asked.append(more)
        return explorer.oil + more

    ida = Explorer(id="ida", name="Ida")
    assert [oil_with(ida, 1), oil_with(ida, 1), oil_with(ida, 2), oil_with(replace(ida, oil=5), 1)] == [
        3,
        3,
        4,
        6,
    ]
    assert asked == [1, 2, 1]
    for more in range(10, 20):
        oil_with(ida, more)
    assert (oil_with(ida, 1), asked[-1]) == (3, 1)
