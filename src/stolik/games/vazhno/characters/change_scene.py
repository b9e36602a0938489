"""Changing the scene, for a token and the consent of every player."""

from collections.abc import Iterator
from typing import Self

from stolik.core import (
    GM,
    Command,
    Id,
    OpenRoll,
    Option,
    Report,
    Seat,
    State,
    Term,
    Turn,
    Words,
    msg,
    note_about,
    replace,
)
from stolik.games.vazhno.characters.sheet import Hero, Mover
from stolik.games.vazhno.characters.tokens import check_tokens, token_price
from stolik.games.vazhno.gm_moves.facts import Fact
from stolik.games.vazhno.gm_moves.new_pieces import bring_in
from stolik.games.vazhno.phrases import Phrase, check_written
from stolik.games.vazhno.roll.who_rolls import able_mover


class SceneVote(OpenRoll):
    """A vote to change the scene. `agreed` holds seats, and the token is paid only once all have."""

    ends_with = "scene"

    actor: Id
    fact: Phrase
    agreed: tuple[Id, ...]

    def _undecided(self, state: State) -> list[Hero]:
        """One hero for each player who is yet to answer."""
        voters: dict[str, Hero] = {}
        for hero in state.present(Hero):
            if hero.seat not in (None, GM, *self.agreed):
                voters.setdefault(hero.seat or "", hero)
        return list(voters.values())

    def options(self, state: State) -> Iterator[Option]:
        proposer = state.get(Mover, self.actor)
        if not state.on_stage(proposer):
            return
        undecided = self._undecided(state)
        for hero in undecided:
            yield Option(hero.id, "agree", primary=True)
            yield Option(hero.id, "refuse", final=True, primary=False)
        if not undecided and proposer.tokens and proposer.can_move:
            yield Option(proposer.chooser, "enact", final=True)
        else:
            yield Option(proposer.chooser, "withdraw", final=True, chip_in=bool(undecided), primary=False)

    def price_tag(self, state: State, option: Option, seat: Seat) -> tuple[Term, ...]:
        return token_price(state.get(Mover, self.actor), 1) if option.key == "enact" else ()

    def answer(self, turn: Turn, option: Option) -> Self | None:
        if option.key == "agree":
            voter = turn.state.get(Hero, option.who)
            note_about(turn, voter, msg("vazhno-answer-agree"))
            return replace(self, agreed=(*self.agreed, voter.seat or GM))
        if option.key == "enact":
            proposer = turn.state.get(Mover, self.actor)
            turn.add(proposer, Mover.tokens, -1)
            note_about(turn, proposer, msg("vazhno-pays", what=msg("vazhno-tokens", tokens=1)))
            bring_in(turn, Fact(name=self.fact, scene=turn.state.scene.id, hidden=self.secret))
        else:
            turn.note(msg("vazhno-vote-failed", fact=self.fact))
        return None

    def report(self, state: State, seat: Seat) -> Report:
        proposer = state.get(Mover, self.actor)
        lines: list[Words] = [msg("vazhno-vote-terms")]
        if proposer.tokens == 1 and proposer.shows_numbers_to(seat):
            lines.append(msg("vazhno-last-token"))
        title = msg("vazhno-proposes", name=proposer.name_for(seat), fact=self.fact)
        return Report(title=title, lines=tuple(lines), rules=("token-scene",))


class ChangeScene(Command):
    """Propose a new fact, for a token and the consent of every player."""

    actor: Id
    fact: Phrase

    def check(self, state: State, seat: Seat) -> None:
        check_tokens(able_mover(state, self.actor, seat), 1, "token-scene")
        check_written(self.fact)

    def price_tag(self, state: State, seat: Seat) -> tuple[Term, ...]:
        return token_price(state.get(Mover, self.actor), 1)

    def run(self, turn: Turn) -> None:
        proposer = turn.seat.id if turn.seat.is_player else turn.state.seat_of(self.actor) or GM
        vote = turn.open(SceneVote(actor=self.actor, fact=self.fact, agreed=(proposer,)))
        turn.note(lambda seat: vote.report(turn.state, seat).title)
