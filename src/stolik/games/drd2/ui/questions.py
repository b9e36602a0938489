"""The views of open rolls, by which the forms beside their answers list nothing that would be refused."""

from collections.abc import Iterator

from stolik.core import GM, Data, Seat, State, Text, replace
from stolik.games.drd2.actions.challenges import RequestedRoll
from stolik.games.drd2.actions.consequences import consequences
from stolik.games.drd2.actions.contest import Contest
from stolik.games.drd2.actions.costs.payments import breakable, groschen_of, scar_room
from stolik.games.drd2.characters.sheet_lines import line_key
from stolik.games.drd2.characters.sheets import Character


class PayerView(Data):
    """What a payer can give: the deepest `scar`, the places of the `gear` in use, and groše."""

    id: str
    scar: int
    gear: tuple[int, ...]
    groschen: int


class QuestionView(Data):
    """An open roll's question, under the roll's `id`. With `fixed`, its roller cannot choose another way.

    `verbs` are the consequences on offer, `gear` is the loser's, and `helped` are those who may benefit.
    """

    id: str
    fixed: bool
    targets: tuple[str, ...]
    payers: tuple[PayerView, ...]
    verbs: tuple[str, ...] = ()
    gear: tuple[tuple[str, Text], ...] = ()
    helped: tuple[str, ...] = ()


def question_of(state: State, roll: Contest, seat: Seat) -> QuestionView:
    def known(ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple([who for who in ids if state.knows(seat, state.get(Character, who))])

    question = QuestionView(
        id=roll.id,
        fixed=isinstance(roll, RequestedRoll) and roll.fixed,
        targets=known(roll.targets),
        payers=tuple(_payers(state, roll, seat)) if roll.stage == "exhaust" else (),
    )
    if roll.stage != "consequence" or not seat.speaks_for(state.seat_of(roll.wins[0].by or GM)):
        return question
    reward = roll.reward(state)
    shown = all(loser.shows_numbers_to(seat) for loser in reward.losers(state))
    return replace(
        question,
        verbs=tuple([option.verb for option in consequences(state, reward)]),
        gear=tuple([(line_key(item.name), item.name) for item in reward.gear(state).values() if shown]),
        helped=known(reward.helped),
    )


def _payers(state: State, roll: Contest, seat: Seat) -> Iterator[PayerView]:
    for side, bill in roll.bills_due(state):
        if (payer := state.get(Character, side.who)).run_by(seat):
            yield PayerView(
                id=payer.id,
                scar=scar_room(payer, side, bill.attribute),
                gear=tuple(breakable(payer, side, bill)),
                groschen=min(bill.amount, groschen_of(payer)) if bill.money else 0,
            )
