"""What the forms beside a roll's answers may list, so that they offer nothing that would be refused."""

from collections.abc import Iterator

from stolik.core import GM, Data, Seat, State, Text, replace
from stolik.games.drd2.challenges import Asked
from stolik.games.drd2.consequences import consequences
from stolik.games.drd2.entries import reference
from stolik.games.drd2.payments import breakable, groschen_of, scar_room
from stolik.games.drd2.records import Character
from stolik.games.drd2.standoffs import Standoff


class PayerView(Data):
    """The deepest `scar` that it can take, the places of the `gear` in use, and the groše that it may pay."""

    id: str
    scar: int
    gear: tuple[int, ...]
    groschen: int


class QuestionView(Data):
    """`id` is the roll's. With `fixed`, its roller cannot choose another way.

    `verbs` are the consequences on offer, `gear` is the loser's, and `helped` are those who may benefit.
    """

    id: str
    fixed: bool
    targets: tuple[str, ...]
    payers: tuple[PayerView, ...]
    verbs: tuple[str, ...] = ()
    gear: tuple[tuple[str, Text], ...] = ()
    helped: tuple[str, ...] = ()


def question_of(state: State, roll: Standoff, seat: Seat) -> QuestionView:
    def known(ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple([who for who in ids if state.knows(seat, state.get(Character, who))])

    question = QuestionView(
        id=roll.id,
        fixed=isinstance(roll, Asked) and roll.fixed,
        targets=known(roll.targets),
        payers=tuple(_payers(state, roll, seat)) if roll.stage == "exhaust" else (),
    )
    if roll.stage != "consequence" or not seat.speaks_for(state.seat_of(roll.wins[0].by or GM)):
        return question
    spoils = roll.spoils(state)
    shown = all(loser.shows_numbers_to(seat) for loser in spoils.losers(state))
    return replace(
        question,
        verbs=tuple([option.verb for option in consequences(state, spoils)]),
        gear=tuple([(reference(item.name), item.name) for item in spoils.gear(state).values() if shown]),
        helped=known(spoils.helped),
    )


def _payers(state: State, roll: Standoff, seat: Seat) -> Iterator[PayerView]:
    for side in filter(None, map(roll.side, roll.debts[0].payers)):
        if (payer := state.get(Character, side.who)).run_by(seat):
            bill = roll.bill(state, roll.debts[0], side)
            yield PayerView(
                id=payer.id,
                scar=scar_room(payer, side, bill.attribute),
                gear=tuple(breakable(payer, side, bill)),
                groschen=min(bill.amount, groschen_of(payer)) if bill.money else 0,
            )
