"""Random abilities, drawn from a game's vocabulary, and the checks that hold with them in play."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from math import sqrt
from typing import Final

from msgspec.structs import replace

from stolik.analysis import hint
from stolik.core import (
    GM_SEAT,
    Actor,
    Command,
    Cup,
    Game,
    OpenRoll,
    Piece,
    Record,
    Seat,
    State,
    say,
)
from stolik.core.abilities.checks import home_of, rule_faults
from stolik.core.abilities.clauses import MOST_NESTED, Clause, CoreEffect, Deed, When
from stolik.core.abilities.commands import CoreAddEffect, CoreEndEffect, CoreWriteRules
from stolik.core.abilities.index import line_name
from stolik.core.abilities.secrets import knows_effect
from stolik.core.abilities.vocabulary import EFFECT, Home, Moment, Vocabulary
from stolik.core.actions.dice import Chance
from stolik.core.engine import apply
from stolik.testing.sandbox import Sandbox

SECRET: Final = "Secret of"
"""How the name of each hidden ability begins, so that it can be looked for in what others read."""

_NAMES: Final = ("Fog", "Night")
_SAME_FACES, _PRESSES, _SIGMAS = 10, 400, 5


class RandomRules:
    """Draws rules that the editor would allow for one sheet."""

    def __init__(self, words: Vocabulary, rng: random.Random, owner: Piece) -> None:
        self.words, self.rng, self.owner = words, rng, owner

    def rule(self, home: Home | None = None) -> Clause:
        for _ in range(1000):
            rule = self._rule((home and home.moments) or tuple(self.words._moment))
            if not any(rule_faults(self.words, [rule], self.owner, home)):
                return rule
        raise AssertionError(f"no rule can be written in {home.key if home else 'an effect'}")

    def _rule(self, moments: tuple[str, ...], levels: int | None = None, depth: int = 0) -> Clause:
        words, rng = self.words, self.rng
        moment = words._moment[rng.choice(moments)]
        levels = len(moment.levels) if levels is None else levels
        optional = moment.optional == "may" and rng.random() < 0.5
        spends = optional or moment.spends or moment.optional == "always"
        cost = rng.choice((0, 0, 1, 2)) if spends and words.currencies else 0
        uses = rng.choice((0, 0, 1, 2)) if spends else 0
        # Most rules have few conditions, or random play would seldom see one apply.
        counts = rng.choice([(0, 0, 0), (0, 0, 0), (1, 0, 0), (0, 2, 0), (0, 0, 1), (1, 2, 1)])
        needed, either, barred = (tuple(self._tag(moment) for _ in range(count)) for count in counts)
        return Clause(
            on=moment.key,
            when=When(all=needed, any=either, none=barred),
            do=tuple(self._deed(moment, levels, depth) for _ in range(rng.choice((1, 1, 2)))),
            to=rng.choice(moment.to),
            optional=optional,
            cost=cost,
            pay=rng.choice(words.currencies).key if cost else "",
            uses=uses,
            per=rng.choice(words.periods) if uses else "",
        )

    def _tag(self, moment: Moment) -> str:
        kind = self.words._tag[self.rng.choice(self.words._tags_at(moment))]
        return f"{kind.key}:{self.rng.choice(list(kind.choices(self.owner)) or _NAMES)}"

    def _deed(self, moment: Moment, levels: int, depth: int) -> Deed:
        rng, kind = self.rng, self.words._deed[self.rng.choice(moment.deeds)]
        deed = Deed(deed=kind.key, what=rng.choice(list(kind.choices(self.owner)) or [""]))
        if kind.text == "needed" or (kind.text == "optional" and rng.random() < 0.5):
            deed = replace(deed, text=rng.choice(_NAMES))
        if kind.key == EFFECT:
            deed = replace(deed, until=rng.choice(("", *self.words.periods)))
        if kind.amount and (kind.key != EFFECT or deed.until):
            if levels and rng.random() < 0.3:
                deed = replace(deed, amounts=tuple(self._amount(*kind.amount) for _ in range(levels)))
            else:
                deed = replace(deed, amount=self._amount(*kind.amount))
        if depth < MOST_NESTED and (kind.holds or kind.key == EFFECT):
            held = self._rule(
                kind.holds or tuple(self.words._moment), None if kind.holds else levels, depth + 1
            )
            deed = replace(deed, rules=(held,))
        return deed

    def _amount(self, low: int, high: int) -> int:
        """Mostly small, and now and then at a limit."""
        if self.rng.random() < 0.1:
            return self.rng.choice((low, high))
        return max(low, min(high, self.rng.choice((-2, -1, 1, 1, 2, 3))))


def _homes(words: Vocabulary, piece: Piece) -> list[Home]:
    return [
        home for home in words.homes if hasattr(piece, home.key) and (home.new or getattr(piece, home.key))
    ]


def random_ability(words: Vocabulary, rng: random.Random, piece: Piece, hidden: bool) -> Command | None:
    """The command that writes one on the sheet: on a new line, or over the rules of one that is there."""
    if not (homes := [home for home in _homes(words, piece) if home.new or not hidden]):
        return None
    home, draw = rng.choice(homes), RandomRules(words, rng, piece)
    rules = tuple(replace(draw.rule(home), hidden=hidden) for _ in range(rng.randint(1, 3)))
    plain = [at for at, line in enumerate(getattr(piece, home.key)) if SECRET not in say(line_name(line))]
    if not hidden and plain and (not home.new or rng.random() < 0.3):
        line = rng.choice(plain)
        place = home_of(words, home.key, getattr(piece, home.key)[line])
        rules = tuple(draw.rule(place) if any(rule_faults(words, [it], piece, place)) else it for it in rules)
        return CoreWriteRules(piece=piece.id, home=home.key, line=line, rules=rules)
    name = f"{SECRET if hidden and home.intangible else 'Gift'} {rng.getrandbits(32):08x}"
    return CoreWriteRules(piece=piece.id, home=home.key, name=name, rules=rules)


def equip(table: Sandbox, rng: random.Random, each: int = 4, *, hidden: float = 0.25) -> None:
    """Write random abilities on every actor of the table, that share of them hidden."""
    assert table.game.vocabulary, "the game has no vocabulary"
    for actor in table.state.all(Actor):
        for _ in range(each):
            if command := random_ability(
                table.game.vocabulary, rng, table.fresh(actor), rng.random() < hidden
            ):
                table.do(command)


def meddling_with_abilities(table: Sandbox, rng: random.Random) -> Command | None:
    """An ability written, or an effect added or ended, in the middle of play. It may be refused."""
    words, actors, effects = table.game.vocabulary, table.state.present(Actor), table.state.all(CoreEffect)
    if not (words and actors):
        return None
    actor, luck, hidden = rng.choice(actors), rng.random(), rng.random() < 0.25
    if effects and luck < 0.25:
        return CoreEndEffect(effect=rng.choice(effects).id)
    if luck < 0.5:
        return random_ability(words, rng, actor, hidden)
    return CoreAddEffect(
        piece=actor.id,
        name=rng.choice(_NAMES),
        rules=(RandomRules(words, rng, actor).rule(),),
        until=rng.choice(("", *words.periods)),
        count=rng.randint(1, 3),
        hidden=hidden,
    )


def other_abilities(words: Vocabulary, state: State, seat: Seat) -> Iterator[Record]:
    """Other rules in place of those that the seat may not know, and one more hidden ability on each sheet.

    While a roll is open, rules stay as they are: how it stands, which all can see, may hang on them.
    """
    if state.all(OpenRoll):
        return
    rng = random.Random(len(state))
    for actor in [actor for actor in state.present(Actor) if not actor.run_by(seat)]:
        draw, changes, masked = RandomRules(words, rng, actor), {}, not actor.shows_numbers_to(seat)
        for home in _homes(words, actor):
            lines = [
                replace(line, rules=tuple(_others(draw, home, line.rules, masked)))
                for line in getattr(actor, home.key)
            ]
            hidden = replace(draw.rule(home), hidden=True)
            if home.new and home.intangible:
                lines.append(replace(home.new("?"), rules=(hidden,)))
            elif lines and any(not rule.hidden for rule in lines[-1].rules):
                lines[-1] = replace(lines[-1], rules=(*lines[-1].rules, hidden))
            changes[home.key] = tuple(lines)
        yield replace(actor, **changes)
    for effect in state.all(CoreEffect):
        if not knows_effect(state, seat, effect):
            draw = RandomRules(words, rng, state.get(Piece, effect.bearer))
            yield replace(effect, rules=(draw.rule(),), left=effect.left + bool(effect.until))
    for actor in state.present(Actor)[:4]:
        rules = (RandomRules(words, rng, actor).rule(),)
        yield CoreEffect(id=f"hidden-on-{actor.id}", bearer=actor.id, name="?", rules=rules, hidden=True)


def _others(draw: RandomRules, home: Home, rules: Iterable[Clause], masked: bool) -> Iterator[Clause]:
    for rule in rules:
        yield replace(draw.rule(home), hidden=rule.hidden) if masked or rule.hidden else rule


def secret_names(words: Vocabulary, states: Iterable[State], seat: Seat) -> set[str]:
    """The names of the hidden abilities that were drawn here, on sheets of which the seat runs none."""
    names: dict[bool, set[str]] = {True: set(), False: set()}
    for state in states:
        for actor in state.all(Actor):
            lines = [line for home in words._home for line in getattr(actor, home, ()) if line.rules]
            names[actor.run_by(seat)] |= {name for line in lines if SECRET in (name := say(line_name(line)))}
        for effect in state.all(CoreEffect):
            if knows_effect(state, seat, effect):
                names[True].add(say(effect.name))
    return names[False] - names[True]


def check_odds(game: Game, state: State, command: Command) -> bool:
    """The GM's odds for a command are those of what it reports with `turn.outcome`. True if it could tell."""
    forecast = command.forecast(state, GM_SEAT)
    if forecast is None or not forecast.outcomes:
        return False

    def press(seed: int) -> object:
        outcomes = apply(game, state, GM_SEAT, command, Chance(f"odds {seed}"), quiet=True).outcomes
        return outcomes[0] if outcomes else None

    def foretold(seed: int) -> object:
        return forecast.step(Cup(Chance(f"odds {seed}").faces), *forecast.args)

    if press(0) is None:
        return False
    # Most commands roll their forecast's dice in its order, which is both quicker and stricter to check.
    if all(press(seed) == foretold(seed) for seed in range(_SAME_FACES)):
        return True
    seen = Counter(map(press, range(_PRESSES)))
    for each in hint(forecast).likelihoods:
        expected, count = each.chance * _PRESSES, seen[each.outcome.key]
        if abs(count - expected) > _SIGMAS * sqrt(expected * (1 - each.chance)) + 2:
            raise AssertionError(
                f"{command} promises {each.chance:.0%} of {each.outcome.key}, but gives {seen}"
            )
    return True
