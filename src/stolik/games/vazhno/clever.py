"""The clever tactics, which count everything in tokens. The message `vazhno-tactics-clever` tells them."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Final

from stolik.core import Command, Forecast, OpenRoll, Option, State, replace
from stolik.games.vazhno.characters.sheet import Hero, Mover
from stolik.games.vazhno.gm_moves.chance_to_react import Strike
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.player_moves import helping
from stolik.games.vazhno.player_moves.moves import Attack, Weaken
from stolik.games.vazhno.roll.dice import DicePlan, outcome_key
from stolik.games.vazhno.roll.effort import Effort
from stolik.games.vazhno.roll.intent import Intent
from stolik.games.vazhno.roll.level import RollTerms, Strengthening
from stolik.games.vazhno.roll.open_rolls import Attempt, Call, Complication
from stolik.games.vazhno.roll.outcome import SUCCESS
from stolik.games.vazhno.tactics import PlainTactics, on_line, weakest_foe

Chances = Mapping[Any, float]

_STRIKE: Final = 0.7
"""The tokens that a blow back costs on average, with the weakening that a Defence may leave."""
_WEAKENING: Final = 0.8
_MOST_STEPS: Final = 2
_LAID_OPEN: Final = Strengthening(source="target", amount=1)


class CleverTactics(PlainTactics):
    def __init__(self, odds: Callable[[Forecast], Chances]) -> None:
        self._odds = odds
        self._failed_helpers: list[str] = []
        self._strikes = 0

    def rounds(self, state: State, commands: int) -> int:
        return super().rounds(state, commands - self._strikes)

    def command(self, state: State) -> Command:
        target = weakest_foe(state)
        assert target
        # A failure hands the GM a move, a helper's too, and in a fight that is a blow.
        while self._failed_helpers:
            if (helper := state.get(Mover, self._failed_helpers.pop())).can_move:
                self._strikes += 1
                return Strike(targets=(helper.id,), opponent=target.id)
        heroes = [hero for hero in state.present(Hero) if not hero.unconscious]
        efforts = {hero.id: self._best_line(state, hero, "attack", (target.id,)) for hero in heroes}
        # Whoever is left with one token keeps out of harm's way while another can act.
        hero = max(
            heroes,
            key=lambda hero: (hero.tokens > 2, self._hits(efforts[hero.id][1].plan), hero.tokens),
        )
        lines, terms = efforts[hero.id]
        spare = hero.tokens - 2
        _, steps, amplify = min(
            (self._rate(terms, steps, amplify), steps, amplify)
            for amplify in ((False, True) if spare > 0 and target.tokens > 1 else (False,))
            for steps in range(max(0, min(_MOST_STEPS, spare - amplify)) + 1)
        )
        if self._weakening_pays(terms, target):
            return Weaken(actor=hero.id, targets=(target.id,), lines=lines)
        return Attack(actor=hero.id, targets=(target.id,), lines=lines, tokens=steps, amplify=amplify)

    def _chances(self, plan: DicePlan) -> Chances:
        return self._odds(Forecast(outcome_key, (plan,)))

    def _hits(self, plan: DicePlan) -> float:
        return 1 - self._chances(plan).get("failure", 0)

    def _best_line(
        self, state: State, mover: Mover, move: Any, targets: tuple[str, ...] = ()
    ) -> tuple[tuple[int, ...], RollTerms]:
        """One line, as the table may not let two apply. A new one can be better than the longest."""
        intent = Intent(actor=mover.id, move=move, targets=targets)
        fresh = [(place,) for place, line in enumerate(mover.lines) if len(line.words) == 1][:1]
        tried = [(lines, Effort(lines=lines).terms(state, intent)) for lines in (mover.longest_line, *fresh)]
        return max(tried, key=lambda each: self._hits(each[1].plan))

    def _rate(self, terms: RollTerms, steps: int = 0, amplify: bool = False) -> float:
        """The tokens that the party loses for each that such attacks take from their target."""
        chances = self._chances(replace(terms, steps=steps).plan if steps else terms.plan)
        failure = chances.get("failure", 0)
        lost = steps + amplify + chances.get("partial", 0) + failure * _STRIKE
        return lost / max(0.01, (1 - failure) * (1 + amplify))

    def _weakening_pays(self, terms: RollTerms, target: Opponent) -> bool:
        if target.rank == "minion" or target.weakened or target.weakened_once:
            return False
        saving = self._rate(terms) - self._rate(replace(terms, sways=(*terms.sways, _LAID_OPEN)))
        chances = self._chances(terms.plan)
        gain = saving * (chances.get("success", 0) * target.tokens + chances.get("partial", 0))
        return gain > chances.get("failure", 0) * _STRIKE

    def choose(self, state: State, roll: OpenRoll, options: Iterable[Option]) -> Option:
        if isinstance(roll, Call):
            lines, _ = self._best_line(state, state.get(Mover, roll.intent.actor), roll.intent.move)
            key = on_line("roll", lines)
            return next(option for option in options if option.key == key)
        if isinstance(roll, Complication) and roll.failed and roll.intent.move == "help":
            self._failed_helpers.append(roll.intent.actor)
        if isinstance(roll, Attempt) and roll.intent.move != "help" and roll.outcome is not SUCCESS:
            options = list(options)
            if remedy := self._remedy(state, roll, options):
                return remedy
        return super().choose(state, roll, options)

    pick = choose

    def _remedy(self, state: State, roll: Attempt, options: list[Option]) -> Option | None:
        """One companion helps, if that is worth the risk. Only then is a token spent, and never the last."""
        worth = self._worth(state, roll)

        def gain(forecast: Forecast) -> float:
            expected = sum(chance * worth[key] for key, chance in self._odds(forecast).items())
            return expected - worth[roll.outcome.key]

        plan = roll.reckoning.plan
        helpers = {} if roll.answers else {each.who: 0 for each in options if each.verb == "help"}
        if helpers:
            movers = [state.get(Mover, who) for who in helpers]
            helper = max(movers, key=lambda mover: (mover.tokens > 1, -mover.weakened, mover.tokens))
            lines, terms = self._best_line(state, helper, "help", (roll.intent.actor,))
            helped = Forecast(helping.helped_outcome, (terms.plan, roll.kept, roll.lent, plan.reading))
            if gain(helped) > (1 - self._hits(terms.plan)) * _STRIKE:
                key = on_line("help", lines)
                return next(each for each in options if (each.who, each.key) == (helper.id, key))
        reroll = next((each for each in options if each.key == "reroll"), None)
        spare = state.get(Mover, roll.intent.actor).tokens > 1
        return reroll if spare and gain(Forecast(helping.rerolled_outcome, (plan, roll.lent))) > 1 else None

    def _worth(self, state: State, roll: Attempt) -> dict[str, float]:
        """Of each outcome, in tokens."""
        if roll.intent.move == "defend":
            return {"failure": -1, "partial": -_WEAKENING, "success": 0}
        harm = self._rate(replace(roll.reckoning, steps=0))
        if roll.intent.move == "attack":
            harm *= min([roll.intent.harm, *(foe.tokens for foe in roll.intent.opponents(state))])
            return {"failure": -_STRIKE, "partial": harm - 1, "success": harm}
        return {"failure": -_STRIKE, "partial": 0, "success": harm}
