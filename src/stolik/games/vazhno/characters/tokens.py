"""Tokens: paying them, losing them to harm, and gaining them for good play or along a bond."""

from stolik.core import Command, GmCommand, Id, Refusal, Seat, State, Term, Turn, msg, note_about
from stolik.games.vazhno.characters.sheet import Hero, Mover
from stolik.games.vazhno.characters.unconscious import knock_out
from stolik.games.vazhno.roll.who_rolls import able_mover

HARMED = msg("vazhno-harmed")


def check_tokens(mover: Mover, needed: int, rule: str) -> None:
    if mover.tokens < needed:
        raise Refusal(msg("vazhno-error-no-tokens", name=mover.name, needed=needed), rule=rule)


def token_price(mover: Mover, tokens: int) -> tuple[Term, ...]:
    """A price tag, with a warning if it takes the last token."""
    if not tokens:
        return ()
    price = Term(msg("vazhno-counter-tokens"), tokens)
    last = tokens >= mover.tokens and not mover.unconscious
    return (price, Term(msg("vazhno-then-out"), None)) if last else (price,)


def harm(turn: Turn, mover: Mover) -> None:
    turn.add(mover, Mover.tokens, -1)
    note_about(turn, mover, HARMED)
    if not turn.fresh(mover).tokens:
        knock_out(turn, mover)


class AwardToken(GmCommand):
    """A token for playing a line well."""

    hero: Id

    def run(self, turn: Turn) -> None:
        hero = turn.state.target(Hero, self.hero, turn.seat)
        turn.add(hero, Hero.tokens, 1)
        note_about(turn, hero, msg("vazhno-awarded"))


class PassToken(Command):
    actor: Id
    to: Id

    def check(self, state: State, seat: Seat) -> None:
        giver, to = able_mover(state, self.actor, seat), state.target(Mover, self.to, seat)
        if to is giver or all(line.bond != to.id for line in giver.lines):
            said = msg("vazhno-error-no-bond", name=giver.name, other=to.name)
            raise Refusal(said, rule="token-bond")
        check_tokens(giver, 1, "token-bond")

    def price_tag(self, state: State, seat: Seat) -> tuple[Term, ...]:
        return token_price(state.get(Mover, self.actor), 1)

    def run(self, turn: Turn) -> None:
        giver, to = turn.state.get(Mover, self.actor), turn.state.get(Mover, self.to)
        turn.add(giver, Mover.tokens, -turn.add(to, Mover.tokens, 1))
        turn.note(lambda seat: msg("vazhno-passes-token", name=giver.name_for(seat), other=to.name_for(seat)))
