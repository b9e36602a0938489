"""What a character can do: an action with a button for each target, an ambush, and holding its turn."""

from collections.abc import Hashable, Iterator

from stolik.core import (
    Button,
    Part,
    Seat,
    State,
    Text,
    Words,
    button,
    disclosure,
    groups_of,
    joined,
    msg,
    panel,
    remembered,
    replace,
)
from stolik.games.drd2.abilities.tags import topics_to_declare
from stolik.games.drd2.actions.declare import Act
from stolik.games.drd2.actions.sides import Approach
from stolik.games.drd2.characters.presence import can_be_target
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.conflict.rounds import Hold
from stolik.games.drd2.conflict.surprise import Ambush
from stolik.games.drd2.conflict.turns import is_ambushed, may_act_now
from stolik.games.drd2.magic.control import are_allies
from stolik.games.drd2.magic.sigils import Sigil
from stolik.games.drd2.records import Options, conflict_of, quick_game
from stolik.games.drd2.terms import word
from stolik.games.drd2.ui.screens import rounds
from stolik.games.drd2.ui.screens.fields import (
    ATTRIBUTE_CHIPS,
    ApproachFields,
    Chips,
    Refused,
    WayChips,
    approach_fields,
    first_allowed,
    form_button,
    named,
    optional_chips,
    way_chips,
)
from stolik.games.drd2.ui.screens.lending import lending
from stolik.games.drd2.ui.view import sheet_of

_CROWD = 8
"""Among more enemies than this, like ones share a large button."""


class Target(Part):
    id: str
    button: Button
    note: Words | None = None
    friendly: bool = False


class LikeTarget(Part):
    """A small button, which shows only what its name adds to the group's `stem`."""

    id: str
    button: Button
    stem: Text


class LikeTargets(Part):
    """The Threat and the odds of the `first` hold for the `others` too."""

    id: str
    first: Target
    others: tuple[LikeTarget, ...]


class Manner(Part):
    """The usual fields of the `Approach` at `path`: its way, and what is meant by it."""

    path: str
    ways: WayChips
    way: str
    presne: bool
    unskilled: bool


class ActionForm(Part):
    """`bearers` are for a spell that lasts, and show only while one of those `lasting` ways is chosen.

    `topics` are intents that would bring one of its abilities into play.
    """

    id: str
    command: Act
    manner: Manner
    abilities: Chips
    topics: tuple[Words, ...]
    unseen: bool
    lasting: tuple[str, ...]
    bearers: tuple[Target, ...]
    enemies: tuple[Target | LikeTargets, ...]
    more: Part
    ambush: Part | None
    hold: Button | None


class FullAction(Part):
    """An action with all that can be said of it. `calls` are the GM's, as are `reach` and `follows`."""

    id: str
    command: Act
    manner: Manner
    targets: Chips
    approach: ApproachFields
    calls: bool
    reach: bool
    follows: bool
    attributes: Chips = ATTRIBUTE_CHIPS


class AmbushForm(Part):
    command: Ambush
    ways: WayChips
    calls: bool
    targets: tuple[Button, ...]


class SigilCast(Part):
    id: str
    name: Text
    command: Act
    spells: WayChips
    intruder: Button | None


class Acting(Part):
    """Out of its turn a character has the `order` of play, and what `follows` or a `notice`, not a `form`."""

    out: Text | None = None
    sigils: tuple[Part, ...] = ()
    form: ActionForm | None = None
    order: Part | None = None
    notice: Words | None = None
    follows: Part | None = None
    lending: Part | None = None


def act(state: State, seat: Seat, who: str) -> Acting | None:
    actor = state.maybe(Character, who)
    if actor is None or not (state.on_stage(actor) and actor.run_by(seat)):
        return None
    if actor.out:
        return Acting(out=actor.name)
    always = Acting(sigils=tuple(_sigils(state, seat, actor)), lending=lending(state, seat, actor))
    if seat.is_gm or may_act_now(state, actor):
        return replace(always, form=_action(state, seat, who, False))
    waiting = replace(always, order=rounds.order(state, seat))
    if is_ambushed(state, actor):
        return replace(waiting, notice=msg("drd2-error-roll-first"))
    return replace(waiting, follows=disclosure(f"follows {who}", msg("drd2-ui-follows"), _action, who, True))


@remembered
def manner_of(state: State, seat: Seat, who: str, path: str) -> Manner:
    """It starts on the first way that the character can afford."""
    sheet = sheet_of(state, who)
    trials = (Act(actor=who, how=Approach(skill=way.key), follows=True) for way in sheet.ways)
    found = first_allowed(state, seat, trials)
    return Manner(
        path=path,
        ways=way_chips(sheet.ways),
        way=sheet.ways[0].key if isinstance(found, Refused) else found.how.skill,
        presne=not (quick_game(state) or state.get(Character, who).hidden),
        unskilled=sheet.creature is not None,
    )


def others_of(state: State, seat: Seat, actor: Character) -> list[Character]:
    return [each for each in state.seen(Character, seat) if can_be_target(each) and each.id != actor.id]


def enemies_of(state: State, seat: Seat, actor: Character) -> list[Character]:
    """Like ones stand together, however late a copy came."""
    enemies = [each for each in others_of(state, seat, actor) if not are_allies(state, actor, each)]
    return [each for group in groups_of(enemies) for each in group.members]


def threat_note(target: Character, seat: Seat) -> Words:
    return joined(
        [msg("drd2-counter-threat"), str(target.threat) if target.shows_numbers_to(seat) else "?"], " "
    )


def _action(state: State, seat: Seat, who: str, follows: bool) -> ActionForm:
    actor, manner = state.get(Character, who), manner_of(state, seat, who, "how")
    command = Act(actor=who, how=Approach(skill=manner.way), follows=follows)
    enemies = enemies_of(state, seat, actor)
    lasting = tuple([way.key for way in sheet_of(state, who).ways if way.lasts])
    ways = tuple([key for key, _, _ in manner.ways])
    takes_turn = not follows and can_be_target(actor)
    key = f"{who} follows" if follows else who
    bearers = [actor, *_allies(state, seat, actor)] if lasting else []
    return ActionForm(
        id=key,
        command=command,
        manner=manner,
        abilities=(("", word("none")), *optional)
        if (optional := optional_chips(state, seat, who, "casting"))
        else (),
        topics=tuple(topics_to_declare(actor)),
        unseen=actor.hidden and bool(enemies),
        lasting=lasting,
        bearers=tuple(filter(None, [_target(state, seat, who, e.id, lasting, follows) for e in bearers])),
        enemies=tuple(_enemy_targets(state, seat, who, enemies, ways, follows)),
        more=panel(f"more {key}", msg("ui-more"), _full_action, who, follows),
        ambush=panel(f"ambush {who}", msg("drd2-ui-ambush"), _ambush, who)
        if takes_turn and enemies
        else None,
        hold=button(state, seat, msg("drd2-hold"), Hold(actor=who))
        if takes_turn and not actor.hidden
        else None,
    )


def _enemy_targets(
    state: State, seat: Seat, who: str, enemies: list[Character], ways: tuple[str, ...], follows: bool
) -> Iterator[Target | LikeTargets]:
    for group in groups_of(enemies):
        is_folded = len(enemies) > _CROWD and len(group.members) > 1
        rows: dict[Hashable, list[Target]] = {}
        for each in group.members:
            if target := _target(state, seat, who, each.id, ways, follows):
                odds = _forecasts(state, seat, who, each.id, ways, follows) if is_folded else each.id
                rows.setdefault((target.note, odds), []).append(target)
        for first, *rest in rows.values():
            others = tuple([LikeTarget(id=each.id, button=each.button, stem=group.name) for each in rest])
            yield LikeTargets(id=first.id, first=first, others=others) if others else first


@remembered
def _forecasts(
    state: State, seat: Seat, who: str, target_id: str, ways: tuple[str, ...], follows: bool
) -> Hashable:
    """Targets are told apart by these and not by their sheets, which may hold secrets."""
    acts = (Act(actor=who, how=Approach(skill=way), targets=(target_id,), follows=follows) for way in ways)
    return tuple([each.allowed(state, seat) and each.forecast(state, seat) for each in acts])


@remembered
def _target(
    state: State, seat: Seat, who: str, target_id: str, ways: tuple[str, ...], follows: bool
) -> Target | None:
    """It is there if any of the `ways` would do. The page asks whether the one that is chosen does."""
    target = state.get(Character, target_id)
    friendly = are_allies(state, state.get(Character, who), target)
    label = msg("drd2-myself") if target_id == who else target.name
    acts = (Act(actor=who, how=Approach(skill=way), targets=(target_id,), follows=follows) for way in ways)
    if (aimed := form_button(state, seat, label, acts)) is None:
        return None
    return Target(
        id=target_id,
        button=aimed,
        note=None if friendly else threat_note(target, seat),
        friendly=friendly,
    )


def _allies(state: State, seat: Seat, actor: Character) -> list[Character]:
    return [each for each in others_of(state, seat, actor) if are_allies(state, actor, each)]


def _full_action(state: State, seat: Seat, who: str, follows: bool) -> FullAction:
    manner = manner_of(state, seat, who, "how")
    return FullAction(
        id=f"{who} follows" if follows else who,
        command=Act(actor=who, how=Approach(skill=manner.way), follows=follows),
        manner=manner,
        targets=named(others_of(state, seat, state.get(Character, who))),
        approach=approach_fields(state, seat, "how", who, unskilled=not manner.unskilled),
        calls=seat.is_gm,
        reach=seat.is_gm and state.one(Options).weapon_length == "yes",
        follows=seat.is_gm and conflict_of(state).round > 0,
    )


def _ambush(state: State, seat: Seat, who: str) -> AmbushForm | Refused | None:
    if not (enemies := enemies_of(state, seat, state.get(Character, who))):
        return None
    manner = manner_of(state, seat, who, "how")
    usual = Ambush(actor=who, target=enemies[0].id, attack=Approach(skill=manner.way))
    others = [replace(usual, stealth=Approach(skill=key)) for key, _, _ in manner.ways]
    command = first_allowed(state, seat, [usual, *others])
    if isinstance(command, Refused):
        return command
    targets = [form_button(state, seat, e.name, [replace(command, target=e.id)]) for e in enemies]
    return AmbushForm(
        command=command,
        ways=manner.ways,
        calls=seat.is_gm,
        targets=tuple(filter(None, targets)),
    )


def _sigils(state: State, seat: Seat, mage: Character) -> Iterator[Part]:
    for sigil in state.seen(Sigil, seat):
        if sigil.disturbed and sigil.mage == mage.id:
            yield _cast_through(state, seat, mage, sigil)


def _cast_through(state: State, seat: Seat, mage: Character, sigil: Sigil) -> SigilCast | Refused:
    ways = sheet_of(state, mage.id).ways
    spells = [way for way in ways if way.spell]
    casts = [Act(actor=mage.id, how=Approach(skill=way.key), sigil=sigil.id) for way in spells or ways]
    command = first_allowed(state, seat, casts)
    if isinstance(command, Refused):
        return Refused(reason=msg("about", name=sigil.name, what=command.reason))
    intruder = state.maybe(Character, sigil.intruder)
    return SigilCast(
        id=sigil.id,
        name=sigil.name,
        command=command,
        spells=way_chips(spells),
        intruder=button(state, seat, intruder.name, replace(command, targets=(intruder.id,)))
        if intruder
        else None,
    )
