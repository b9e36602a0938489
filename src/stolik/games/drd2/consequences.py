"""What an accepted result gives its winner."""

from collections.abc import Iterator

from stolik.core import GM, GM_SEAT, Data, Id, Label, Option, Refusal, Seat, State, Turn, Words, msg, replace
from stolik.games.drd2.cards import Line
from stolik.games.drd2.entries import Item, Scar, reference
from stolik.games.drd2.payments import damage
from stolik.games.drd2.records import Character, can_act, seat_behind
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


class Spoils(Data):
    """A win as it stands. `helped` are those who may benefit by it, the first unless another is named."""

    win: Win
    winner: Side | None
    attribute: Attribute
    helped: tuple[Id, ...]

    @property
    def size(self) -> int:
        return _size_of(self.winner)

    def losers(self, state: State) -> list[Character]:
        return [loser for who in self.win.over if can_act(state, loser := state.get(Character, who))]

    def harms(self, state: State) -> list[tuple[Character, int]]:
        """Each loser whose Threat the winner can raise, and by how much."""
        facing = [
            (each, self.winner.against(each.id) if self.winner else None) for each in self.losers(state)
        ]
        return [
            (loser, _size_of(side)) for loser, side in facing if not (side and "hloupe" in side.penalties)
        ]

    def gear(self, state: State) -> dict[int, Item]:
        """What a lone loser has that can be damaged, by its place on the sheet."""
        losers = self.losers(state)
        items = losers[0].items if len(losers) == 1 else ()
        return {at: item for at, item in enumerate(items) if not item.damaged and item.kind != "consumable"}


def _size_of(winner: Side | None) -> int:
    return 1 + (winner.strength("lstive") if winner else 0)


def consequences(state: State, spoils: Spoils) -> Iterator[Option]:
    who, size, harms = spoils.win.by or GM, spoils.size, spoils.harms(state)
    winner = state.maybe(Character, who)
    seat = seat_behind(winner) if winner else GM_SEAT
    helped = state.get(Character, spoils.helped[0]) if spoils.helped else None
    if harms and not (winner and all(loser.with_party == winner.with_party for loser, _ in harms)):
        usual = "raise"
    elif helped:
        usual = "advantage" if helped.threat == 1 and helped.shows_numbers_to(seat) else "calm"
    else:
        usual = "nothing"

    def option(verb: str, label: Words) -> Option:
        return Option(who, verb, label, final=True, details=_UNAIMED, primary=verb == usual)

    if harms:
        least = min([harm for _, harm in harms])
        yield option("raise", msg("drd2-offer-raise", size=least))
        yield option("wound", msg("drd2-offer-wound", size=least, attribute=word(spoils.attribute)))
    if helped:
        own = helped.id == who
        for verb, said in (
            ("calm", msg("drd2-offer-calm" if own else "drd2-offer-calm-other", size=size)),
            ("advantage", msg("drd2-offer-advantage", size=size)),
            ("ease", msg("drd2-offer-ease", size=size)),
        ):
            yield option(verb, said if own else msg("about", name=helped.name_for(seat), what=said))
    if gear := spoils.gear(state):
        label: Words = msg("drd2-offer-break")
        if spoils.losers(state)[0].shows_numbers_to(seat):
            label = msg("about", name=label, what=gear[min(gear)].name)
        yield option("break", label)
    yield Option(who, "nothing", final=True, primary=usual == "nothing")


def befall(turn: Turn, spoils: Spoils, option: Option) -> list[Line]:
    if option.verb == "nothing":
        return []
    state, aim = turn.state, option.details_as(Aim)
    match option.verb:
        case "raise":
            return [shift_threat(turn, loser, harm) for loser, harm in spoils.harms(state)]
        case "wound":
            scar, harms = Scar(name=aim.scar_name.strip(), attribute=spoils.attribute), spoils.harms(state)
            return [line for loser, harm in harms for line in _wound(turn, loser, replace(scar, level=harm))]
        case "break":
            places = [at for at, item in spoils.gear(state).items() if aim.item in ("", reference(item.name))]
            if not places:
                raise Refusal(msg("drd2-error-no-damage"), rule="item-damage")
            (loser,) = spoils.losers(state)
            return [Line(who=loser.id, what=damage(turn, loser, places[0]))]
    return [_benefit(turn, _beneficiary(state, turn.seat, spoils, aim), option.verb, spoils.size)]


def _beneficiary(state: State, seat: Seat, spoils: Spoils, aim: Aim) -> Character:
    if aim.ally is None:
        return state.get(Character, spoils.helped[0])
    ally = state.target(Character, aim.ally, seat)
    if ally.id in spoils.helped:
        return ally
    if spoils.winner and spoils.winner.decider:
        raise Refusal(msg("drd2-error-helps-target-only"), rule="counter-action")
    raise Refusal(msg("drd2-error-no-ally"), rule="consequences")


def _benefit(turn: Turn, character: Character, verb: str, size: int) -> Line:
    if verb == "calm":
        return shift_threat(turn, character, -size)
    if verb == "advantage":
        turn.add(character, Character.advantage, size)
        return Line(who=character.id, what=msg("drd2-offer-advantage", size=size))
    turn.add(character, Character.ease, max(0, size - character.ease))
    return Line(who=character.id, what=msg("drd2-offer-ease", size=size))


def shift_threat(turn: Turn, character: Character, by: int, *, as_price: bool = False) -> Line:
    before = turn.fresh(character).threat
    if as_price:
        turn.pay(character, Character.threat, -by)
    else:
        turn.add(character, Character.threat, by)
    after = turn.fresh(character).threat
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
