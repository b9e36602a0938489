"""The buttons for powers that deal no damage, and the panel that asks on whom."""

from collections.abc import Iterator

from stolik.core import Part, Seat, State, Words, joined, msg, panel
from stolik.games.torg.arms.readying import PreparePower
from stolik.games.torg.arms.weapon_use import is_at_hand
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Power
from stolik.games.torg.combat.actions import MakeTest
from stolik.games.torg.powers.aiming import (
    possible_targets,
    takes_several,
    takes_targets,
)
from stolik.games.torg.powers.preparing import actions_before_test
from stolik.games.torg.ui.arms.circumstances import blast_note
from stolik.games.torg.ui.parts.controls import Control, Look, Remark, opener, sender
from stolik.games.torg.ui.parts.targets import Aiming, dn_of, named, targets
from stolik.games.torg.ui.powers.facts import dn_words, terms_of_use
from stolik.games.torg.ui.sheet_view import SheetView


def preparing_controls(state: State, seat: Seat, one: Character) -> Iterator[Control | None]:
    for index, power in enumerate(one.powers):
        if left := actions_before_test(state, one, power):
            note = msg("torg-ui-casting-step", step=power.actions - left, count=power.actions)
            prepare = PreparePower(actor=one.id, using=f"power-{index}")
            yield sender(state, seat, power.name, prepare, Look(note=note, icon="clock"))


def usable_powers(state: State, one: Character, sheet: SheetView) -> list[tuple[str, Power]]:
    barred = {gear.using for gear in sheet.unusable}
    keyed = [(f"power-{index}", power) for index, power in enumerate(sheet.powers) if not power.damage]
    return [(using, power) for using, power in keyed if using not in barred and is_at_hand(state, one, power)]


def power_controls(
    state: State, seat: Seat, one: Character, sheet: SheetView, icon: str | None
) -> Iterator[Control | None]:
    for using, power in usable_powers(state, one, sheet):
        note: list[Words] = [dn_words(power)]
        if takes_targets(power):
            note += [msg("torg-ui-costs-shock", shock=power.shock)] if power.shock else []
            yield opener(using, power.name, Look(note=joined(note, " · "), icon=icon or "bolt"))
        else:
            look = Look(note=joined([*note, *terms_of_use(power)], " · "), icon=icon or "bolt", odds=True)
            yield sender(state, seat, power.name, MakeTest(actor=one.id, using=using), look)


def power_panels(state: State, one: Character, sheet: SheetView) -> Iterator[Part]:
    for using, power in usable_powers(state, one, sheet):
        if takes_targets(power):
            yield panel(using, msg("torg-ui-on-whom", what=power.name), _power_form, one.id, using, power)


def _power_form(state: State, seat: Seat, piece: str, using: str, power: Power) -> Part:
    one = state.get(Character, piece)
    if not (pieces := possible_targets(state, seat, one, power)):
        return Remark(id=using, text=msg("torg-ui-no-target"))

    def at(target: str) -> MakeTest:
        return MakeTest(actor=piece, using=using, targets=(target,))

    told = [*filter(None, [power.text]), *terms_of_use(power)]
    return Aiming(
        id=f"{piece} {using}",
        command=at(pieces[0].id),
        path="",
        help=joined(told, " · ") if told else None,
        rule="power",
        using=using,
        spread=None,
        targets=targets(state, seat, pieces, at, dn_of(state, seat, power)),
        several=named(pieces) if power.blast or (pieces[1:] and takes_several(power)) else (),
        blast=blast_note(state, power),
    )
