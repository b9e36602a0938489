"""Like foes sent to act together. Each makes an action of its own, which its target may counter."""

from stolik.core import Button, CoreTogether, Part, Seat, State, Words, button, msg, replace
from stolik.games.drd2.actions.declare import Act
from stolik.games.drd2.actions.sides import Approach
from stolik.games.drd2.characters.presence import can_act, can_be_target
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.conflict.rounds import Hold
from stolik.games.drd2.conflict.turns import has_initiative
from stolik.games.drd2.ui.screens.act import Manner, Target, enemies_of, manner_of, threat_note
from stolik.games.drd2.ui.screens.fields import Refused, first_allowed, form_button
from stolik.games.drd2.ui.view import sheet_of


class GroupAction(Part):
    """`spread` has them take the targets in turn."""

    id: str
    heading: Words
    command: CoreTogether
    manner: Manner
    targets: tuple[Target, ...]
    spread: Button | None
    hold: Button | None


def group(state: State, seat: Seat, ids: tuple[str, ...]) -> GroupAction | Refused | None:
    """Those who have used their initiative are left out, unless all have."""
    found = [each for who in ids if (each := state.maybe(Character, who))]
    standing = [each for each in found if can_act(state, each) and can_be_target(each)]
    members = [each for each in standing if has_initiative(each)] or standing
    if not (members and (enemies := enemies_of(state, seat, members[0]))):
        return None
    first, pieces = members[0].id, tuple([each.id for each in members])
    manner = manner_of(state, seat, first, "command.how")
    shared = set.intersection(*[{way.key for way in sheet_of(state, who).ways} for who in pieces])
    ways = tuple([chip for chip in manner.ways if chip[0] in shared])

    def attack(way: str, target: Character) -> CoreTogether:
        return CoreTogether(
            pieces=pieces, command=Act(actor=first, how=Approach(skill=way), targets=(target.id,))
        )

    command = first_allowed(state, seat, (attack(key, enemies[0]) for key, _, _ in ways))
    if isinstance(command, Refused):
        return command
    way = next(key for key, _, _ in ways if attack(key, enemies[0]) == command)
    targets = [
        Target(id=each.id, button=aimed, note=threat_note(each, seat))
        for each in enemies
        if (aimed := form_button(state, seat, each.name, (attack(key, each) for key, _, _ in ways)))
    ]
    spread = replace(command, targets=tuple([each.id for each in targets[: len(pieces)]]))
    return GroupAction(
        id=ids[0],
        heading=msg("drd2-ui-together", count=len(pieces), of=len(ids)),
        command=command,
        manner=replace(manner, ways=ways, way=way),
        targets=tuple(targets),
        spread=form_button(state, seat, msg("drd2-ui-spread"), [spread]) if spread.targets[1:] else None,
        hold=button(state, seat, msg("drd2-hold"), CoreTogether(pieces=pieces, command=Hold(actor=first))),
    )
