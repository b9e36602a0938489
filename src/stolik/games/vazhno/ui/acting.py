"""What can be done with a piece: a character's lines and tools, and the GM's moves for it."""

from stolik.core import Button, Command, Part, Piece, Seat, State, Words, button, msg, panel
from stolik.games.vazhno.characters.change_scene import ChangeScene
from stolik.games.vazhno.characters.sheet import Character, Hero, Mover
from stolik.games.vazhno.characters.tokens import AwardToken, PassToken
from stolik.games.vazhno.characters.unconscious import Wake
from stolik.games.vazhno.gm_moves.allies import Accompany, Ally
from stolik.games.vazhno.gm_moves.ask_for_roll import AskRoll
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.gm_moves.talk_and_sides import ChangeSides, Speak
from stolik.games.vazhno.player_moves.moves import Act, Rest
from stolik.games.vazhno.roll.intent import move_label
from stolik.games.vazhno.setting import Setting
from stolik.games.vazhno.ui.desk.blows import strike
from stolik.games.vazhno.ui.desk.gm_moves import all_down_choice
from stolik.games.vazhno.ui.lobby import picked_setting
from stolik.games.vazhno.ui.rolling import roll_form
from stolik.games.vazhno.ui.scene import surroundings
from stolik.games.vazhno.ui.shared import LineWorth, lines_of, offered, stacked
from stolik.games.vazhno.ui.story import settling


class Tools(Part):
    """The row under the lines. With `roll` but no `rest`, the rest has to wait for a roll."""

    roll: bool
    rest: Button | None
    spend: Part | None
    scene: Part


class Lines(Part):
    """A character's lines, each of which opens the `roll`. A player is asked what they do."""

    lines: tuple[LineWorth, ...]
    asks: bool
    roll: Part


class Unable(Part):
    why: Words
    rule: str


class Spending(Part):
    id: str
    change: Command
    passes: tuple[Button, ...]
    last_token: bool


class GmButtons(Part):
    """Each with its icon."""

    id: str
    buttons: tuple[tuple[Button, str], ...]


class Voice(Part):
    id: str
    speak: Command


def act(state: State, seat: Seat, piece_id: str) -> Part | None:
    match state.get(Piece, piece_id):
        case Mover() as mover if seat.is_gm:
            own = _own_moves(state, seat, mover) if state.on_stage(mover) else ()
            return stacked(_gm_buttons(state, seat, mover), *own, _voice(state, seat, mover))
        case Mover() as mover:
            return stacked(all_down_choice(state, seat), *_own_moves(state, seat, mover))
        case _ if not seat.is_gm:
            return None
        case Opponent() as foe:
            return stacked(
                strike(state, seat, foe.id), _voice(state, seat, foe), _gm_buttons(state, seat, foe)
            )
        case Setting():
            return picked_setting(state, seat, piece_id)
    return settling(state, seat, piece_id)


def _own_moves(state: State, seat: Seat, mover: Mover) -> tuple[Part, Part]:
    ready = Act(actor=mover.id).allowed(state, seat)
    spend = panel("spend", msg("vazhno-ui-spend"), _spending, mover.id)
    tools = Tools(
        roll=ready,
        rest=button(state, seat, move_label("rest"), Rest(actor=mover.id)),
        spend=spend if ready and mover.tokens else None,
        scene=panel("scene", state.scene.label, surroundings, mover.id),
    )
    if not ready:
        return _unable(mover), tools
    roll = panel("roll", msg("vazhno-ui-what-do-you-do"), roll_form, mover.id)
    return Lines(lines=lines_of(state, seat, mover), asks=not seat.is_gm, roll=roll), tools


def _unable(mover: Mover) -> Unable:
    if mover.is_extra:
        return Unable(why=msg("vazhno-error-extra", name=mover.name), rule="gm-ally")
    if mover.unconscious or mover.fainting:
        return Unable(
            why=msg("vazhno-ui-out" if mover.unconscious else "vazhno-last-token"), rule="unconscious"
        )
    return Unable(why=msg("error-not-in-scene", name=mover.name), rule="")


def _spending(state: State, seat: Seat, mover_id: str) -> Part:
    mover = state.get(Mover, mover_id)
    passes = [
        button(
            state,
            seat,
            msg("vazhno-move-on", move=msg("vazhno-pass-token"), targets=other.name),
            PassToken(actor=mover_id, to=other.id),
        )
        for other in state.seen(Mover, seat)
    ]
    change = ChangeScene(actor=mover_id, fact="")
    return Spending(id=mover_id, change=change, passes=offered(*passes), last_token=mover.tokens == 1)


def _gm_buttons(state: State, seat: Seat, character: Character) -> Part | None:
    who = character.id
    moves: list[tuple[str, Command, str]] = [("vazhno-change-sides", ChangeSides(character=who), "again")]
    if isinstance(character, Mover):
        moves[:0] = [
            ("vazhno-ask-roll", AskRoll(actors=(who,)), "dice"),
            ("vazhno-wake", Wake(actor=who), "heart"),
        ]
    if isinstance(character, Hero) and state.on_stage(character):
        moves.append(("vazhno-award", AwardToken(hero=who), "star"))
    if isinstance(character, Ally):
        along = character.scene is None
        moves.append(
            (
                "vazhno-ui-leave-here" if along else "vazhno-take-along",
                Accompany(ally=who, along=not along),
                "people",
            )
        )
    buttons = [(made, icon) for label, move, icon in moves if (made := button(state, seat, msg(label), move))]
    return GmButtons(id=who, buttons=tuple(buttons)) if buttons else None


def _voice(state: State, seat: Seat, character: Character) -> Part | None:
    speak = Speak(character=character.id, text="")
    return Voice(id=character.id, speak=speak) if speak.allowed(state, seat) else None
