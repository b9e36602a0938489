"""What the pages show and offer of powers."""

from stolik.core import say
from stolik.games.torg.ui.parts.editing import EntryForm
from stolik.games.torg.ui.parts.sheets import GearLine
from stolik.games.torg.ui.parts.targets import Target
from stolik.games.torg.ui.screens import SCREENS
from tests.games.torg.powers.caster import EVERY_KIND, borne, caster
from tests.games.torg.ui.test_parts import ayas, labels, opened, tap, within


def names(form):
    return [say(target.button.label) for target in within(form, Target)]


def test_a_power_is_one_tap_and_one_more_for_a_target(fight):
    caster(fight, 13, *EVERY_KIND)
    assert {"Cinder Dart", "Cool Water", "Hex", "Light"} <= set(labels(ayas(fight)))
    tap(fight, ayas(fight), "Light", fight.ann, dice=[11])
    tap(fight, ayas(fight, "power-3"), "Foe", fight.ann, dice=[11])
    assert (borne(fight, "aya"), borne(fight, "foe"), fight.aya.shock) == (["Light"], ["Hex"], 1)


def test_a_panel_offers_those_whom_the_power_can_reach(fight):
    caster(fight, 13, *EVERY_KIND)
    water, hexing = ayas(fight, "power-1"), ayas(fight, "power-3")
    assert (names(water), water.several) == (["Aya", "Bruno", "Foe"], ())
    assert (names(hexing), len(hexing.several)) == (["Foe", "Bruno"], 2)
    assert [using for using, _ in ayas(fight, "multi").reach] == ["power-1", "power-2", "power-3"]


def test_the_sheet_tells_a_powers_fields(fight):
    caster(fight, 13, EVERY_KIND[4])
    line = list(within(SCREENS.sheet(fight.state, fight.ann, "aya"), GearLine))[-1]
    assert [say(fact) for fact in line.facts] == [
        *("Faith", "DN 10", "Range: 10 m", "3 min", "Backlash: 1 Shock"),
        "Learnt at skill 14, which this sheet lacks",
    ]


def test_the_form_for_a_new_power_suggests_backlash(fight):
    [form] = within(
        opened(fight, fight.ann, SCREENS.edit(fight.state, fight.ann, "aya"), "powers-new"), EntryForm
    )
    assert form.command.entry.backlash == "2-shock"
