"""The GM's part after a roll: the cost of a partial success, or the move that a failure hands over."""

from collections.abc import Iterator, Mapping

from stolik.core import (
    GM,
    Data,
    Label,
    Message,
    OpenRoll,
    Option,
    Outcome,
    Report,
    Seat,
    State,
    Turn,
    msg,
    translated,
)
from stolik.games.vazhno.characters import Mover, Opponent
from stolik.games.vazhno.efforts import Intent, MoveName
from stolik.games.vazhno.steps import FAILURE, PARTIAL
from stolik.games.vazhno.story import Threat
from stolik.games.vazhno.telling import bring_in, tell
from stolik.games.vazhno.tokens import harm

COSTS: Mapping[MoveName, tuple[str, ...]] = {
    "attack": ("harm", "weakening", "threat", "opponent"),
    "defend": ("threat", "weakening"),
    "help": ("threat",),
    "influence": ("threat",),
    "rest": ("threat",),
}
# A failed Defence has its harm already, and what follows an unnamed roll is simply told.
_NO_CARD_ON_FAILURE = ("act", "defend")


class Wording(Data):
    """What the GM calls the new threat or opponent, or says instead. It may be left blank."""

    text: Label = ""


class Complication(OpenRoll):
    intent: Intent
    failed: bool

    def options(self, state: State) -> Iterator[Option]:
        actor = state.get(Mover, self.intent.actor)
        exposed = state.on_stage(actor) and not actor.unconscious
        if self.failed and exposed:
            for opponent in self.intent.opponents(state):
                if state.on_stage(opponent) and opponent.tokens:
                    label = msg("vazhno-strikes-back", name=opponent.name)
                    yield Option(GM, f"strike:{opponent.id}", label, final=True)
        for cost in ("threat", "opponent") if self.failed else COSTS[self.intent.move]:
            if cost in ("threat", "opponent"):
                yield Option(GM, cost, final=True, details=Wording())
            elif exposed:
                yield Option(GM, cost, final=True)
        yield Option(GM, "narrate", final=True, waits=True, details=Wording())

    def answer(self, turn: Turn, option: Option) -> None:
        # A blow leads to a roll, and a roll leads here, so one of the three has to import late.
        from stolik.games.vazhno.calls import threaten

        actor, scene = turn.state.get(Mover, self.intent.actor), turn.state.scene.id
        text = option.details_as(Wording).text.strip() if option.details else ""
        match option.verb:
            case "strike":
                threaten(turn, actor, "harm", turn.state.get(Opponent, option.which))
            case "harm":
                harm(turn, actor)
            case "weakening":
                turn.add(actor, Mover.weakened_once, 1)
                tell(turn, actor, msg("vazhno-sway-once-down"))
            case "threat":
                bring_in(turn, Threat(name=text or translated(msg("vazhno-new-threat")), scene=scene))
            case "opponent":
                name = text or translated(msg("vazhno-new-opponent"))
                bring_in(turn, Opponent(name=name, scene=scene).completed())
            case "narrate" if text:
                turn.note(msg("about", name=msg("the-gm"), what=text))

    def report(self, state: State, seat: Seat) -> Report:
        waiting = msg("vazhno-gm-moves") if self.failed else msg("vazhno-gm-picks-cost")
        return Report(
            title=self.intent.title(state, seat), lines=(waiting,), rules=(f"move-{self.intent.move}",)
        )


def meaning(move: MoveName, outcome: Outcome) -> Message:
    """What the outcome means for that move, in a sentence."""
    if outcome is FAILURE and move != "defend":
        return msg("vazhno-failure-means")
    return Message(f"vazhno-move-{move}.{outcome.key}")


def complicate(turn: Turn, intent: Intent, outcome: Outcome) -> None:
    failed = outcome is FAILURE and intent.move not in _NO_CARD_ON_FAILURE
    if failed or (outcome is PARTIAL and intent.move in COSTS):
        turn.open(Complication(intent=intent, failed=failed))
