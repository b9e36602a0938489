"""The form with which a character puts up resources for a companion's next roll."""

from stolik.core import Button, Part, Seat, State, disclosure, has_rules, msg
from stolik.games.drd2.abilities.lenders import Lend
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.ui.screens.fields import Refused, form_button


class LendingForm(Part):
    command: Lend
    borrowers: tuple[Button, ...]


def lending(state: State, seat: Seat, lender: Character) -> Part | None:
    if has_rules(state, lender, "lending") and _buttons(state, seat, lender.id):
        return disclosure(f"lend {lender.id}", msg("drd2-ui-lend"), _form, lender.id, icon="people")
    return None


def _buttons(state: State, seat: Seat, who: str) -> tuple[Button, ...]:
    others = state.seen(Character, seat)
    buttons = [form_button(state, seat, each.name, [Lend(lender=who, borrower=each.id)]) for each in others]
    return tuple(filter(None, buttons))


def _form(state: State, seat: Seat, who: str) -> LendingForm | Refused:
    if not (buttons := _buttons(state, seat, who)):
        return Refused(reason=msg("drd2-error-no-lending"))
    first = buttons[0].command
    assert isinstance(first, Lend)
    return LendingForm(command=first, borrowers=buttons)
