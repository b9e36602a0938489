"""Every rule's name, and what it rests on. Titles and texts are in `locales/*/rules.ftl`."""

from stolik.core import Rule

_TEXT, _PRACTICE, _BOTH = ("text",), ("practice",), ("text", "practice")

RULES = (
    Rule("exploding-die", _TEXT),
    Rule("bonus-chart", _TEXT),
    Rule("action-total", _BOTH),
    Rule("success-levels", _TEXT),
    Rule("mishap", _TEXT),
    Rule("possibility", _BOTH),
    Rule("unskilled", _PRACTICE),
    Rule("up", _PRACTICE),
    Rule("favored", _PRACTICE),
    Rule("multi", _PRACTICE),
    Rule("sheet", _PRACTICE),
    Rule("movement", _TEXT),
    Rule("interaction", _BOTH),
    Rule("players-call", _TEXT),
    Rule("ranged-attack", _TEXT),
    Rule("close-attack", _TEXT),
    Rule("bonus-die", _BOTH),
    Rule("damage", _BOTH),
    Rule("soak", _BOTH),
    Rule("stymied", _BOTH),
    Rule("vulnerable", _BOTH),
    Rule("shock", _BOTH),
    Rule("wounds", _TEXT),
    Rule("defeat", _PRACTICE),
    Rule("threats", _PRACTICE),
    Rule("active-defense", _PRACTICE),
    Rule("combat-options", _PRACTICE),
    Rule("disconnection", _PRACTICE),
    Rule("drama-card", _BOTH),
    Rule("conflict-line", _PRACTICE),
    Rule("approved-action", (*_BOTH, "option")),
    Rule("destiny-hand", _BOTH),
    Rule("destiny-pool", _BOTH),
    Rule("destiny-effects", _PRACTICE),
    Rule("own-decks", _PRACTICE),
    Rule("skill-resolution", _PRACTICE),
)
