"""How dice and their arithmetic are written out."""

from collections.abc import Iterable
from typing import Final

from stolik.core import Die, Message, Outcome, Term, Tone, Working, joined, msg
from stolik.games.torg.steps import Harm, Level, bonus, harm_of

_TONES: dict[Level, Tone] = {
    "mishap": "bad",
    "failure": "bad",
    "standard": "good",
    "good": "good",
    "outstanding": "good",
}
OUTCOMES: Final = {
    level: Outcome(level, msg(f"torg-outcome-{level}"), tone) for level, tone in _TONES.items()
}


def die_working(dice: tuple[Die, ...], die: int, earlier: int = 0) -> Working:
    """The d20s and their total. Whatever the faces do not explain is a Possibility's minimum."""
    lift = die - earlier - sum(one.face for one in dice if one.kept)
    terms = named((msg("torg-earlier-die"), earlier), (msg("torg-minimum-ten"), lift))
    return Working(dice=dice, terms=terms, total=die)


def bonus_term(die: int) -> Term:
    return Term(msg("torg-bonus-for", die=die), bonus(die))


def named(*terms: tuple[Message, int]) -> tuple[Term, ...]:
    """The terms that are not zero."""
    return tuple(Term(label, value) for label, value in terms if value)


def bonus_dice_terms(dice: Iterable[Die]) -> tuple[Term, ...]:
    return named((msg("torg-six-counts-five"), -sum(one.face == 6 for one in dice)))


def harm_words(harm: Harm) -> Message:
    parts = [msg("torg-wounds", count=harm.wounds)] if harm.wounds else []
    parts += [msg("torg-shock", count=harm.shock)] if harm.shock else []
    return joined(parts) if parts else msg("torg-no-harm")


def harm_outcome(harm: Harm, to_hero: bool = False) -> Outcome:
    tone: Tone = "mixed" if harm.shock else "plain"
    return Outcome(
        str(harm.wounds), harm_words(harm), ("bad" if to_hero else "good") if harm.wounds else tone
    )


def damage_working(
    dice: tuple[Die, ...], base: int, damage: int, toughness: int, to_hero: bool = False
) -> Working:
    return Working(
        title=msg("torg-damage"),
        dice=dice,
        terms=(*bonus_dice_terms(dice), Term(msg("torg-base-damage"), base)),
        total=damage,
        against=Term(msg("torg-toughness"), toughness),
        outcome=harm_outcome(harm_of(damage - toughness), to_hero),
    )
