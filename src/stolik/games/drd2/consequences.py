"""What an accepted result gives its winner."""

from collections.abc import Iterator

from stolik.core import GM, Data, Id, Label, Option, Refusal, Seat, State, Turn, Words, msg, replace
from stolik.games.drd2.cards import Line
from stolik.games.drd2.entries import Scar, reference
from stolik.games.drd2.payments import damage
from stolik.games.drd2.records import Character, can_act
from stolik.games.drd2.resources import add_scar
from stolik.games.drd2.sides import Side
from stolik.games.drd2.terms import Attribute, word


class Win(Data):
    """With nobody named `by`, the situation has won, and the GM chooses for it."""

    by: Id | None
    over: tuple[Id, ...]


class Aim(Data):
    """An `ally` to benefit in the winner's place, the name of a scar, or that of the item to damage."""

    ally: Id | None = None
    scar_name: Label = ""
    item: Label = ""


_UNAIMED = Aim()


def size_of(winner: Side | None) -> int:
    return 1 + (winner.strength("lstive") if winner else 0)


def _losers(state: State, win: Win) -> list[Character]:
    return [loser for who in win.over if can_act(state, loser := state.get(Character, who))]


def _harms(state: State, win: Win, winner: Side | None) -> list[tuple[Character, int]]:
    """Each loser whose Threat the winner can raise, and by how much."""
    facing = [(loser, winner.against(loser.id) if winner else None) for loser in _losers(state, win)]
    return [(loser, size_of(side)) for loser, side in facing if not (side and "hloupe" in side.penalties)]


def _damageable(loser: Character) -> list[int]:
    return [place for place, item in enumerate(loser.items) if not item.damaged and item.kind != "consumable"]


def consequences(state: State, win: Win, winner: Side | None, attribute: Attribute) -> Iterator[Option]:
    who, size, losers = win.by or GM, size_of(winner), _losers(state, win)

    def option(verb: str, label: Words) -> Option:
        return Option(who, verb, label, final=True, details=_UNAIMED)

    if harms := _harms(state, win, winner):
        least = min([harm for _, harm in harms])
        yield option("raise", msg("drd2-offer-raise", size=least))
        yield option("wound", msg("drd2-offer-wound", size=least, attribute=word(attribute)))
    if winner:
        yield option("calm", msg("drd2-offer-calm", size=size))
        yield option("advantage", msg("drd2-offer-advantage", size=size))
        yield option("ease", msg("drd2-offer-ease", size=size))
    if len(losers) == 1 and _damageable(losers[0]):
        yield option("break", msg("drd2-offer-break"))
    yield Option(who, "nothing", final=True)


def befall(turn: Turn, win: Win, winner: Side | None, attribute: Attribute, option: Option) -> list[Line]:
    if option.verb == "nothing":
        return []
    aim, size, losers = option.details_as(Aim), size_of(winner), _losers(turn.state, win)
    match option.verb:
        case "raise":
            return [shift_threat(turn, loser, harm) for loser, harm in _harms(turn.state, win, winner)]
        case "wound":
            scar, harms = (
                Scar(name=aim.scar_name.strip(), attribute=attribute),
                _harms(turn.state, win, winner),
            )
            return [line for loser, harm in harms for line in _wound(turn, loser, replace(scar, level=harm))]
        case "break":
            items = losers[0].items
            places = [at for at in _damageable(losers[0]) if aim.item in ("", reference(items[at].name))]
            if not places:
                raise Refusal(msg("drd2-error-no-damage"), rule="item-damage")
            broken = damage(turn, losers[0], places[0])
            return [Line(who=losers[0].id, what=broken)]
    return [_benefit(turn, _beneficiary(turn.state, turn.seat, option.who, aim), option.verb, size)]


def _beneficiary(state: State, seat: Seat, winner: str, aim: Aim) -> Character:
    return state.get(Character, winner) if aim.ally is None else state.target(Character, aim.ally, seat)


def _benefit(turn: Turn, character: Character, verb: str, size: int) -> Line:
    if verb == "calm":
        return shift_threat(turn, character, -size)
    if verb == "advantage":
        turn.add(character, Character.advantage, size)
        return Line(who=character.id, what=msg("drd2-offer-advantage", size=size))
    turn.add(character, Character.ease, max(0, size - character.ease))
    return Line(who=character.id, what=msg("drd2-offer-ease", size=size))


def shift_threat(turn: Turn, character: Character, by: int) -> Line:
    before = turn.fresh(character).threat
    after = before + turn.add(character, Character.threat, by)
    what = msg("adjusted", counter=msg("drd2-counter-threat"), before=before, after=after)
    return Line(who=character.id, what=what, veiled=msg("drd2-threat-moves"))


def _wound(turn: Turn, loser: Character, scar: Scar) -> Iterator[Line]:
    add_scar(turn, loser, scar)
    yield Line(who=loser.id, what=msg("drd2-scar-taken", scar=scar.label, level=scar.level))
    if turn.fresh(loser).out:
        yield Line(who=loser.id, what=msg("drd2-is-out"))


def take_out(turn: Turn, who: str) -> Line:
    turn.set(turn.state.get(Character, who), Character.out, True)
    return Line(who=who, what=msg("drd2-is-out"))
