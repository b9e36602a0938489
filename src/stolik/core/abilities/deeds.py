"""Carrying rules out: paying for them, marking their uses, and doing their deeds in a fixed order."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, Final

from msgspec.structs import replace

from stolik.core.abilities.asking import Applied, Found, can_pay, keeper, uses_left
from stolik.core.abilities.clauses import SELF, TARGET, CoreEffect, CoreUse, Deed, name_key
from stolik.core.abilities.index import effects_on
from stolik.core.abilities.lasting import end_effect, lay_together, note_kept
from stolik.core.abilities.vocabulary import EFFECT, END_EFFECT, REMIND, Vocabulary, vocabulary_at
from stolik.core.actions.open_rolls import Paid
from stolik.core.actions.turn import Turn
from stolik.core.model.records import Piece
from stolik.i18n import Message, Text, Words, msg, translated
from stolik.structs import Frozen

MOST_DEPTH: Final = 4
"""Of rules that set off rules."""
MOST_REPEATS: Final = 10
"""Of one rule against one other party, in one command."""
_STOPPED: Final = ("", "", None)


class Doing(Frozen):
    """One deed being done to one piece, `to`. The pieces are as they are now."""

    deed: Deed
    applied: Applied
    owner: Any
    to: Any


def spend_rule(turn: Turn, applied: Applied) -> None:
    """Pay a rule's cost and mark its use. As with `turn.pay`, cancelling the roll gives both back."""
    words, rule = vocabulary_at(turn.state), applied.rule
    if rule.cost:
        currency = words._currency[rule.pay]
        if currency.pay:
            if currency.pay(turn, turn.state.get(Piece, applied.owner), rule.cost) and currency.give_back:
                turn._paid.append(Paid(record=applied.owner, counter=f"pay:{rule.pay}", amount=rule.cost))
        else:
            turn.pay_named(applied.owner, currency.counter, -rule.cost if currency.rises else rule.cost)
    if rule.uses and (rule.per != "round" or words.in_rounds is None or words.in_rounds(turn.state)):
        other = applied.other if words._moment[rule.on].uses_for_each else None
        mark = turn.put(CoreUse(owner=applied.owner, rule=applied.key, per=rule.per, other=other))
        turn._paid.append(Paid(record=mark.id, counter="", amount=1))


def carry_out(
    turn: Turn,
    rules: Found | Applied,
    *,
    targets: Sequence[Piece] | None = None,
    hangs_on: str | None = None,
    named: bool = False,
) -> None:
    """Spend the rules that applied, or one that was chosen, and do those of their deeds that can be run.

    targets: whom `target` means, if not the other party.
    hangs_on: the effect that those which are laid end with.
    named: the log has named their ability already.
    """
    waiting = rules.applied if isinstance(rules, Found) else (rules,)
    if not waiting:
        return
    words = vocabulary_at(turn.state)
    going = [applied for applied in waiting if _set_off(turn, words, applied, named)]
    turn._chain.append({(applied.owner, applied.key) for applied in going})
    laid: dict[tuple[Hashable, ...], CoreEffect] = {}
    for kind in words._deed.values():
        for applied in going:
            for deed in applied.deeds:
                if deed.deed != kind.key:
                    continue
                for whom in _recipients(turn, words, applied, targets):
                    doing = Doing(deed, applied, turn.state.get(Piece, applied.owner), turn.fresh(whom))
                    if kind.run:
                        kind.run(turn, doing)
                    elif kind.key == EFFECT:
                        _gather(laid, doing, hangs_on)
                    elif kind.key == END_EFFECT:
                        _end(turn, doing)
    if laid and (hangs_on is None or turn.state.maybe(CoreEffect, hangs_on)):
        for ability in dict.fromkeys(key[:2] for key in laid):
            lay_together(turn, [effect for key, effect in laid.items() if key[:2] == ability])
    turn._chain.pop()


def _runs(words: Vocabulary, deed: Deed) -> bool:
    return deed.deed in (EFFECT, END_EFFECT) or words._deed[deed.deed].run is not None


def _set_off(turn: Turn, words: Vocabulary, applied: Applied, named: bool) -> bool:
    """Spend and announce a rule, unless its chain is too long or an earlier rule took what it needs."""
    state, rule = turn.state, applied.rule
    owner = state.get(Piece, applied.owner)
    runs = any(_runs(words, deed) for deed in applied.deeds)
    if runs:
        fired = (applied.owner, applied.key, applied.other)
        times = turn._fired[fired] = turn._fired.get(fired, 0) + 1
        if any(fired[:2] in link for link in turn._chain):
            return False
        if len(turn._chain) >= MOST_DEPTH or times > MOST_REPEATS:
            if _STOPPED not in turn._fired:
                turn._fired[_STOPPED] = 1
                turn.note(msg("ability-chain-stopped", name=owner.name, ability=applied.name), to=())
            return False
    if (rule.cost and not can_pay(words, state, owner, rule)) or (
        rule.uses and not uses_left(words, state, owner.id, applied, applied.other)
    ):
        return False
    if not turn.quiet:
        said: list[Words] = [
            msg("ability-reminds", name=owner.name, ability=applied.name, text=deed.text)
            for deed in applied.deeds
            if deed.deed == REMIND
        ]
        chosen = rule.optional or words._moment[rule.on].optional == "always"
        if not (said or named) and (runs or chosen or rule.cost or rule.uses):
            said = [msg("ability-used", name=owner.name, ability=applied.name)]
        for line in said:
            note_kept(turn, owner, line, *keeper(applied, owner.id))
    spend_rule(turn, applied)
    return True


def _recipients(
    turn: Turn, words: Vocabulary, applied: Applied, targets: Sequence[Piece] | None
) -> Iterable[Piece]:
    state, to = turn.state, applied.rule.to
    if to == SELF:
        return (state.get(Piece, applied.owner),)
    if to != TARGET:
        return list(words.whom[to](state, state.get(Piece, applied.owner)))
    if targets is not None:
        return targets
    return (state.get(Piece, applied.other),) if applied.other else ()


def _effect_name(doing: Doing) -> Text:
    name = doing.deed.text or doing.applied.name
    return translated(name) if isinstance(name, Message) else name


def _gather(laid: dict[tuple[Hashable, ...], CoreEffect], doing: Doing, hangs_on: str | None) -> None:
    """Effects of one name and length that an ability lays together become one."""
    deed, name = doing.deed, _effect_name(doing)
    source, hidden = keeper(doing.applied, doing.owner.id)
    ability = doing.applied.key.rpartition(":")[0]
    key = (ability, doing.owner.id, doing.to.id, name_key(name), hidden, deed.until, max(1, deed.amount))
    if earlier := laid.get(key):
        laid[key] = replace(earlier, rules=(*earlier.rules, *deed.rules))
    else:
        laid[key] = CoreEffect(
            bearer=doing.to.id,
            name=name,
            rules=deed.rules,
            until=deed.until,
            left=deed.amount,
            source=source or None,
            hangs_on=hangs_on,
            hidden=hidden,
        )


def _end(turn: Turn, doing: Doing) -> None:
    name = name_key(_effect_name(doing))
    for effect in effects_on(turn.state, doing.to.id):
        if name_key(effect.name) == name:
            end_effect(turn, effect)
