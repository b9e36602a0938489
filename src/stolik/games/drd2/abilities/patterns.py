"""Patterns: the common kinds of ability, as rules to start from."""

from typing import Any, Final

from stolik.core import Clause, Deed, Pattern, When, replace

_FOR_GEAR: Final = (
    "knack",
    "mastery",
    "talent",
    "free-defence",
    "natural-protection",
    "pierce",
    "counts-as",
    "sense",
)


def deed(key: str, what: str = "", amount: int = 0, **rest: Any) -> Deed:
    return Deed(deed=key, what=what, amount=amount, **rest)


def rule(on: str, *do: Deed, when: str = "", **rest: Any) -> Clause:
    """`when` lists the tags that must all hold."""
    return Clause(on=on, when=When(all=tuple(when.split())), do=do, **rest)


def _pattern(key: str, blanks: str, *rules: Clause, home: str = "abilities") -> Pattern:
    places = {"when": "0.when.all.0", "what": "0.do.0.what", "amount": "0.do.0.amount", "cost": "0.cost"}
    places["kind"] = "0.when.all.0.kind"
    homes = ("abilities", "items", "effects") if key in _FOR_GEAR else (home,)
    return Pattern(key, rules, tuple([places.get(each, each) for each in blanks.split()]), homes)


def _spell(key: str, blanks: str, result: Deed) -> Pattern:
    return _pattern(key, blanks, rule("cast", result, to="target"), home="activities")


def family_weapon(kind: str) -> Clause:
    return rule("roll", deed("free", "obrana"), when=f"weapon:{kind}", uses=1, per="round")


_BLESSED: Final = deed("effect", until="dusk", amount=1, rules=(rule("roll", deed("add", amount=1)),))
_CURSED: Final = replace(_BLESSED, rules=(rule("roll", deed("penalty", "nepresne")),))
_FOR_ONE_SOUL: Final[dict[str, Any]] = {"optional": True, "cost": 1, "pay": "soul"}
_WAY: Final = "way:bojovnik"
_FAILED: Final = rule("outcome", deed("threat", amount=1), when="outcome:failure")

PATTERNS: Final = (
    Pattern("weapon", (), (), ("items",), {"kind": "slashing"}),
    Pattern("armour", (), (), ("items",), {"kind": "armour"}),
    Pattern("tool", (), (), ("items",), {"kind": "tool", "amount": 1}),
    Pattern("activity", (), (), ("activities",), {"spell": None, "attribute": "body", "profession": None}),
    _pattern("knack", "what kind when", rule("roll", deed("free", "presne"), when=_WAY)),
    _pattern("mastery", "what kind when", rule("roll", deed("mastery", "presne"), when=_WAY)),
    _pattern("talent", "kind when", rule("roll", deed("maneuvers", amount=2), when=_WAY)),
    _pattern("declare-fact", "0.do.0.text cost 0.pay", rule("use", deed("declare-fact"), cost=1, pay="soul")),
    _pattern("free-broadly", "kind when amount", rule("roll", deed("free-broadly", amount=2), when=_WAY)),
    _pattern(
        "free-defence", "when", rule("roll", deed("free", "obrana"), when="against:body", uses=1, per="round")
    ),
    _pattern("family-weapon", "when", family_weapon("slashing")),
    _pattern("free-swiftly", "", rule("initiative", deed("free-swiftly"))),
    _pattern("defend-others", "when", rule("roll", deed("guard"), when="against:body")),
    _pattern("lend-resources", "what", rule("lending", deed("lend", "influence"))),
    _pattern(
        "natural-protection",
        "when amount",
        rule("exhaustion", deed("discount", amount=1), when="danger:fire"),
    ),
    _pattern("pierce", "kind when", rule("roll", deed("pierce", amount=1), when=_WAY)),
    _pattern("richer-scars", "what", rule("roll", deed("richer-scar", "body", 1))),
    _pattern("lighter-scars", "what", rule("roll", deed("ease-scars", "body", 1))),
    _pattern(
        "own-healing", "when", rule("healing", deed("cheaper-healing", amount=1), when="attribute:body")
    ),
    _pattern("treatment", "when", rule("treating", deed("cheaper-healing", amount=1), when="attribute:body")),
    _pattern("makeshift-materials", "", rule("crafting", deed("improvise"), optional=True)),
    _pattern("better-crafting", "what cost", rule("crafting", deed("add-property", "many"), **_FOR_ONE_SOUL)),
    _pattern("longer-spell", "cost", rule("casting", deed("prolong", amount=1), **_FOR_ONE_SOUL)),
    _pattern("stronger-spell", "amount cost", rule("casting", deed("strengthen", amount=2), **_FOR_ONE_SOUL)),
    _pattern("symbolic-spell", "cost", rule("casting", deed("through-symbol"), **_FOR_ONE_SOUL)),
    _pattern(
        "better-spell", "amount cost", rule("cast", deed("threat", amount=1), to="target", **_FOR_ONE_SOUL)
    ),
    _pattern("control", "cost", rule("cast", deed("control", "conflict"), to="target", **_FOR_ONE_SOUL)),
    _spell("threatening-spell", "amount", deed("threat", amount=1)),
    _spell("calming-spell", "amount", deed("threat", amount=-1)),
    _spell("felling-spell", "0.to", deed("take-out")),
    _spell("revealing-spell", "0.to", deed("assess")),
    _spell("forcing-spell", "what", deed("force-action", "soul")),
    _spell("controlling-spell", "what", deed("control", "conflict")),
    _spell("lasting-spell", "0.do.0.until 0.do.0.rules.0.do.0.amount", _BLESSED),
    _spell("cursing-spell", "0.do.0.until 0.do.0.rules.0.do.0.what", _CURSED),
    _pattern("ward", "kind when", rule("sigil", deed("ward"), when="way:zarikavac")),
    _pattern(
        "gain-advantage", "kind when amount", rule("roll", deed("advantage", amount=1), when="roll:ambush")
    ),
    _pattern("makeshift", "amount", rule("roll", deed("break-makeshift", amount=1))),
    _pattern(
        "better-helper",
        "0.do.0.rules.0.do.0.what",
        rule("helper", deed("teach", rules=(rule("roll", deed("free", "presne"), when="attribute:body"),))),
    ),
    _pattern("sense", "0.do.0.text", rule("use", deed("test", "soul"))),
    _pattern("assess", "cost", rule("use", deed("assess"), to="target", cost=1, pay="soul")),
    _pattern("counts-as", "when what", rule("roll", deed("counts-as", "blunt"), when=_WAY)),
    _pattern("lighter-load", "", rule("roll", deed("lighten", amount=1))),
    _pattern("full-sudba", "", rule("pool", deed("full-sudba"))),
    _pattern("pack", "amount", rule("pool", deed("add-to-pool", amount=2), when="odds:two-to-one")),
    _pattern(
        "leader",
        "",
        rule("roll", deed("rally"), when="attribute:influence"),
        rule("defending", deed("guarded")),
    ),
    _pattern("crowd", "what", rule("round", deed("challenge", "body"), to="foes")),
    _pattern("many-maneuvers", "kind when", rule("roll", deed("maneuvers", amount=5), when="attribute:body")),
    _pattern(
        "spatter",
        "when",
        rule("hurt", deed("evade", "body", rules=(_FAILED,)), when="attack:close", to="target"),
    ),
    _pattern(
        "incapacity",
        "when",
        rule(
            "hit",
            deed("effect", until="dusk", amount=1, rules=(rule("roll", deed("no-maneuvers")),)),
            when="danger:fire",
        ),
    ),
    _pattern("sacrifice", "", rule("use", deed("sacrifice"), to="target")),
    _pattern("always-resists", "when", rule("defending", deed("resist"), when="against:body")),
    _pattern("unstoppable", "kind when", rule("roll", deed("unstoppable"), when="attribute:body")),
)
