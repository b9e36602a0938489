"""The clever tactics: the heroes do what is worth most, and the foes add their abilities to the plain way."""

from collections.abc import Iterable, Sequence
from operator import attrgetter, itemgetter

from stolik.core import GM_SEAT, Command, OpenRoll, Option, State, has_rules
from stolik.games.torg.abilities.triggers import AbilityOffer
from stolik.games.torg.cards.destiny_hand import PoolCard, may_pool
from stolik.games.torg.characters.character import Character, Hero
from stolik.games.torg.clever import answers, moves
from stolik.games.torg.clever.attacking import Attacks
from stolik.games.torg.clever.worth import ACTION, Odds, Scales
from stolik.games.torg.combat.damage import Hit
from stolik.games.torg.combat.interactions import ConditionChoice, PlayersCall
from stolik.games.torg.combat.turns import has_turn
from stolik.games.torg.reality.disconnection import Reconnect
from stolik.games.torg.records import Destiny, clock_of, options_of
from stolik.games.torg.skill_tests.open_test import OpenTest
from stolik.games.torg.tactics import PlainFight

_POOLED_FIRST = (
    *("extra-turn", "inspire", "hero-die", "drama-die", "foil", "plus-any", "plus-ally", "bonus-die"),
    *("retry", "plus-body", "recover", "plus-mind", "glory"),
)
_HEROES_WEIGH = frozenset(("reroll", "possibility", "card", "defend", "soak", "ability"))


class CleverFight(PlainFight):
    def __init__(self, odds: Odds) -> None:
        self._scales = Scales(odds)
        # What takes no action is done once a round at most, or it could be done for ever.
        self._done: set[tuple[int, str, str]] = set()

    def command(self, state: State) -> Command:
        clock = clock_of(state)
        standing = [one for one in state.present(Character) if one.status == "standing"]
        heroes, foes = (
            [one for one in standing if one.playable],
            [one for one in standing if not one.playable],
        )
        for hero in heroes:
            if isinstance(hero, Hero) and hero.hand and may_pool(state, hero):
                return PoolCard(hero=hero.id, card=min(hero.hand, key=lambda card: _rank(state, card)))
        sides = (heroes, foes) if clock.card.first == "heroes" else (foes, heroes)
        due = next(filter(None, ([one for one in side if has_turn(one, clock)] for side in sides)), [])
        if due and due[0].playable:
            return self._best(state, due[0], foes) or super().command(state)
        for foe in due:
            gifted = has_rules(state, foe, "use") or any(p.rules and not p.damage for p in foe.powers)
            if gifted and (command := self._best(state, foe, heroes)):
                return command
        return super().command(state)

    def _best(self, state: State, actor: Character, enemies: Sequence[Character]) -> Command | None:
        """What takes no action comes first. A foe's is an ability or a power that beats its attack."""
        scales, current = self._scales, clock_of(state).round
        if (
            actor.playable
            and actor.disconnected
            and (again := Reconnect(actor=actor.id)).allowed(state, GM_SEAT)
        ):
            return again
        kinds = moves.by_kind(scales, enemies)
        own = [one for one in state.present(Character) if one.side == actor.side and not one.is_out]
        others = [like[0] for like in (*kinds, *moves.by_kind(scales, own))]
        found = [*moves.abilities(scales, state, actor, others), *moves.powers(scales, state, actor, others)]
        attacking = Attacks(scales, state, actor, kinds)
        attacks = list(attacking.alone())
        least = max([move.worth for move in attacks], default=0)
        if isinstance(actor, Hero):
            found += [*attacks, *moves.interaction(scales, state, actor, kinds, least)]
            found += attacking.with_an_interaction(least)
            found += attacking.aim(max([move.worth for move in found if move.is_action], default=0))
            found += () if options_of(state).real_cards else moves.cards(scales, state, actor, others)
            # With no weapon at hand, readying one is the thing to beat.
            least = 0 if attacks else ACTION / 2
        found.sort(key=attrgetter("worth"), reverse=True)
        for move in sorted(found, key=attrgetter("is_action")):
            pays = move.worth > (least if move.is_action else 0)
            key = current, actor.id, move.line
            if pays and not (move.line and key in self._done) and move.command.allowed(state, GM_SEAT):
                self._done.add(key)
                return move.command
        return None

    def choose(self, state: State, roll: OpenRoll, options: Iterable[Option]) -> Option:
        # Accepting a whole group's attacks would pass over the heroes' answers to them.
        options = [option for option in options if option.key != "accept-all"]
        if isinstance(roll, ConditionChoice):
            return _condition(state, roll, options)
        if isinstance(roll, PlayersCall):
            return next(option for option in options if option.key == "rule:loses-turn")
        weighed = [option for option in options if _is_weighed(state, option)]
        gains = [each for each in self._gains(state, roll, weighed) if each[0] > 0] if weighed else []
        if gains:
            # A final answer can wait until the others have had their turn.
            return max([each for each in gains if not each[1].final] or gains, key=itemgetter(0))[1]
        rest = [option for option in options if option not in weighed]
        return PlainFight.choose(self, state, roll, rest or options)

    def pick(self, state: State, roll: OpenRoll, options: Iterable[Option]) -> Option:
        return self.choose(state, roll, options)

    def _gains(self, state: State, roll: OpenRoll, options: Sequence[Option]) -> answers.Gains:
        if isinstance(roll, OpenTest):
            # With real cards a hero may claim any, and nothing here knows which are in their hand.
            held = [each for each in options if each.verb != "card" or not options_of(state).real_cards]
            yield from answers.on_a_test(self._scales, state, roll, held)
        elif isinstance(roll, Hit):
            yield from answers.on_a_hit(self._scales, state, roll, options)
        elif isinstance(roll, AbilityOffer):
            found = roll.occasion.ask(state, state.get(Character, roll.owner))
            for option in options:
                rule = found.chosen(option)
                yield self._scales.of_rule(state, rule) - ACTION * (rule.rule.pay == "action"), option


def _is_weighed(state: State, option: Option) -> bool:
    verb = option.verb
    return verb in _HEROES_WEIGH and (verb == "ability" or state.get(Character, option.who).playable)


def _rank(state: State, card_id: str) -> int:
    card = state.get(Destiny, card_id)
    if card.effect in _POOLED_FIRST:
        return _POOLED_FIRST.index(card.effect)
    return len(_POOLED_FIRST) // 2 if card.rules else len(_POOLED_FIRST)


def _condition(state: State, roll: ConditionChoice, options: list[Option]) -> Option:
    """Vulnerable, while companions have yet to attack; or else Stymied."""
    actor, clock = state.get(Character, roll.actor), clock_of(state)
    following = [one for one in state.present(Character) if one.side == actor.side and has_turn(one, clock)]
    wanted = "vulnerable" if len(following) > 1 else "stymied"
    return next((option for option in options if option.which.endswith(wanted)), options[0])
