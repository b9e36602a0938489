"""The notice of how a scene's foes are fitted to the party."""

from stolik.core import Button, Game, Part, Seat, State, Words, button
from stolik.core.commands.fitting import fitting_of


class FitNotice(Part):
    title: Words
    lines: tuple[Words, ...]
    buttons: tuple[Button | None, ...]


def fit_notice(state: State, seat: Seat, game: Game, scene: str) -> FitNotice | None:
    if (fitting := fitting_of(state, game, scene)) is None:
        return None
    buttons = [button(state, seat, offer.label, offer.command) for offer in fitting.offers]
    return FitNotice(title=fitting.title, lines=fitting.lines, buttons=tuple(buttons))
