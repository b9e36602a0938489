"""What a rule can do, what it can cost, and whom it can be done to."""

from collections.abc import Callable
from typing import Final

from stolik.core import Currency, DeedKind, Doing, State, Term, Turn, Words, msg, note_about
from stolik.games.torg.abilities.asked_tests import ASKABLE, ask_test
from stolik.games.torg.abilities.numbers import RAISED, as_known, is_immune
from stolik.games.torg.abilities.on_hits import Cause
from stolik.games.torg.abilities.on_tests import PENALTIES
from stolik.games.torg.abilities.tags import labelled, own_skills
from stolik.games.torg.cards import destiny_deck
from stolik.games.torg.characters.character import Character, Hero, tell, tell_numbers
from stolik.games.torg.characters.strikes import DAMAGE_KINDS, HIT_TRAITS, Strike
from stolik.games.torg.characters.traits import ATTRIBUTES, LABELS
from stolik.games.torg.combat.damage import Blow
from stolik.games.torg.combat.damage_table import Harm
from stolik.games.torg.combat.defeat import suffer
from stolik.games.torg.combat.shock import recover
from stolik.games.torg.combat.stymied_vulnerable import SPLITS, inflict
from stolik.games.torg.combat.turns import end_turn, has_action, is_due, start_acting
from stolik.games.torg.records import clock_of, zone_of

_CONDITIONS: Final = {
    "stymied": Character.stymied,
    "vulnerable": Character.vulnerable,
    "prone": Character.prone,
    "disconnected": Character.disconnected,
}


def _unless_out(run: Callable[[Turn, Doing], None]) -> Callable[[Turn, Doing], None]:
    return lambda turn, doing: None if doing.to.is_out else run(turn, doing)


def _take_shock(turn: Turn, doing: Doing) -> None:
    if not is_immune(turn.state, doing.to, "shock"):
        suffer(turn, doing.to, Harm(shock=doing.deed.amount))


def _take_wounds(turn: Turn, doing: Doing) -> None:
    if not is_immune(turn.state, doing.to, "wounds"):
        suffer(turn, doing.to, Harm(wounds=doing.deed.amount))


def _recover(turn: Turn, doing: Doing) -> None:
    recover(turn, doing.to, doing.deed.amount)


def _heal(turn: Turn, doing: Doing) -> None:
    if healed := -turn.add(doing.to, Character.wounds, -doing.deed.amount):
        tell_numbers(turn, doing.to, "torg-heals", count=healed)


def _condition(turn: Turn, doing: Doing) -> None:
    what = doing.deed.what
    if what in SPLITS:
        inflict(turn, doing.to, what)
    elif not getattr(doing.to, what):
        turn.set(doing.to, _CONDITIONS[what], True)
        note_about(turn, doing.to, msg(f"torg-gets-{what}"))


def _clear(turn: Turn, doing: Doing) -> None:
    what = doing.deed.what
    if held := getattr(doing.to, what):
        turn.set(doing.to, _CONDITIONS[what], False if held is True else 0)
        tell(turn, doing.to, "torg-is-rid-of", what=msg(f"torg-gets-{what}"))


def _possibilities(turn: Turn, doing: Doing) -> None:
    gained = turn.add(doing.to, Character.possibilities, doing.deed.amount)
    if gained:
        said = "torg-gains-possibilities" if gained > 0 else "torg-loses-possibilities"
        tell_numbers(turn, doing.to, said, count=abs(gained))


def _draw(turn: Turn, doing: Doing) -> None:
    if isinstance(doing.to, Hero):
        destiny_deck.draw(turn, doing.to, doing.deed.amount)


def _extra_turn(turn: Turn, doing: Doing) -> None:
    if clock_of(turn.state).round:
        turn.set(doing.to, Character.extra_turns, doing.to.extra_turns + 1)
        tell(turn, doing.to, "torg-gains-turn")


def _hit(turn: Turn, doing: Doing) -> None:
    strike = Strike(traits=tuple([kind for kind in DAMAGE_KINDS if kind == doing.deed.what]))
    secret = turn.secret
    turn.secret = secret or (doing.to.hidden and doing.to.seat is None)
    Blow(doing.deed.amount, 0, 0, strike, Cause(by_ability=True)).land(turn, None, doing.to)
    turn.secret = secret


def _changes(
    key: str,
    run: Callable[[Turn, Doing], None],
    amount: tuple[int, int] | None = None,
    what: dict[str, Words] | None = None,
) -> DeedKind:
    return DeedKind(key, amount=amount, what=what or {}, run=_unless_out(run))


_RAISED: Final = {
    **labelled("number", RAISED),
    **{str(attribute): LABELS[attribute] for attribute in ATTRIBUTES},
}

_MISHAP: Final = ("outcome:mishap",)
_MISS: Final = ("outcome:no-success",)
_NO_HIT: Final = (*_MISS, "action:interaction", "action:test")

DEEDS: Final = (
    DeedKind("add", amount=(-20, 20), void_if=_MISHAP),
    DeedKind("ignore", amount=(0, 20), what=labelled("penalty", PENALTIES)),
    DeedKind("favor"),
    DeedKind("up"),
    DeedKind("reroll"),
    DeedKind("die", void_if=_MISHAP),
    DeedKind("fail", void_if=_MISS),
    DeedKind("repel"),
    DeedKind("damage", amount=(-30, 30), void_if=_NO_HIT),
    DeedKind("bonus-die", amount=(-3, 3), void_if=_NO_HIT),
    DeedKind("pierce", amount=(1, 30), void_if=_NO_HIT),
    DeedKind("trait", what=labelled("trait", HIT_TRAITS)),
    DeedKind("toughness", amount=(-30, 30)),
    DeedKind("extra-wounds", amount=(-9, 9), void_if=_NO_HIT),
    DeedKind("extra-shock", amount=(-20, 20), void_if=_NO_HIT),
    DeedKind("no-harm", what=labelled("spared", ("shock", "wounds", "all"))),
    DeedKind("pass-on", amount=(0, 40)),
    DeedKind("raise", amount=(-20, 20), what=_RAISED),
    DeedKind("natural-armour", amount=(1, 30)),
    DeedKind("immune", what=labelled("immunity", ("shock", "wounds", "stymied", "vulnerable"))),
    DeedKind("fly", amount=(1, 99)),
    DeedKind("dread"),
    DeedKind("concentrate", text="optional"),
    DeedKind("recover", amount=(1, 99), run=_unless_out(_recover), all_of_it=msg("torg-all-shock")),
    _changes("heal", _heal, (1, 9)),
    _changes("clear", _clear, what=labelled("gets", _CONDITIONS)),
    _changes("possibilities", _possibilities, (-9, 9)),
    _changes("draw", _draw, (1, 4)),
    _changes("extra-turn", _extra_turn),
    _changes("condition", _condition, what=labelled("gets", (*SPLITS, "prone", "disconnected"))),
    _changes("take-shock", _take_shock, (1, 99)),
    _changes("take-wounds", _take_wounds, (1, 9)),
    _changes("hit", _hit, (1, 60), {"plain": msg("torg-plain-damage"), **labelled("trait", DAMAGE_KINDS)}),
    DeedKind("ask-test", amount=(1, 40), what=ASKABLE, own=own_skills, holds=("outcome",), run=ask_test),
)
CHANGES: Final = (*(kind.key for kind in DEEDS if kind.run), "effect", "end-effect", "remind")
"""The deeds that change the state."""


def _bears_shock(state: State, one: Character, cost: int) -> bool:
    return one.shock + cost <= min(99, as_known(state, one).shock_limit(zone_of(state)))


def _has_possibilities(state: State, one: Character, cost: int) -> bool:
    return one.possibilities >= cost and not one.disconnected


def _has_action(state: State, one: Character, cost: int) -> bool:
    return is_due(state, one) if one.playable else has_action(state, one)


def _spend_action(turn: Turn, one: Character, cost: int) -> bool:
    """Outside rounds there are no actions to count."""
    if current := clock_of(turn.state).round:
        start_acting(turn, one)
        end_turn(turn, one, current)
        if cost > 1:
            turn.set(one, Character.acted_in, max(turn.fresh(one).acted_in, current + cost - 1))
    return current > 0


def _give_action_back(turn: Turn, one: Character, cost: int) -> None:
    """What ended with its turn stays ended, so that turn does not end a second time."""
    if (current := clock_of(turn.state).round) and one.acted_in >= current:
        turn.set(one, Character.acted_in, current - 1)
        turn.set(one, Character.ended_early_in, current)
        tell(turn, one, "torg-action-back")


def _action_price(state: State, one: Character, cost: int) -> list[Term]:
    return [Term(msg("torg-currency-action"), cost)] if clock_of(state).round else []


CURRENCIES: Final = (
    Currency("shock", msg("torg-counter-shock"), counter="shock", rises=True, can_pay=_bears_shock),
    Currency(
        "possibility", msg("torg-counter-possibilities"), counter="possibilities", can_pay=_has_possibilities
    ),
    Currency(
        "action",
        msg("torg-currency-action"),
        can_pay=_has_action,
        pay=_spend_action,
        price=_action_price,
        give_back=_give_action_back,
    ),
)


def _in_sight(state: State, one: Character) -> list[Character]:
    return [
        each
        for each in state.present(Character)
        if not each.is_out and (each.id == one.id or not each.hidden)
    ]


WHOM: Final[dict[str, Callable[[State, Character], list[Character]]]] = {
    "allies": lambda state, one: [e for e in _in_sight(state, one) if e.side == one.side and e.id != one.id],
    "side": lambda state, one: [each for each in _in_sight(state, one) if each.side == one.side],
    "enemies": lambda state, one: [each for each in _in_sight(state, one) if each.side != one.side],
}
