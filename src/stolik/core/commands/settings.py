"""A table's options: their choices, their labels, and the command that sets one."""

from functools import cache
from typing import Any, Literal, get_args, get_origin

from stolik.core.actions.turn import Turn
from stolik.core.commands.base import GmCommand
from stolik.core.errors import BadInput
from stolik.core.formats.codec import field_types
from stolik.core.game import Game
from stolik.core.model.records import SETTINGS, Settings
from stolik.core.model.values import Key
from stolik.i18n import Message, msg


@cache
def setting_choices(game: Game) -> dict[str, tuple[Any, ...]]:
    fields = {name: kind for name, kind in field_types(game.settings).items() if name != "id"}
    return {
        name: get_args(kind) if get_origin(kind) is Literal else (True, False)
        for name, kind in fields.items()
    }


def setting_label(game: Game, option: str, value: str | bool | None = None) -> Message:
    """The name of an option, or of one of its values."""
    if isinstance(value, bool):
        return msg("setting-on") if value else msg("setting-off")
    name = f"setting-{option}" if option in Settings.__struct_fields__ else f"{game.id}-setting-{option}"
    return Message(name if value is None else f"{name}.{value}")


class Configure(GmCommand):
    """Set one of the table's options."""

    option: Key
    value: Key | bool

    def run(self, turn: Turn) -> None:
        game = turn.game
        if self.value not in setting_choices(game).get(self.option, ()):
            raise BadInput(msg("error-no-such-setting", option=self.option, value=str(self.value)))
        turn.set_named(SETTINGS, self.option, self.value)
        label = setting_label(game, self.option)
        turn.note(msg("about", name=label, what=setting_label(game, self.option, self.value)))
