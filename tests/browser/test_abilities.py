"""Abilities written and used on a phone."""

from tests.browser.inspection import accessibility_faults, layout_faults
from tests.browser.pictures.abilities import play


def test_a_player_writes_a_perk_and_a_spell_uses_both_and_sees_the_spell_end(evening):
    def look(phone):
        assert layout_faults(phone.page) == []
        assert accessibility_faults(phone.page) == []

    play(evening, look)
