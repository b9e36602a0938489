"""Rules read back as sentences, in the game's own words."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Any

from msgspec.structs import astuple

from stolik.core.abilities.asking import uses_left
from stolik.core.abilities.clauses import SELF, Clause, Deed, When
from stolik.core.abilities.index import rules_of
from stolik.core.abilities.secrets import knows, open_part
from stolik.core.abilities.vocabulary import EFFECT, END_EFFECT, DeedKind, Home, Vocabulary, vocabulary_at
from stolik.core.model.records import Piece
from stolik.core.model.seats import Seat
from stolik.core.model.state import State
from stolik.core.model.values import Data
from stolik.i18n import Text, Translations, Words, joined, msg, signed

_BLANK = "…"


class RuleText(Data):
    """One rule as a sentence. If it has `uses`, so many are `left`."""

    says: Words
    uses: int = 0
    left: int = 0


def rule_texts(state: State, seat: Seat, piece: Piece, line: Any) -> tuple[RuleText, ...]:
    """The `rules` of a line of that piece's sheet, or of a `Granted`, as far as the seat may know them."""
    if not line.rules:
        return ()
    words = vocabulary_at(state)
    limited = rules_of(words, state, piece) if any(rule.uses for rule in line.rules) else ()
    listed = {each.rule: each for each in limited if each.line == line}
    texts = []
    home = next(
        (each for each in words.homes if each.as_played and line in getattr(piece, each.key, ())), None
    )
    for rule, played in zip(line.rules, as_played(home, line), strict=True):
        if knows(state, seat, piece.id, rule.hidden):
            says = sentence(words, played if knows(state, seat, piece.id, True) else open_part(played), piece)
            if rule.uses and rule in listed and not words._moment[rule.on].uses_for_each:
                left = uses_left(words, state, piece.id, listed[rule])
                texts.append(RuleText(says=says, uses=rule.uses, left=left))
            else:
                texts.append(RuleText(says=says))
    return tuple(texts)


def as_played(home: Home | None, line: Any) -> tuple[Clause, ...]:
    """A line's `rules`, with what its other fields add to them."""
    return tuple([home.as_played(line, rule) if home and home.as_played else rule for rule in line.rules])


def rule_sentence(state: State, rule: Clause) -> Words:
    """A rule that is on no sheet, such as a card's, in words. Hidden rules within it are left out."""
    return sentence(vocabulary_at(state), open_part(rule))


def sentence(words: Vocabulary, rule: Clause, owner: object = None) -> Words:
    """Such as "On a test, if the skill is Find: +2 (once a scene)." `owner` has the sheet's own words."""
    return msg("ability-says", rule=_rule(words, rule, owner))


def _rule(words: Vocabulary, rule: Clause, owner: object) -> Words:
    head: Words = words._message("on", rule.on, "says")
    if conditions := _conditions(words, rule.when, owner):
        head = msg("ability-says.when", on=head, conditions=_series("and", conditions))
    deeds = _chain("also", [_deed(words, deed, owner) for deed in rule.do])
    if rule.to == SELF:
        said = msg("ability-says.does", head=head, deeds=deeds)
    else:
        said = msg("ability-says.does-to", head=head, deeds=deeds, whom=words._message("to", rule.to))
    terms = list(_terms(words, rule))
    return msg("ability-says.terms", rule=said, terms=joined(terms)) if terms else said


def _series(conjunction: str, parts: Sequence[Words]) -> Words:
    if len(parts) == 1:
        return parts[0]
    return msg(f"ability-says.{conjunction}", first=joined(parts[:-1]), last=parts[-1])


def _chain(conjunction: str, clauses: Iterable[Words]) -> Words:
    """Unlike a series, it has the conjunction between each two."""
    return reduce(lambda first, last: _series(conjunction, (first, last)), clauses)


def _conditions(words: Vocabulary, when: When, owner: object) -> list[Words]:
    def clause(tag: str, holds: bool = True) -> Words:
        return words._condition(tag + _BLANK if tag.endswith(":") else tag, owner, holds=holds)

    found = [*map(clause, when.all), *[clause(tag, False) for tag in when.none]]
    kinds = {tag.partition(":")[0] for tag in when.any}
    if len(kinds) == 1 and ((kind := words._tag[kinds.pop()]).subject or kind.values):
        labels = kind.choices(owner)
        values = [labels.get(value, value or _BLANK) for value in (tag.partition(":")[2] for tag in when.any)]
        found.insert(
            0 if kind.subject else len(found),
            words._message("tag", kind.key, "is", value=_series("or", values)),
        )
    elif when.any:
        options = _chain("or", map(clause, when.any))
        found.append(msg("ability-says.either", options=options) if found and when.any[1:] else options)
    return found


def _deed(words: Vocabulary, deed: Deed, owner: object) -> Words:
    amounts = deed.amounts or (deed.amount,)
    amount = "/".join([str(each).replace("-", "−") for each in amounts])
    said: Words
    if deed.deed == EFFECT:
        count = amount if deed.amounts else max(1, deed.amount)
        until = (
            words._message("period", deed.until, "until", count=count)
            if deed.until
            else msg("ability-until-ended")
        )
        said = msg(f"ability-says.{'named-' if deed.text else ''}effect", name=deed.text, until=until)
    elif deed.deed == END_EFFECT and not deed.text:
        said = msg("ability-says.end-own")
    else:
        kind = words._deed[deed.deed]
        said = words._message(
            "deed",
            deed.deed,
            "says",
            amount=_or_all(kind, amounts) or amount,
            signed="/".join(map(signed, amounts)),
            count=abs(amounts[-1]),
            what=kind.choices(owner).get(deed.what, deed.what),
            text=_unstopped(deed.text) or (_BLANK if kind.text == "needed" else ""),
        )
        if deed.text and kind.text == "optional" and deed.deed != END_EFFECT:
            said = msg("ability-says.worded", deed=said, text=_unstopped(deed.text))
    if deed.amounts:
        said = msg("ability-says.by-level", deed=said)
    if not deed.rules:
        return said
    held = [msg("ability-says.quoted", rule=_rule(words, rule, owner)) for rule in deed.rules]
    return msg("ability-says.holds", deed=said, rules=joined(held))


def _or_all(kind: DeedKind, amounts: tuple[int, ...]) -> Words | None:
    if kind.all_of_it and kind.amount and (most := kind.amount[1]) in amounts:
        return joined([kind.all_of_it if each == most else str(each) for each in amounts], "/")
    return None


def _unstopped(text: Text) -> Text:
    """Without its full stop, since the sentence goes on."""
    return (
        text.rstrip(".。")
        if isinstance(text, str)
        else Translations(*[each.rstrip(".。") for each in astuple(text)])
    )


def _terms(words: Vocabulary, rule: Clause) -> Iterable[Words]:
    moment = words._moment[rule.on]
    if rule.optional and moment.optional == "may":
        yield msg("ability-says.optional")
    if rule.cost:
        yield msg("ability-says.cost", cost=rule.cost, what=words._currency[rule.pay].label)
    if rule.uses:
        often = words._message("period", rule.per, "per", count=rule.uses)
        yield msg("ability-says.for-each", often=often) if moment.uses_for_each else often
    if rule.hidden:
        yield msg("ability-says.hidden")
