"""Active effects as the rules of a line on the sheet. Whatever cannot be said so is listed as left out."""

from collections.abc import Iterable, Sequence
from typing import Final

from stolik.core import Clause, Deed, When, joined, msg, quoted, replace, rule_faults
from stolik.games.torg.abilities.vocabulary import VOCABULARY
from stolik.games.torg.files.foundry.changes import Change, Rules, as_addition, readings
from stolik.games.torg.files.foundry.conditions import Conditions, conditions_of
from stolik.games.torg.files.foundry.effects import is_on_actor, title_of, with_changes
from stolik.games.torg.files.foundry.fields import Fields
from stolik.games.torg.files.foundry.lines import PERKS
from stolik.games.torg.files.foundry.skills import Skills, our_name

_STATUSES: Final = ("stymied", "very-stymied", "vulnerable", "very-vulnerable", "prone", "disconnected")
_MOST_ON_A_LINE: Final = 39
_MOST_ON_A_SHEET: Final = 130
"""Both leave room for the rules that an item's traits bring."""
_MOST_ROUNDS: Final = 99
_MOST_TAGS: Final = 20
_BESTOWED: Final = "itemsToBestow"


def _under(rule: Clause, when: When) -> Clause:
    tags = tuple(dict.fromkeys((*rule.when.all, *when.all)))
    return replace(rule, when=replace(when, all=tags))


def _can_apply(rules: Sequence[Clause]) -> bool:
    fits = all(len(rule.when.all) <= _MOST_TAGS >= len(rule.when.none) for rule in rules)
    return fits and not any(rule_faults(VOCABULARY, rules))


def _summed(rules: Iterable[Clause]) -> Rules:
    """What raises one number under the same conditions becomes one rule, or none if it comes to nothing."""
    kept: list[Clause] = []
    for rule in rules:
        deed = rule.do[0]
        alike = [k for k in kept if k.when == rule.when and replace(k.do[0], amount=deed.amount) == deed]
        if deed.deed == "raise" and alike and abs(total := alike[0].do[0].amount + deed.amount) <= 20:
            kept.remove(alike[0])
            kept += [replace(rule, do=(replace(deed, amount=total),))] if total else []
        elif not (deed.deed == "favor" and alike):
            kept.append(rule)
    return tuple(kept)


class RuleWriter:
    """For one actor. `more_wounds` is what effects add to its Wound limit, which no rule can."""

    def __init__(self, actor: str, skills: Skills) -> None:
        self.actor, self.skills = actor, skills
        self.more_wounds = 0
        self._room = _MOST_ON_A_SHEET

    def rules_of(
        self,
        effects: Iterable[tuple[Fields, list[Change]]],
        name: str,
        *,
        wielded: bool = False,
        stowed: bool = False,
    ) -> Rules:
        """A `wielded` item makes tests of its own. A `stowed` one's effects are off only for that."""
        rules: list[Clause] = []
        for effect, changes in effects:
            statuses = effect.take("statuses")
            everything = [
                *(change.written for change in changes),
                *map(str, statuses if isinstance(statuses, list) else ()),
                *([_BESTOWED] if effect.system.values.get(_BESTOWED) else []),
            ]
            lost, conditions = list(everything), conditions_of(effect, self.skills)
            new = self._rules(effect, changes, conditions, lost, name, wielded, stowed) if conditions else ()
            if len(new) > min(self._room, _MOST_ON_A_LINE - len(rules)) or not _can_apply([*rules, *new]):
                new, lost = (), everything
            if lost or not everything:
                what = joined(map(quoted, [title_of(effect), *lost[:10]]), " · ")
                effect.findings.left_out.append(msg("torg-foundry-effect", name=name, effect=what))
            _warn_of_choices(effect, new, name)
            rules += new
            self._room -= len(new)
        return _summed(rules)

    def _rules(
        self,
        effect: Fields,
        changes: list[Change],
        conditions: Conditions,
        lost: list[str],
        name: str,
        wielded: bool,
        stowed: bool,
    ) -> Rules:
        """What it carries over is taken out of `lost`."""
        title = (title_of(effect) or name)[:100]
        is_switch = effect.system.take("combatToggle") is True or (
            effect.take("disabled") is True and not stowed
        )
        switch = (f"switch:{f'{self.actor}: {title}'[:100]}",) if is_switch else ()
        is_passive = is_on_actor(effect) or effect.take("transfer") is not False
        is_timed = bool((conditions.rounds or conditions.held) and not conditions.passed_on)
        # The changes to one roll count for the test that passes the effect on, and are not copied with it.
        of_the_roll = replace(
            conditions.when, all=(*conditions.when.all, *switch, *filter(None, [conditions.passed_on]))
        )
        lasting = conditions.when if conditions.passed_on or is_timed else of_the_roll
        now: list[Clause] = []
        later: list[Clause] = []
        for change in changes:
            is_of_roll = change.key.startswith("test.") and not is_timed
            if change.key == "wounds.max" and change.added and lasting == When() and is_passive:
                if not (conditions.passed_on or is_timed or stowed):
                    self.more_wounds += change.added
                    lost.remove(change.written)
            elif is_passive or conditions.passed_on or is_timed or (is_of_roll and wielded):
                added = as_addition(change, self.skills)
                for reading in readings(added, self.skills, incoming=conditions.incoming):
                    if _can_apply(
                        rules := [_under(rule, of_the_roll if is_of_roll else lasting) for rule in reading]
                    ):
                        (now if is_of_roll else later).extend(rules)
                        lost.remove(change.written)
                        if added is not change:
                            effect.findings.warnings.append(
                                msg("torg-foundry-as-addition", name=name, key=quoted(change.written))
                            )
                        break
        if not (conditions.passed_on or is_timed):
            return (*now, *later)
        if _BESTOWED in lost and (bestowed := self._bestowed(effect)):
            later += bestowed
            lost.remove(_BESTOWED)
        deeds = [_timed(title, conditions.rounds, _summed(later))] if later else []
        if conditions.passed_on:
            statuses = [status for status in dict.fromkeys(lost) if our_name(status) in _STATUSES]
            deeds += [Deed(deed="condition", what=our_name(status)) for status in statuses]
            lost[:] = [each for each in lost if each not in statuses]
            when = When(all=(conditions.passed_on, *switch, *(() if wielded else ("action:attack",))))
            return (
                *now,
                *([Clause(on="outcome", when=when, to=conditions.to, do=tuple(deeds))] if deeds else []),
            )
        return (Clause(on="use", optional=True, do=tuple(deeds)),) if deeds else ()

    def _bestowed(self, effect: Fields) -> Rules:
        """The rules of the items that it grants for a time, if they are all perks that have some."""
        items = effect.system.values[_BESTOWED]
        if (
            _BESTOWED in effect.path
            or not isinstance(items, list)
            or not all(
                isinstance(each, dict) and each.get("type") in PERKS and each.get("effects") for each in items
            )
        ):
            return ()
        return tuple(
            rule
            for item in effect.system.children(_BESTOWED)
            for rule in self.rules_of(with_changes(item.children("effects")), item.name())
        )


def _timed(title: str, rounds: int, rules: Rules) -> Deed:
    """One that is too long to count in turns lasts for the scene."""
    until = "" if not rounds else "turn" if rounds <= _MOST_ROUNDS else "scene"
    return Deed(deed="effect", text=title, until=until, amount=rounds if until == "turn" else 0, rules=rules)


def _warn_of_choices(effect: Fields, rules: Rules, name: str) -> None:
    inner = [rule for outer in rules for deed in outer.do for rule in deed.rules]
    tags = [tag for rule in (*rules, *inner) for tag in (*rule.when.all, *rule.when.any, *rule.when.none)]
    if switches := dict.fromkeys(
        quoted(tag.removeprefix("switch:")) for tag in tags if tag.startswith("switch:")
    ):
        effect.findings.warnings.append(msg("torg-foundry-switches", name=name, switches=joined(switches)))
    if any(rule.on == "use" for rule in rules):
        effect.findings.warnings.append(msg("torg-foundry-timed", name=name))
