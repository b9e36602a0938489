"""What the GM puts into words after a roll."""

from collections.abc import Iterator

from stolik.core import GM, Data, Label, OpenRoll, Option, Report, Seat, State, Turn, msg
from stolik.games.vazhno.efforts import Intent


class Wording(Data):
    """What the GM calls the new threat, opponent or effect, or says instead. It may be left blank."""

    text: Label = ""


class GreaterEffect(OpenRoll):
    """A token has strengthened a move for which the rules have no number, so the GM says what it bought."""

    ends_with = "scene"

    intent: Intent

    def options(self, state: State) -> Iterator[Option]:
        yield Option(GM, "effect", final=True, waits=True, details=Wording())

    def answer(self, turn: Turn, option: Option) -> None:
        text = option.details_as(Wording).text.strip()
        said = msg("about", name=msg("vazhno-greater-effect"), what=text or msg("vazhno-told-aloud"))
        turn.note(lambda seat: Report(title=self.intent.title(turn.state, seat), lines=(said,)))

    def report(self, state: State, seat: Seat) -> Report:
        return Report(
            title=self.intent.title(state, seat),
            lines=(msg("vazhno-gm-names-effect"),),
            rules=("token-amplify",),
        )
