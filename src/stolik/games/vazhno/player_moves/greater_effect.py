"""The greater effect of a move that a token has strengthened."""

from collections.abc import Iterator

from stolik.core import GM, Data, Label, OpenRoll, Option, Report, Seat, State, Turn, msg
from stolik.games.vazhno.roll.intent import Intent


class GmText(Data):
    """The GM's words for a new threat, opponent or effect, or for a cost. They may be left blank."""

    text: Label = ""


class GreaterEffect(OpenRoll):
    """The GM's turn to say what a token bought, on a move for which the rules have no number."""

    ends_with = "scene"

    intent: Intent

    def options(self, state: State) -> Iterator[Option]:
        yield Option(GM, "effect", final=True, waits=True, details=GmText())

    def answer(self, turn: Turn, option: Option) -> None:
        text = option.details_as(GmText).text.strip()
        said = msg("about", name=msg("vazhno-greater-effect"), what=text or msg("vazhno-told-aloud"))
        turn.note(lambda seat: Report(title=self.intent.title(turn.state, seat), lines=(said,)))

    def report(self, state: State, seat: Seat) -> Report:
        waiting = msg("vazhno-gm-names-effect")
        return Report(title=self.intent.title(state, seat), lines=(waiting,), rules=("token-amplify",))
