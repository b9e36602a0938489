"""The clever tactics: the party does what is worth most, and foes add their abilities to the plain way."""

from collections.abc import Iterable, Iterator
from operator import attrgetter, itemgetter

from stolik.core import GM_SEAT, Command, Forecast, OpenRoll, Option, State, has_rules, replace
from stolik.games.drd2.abilities.choices import concerning
from stolik.games.drd2.abilities.offering import Offering
from stolik.games.drd2.actions.clash import Action
from stolik.games.drd2.actions.contest import Contest
from stolik.games.drd2.actions.dice import SUCCESS, WIN, total
from stolik.games.drd2.actions.kit import kit_of
from stolik.games.drd2.actions.sides import ContestSide
from stolik.games.drd2.characters.presence import seat_behind, standing
from stolik.games.drd2.characters.sheet_lines import Ability, Activity, Item
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.characters.skills import ways_of
from stolik.games.drd2.clever import worth
from stolik.games.drd2.clever.moves import Planner, extras
from stolik.games.drd2.conflict.counter_actions import CounterAction, plan_counter
from stolik.games.drd2.conflict.initiative import Initiative, known_haste
from stolik.games.drd2.conflict.maneuvers import priced
from stolik.games.drd2.conflict.turns import has_initiative, next_up
from stolik.games.drd2.records import conflict_of
from stolik.games.drd2.tactics import Drd2Tactics, alone
from stolik.games.drd2.terms import Maneuver

Gains = Iterator[tuple[float, Option]]

_MANEUVERS: dict[str, Maneuver] = {"third": "presne", "mocne": "mocne", "lstive": "lstive"}
_USUAL_ACTION = 1.0
"""What a hero's own action is taken to be worth, until one has been weighed."""


class CleverTactics(Drd2Tactics):
    def __init__(self, odds: worth.Odds) -> None:
        self._odds, self._planner = odds, Planner(odds)
        self._last_action: dict[str, float] = {}
        # What takes no turn is done once a round at most, or it could be done for ever.
        self._done: set[tuple[int, str, str]] = set()

    def command(self, state: State) -> Command:
        fighters, current = standing(state), conflict_of(state).round
        lurking = any(each.hidden and each.footing is None for each in fighters)
        if not current or lurking or (actor := next_up(state)) is None:
            return super().command(state)
        seen = [each for each in fighters if not each.hidden]
        for extra in sorted(extras(state, actor, seen), key=attrgetter("worth"), reverse=True):
            key = current, actor.id, extra.line
            if extra.worth > 0 and key not in self._done and extra.command.allowed(state, GM_SEAT):
                self._done.add(key)
                return extra.command
        enemies = [each for each in seen if each.with_party != actor.with_party]
        allies = [each for each in seen if each.with_party == actor.with_party] or [actor]
        if enemies and (actor.with_party or _is_gifted(actor)):
            moves = [
                *self._planner.attacks(state, actor, enemies),
                *self._planner.blessings(state, actor, allies),
            ]
            for move in sorted(moves, key=attrgetter("worth"), reverse=True):
                if move.command.allowed(state, GM_SEAT):
                    self._last_action[actor.id] = move.worth
                    return move.command
        return super().command(state)

    def choose(self, state: State, roll: OpenRoll, options: Iterable[Option]) -> Option:
        if isinstance(roll, Action) and roll.stage == "counters" and not roll.aiming:
            return self._counter(state, roll, iter(options))
        if isinstance(roll, Initiative):
            return self._initiative(state, roll, list(options))
        if not isinstance(roll, (Contest, Offering)) or getattr(roll, "stage", "") == "ready":
            return super().choose(state, roll, options)
        options = list(options)
        weighed = [
            (gain, option) for option in options if (gain := self._gain(state, roll, option)) is not None
        ]
        if weighed and (best := max(weighed, key=itemgetter(0)))[0] > 0:
            return best[1]
        rest = [option for option in options if all(option is not each for _, each in weighed)] or options
        if isinstance(roll, Contest) and _is_ours(state, rest[0].who):
            return _settle(state, roll, rest) or super().choose(state, roll, rest)
        return super().choose(state, roll, rest)

    pick = choose

    def _initiative(self, state: State, roll: Initiative, options: list[Option]) -> Option:
        """Rychle where it pays. One who may decide after the roll rolls alone, and the rest all at once."""
        for option in options:
            if option.verb in ("rychle", "hasten") and _is_ours(state, option.who):
                if self._of_haste(state, roll, option) > 0:
                    return option
            elif option.verb == "initiative" and _is_ours(state, option.who):
                one = state.get(Character, option.who)
                if has_rules(state, one, "initiative") and known_haste(state, one).mastery:
                    return option
        return super().choose(state, roll, options)

    def _of_haste(self, state: State, roll: Initiative, option: Option) -> float:
        one, late = state.get(Character, option.who), option.verb == "hasten"
        haste, forecast = known_haste(state, one), roll.forecast(state, option, GM_SEAT)
        assert forecast
        if late:
            now = next(worth.lead(self._odds, sum(each.pair)) for each in roll.throws if each.who == one.id)
        else:
            now = worth.usual_lead(self._odds, Forecast(total, (0, 0)))
        sooner = worth.usual_lead(self._odds, forecast) - now
        fees = [worth.of_rule(state, one, each.name, each.rule, None, ()) for each in haste.rules(late=late)]
        gain = sooner * max(self._last_action.get(one.id, 0), _USUAL_ACTION) * worth.FIRST + sum(fees)
        return gain - (0 if haste.free else worth.spending(state, one, "soul", 1))

    def _counter(self, state: State, roll: Action, options: Iterator[Option]) -> Option:
        """A target's best counter-action. Once the targets have answered, a companion may step in."""
        actor, found, passing = state.get(Character, roll.actor.who), [], None
        for option in options:
            if option.verb in ("allow", "reveal"):
                passing = option
                if option.verb == "allow" or actor.with_party:
                    break
            elif (one := state.get(Character, option.who)).with_party:
                found += (
                    [option] if option.which != "finish" and not (option.chip_in and actor.with_party) else []
                )
            elif not option.chip_in:
                if not has_rules(state, one, "roll"):
                    return alone(option) if actor.with_party else option
                found += [option] if option.which not in ("presne", "finish") else []
        gains = [(self._of_counter(state, roll, each), each) for each in found]
        gain, best = max(gains, key=itemgetter(0), default=(0, None))
        if best is None or (best.chip_in and gain <= 0):
            best = passing or found[0]
        else:
            best = replace(
                best, details=replace(best.details_as(CounterAction), finish=_is_ours(state, best.who))
            )
        # Nobody steps in against the party's own actions.
        return alone(best) if actor.with_party else best

    def _of_counter(self, state: State, roll: Action, option: Option) -> float:
        one, actor = state.get(Character, option.who), state.get(Character, roll.actor.who)
        how = option.details_as(CounterAction)
        side = plan_counter(state, roll.actor, one, how, roll.opening, seat_behind(one), roll.targets)
        gain = worth.of_clash(self._odds, state, side, actor, roll.actor.bonus, roll.actor.edge)
        if not option.chip_in:
            return gain
        # One payment serves all who defend a target, so a companion's costs the party nothing more.
        shared = worth.spending(state, one, side.way.attribute, one.threat) / 2
        return gain + shared - (self._last_action.get(one.id, _USUAL_ACTION) if has_initiative(one) else 0)

    def _gain(self, state: State, roll: Contest | Offering, option: Option) -> float | None:
        """What an ability or one of the party's maneuvers gains. Other answers are not weighed."""
        if isinstance(roll, Offering):
            boon = next((boon for boon in roll.owner.boons if boon.key == option.which), None)
            owner, other = (
                state.get(Character, option.who),
                state.maybe(Character, boon.other if boon else None),
            )
            return worth.of_rule(state, owner, boon.name, boon.rule, other) if boon else None
        if option.verb == "ability":
            return self._of_ability(state, roll, option)
        side = roll.side(option.who)
        if side is None or option.verb not in _MANEUVERS or not _is_ours(state, option.who):
            return None
        one, attribute = state.get(Character, side.who), side.way.attribute
        after, cost = priced(kit_of(state, side.who), side, _MANEUVERS[option.verb])
        if option.verb == "third":
            gain = self._of_turning(state, roll, side, option) or 0
        elif option.verb == "mocne":
            gain = _of_force(state, roll, after) - _of_force(state, roll, side)
        else:
            gain = worth.THREAT * after.strength("lstive") * bool(roll.reward(state).harms(state))
        return gain - worth.spending(state, one, attribute, cost.value) if cost.value else 1 + gain

    def _of_ability(self, state: State, roll: Contest, option: Option) -> float:
        side, key = roll.taking(state, option), concerning(option)[1]
        boon = next(boon for boon in side.boons if boon.key == key)
        turning = self._of_turning(state, roll, side, option)
        deeds = boon.rule.do if turning is None else [deed for deed in boon.rule.do if deed.deed != "add"]
        owner = state.get(Character, side.who)
        return (turning or 0) + worth.of_rule(state, owner, boon.name, boon.rule, None, deeds)

    def _of_turning(self, state: State, roll: Contest, side: ContestSide, option: Option) -> float | None:
        """Of an answer that may turn a lost roll into a won one."""
        if (forecast := roll.forecast(state, option, GM_SEAT)) is None:
            return None
        chances, own = self._odds(forecast), state.get(Character, side.who)
        rival = roll.actor if side.who != roll.actor.who else next(iter(roll.defenders), None)
        swing = worth.spending(state, own, side.way.attribute, own.threat)
        swing += worth.of_win(state, side, state.get(Character, rival.who)) if rival else 0
        return swing * (chances.get(WIN.key, 0) + chances.get(SUCCESS.key, 0))


def _is_ours(state: State, who: str) -> bool:
    one = state.maybe(Character, who)
    return one is not None and one.with_party


def _is_gifted(foe: Character) -> bool:
    """Whether it has a spell with results, or a rule to choose before a roll: the plain way uses neither."""
    lines: list[Ability | Item | Activity] = [*foe.abilities, *foe.items, *foe.activities]
    rules = (rule for line in lines for rule in line.rules)
    return any(way.has_result for way in ways_of(foe)) or any(r.on == "roll" and r.optional for r in rules)


def _of_force(state: State, roll: Contest, side: ContestSide) -> float:
    losers = [state.get(Character, debt.payers[0]) for debt in roll.debts if debt.winner == side.who]
    prices = [(loser, worth.price_for(state, loser, side)) for loser in losers]
    return sum([worth.of_price(state, loser, side.way.attribute, price) for loser, price in prices])


def _settle(state: State, roll: Contest, options: list[Option]) -> Option | None:
    """The party's own way to take a consequence or to meet a price, where it is not the plain one."""
    if roll.stage == "consequence":
        return next((option for option in options if option.primary), None)
    if roll.stage != "exhaust":
        return None
    by_verb = {option.verb: option for option in reversed(options)}
    winner, (side, bill) = roll.side(roll.debts[0].winner), roll.bills_due(state)[0]
    harmless = winner is not None and not (winner.finish or winner.way.has_result)
    cost = worth.spending(state, state.get(Character, side.who), bill.attribute, bill.amount)
    if harmless and cost > worth.THREAT:
        return by_verb.get("accept")
    return by_verb.get("exhaust") or by_verb.get("lend")
