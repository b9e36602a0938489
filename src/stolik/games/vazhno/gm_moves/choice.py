"""A choice that the GM puts to the players. The option chosen becomes a fact."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from stolik.core import GM, PLAYERS, GmCommand, OpenRoll, Option, Report, Seat, State, Turn, msg, replace
from stolik.games.vazhno.gm_moves.facts import Fact
from stolik.games.vazhno.gm_moves.new_pieces import bring_in
from stolik.games.vazhno.phrases import Phrase, check_written

Alternatives = Annotated[tuple[Phrase, ...], Meta(min_length=2, max_length=6)]


class Dilemma(OpenRoll):
    """An open choice. The players talk it over, and any of them gives the answer."""

    ends_with = "scene"

    question: Phrase
    alternatives: Alternatives

    def options(self, state: State) -> Iterator[Option]:
        for place, alternative in enumerate(self.alternatives):
            yield Option(PLAYERS, f"choose:{place}", alternative, final=True, primary=False)
        yield Option(GM, "withdraw", final=True, chip_in=True, primary=False)

    def answer(self, turn: Turn, option: Option) -> None:
        if option.verb == "withdraw":
            turn.note(msg("vazhno-withdrawn", what=self.question))
            return
        chosen = self.alternatives[int(option.which)]
        bring_in(turn, Fact(name=chosen, text=self.question, scene=turn.state.scene.id, hidden=self.secret))

    def report(self, state: State, seat: Seat) -> Report:
        title = msg("about", name=msg("vazhno-rule-gm-choice"), what=self.question)
        return Report(title=title, lines=(msg("vazhno-choose-together"),), rules=("gm-choice",))


class OfferChoice(GmCommand):
    question: Phrase
    alternatives: Alternatives

    def run(self, turn: Turn) -> None:
        check_written(self.question, *self.alternatives)
        dilemma = turn.open(Dilemma(question=self.question, alternatives=self.alternatives))
        turn.note(replace(dilemma.report(turn.state, turn.seat), lines=self.alternatives))
