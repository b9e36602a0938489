"""Money, and counting plain gear."""

from typing import Annotated

from msgspec import Meta

from stolik.core import BadInput, Refusal, Seat, State, Turn, line_at, msg, replace, with_line
from stolik.games.torg.characters.character import Character, tell_numbers
from stolik.games.torg.characters.editing import Index, SheetCommand
from stolik.games.torg.characters.gear import MOST_OF_A_THING, Amount, Item


def _checked(total: int, held: int) -> int:
    if total < 0:
        raise Refusal(msg("torg-has-only", count=held), rule="belongings")
    if total > MOST_OF_A_THING:
        raise BadInput(msg("fault-too-many", value=MOST_OF_A_THING))
    return total


class CountMoney(SheetCommand):
    """Take in that `amount` of money or, with `spend`, pay it out."""

    amount: Amount
    spend: bool = False

    def _total(self, character: Character) -> int:
        return _checked(character.money + (-self.amount if self.spend else self.amount), character.money)

    def check(self, state: State, seat: Seat) -> None:
        self._total(self.sheet(state, seat))

    def run(self, turn: Turn) -> None:
        character = self.sheet(turn.state, turn.seat)
        total = turn.set(character, Character.money, self._total(character)).money
        said = "torg-spends-money" if self.spend else "torg-gets-money"
        tell_numbers(turn, character, said, amount=self.amount, total=total)


class CountItem(SheetCommand):
    """Change how many there are of a piece of plain gear."""

    index: Index
    by: Annotated[int, Meta(ge=-MOST_OF_A_THING, le=MOST_OF_A_THING)]

    def line_given(self) -> tuple[str, str]:
        return "index", "items"

    def check(self, state: State, seat: Seat) -> None:
        item = line_at(self.sheet(state, seat).items, self.index)
        _checked(item.count + self.by, item.count)

    def run(self, turn: Turn) -> None:
        character = self.sheet(turn.state, turn.seat)
        item = character.items[self.index]
        counted = replace(item, count=item.count + self.by)
        turn.set(character, Character.items, with_line(character.items, self.index, counted))
        tell_numbers(
            turn, character, "torg-item-counted", item=item.name, before=item.count, after=counted.count
        )


def use_up(turn: Turn, owner: Character, item: Item) -> None:
    if item.consumed:
        CountItem(character=owner.id, index=owner.items.index(item), by=-1).run(turn)
