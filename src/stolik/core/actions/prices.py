"""Prices: what a command or an answer costs, as its button shows it."""

from functools import cache

from stolik.core.actions.answers import Answer
from stolik.core.actions.open_rolls import OpenRoll, Option
from stolik.core.commands.base import Command, own_price
from stolik.core.game import Game
from stolik.core.model.reports import Term
from stolik.core.model.seats import Seat
from stolik.core.model.state import State


def cost_of(game: Game, option: Option) -> Term | None:
    cost = option.cost
    return Term(game.counter_label(cost.counter.__name__), cost.amount) if cost else None


def price_of_option(game: Game, state: State, seat: Seat, roll: OpenRoll, option: Option) -> tuple[Term, ...]:
    terms = (cost_of(game, option), *roll.price_tag(state, option, seat))
    return tuple([term for term in terms if term and term.value != 0])


def price_of(game: Game, state: State, seat: Seat, command: Command) -> tuple[Term, ...]:
    """The command's `check` has passed."""
    if isinstance(command, Answer):
        return price_of_option(game, state, seat, *command.chosen(state, seat))
    return own_price(state, seat, command)


@cache
def priced_commands(game: Game) -> tuple[str, ...]:
    """The types of the commands that may have a price."""
    kinds: list[type[Command]] = [
        Answer,
        *(kind for kind in game.commands if kind.price_tag is not Command.price_tag),
    ]
    return tuple(str(kind.__struct_config__.tag) for kind in kinds)
