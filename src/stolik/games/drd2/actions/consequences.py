"""Consequences: what an accepted result gives its winner."""

from collections.abc import Iterator

from stolik.core import GM, GM_SEAT, Data, Id, Label, Option, Refusal, Seat, State, Turn, Words, msg, replace
from stolik.games.drd2.actions.reports import StoryLine
from stolik.games.drd2.actions.sides import ContestSide
from stolik.games.drd2.actions.threat import shift_threat
from stolik.games.drd2.characters.presence import can_act, participants, seat_behind
from stolik.games.drd2.characters.scars import add_scar
from stolik.games.drd2.characters.sheet_lines import Item, Scar, line_key
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.conflict.maneuvers import obstacle_to
from stolik.games.drd2.equipment.damage import damage_item
from stolik.games.drd2.magic.control import are_allies
from stolik.games.drd2.records import quick_game
from stolik.games.drd2.terms import Attribute, word


class Win(Data):
    """A won roll. With nobody named `by`, the situation has won, and the GM chooses for it."""

    by: Id | None
    over: tuple[Id, ...]


class RewardDetails(Data):
    """A consequence's details: an `ally` to benefit instead, a scar's name, or the item to damage."""

    ally: Id | None = None
    scar_name: Label = ""
    item: Label = ""


_NO_DETAILS = RewardDetails()


class Reward(Data):
    """A win as it stands. `helped` are those who may benefit by it, the first unless another is named."""

    win: Win
    winner: ContestSide | None
    attribute: Attribute
    helped: tuple[Id, ...]

    @property
    def size(self) -> int:
        return _size_of(self.winner)

    def losers(self, state: State) -> list[Character]:
        return [loser for who in self.win.over if can_act(state, loser := state.get(Character, who))]

    def harms(self, state: State) -> list[tuple[Character, int]]:
        """Each loser whose Threat the winner can raise, and by how much."""
        losers, winner = self.losers(state), self.winner
        facing = [(each, winner.against(each.id) if winner else None) for each in losers]
        return [(each, _size_of(side)) for each, side in facing if not (side and side.suffers("hloupe"))]

    def gear(self, state: State) -> dict[int, Item]:
        """What a lone loser has that can be damaged, by its place on the sheet."""
        losers = self.losers(state)
        items = losers[0].items if len(losers) == 1 else ()
        return {at: item for at, item in enumerate(items) if not item.damaged and item.kind != "consumable"}


def _size_of(winner: ContestSide | None) -> int:
    return 1 + (winner.strength("lstive") if winner else 0)


def can_rally(state: State, reward: Reward) -> bool:
    """It is rozsáhle, which is free but counts among the action's maneuvers."""
    winner = reward.winner
    if not (winner and winner.boons and winner.decider is None and winner.deeds("rally")):
        return False
    return winner.uses("rozsahle") or obstacle_to(winner, "rozsahle", quick=quick_game(state)) is None


def consequences(state: State, reward: Reward) -> Iterator[Option]:
    who, size, harms = reward.win.by or GM, reward.size, reward.harms(state)
    winner = state.maybe(Character, who)
    seat = seat_behind(winner) if winner else GM_SEAT
    helped = state.get(Character, reward.helped[0]) if reward.helped else None
    rallies = can_rally(state, reward)
    if harms and not (winner and all(are_allies(state, winner, loser) for loser, _ in harms)):
        usual = "raise"
    elif rallies:
        usual = "rally"
    elif helped:
        usual = "advantage" if helped.threat == 1 and helped.shows_numbers_to(seat) else "calm"
    else:
        usual = "nothing"

    def option(verb: str, label: Words) -> Option:
        return Option(who, verb, label, final=True, details=_NO_DETAILS, primary=verb == usual)

    if harms:
        least = min([harm for _, harm in harms])
        yield option("raise", msg("drd2-offer-raise", size=least))
        yield option("wound", msg("drd2-offer-wound", size=least, attribute=word(reward.attribute)))
    if rallies:
        yield option("rally", msg("drd2-offer-rally", size=size))
    if helped:
        own = helped.id == who
        for verb, said in (
            ("calm", msg("drd2-offer-calm" if own else "drd2-offer-calm-other", size=size)),
            ("advantage", msg("drd2-offer-advantage", size=size)),
            ("ease", msg("drd2-offer-ease", size=size)),
        ):
            yield option(verb, said if own else msg("about", name=helped.name_for(seat), what=said))
    if gear := reward.gear(state):
        label: Words = msg("drd2-offer-break")
        if reward.losers(state)[0].shows_numbers_to(seat):
            label = msg("about", name=label, what=gear[min(gear)].name)
        yield option("break", label)
    yield Option(who, "nothing", final=True, primary=usual == "nothing")


def apply_consequence(turn: Turn, reward: Reward, option: Option) -> list[StoryLine]:
    if option.verb == "nothing":
        return []
    state, aim = turn.state, option.details_as(RewardDetails)
    match option.verb:
        case "raise":
            return [shift_threat(turn, loser, harm) for loser, harm in reward.harms(state)]
        case "rally":
            leader = state.get(Character, option.who)
            group = [each for each in participants(state) if are_allies(state, leader, each)]
            return [shift_threat(turn, each, -reward.size) for each in group]
        case "wound":
            scar, harms = Scar(name=aim.scar_name.strip(), attribute=reward.attribute), reward.harms(state)
            return [line for loser, harm in harms for line in wound(turn, loser, replace(scar, level=harm))]
        case "break":
            places = [at for at, item in reward.gear(state).items() if aim.item in ("", line_key(item.name))]
            if not places:
                raise Refusal(msg("drd2-error-no-damage"), rule="item-damage")
            (loser,) = reward.losers(state)
            return [StoryLine(who=loser.id, what=damage_item(turn, loser, places[0]))]
    return [_benefit(turn, _beneficiary(state, turn.seat, reward, aim), option.verb, reward.size)]


def _beneficiary(state: State, seat: Seat, reward: Reward, aim: RewardDetails) -> Character:
    if aim.ally is None:
        return state.get(Character, reward.helped[0])
    ally = state.target(Character, aim.ally, seat)
    if ally.id in reward.helped:
        return ally
    if reward.winner and reward.winner.decider:
        raise Refusal(msg("drd2-error-helps-target-only"), rule="counter-action")
    raise Refusal(msg("drd2-error-no-ally"), rule="consequences")


def _benefit(turn: Turn, character: Character, verb: str, size: int) -> StoryLine:
    if verb == "calm":
        return shift_threat(turn, character, -size)
    if verb == "advantage":
        turn.add(character, Character.advantage, size)
        return StoryLine(who=character.id, what=msg("drd2-offer-advantage", size=size))
    turn.add(character, Character.ease, max(0, size - character.ease))
    return StoryLine(who=character.id, what=msg("drd2-offer-ease", size=size))


def wound(turn: Turn, loser: Character, scar: Scar) -> Iterator[StoryLine]:
    add_scar(turn, loser, scar)
    yield StoryLine(who=loser.id, what=msg("drd2-scar-taken", scar=scar.label, level=scar.level))
    if turn.fresh(loser).out:
        yield StoryLine(who=loser.id, what=msg("drd2-is-out"))


def take_out(turn: Turn, who: str) -> StoryLine:
    turn.set(turn.state.get(Character, who), Character.out, True)
    return StoryLine(who=who, what=msg("drd2-is-out"))
