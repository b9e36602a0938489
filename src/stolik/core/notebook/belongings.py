"""What a game tells the core of its heroes' money and gear, so that the party can share them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from stolik.core.commands.editing import with_line
from stolik.core.model.records import Actor
from stolik.i18n import Text, Words

if TYPE_CHECKING:
    from stolik.core.actions.turn import Turn


class Belongings:
    """A game's money and gear. As it stands here, the party keeps a purse, and nothing moves to a sheet."""

    money: ClassVar[str] = ""
    """The field of a hero that holds money, in the smallest coin."""

    things: ClassVar[tuple[str, ...]] = ()
    """The fields of a hero whose lines are things. A thing that has only a name goes to the first."""

    counted: ClassVar[tuple[str, ...]] = ()
    """Those of them whose lines have a `count`, and so can be divided."""

    coins: ClassVar[tuple[tuple[int, Words], ...]] = ()
    """The worth and name of each coin, if there are several. The first is the usual one."""

    def sum(self, amount: int) -> Words:
        return str(amount)

    def new(self, name: Text) -> Any:
        """The line for a thing that has only a name."""
        return name

    def name(self, line: Any) -> Text | None:
        """`None` for a line that cannot be handed over, such as claws."""
        name: Text = getattr(line, "name", line)
        return name

    def write(self, turn: Turn, hero: Actor, field: str, place: int, line: Any | None) -> None:
        """Replace a line, add one after the last, or with `None` take one out. It may refuse."""
        turn.set_named(hero.id, field, with_line(getattr(hero, field), place, line))
