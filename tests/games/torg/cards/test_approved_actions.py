"""Approved actions."""

import pytest

from stolik.core.commands.settings import Configure


@pytest.mark.rule("torg", "approved-action")
@pytest.mark.parametrize(
    ("option", "approved", "die", "cards"),
    [
        ("on-success", "trick", 11, 1),
        ("on-success", "any", 11, 1),
        ("on-success", "trick", 2, 0),
        ("on-attempt", "trick", 2, 1),
        ("on-attempt", "attack", 11, 0),
        ("on-attempt", "multi", 11, 0),
    ],
)
def test_an_approved_action_earns_a_card(fight, option, approved, die, cards):
    fight.do(Configure(option="approved_draw", value=option))
    fight.next_round(approved=(approved,))
    fight.trick(die)
    fight.accept()
    assert len(fight.aya.hand) == cards
