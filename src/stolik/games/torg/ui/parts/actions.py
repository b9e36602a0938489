"""What a character, or a group of like foes, can do now."""

from collections.abc import Iterator

from stolik.core import CoreTogether, Part, Seat, State, Words, joined, msg, panel, remembered
from stolik.games.torg.arms.readying import readying
from stolik.games.torg.arms.states import SetProne
from stolik.games.torg.arms.weapon_use import is_at_hand
from stolik.games.torg.cards.approved_actions import is_approved
from stolik.games.torg.cards.skill_resolution import Task
from stolik.games.torg.characters.character import Character, Hero
from stolik.games.torg.characters.editing import SetStatus, Stow
from stolik.games.torg.characters.lookup import name_at, place_of
from stolik.games.torg.characters.traits import INTERACTIONS
from stolik.games.torg.combat.actions_without_roll import Aim, EndTurn, Recover
from stolik.games.torg.combat.active_defense import Defend
from stolik.games.torg.combat.attacks import attacks_of
from stolik.games.torg.combat.turns import has_action, has_open_roll, is_up, may_act, waiting
from stolik.games.torg.powers.casting import backlash_words
from stolik.games.torg.reality.disconnection import Reconnect
from stolik.games.torg.records import zone_of
from stolik.games.torg.ui.arms.circumstances import ready_controls
from stolik.games.torg.ui.parts.controls import Control, Look, Remark, grid, opener, sender, stack
from stolik.games.torg.ui.parts.destiny import pool_choice
from stolik.games.torg.ui.parts.skill_tests import move_form, multi_form, run_control, task_form, traits_form
from stolik.games.torg.ui.parts.targets import Actors, attack_form, has_rivals, interaction_form
from stolik.games.torg.ui.powers.using import power_controls, power_panels, preparing_controls
from stolik.games.torg.ui.sheet_view import AttackView, SheetView, sheet_view
from stolik.games.torg.ui.view import TurnView, cards_view, turn_view

Parts = Iterator[Part | None]
Controls = Iterator[Control | None]


def act(state: State, seat: Seat, piece: str) -> Part | None:
    one = state.maybe(Character, piece)
    if one is None or not one.run_by(seat):
        return None
    if not state.on_stage(one):
        return Remark(id=piece, text=msg("error-not-in-scene", name=one.name))
    return _act(state, seat, piece, has_rivals(state, seat, one.side))


@remembered
def _act(state: State, seat: Seat, piece: str, rivals: bool) -> Part:
    """It is told of `rivals`, so that their numbers are nothing to it."""
    one = state.get(Character, piece)
    sheet = sheet_view(state, one, seat)
    rest = (
        _standing(state, seat, one, sheet, rivals)
        if sheet and one.status == "standing"
        else _down(state, seat, one)
    )
    return stack(piece, (*_pooling(state, seat, one), *rest))


def _pooling(state: State, seat: Seat, one: Character) -> Parts:
    if isinstance(one, Hero) and (cards := cards_view(state, one, seat)) and cards.may_pool:
        look = Look(note=msg("torg-ui-pool-one.text"), icon="cards", style="primary")
        yield grid("pool", [opener("pool", msg("torg-ui-pool-one"), look)])
        yield panel("pool", msg("torg-ui-pool-one"), pool_choice, one.id)


def _down(state: State, seat: Seat, one: Character) -> Parts:
    rule = "shock" if one.status == "shocked" else "defeat"
    yield Remark(id="down", text=msg("torg-is-down", name=one.name), rule=rule)
    stand_up = SetStatus(character=one.id, status="standing")
    yield grid("stand-up", [sender(state, seat, msg("torg-ui-stand-up"), stand_up, Look(icon="heart"))])


def _standing(state: State, seat: Seat, one: Character, sheet: SheetView, rivals: bool) -> Parts:
    acts, turn = may_act(state, one, seat), turn_view(state, one, seat)
    look = Look(note=msg("torg-ui-reconnect-note"), icon="bolt", odds=True)
    if one.disconnected:
        yield grid("reconnect", [sender(state, seat, msg("torg-reconnect"), Reconnect(actor=one.id), look)])
    yield from _tasks(state, seat, one, turn) if turn else ()
    if acts:
        for gear in sheet.unusable:
            yield Remark(id=gear.using, text=msg("about", name=gear.label, what=gear.why))
        for attack in sheet.attacks:
            if not (attack.ready or readying(state, one, attack.using) or has_open_roll(state, one)):
                yield Remark(id=attack.using, text=msg("torg-no-ammo", gear=attack.label), rule="ammo")
    elif is_up(state, one.side) and (
        others := [each.name for each in waiting(state) if each.side == one.side and each.id != one.id]
    ):
        yield Remark(id="waiting", text=joined((msg("ui-waiting-for"), joined(others)), " "))
    aimed = _aimed_controls(state, one, sheet) if acts and rivals else ()
    test = Look(icon=_starred(state, one, "any") or "dice", style="" if turn or rivals else "primary")
    rest: list[Control | None] = (
        [_more_control(state, one)] if acts else [*_out_of_turn(state, seat, one, turn)]
    )
    rest += [_prone_control(state, seat, one)] if one.prone else []
    unready = [attack.using for attack in sheet.attacks if not attack.ready]
    mends = [each for using in unready for each in ready_controls(state, seat, one, using, "primary")]
    powers = (
        power_controls(state, seat, one, sheet, _starred(state, one, "any")) if acts and one.powers else ()
    )
    slow = preparing_controls(state, seat, one) if one.powers else ()
    yield grid("actions", (*mends, *aimed, *slow, *powers, opener("test", msg("torg-test"), test), *rest))
    yield panel("test", msg("torg-test"), traits_form, one.id)
    if turn and turn.run:
        yield panel("move", msg("torg-rule-movement"), move_form, one.id)
    if acts and rivals:
        yield from (_attack_panel(f"attack-{each.using}", (one.id,), each) for each in _ready(sheet))
        yield _interaction_panel("interact", (one.id,))
    if acts:
        yield from power_panels(state, one, sheet)
        yield panel("more", msg("ui-more"), _more, one.id, rivals)
        yield panel("multi", msg("torg-ui-multi"), multi_form, one.id)


def _starred(state: State, one: Character, *approvals: str) -> str | None:
    """The icon of a button that leads to an approved action."""
    return "star" if any(is_approved(state, one, approval, 1) for approval in approvals) else None


def _tasks(state: State, seat: Seat, one: Character, turn: TurnView) -> Parts:
    for task_id, chance in turn.tasks.items():
        name = state.get(Task, task_id).name
        look = Look(note=chance, icon="clock", style="primary" if task_id in turn.open_tasks else "")
        yield grid(f"task-{task_id}", [opener(f"task-{task_id}", name, look)])
        yield panel(f"task-{task_id}", name, task_form, one.id, task_id)


def _attack_note(attack: AttackView) -> Words:
    note: list[Words] = [msg("torg-ui-attack", value=attack.value, damage=attack.damage)]
    note += [msg("torg-ui-costs-shock", shock=attack.shock)] if attack.shock else []
    note += [backlash_words(attack.backlash)] if attack.backlash else []
    return joined(note, " · ") if note[1:] else note[0]


def _ready(sheet: SheetView) -> tuple[AttackView, ...]:
    return tuple([attack for attack in sheet.attacks if attack.ready])


def _armed(sheet: SheetView) -> tuple[AttackView, ...]:
    """Bare hands come last, and are in front only when there is nothing else."""
    return _ready(sheet)[:-1] or _ready(sheet)


def _aimed_controls(state: State, one: Character, sheet: SheetView) -> Controls:
    for attack in _armed(sheet):
        look = Look(
            note=_attack_note(attack), icon=_starred(state, one, "attack") or "sword", style="primary"
        )
        label = joined((attack.label, attack.load), " ") if attack.load else attack.label
        yield opener(f"attack-{attack.using}", label, look)
    look = Look(note=msg("torg-ui-interact.short"), icon=_starred(state, one, *INTERACTIONS) or "bolt")
    yield opener("interact", msg("torg-ui-interact"), look)


def _attack_panel(panel_id: str, actors: Actors, attack: AttackView) -> Part:
    return panel(panel_id, msg("torg-ui-whom", what=attack.label), attack_form, actors, attack)


def _interaction_panel(panel_id: str, actors: Actors) -> Part:
    return panel(panel_id, msg("torg-ui-whom", what=msg("torg-ui-interact")), interaction_form, actors)


def _more_control(state: State, one: Character) -> Control:
    return opener("more", msg("ui-more"), Look(icon=_starred(state, one, "defend", "multi") or "menu"))


def _defend(state: State, seat: Seat, one: Character, note: Words) -> Control | None:
    look = Look(note=note, icon=_starred(state, one, "defend") or "shield")
    return sender(state, seat, msg("torg-approval-defend"), Defend(actor=one.id), look)


def _prone_control(state: State, seat: Seat, one: Character) -> Control | None:
    label, command = (
        msg("torg-get-up" if one.prone else "torg-drop-prone"),
        SetProne(character=one.id, prone=not one.prone),
    )
    return sender(state, seat, label, command, Look(note=msg("torg-ui-move-note")))


def _movement() -> Control:
    return opener("move", msg("torg-rule-movement"), Look(note=msg("torg-ui-move-note")))


def _out_of_turn(state: State, seat: Seat, one: Character, turn: TurnView | None) -> Controls:
    yield _defend(state, seat, one, msg("torg-ui-defend-note"))
    yield _movement() if turn and turn.run else None


def _more(state: State, seat: Seat, piece: str, rivals: bool) -> Part:
    one = state.get(Character, piece)
    return stack(piece, (grid("more", _rarer_controls(state, seat, one, rivals)),))


def _rarer_controls(state: State, seat: Seat, one: Character, rivals: bool) -> Controls:
    sheet, turn = sheet_view(state, one, seat), turn_view(state, one, seat)
    yield _defend(state, seat, one, msg("torg-answer-defend.text"))
    look = Look(note=msg("torg-ui-multi.short"), icon=_starred(state, one, "multi"))
    yield opener("multi", msg("torg-ui-multi"), look)
    for attack in _ready(sheet)[len(_armed(sheet)) :] if sheet and rivals else ():
        yield opener(f"attack-{attack.using}", attack.label, Look(note=_attack_note(attack)))
    yield sender(state, seat, msg("torg-aim"), Aim(actor=one.id), Look(note=msg("torg-ui-aim-note")))
    if turn:
        yield _movement() if turn.walk else None
        yield run_control(state, seat, one, turn)
    yield _prone_control(state, seat, one)
    yield from ready_controls(state, seat, one)
    for index, weapon in enumerate(one.weapons):
        if weapon.stowed:
            take_up = Stow(character=one.id, section="weapons", index=index, stowed=False)
            yield sender(state, seat, msg("torg-take-up"), take_up, Look(note=weapon.label, icon="sword"))
    look = Look(note=msg("torg-condition-inspiration.text"), icon="heart")
    yield sender(state, seat, msg("torg-recover"), Recover(actor=one.id), look)
    yield sender(state, seat, msg("torg-end-turn"), EndTurn(actor=one.id), Look(icon="flag"))


class GroupActions(Part):
    actions: Part


def group(state: State, seat: Seat, members: tuple[str, ...]) -> Part | None:
    """Those who have an action left act together. The hidden wait, unless all of them are hidden."""
    here = [one for piece in members if state.on_stage(one := state.get(Character, piece))]
    if not (seat.is_gm and here):
        return None
    standing = [one for one in here if one.status == "standing"]
    able = [one for one in [one for one in standing if not one.hidden] or standing if has_action(state, one)]
    if not able or not (sheet := sheet_view(state, able[0], seat)):
        return Remark(id="done", text=msg("torg-group-is-done"))
    return GroupActions(actions=stack(members[0], _together(state, seat, able, sheet)))


def _together(state: State, seat: Seat, able: list[Character], sheet: SheetView) -> Parts:
    ids, controls, panels = tuple([one.id for one in able]), list[Control | None](), list[Part]()
    if has_rivals(state, seat, able[0].side):
        for attack in sheet.attacks[:-1] or sheet.attacks:
            ready, unready = _holders(state, able, attack)
            controls += _ready_together(state, seat, attack, unready)
            if not ready or not (theirs := sheet_view(state, ready[0][0], seat)):
                continue
            armed = tuple([one.id for one, _ in ready])
            label, panel_id = msg("several", name=attack.label, count=len(armed)), f"group-{attack.using}"
            own = next(each for each in theirs.attacks if each.using == ready[0][1])
            controls.append(
                opener(panel_id, label, Look(note=_attack_note(own), icon="sword", style="primary"))
            )
            panels.append(_attack_panel(panel_id, armed, own))
        look = Look(note=msg("torg-ui-interact.short"), icon="bolt")
        controls.append(opener("group-interact", msg("torg-ui-interact"), look))
        panels.append(_interaction_panel("group-interact", ids))
    passing = CoreTogether(pieces=ids, command=EndTurn(actor=ids[0]))
    controls.append(sender(state, seat, msg("torg-end-turn"), passing, Look(icon="flag")))
    yield grid("actions", controls)
    yield from panels


Holders = list[tuple[Character, str]]
"""Members of a group, each with the key that one attack has on its sheet."""


def _holders(state: State, able: list[Character], attack: AttackView) -> tuple[Holders, Holders]:
    """Those who can make the first one's attack now, and those whose weapon is empty or jammed."""
    ready, unready, name = Holders(), Holders(), name_at(able[0], attack.using)
    for one in able:
        using = place_of(one, attack.using, name) or ""
        if gear := dict(attacks_of(one, zone_of(state))).get(using):
            (ready if is_at_hand(state, one, gear) else unready).append((one, using))
    return ready, unready


def _ready_together(state: State, seat: Seat, attack: AttackView, unready: Holders) -> Controls:
    ways = [way for one, using in unready if (way := readying(state, one, using))]
    for label in dict.fromkeys([way.label for way in ways]):
        alike = [way for way in ways if way.label == label]
        together = CoreTogether(pieces=tuple([way.actor for way in alike]), command=alike[0])
        several = msg("several", name=label, count=len(alike))
        yield sender(state, seat, several, together, Look(note=attack.label, style="primary"))
