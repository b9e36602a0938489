import pytest

from stolik.games.vazhno.gm_moves.threats import AddThreat, LandThreat, Threat
from stolik.games.vazhno.player_moves.moves import Rest
from stolik.games.vazhno.records import NegativeLine


@pytest.mark.rule("vazhno", "gm-threat")
@pytest.mark.parametrize("serious", [False, True])
def test_a_threat_that_lands_leaves_its_line(table, serious):
    table.do(AddThreat(name="Acid", consequence="burnt", serious=serious))
    table.do(LandThreat(threat=table.newest(Threat).id, on=("aya",)))
    assert table.aya.negative_lines == (NegativeLine(text="burnt", permanent=serious),)
    assert table.names(Threat) == []


@pytest.mark.rule("vazhno", "gm-threat")
@pytest.mark.parametrize("permanent", [False, True])
def test_the_gm_chooses_whether_a_serious_threats_line_is_permanent(table, permanent):
    table.do(AddThreat(name="Plague", consequence="sick", serious=True))
    table.do(LandThreat(threat=table.newest(Threat).id, on=("aya",), permanent=permanent))
    table.do(Rest(actor="aya"), table.ann)
    assert bool(table.aya.negative_lines) == permanent


def test_a_threat_with_no_consequence_says_that_it_leaves_none(table):
    table.do(AddThreat(name="Rain"))
    table.do(LandThreat(threat=table.newest(Threat).id, on=("aya",)))
    assert "leaves no negative line" in table.log(table.ann)
