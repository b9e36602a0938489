import pytest

from stolik.core.commands.settings import Configure
from stolik.games.vazhno.player_moves.moves import Act


@pytest.mark.rule("vazhno", "token-step")
def test_each_token_before_the_roll_is_a_step(table):
    table.refuses(Act(actor="aya", tokens=7), "token-step")
    table.do(Act(actor="aya", tokens=2), table.ann, [1, 1, 5, 6])
    assert (table.attempt_open.kept, table.aya.tokens) == ((5, 6), 4)


@pytest.mark.rule("vazhno", "token-madness")
@pytest.mark.parametrize(
    ("option", "face", "outcome"),
    [
        ("partial", 1, "partial"),
        ("partial", 6, "partial"),
        ("lift-cap", 1, "failure"),
        ("lift-cap", 6, "success"),
    ],
)
def test_a_token_buys_success_at_madness_and_is_no_step(table, option, face, outcome):
    table.do(Configure(option="mad_success", value=option))
    table.refuses(Act(actor="aya", doubt=2, madness=True), "token-madness")
    change = table.do(Act(actor="aya", doubt=3, madness=True), table.ann, [face] * 5)
    open_cards = [roll.report for roll in table.view().rolls]
    card = (open_cards or change.entries[0].reports_for(table.ann))[-1]
    assert (card.workings[-1].outcome.key, table.aya.tokens) == (outcome, 5)
